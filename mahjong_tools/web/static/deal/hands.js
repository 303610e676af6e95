// A hand within a form. Its value is always a text field's; a keypad, where there is one, writes to that field.

import { handEntry } from "../entry/entry.js";
import { readOwnSpelling } from "../entry/reading.js";
import { field, offer, part } from "../event/controls.js";
import { h } from "../shared/dom.js";
import { changed } from "./parts.js";

const TEXT_BOX = ".hand-entry .text input";
const AS_TEXT = { spellcheck: "false", maxlength: 1000 };

/** A hand in another notation stays as text, since it may also say how it was won. */
const canTap = ({ rules }, text) => Boolean(rules && readOwnSpelling(text, rules));

/** The fields for the dora and ura indicators, which all the winners on one tile share. */
export function indicatorsPart(id, given) {
  const dora = field("Dora indicators", `${id}dora`, { ...AS_TEXT, value: given.dora });
  const ura = field("Ura indicators", `${id}ura`, { ...AS_TEXT, value: given.ura });
  return { element: h("div.fields", dora, ura), dora: dora.control, ura: ura.control };
}

/** A keypad for the `hand` input, and for the inputs of any `indicators`. It is drawn by the first `show`. */
function keypadFor({ rules }, hand, indicators) {
  const element = h("div.keypad");
  const inputs = { hand, ...(indicators && { dora: indicators.dora, ura: indicators.ura }) };
  const typed = () => Object.fromEntries(Object.entries(inputs).map(([key, input]) => [key, input.value]));
  let entry, shown;
  const onchange = (entered) => {
    for (const [key, input] of Object.entries(inputs)) input.value = entered[key];
    shown = JSON.stringify(typed());
    element.dataset.hand = entered.hand;
    changed(element);
  };
  const show = () => {
    if (shown === JSON.stringify(typed())) return;
    shown = JSON.stringify(typed());
    if (entry) entry.show({ entered: typed() });
    else entry = handEntry({ rules, entered: typed(), onchange, indicators: Boolean(indicators) });
    if (!element.firstChild) element.append(entry.element);
    element.dataset.hand = element.querySelector(TEXT_BOX).value;
  };
  return { element, show };
}

/** A keypad's text box whose text was refused, or is still being read: the form does not hold that hand. */
export const unreadBox = (form) =>
  [...form.querySelectorAll(`${TEXT_BOX}:enabled`)].find((box) => box.value.trim() !== box.closest(".keypad").dataset.hand);

/** A winner's hand. `show` is called while it is in view. */
export function handField(table, name, value = "", indicators = null) {
  const text = field("Tiles", name, { ...AS_TEXT, placeholder: "(111p) 234p … +5s", value });
  if (!canTap(table, value)) return { element: text, isText: true, show() {} };
  const keypad = keypadFor(table, text.control, indicators);
  text.hidden = true;
  return { element: [text, keypad.element], isText: false, show: keypad.show };
}

/** A hand that did not win: a number or its tiles, which may be tapped. */
export function figureOrTiles(table, label, name, value, placeholder = "A number, or the tiles") {
  const text = field(label, name, { ...AS_TEXT, placeholder, value });
  const input = text.control;
  const require = (isRequired) => (input.required = isRequired);
  if (!table.rules) return { element: part(text), require };

  const keypad = keypadFor(table, input);
  const tapping = part(keypad.element);
  let figure = ""; // what comes back if the keypad is put away unused
  const setTapping = (isOn) => {
    if (isOn && !canTap(table, input.value)) [figure, input.value] = [input.value, ""];
    if (isOn) keypad.show();
    else input.value ||= figure;
    offer(tapping, isOn);
    toggle.ariaExpanded = isOn;
  };
  const onclick = () => {
    setTapping(tapping.hidden);
    changed(input);
  };
  const toggle = h("button", { type: "button", "aria-label": `Tap the tiles: ${label}`, onclick }, "Tiles");
  input.inputMode = "numeric";
  input.addEventListener("input", ({ inputType }) => {
    if (!inputType) return;
    figure = "";
    setTapping(false);
  });
  setTapping(value !== "" && canTap(table, value));
  return { element: part(h("div.beside", text, toggle), tapping), require };
}
