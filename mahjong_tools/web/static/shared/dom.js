// Elements are built from nodes and strings, never from markup, so data always stays text.

import { isolatedNode } from "./direction.js";

const TYPING_PAUSE_MS = 700;

export const byId = (id) => document.getElementById(id);

const present = (children) =>
  children
    .flat(Infinity)
    .filter((child) => child || child === 0)
    .map((child) => (typeof child === "string" ? isolatedNode(child) : child));

/** `h("a.quiet", {href, onclick}, "text", node)`. Attributes are optional; false ones are left out. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("aria-")) element.setAttribute(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

/** Replaces an element's children. Focus that was inside moves to the control in the same place. */
export function fill(element, ...children) {
  const controls = () => [...element.querySelectorAll("button, a, input, select")];
  const place = controls().indexOf(document.activeElement);
  element.replaceChildren(...present(children));
  if (place >= 0) (controls()[place] ?? controls().at(-1))?.focus({ preventScroll: true });
}

/** Calls `build` only when `shape` differs from last time, so that a control in use stays put. */
export function fillOnChange(element, shape, build) {
  const key = JSON.stringify(shape);
  if (element.dataset.shape === key) return;
  element.dataset.shape = key;
  fill(element, build());
}

/** Puts a value in a field only when the value has changed, so that what is being typed there stays. True if it has. */
export function showValue(field, value) {
  if (field.dataset.shown === value) return false;
  field.dataset.shown = value;
  if (field.value.trim() !== value) field.value = value;
  return true;
}

/** A pause in typing counts as a change of the field, since on a phone one seldom leaves it. */
export function changeOnPause(container) {
  let timer;
  container.addEventListener("input", ({ target, isComposing }) => {
    clearTimeout(timer);
    if (target.type !== "text" || isComposing || !target.value.trim()) return; // an emptied one is about to be filled
    const change = () => target === document.activeElement && target.dispatchEvent(new Event("change", { bubbles: true }));
    timer = setTimeout(change, TYPING_PAUSE_MS);
  });
}

export const notice = (text, tone = "warn") => h(`p.notice.${tone}`, text);

export const titled = (title, ...content) => h("section.part", h("h2", title), ...content);

/** Makes a group of buttons one stop for Tab, with the arrow keys moving inside it. */
export function arrowKeys(group, rowSelector) {
  group.addEventListener("focusin", ({ target }) => tabStop(group, target));
  group.addEventListener("keydown", (event) => {
    const across = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const down = rowSelector && { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!across && !down) return;
    event.preventDefault();
    const buttons = [...group.querySelectorAll("button")];
    if (across) return stepFrom(buttons, event.target, across).focus();
    const row = event.target.closest(rowSelector);
    const next = stepFrom([...group.querySelectorAll(rowSelector)], row, down);
    (next.children[[...row.children].indexOf(event.target)] ?? next.lastChild).focus();
  });
}

export function tabStop(group, chosen) {
  for (const button of group.querySelectorAll("button")) button.tabIndex = button === chosen ? 0 : -1;
}

const stepFrom = (items, item, step) => items.at((items.indexOf(item) + step) % items.length);
