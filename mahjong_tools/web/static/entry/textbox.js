// The hand as text. What is typed there is a draft, which changes nothing until it is read and accepted.

import { h } from "../shared/dom.js";
import { untilAnswered } from "../shared/outage.js";
import { capital } from "../shared/words.js";
import { readAnyNotation, readOwnSpelling } from "./reading.js";

let boxes = 0;

/**
 * `accept({hand, stated}, text)` takes what was read, or returns why it will not. `onstatus()` is told
 * when the box starts to read, and when it refuses a text or gives one up.
 */
export function textBox({ accept, onstatus }) {
  let rules;
  let shown = ""; // the hand itself, as text
  let draft = null; // {text, taps} while it is being read, and {text, problem} once refused

  const alert = h("p.notice.bad", { id: `text-problem-${++boxes}`, role: "alert" });
  const input = h("input", {
    "aria-label": "Hand as text",
    "aria-describedby": alert.id,
    placeholder: "Or type or paste a hand",
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    maxlength: 1000,
    oninput({ inputType }) {
      if (inputType === "insertFromPaste") read();
      else if (draft?.problem && typed() === shown) discard();
      else onstatus();
    },
    onkeydown(event) {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault(); // or a form around the box would be sent
      read();
    },
    onblur: () => isUnread() && read(),
  });
  const element = h("div.text", h("div.field-row", input, h("button", { type: "button", onclick: read }, "Read")), alert);

  const typed = () => input.value.trim();
  const isUnread = () => typed() !== (draft?.text ?? shown);

  function setDraft(next) {
    draft = next;
    alert.textContent = capital(draft?.problem ?? "");
    input.ariaInvalid = Boolean(draft?.problem);
    onstatus();
  }

  function discard() {
    input.value = shown;
    setDraft(null);
  }

  async function read() {
    const text = typed();
    if (text === shown) return discard();
    if (draft?.taps && draft.text === text) return;
    const mine = { text, taps: [] };
    const hand = readOwnSpelling(text, rules);
    if (hand) return finish(mine, { hand, stated: null });
    setDraft(mine);
    const onlost = (problem) => setDraft(Object.assign(mine, { taps: undefined, problem }));
    const outcome = await untilAnswered(() => readAnyNotation(text, rules), () => draft === mine, onlost);
    if (outcome) finish(mine, outcome.answer ?? outcome);
  }

  /** The taps that waited were meant for this text's hand, so they go with it if it is refused. */
  function finish({ text, taps = [] }, answer) {
    const problem = answer.problem ?? accept(answer, text);
    if (problem) {
      setDraft({ text, problem });
      if (element.contains(document.activeElement)) alert.scrollIntoView({ block: "nearest" });
      return;
    }
    if (typed() === text) input.value = shown;
    setDraft(null);
    for (const tap of taps) tap();
  }

  return {
    element,
    discard,
    read,
    isUnread,
    status: () => ({
      draft: typed() === shown && !draft ? null : typed(),
      reading: Boolean(draft?.taps),
      problem: draft?.problem,
    }),
    show(text, newRules) {
      if (!draft && !isUnread()) input.value = text;
      [shown, rules] = [text, newRules];
    },
    enter(text) {
      input.value = text;
      read();
    },
    /** Reads once more what was refused or is being read: other rules may take it. */
    readAgain() {
      if (!draft || isUnread()) return;
      const { taps = [] } = draft;
      draft = null;
      read();
      for (const tap of taps) this.afterReading(tap);
    },
    /** A tap adds to the hand that the user has in mind, which is the typed one if there is one. */
    afterReading(tap) {
      const wasUnread = isUnread();
      if (wasUnread) read();
      if (draft?.taps) draft.taps.push(tap);
      else if (!(wasUnread && draft?.problem)) tap();
    },
  };
}
