// The history outlasts a reload, and a visit to other pages. Each tab of the browser has its own.

import { EMPTY_HAND } from "../shared/notation.js";
import { DEFAULTS } from "./state.js";

// The number is that of the state's shape. A release that changes the shape takes the next, and converts.
const KEY = "mahjong-score:scorer:1";

const isState = (state) =>
  Object.keys(DEFAULTS).every((key) => key in state) && Object.keys(EMPTY_HAND).every((key) => key in state.hand);

// Where the storage is forbidden or full, the tab's name holds the text: it too outlasts a change of page.
const read = () => (window.name.startsWith(KEY) ? window.name.slice(KEY.length) : sessionStorage.getItem(KEY));

function write(text) {
  try {
    sessionStorage.setItem(KEY, text);
    if (window.name.startsWith(KEY)) window.name = "";
  } catch {
    window.name = KEY + text;
  }
}

/** What `remember` was last given, with the `address` of that time; or null. */
export function recall() {
  try {
    const kept = JSON.parse(read());
    return kept.view && [kept.present, ...kept.past].every(isState) ? kept : null;
  } catch {
    return null; // nothing is kept, or the browser forbids it
  }
}

/** `unread` is a text that still waits to be read, as it may for long while the engine loads. */
export function remember({ present, past }, view, unread) {
  write(JSON.stringify({ address: location.search, present, past, view, unread }));
}
