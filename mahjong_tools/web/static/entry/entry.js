// A hand to tap or type in, for a page that holds it as text.

import { asCounted, EMPTY_HAND, handText } from "../shared/notation.js";
import { handEditor } from "./editor.js";
import { History } from "./history.js";
import { impossibility } from "./misfit.js";
import { readOwnSpelling } from "./reading.js";

const UNNAMED = "this text only counts its flowers; leave the count out, and tap them";
const STATED = "this text also says how the hand was won, which has its own switches here; leave out the | and what follows";

/**
 * `rules` is the answer of /ui/rules, and `entered` is `{hand, dora, ura}`, each as text.
 * `onchange(entered)` follows each change that is accepted. The hand may be unfinished, or lack its `+`.
 */
export function handEntry({ rules, entered = {}, onchange, indicators = true }) {
  const nothing = () => ({ hand: asCounted(EMPTY_HAND, rules), dora: "", ura: "" });
  const history = new History(nothing());
  const state = () => ({ ...history.present, hand: asCounted(history.present.hand, rules) });
  const asText = () => ({ ...state(), hand: handText(state().hand, rules) });
  const draw = () => editor.show({ state: state(), rules, canUndo: history.canUndo, indicators });

  function changed() {
    draw();
    onchange?.(asText());
  }

  function change(changes) {
    history.change(changes);
    changed();
  }

  const editor = handEditor({
    change,
    clear: () => change(nothing()),
    undo() {
      history.undo();
      changed();
    },
    accept: ({ hand, stated }) => (stated ? STATED : hand.unnamed ? UNNAMED : impossibility(hand, rules)) ?? change({ hand }),
  });

  /** A hand in another notation is read like a typed one, and reaches `onchange` in ours. */
  function take({ hand: text, dora, ura }) {
    text = (text ?? "").trim();
    const before = asText().hand;
    const hand = text !== before && readOwnSpelling(text, rules);
    history.change({ dora: dora ?? "", ura: ura ?? "", ...(hand && { hand }) });
    draw();
    if (asText().hand !== before) editor.box.discard();
    else if (!hand && text !== before && text !== editor.box.status().draft) editor.box.enter(text);
  }

  take(entered);
  history.past = [];
  draw();
  return {
    element: editor.element,
    /** Either may be left out. A new `entered` is a step that Undo takes back. */
    show(given) {
      const areOtherRules = given.rules && given.rules.name !== rules.name;
      rules = given.rules ?? rules;
      if (given.entered) take(given.entered);
      else draw();
      if (areOtherRules) editor.box.readAgain();
    },
  };
}
