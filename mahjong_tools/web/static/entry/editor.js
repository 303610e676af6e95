// The rack, the keypad and the text box. It keeps no hand: it draws the state that it is shown, and
// asks its owner for changes.

import { h } from "../shared/dom.js";
import { handText, lacksWinner } from "../shared/notation.js";
import { keypadView } from "./keypad.js";
import { rackView } from "./rack.js";
import { beginMeld, tapKey } from "./taps.js";
import { textBox } from "./textbox.js";

/**
 * The `owner` has `change(changes)`, `undo()` and `clear()`, and `accept` and `onstatus` as the text
 * box takes them. It calls `show` after each change. `belowRack` is an element of its own.
 */
export function handEditor(owner, belowRack) {
  let shown;
  let chosenMode = {}; // what the next tap adds
  let dismissed = null; // a `text` that a tap or Clear took out of the box, and the state that it lay `over`
  let isUndoing = false;

  const box = textBox({
    accept(read, text) {
      chosenMode = {};
      return owner.accept(read, text);
    },
    onstatus() {
      draw();
      owner.onstatus?.();
    },
  });

  function change(changes) {
    if (!changes) return;
    chosenMode = {};
    if (box.status().problem) dismissText();
    owner.change(changes);
    draw();
  }

  /** The text may be a whole hand with one slip in it, so Undo can bring it back. */
  function dismissText() {
    const text = box.status().draft;
    if (text) dismissed = { text, over: shown.key };
    box.discard();
  }

  const isDismissedNext = () => dismissed?.over === shown.key;

  function undo() {
    chosenMode = {};
    if (box.status().draft !== null) box.discard();
    else if (isDismissedNext()) {
      const { text } = dismissed;
      dismissed = null;
      box.enter(text);
    } else {
      isUndoing = true;
      owner.undo();
      isUndoing = false;
    }
  }

  function setMode(chosen) {
    chosenMode = chosen;
    draw();
  }

  /** A hand that a meld has filled asks for its winning tile, until the question is put aside. */
  function mode() {
    const asking = !chosenMode.name && !chosenMode.putAside && lacksWinner(shown.state.hand, shown.rules);
    return asking ? { name: "winning" } : chosenMode;
  }

  function pressKey(tile) {
    const begun = beginMeld(tile, mode(), shown.state, shown.rules);
    if (begun) setMode(begun);
    else change(tapKey(tile, mode(), shown.state, shown.rules));
  }

  // The rack still shows the hand from before the text, so a tap there only has the text read.
  const rack = rackView((changes) => (box.isUnread() || box.status().reading ? box.read() : change(changes)));
  const keypad = keypadView({
    pressKey: (tile) => box.afterReading(() => pressKey(tile)),
    pressMode: (name) => box.afterReading(() => setMode(mode().name === name ? { putAside: true } : { name })),
    undo,
    clear() {
      chosenMode = {};
      dismissText();
      owner.clear();
    },
  });

  function draw() {
    const scene = { ...shown, canUndo: shown.canUndo || isDismissedNext(), mode: mode(), text: box.status() };
    rack.show(scene);
    keypad.show(scene);
  }

  // Leaving the box would have it read before the tap arrives, which would then dismiss the refusal unseen.
  for (const { element } of [rack, keypad]) {
    element.addEventListener("mousedown", (event) => box.isUnread() && event.preventDefault());
  }

  return {
    element: h("div.hand-entry", rack.element, belowRack, keypad.element, box.element),
    box,
    /** `state` has `hand`, `dora` and `ura`, and may have `kita`, `flowers` and `dora_count`. */
    show({ state, rules, canUndo, indicators = true }) {
      if (rules.name !== shown?.rules.name) chosenMode = {};
      const key = JSON.stringify(state);
      // The same state again, as after a later Clear, has other steps behind it.
      if (key === dismissed?.over && key !== shown.key && !isUndoing) dismissed = null;
      shown = { state, key, rules, canUndo, indicators: indicators && rules.uses.includes("dora") };
      box.show(handText(state.hand, rules), rules);
      draw();
    },
  };
}
