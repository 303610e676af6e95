// The parts of the forms and tables of the desk and the score sheet.

import { fillOnChange, h } from "../shared/dom.js";

export const upTo = (last) => Array.from({ length: last }, (_, at) => at + 1);

/** Choices are `[value, label]` pairs; these are their own labels. */
export const plain = (values) => values.map((value) => [value, value]);

export const field = (label, name, attributes = {}) =>
  h("label.field", h("span", label), h("input", { name, autocomplete: "off", autocapitalize: "off", ...attributes }));

export const whole = (label, name, attributes = {}) =>
  field(label, name, { inputmode: "numeric", pattern: "[0-9]{1,9}", title: "A whole number, in digits", ...attributes });

export function menu(label, name, choices, { chosen, ...attributes } = {}) {
  const options = choices.map(([value, text]) => h("option", { value, selected: value === chosen }, text));
  return h("label.field", h("span", label), h("select", { name, "aria-label": label, ...attributes }, options));
}

/** `chosen` is one value, or a list of them. */
export function chips(label, name, choices, { type = "radio", chosen, ...attributes } = {}) {
  const chip = ([value, text]) =>
    h("label.chip", h("input", { type, name, value, checked: [chosen].flat().includes(value), ...attributes }), h("span", text));
  return h("fieldset", h("legend", label), h("div.chips", choices.map(chip)));
}

export const button = (text, onclick) => h("button", { type: "button", onclick }, text);

/** Fields that can be put away. Then they are neither checked nor sent. */
export const part = (...fields) => h("fieldset.stack", fields);

export function offer(fields, wanted) {
  fields.hidden = fields.disabled = !wanted;
}

/** Fields under a title that folds them away. As with any `part`, what is put away is not sent. */
export function folded(title, ...fields) {
  const [content, leftOut] = [part(...fields), h("span.warn")];
  const isFilled = (control) => (["radio", "checkbox"].includes(control.type) ? control.checked : control.value);
  const details = h("details", h("summary", title, leftOut), content);
  content.disabled = true;
  // Unlike the event `toggle`, an observer is told before the form can be sent.
  new MutationObserver(() => {
    const isLeftOut = !details.open && [...content.querySelectorAll(":is(input, select):enabled")].some(isFilled);
    leftOut.textContent = isLeftOut ? " (folded away, so left out)" : "";
    content.disabled = !details.open;
    details.dispatchEvent(new Event("input", { bubbles: true }));
  }).observe(details, { attributeFilter: ["open"] });
  return details;
}

/** The same fields, in view from the start if `isOpen`. */
export function unfolded(details, isOpen) {
  details.open = Boolean(isOpen);
  details.lastChild.disabled = !isOpen;
  return details;
}

/** Words to stand beside an input that is wanted. While it is `missing`, the form is not sent. */
export function request(input, words) {
  const element = h("small.bad", { hidden: true }, words);
  input.addEventListener("invalid", (event) => {
    if (!input.validity.customError) return;
    event.preventDefault(); // or the browser's own bubble would cover the words
    element.hidden = false;
    input.focus();
    element.scrollIntoView({ block: "nearest" });
  });
  const missing = (isMissing) => {
    input.setCustomValidity(isMissing ? words : "");
    element.hidden ||= !isMissing;
  };
  return { element, missing };
}

/** `send` gets the form's data, and gives a promise if it sends. Till then, a second tap does not. */
export function form(send, ...content) {
  const onsubmit = async (event) => {
    event.preventDefault();
    if (element.ariaBusy === "true") return;
    const sending = send(new FormData(element));
    if (!sending) return;
    element.dataset.begun = element.ariaBusy = true;
    await sending;
    element.ariaBusy = false;
  };
  const element = h("form.stack", { onsubmit, oninput: () => (element.dataset.begun = true) }, content);
  return element;
}

/**
 * Builds a form anew when `shape` changes, unless someone has begun to fill it in. That form still
 * sends what it was built for, so it meets a conflict and never lands on top of another's entry.
 */
export function formFor(place, shape, build) {
  if (!place.querySelector("[data-begun]")) fillOnChange(place, shape, build);
}

/** Lets the next drawing replace the form in this place. */
export function discard(place) {
  delete place.dataset.shape;
  delete place.querySelector("form")?.dataset.begun;
}

/** A table whose columns are `[title, class]`; a class of `figure` aligns right. */
export function grid(columns, rows) {
  const cells = (tag, values) => values.map((value, at) => h(tag, { class: columns[at][1] }, value));
  const head = h("thead", h("tr", cells("th", columns.map(([title]) => title))));
  return h("table", head, h("tbody", rows.map((row) => h("tr", cells("td", row)))));
}

/** "0,5" as "0.5". A comma that may stand for thousands is left alone. */
export const withDecimalPoint = (text) => text.trim().replace(/^([-−+]?)(0(?=,)|\d+(?=,\d\d?$)),/, "$1$2.");

/** A figure with a true minus sign, which a hyphen is too short to stand for across a room. */
export const figure = (text) => text.replace("-", "−");
