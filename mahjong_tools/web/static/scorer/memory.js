// The history outlasts a reload, and a visit to other pages. Each tab of the browser has its own.

import { EMPTY_HAND } from "../shared/notation.js";
import { DEFAULTS } from "./state.js";

// The number is that of the state's shape. A release that changes the shape takes the next, and converts.
const KEY = "mahjong-score:scorer:1";

const isState = (state) =>
  Object.keys(DEFAULTS).every((key) => key in state) && Object.keys(EMPTY_HAND).every((key) => key in state.hand);

/** The `present`, the `past` and the `view` that were kept, with the `address` that they had; or null. */
export function recall() {
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEY));
    return kept.view && [kept.present, ...kept.past].every(isState) ? kept : null;
  } catch {
    return null; // nothing is kept, or the browser forbids it
  }
}

export function remember({ present, past }, view) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ address: location.search, present, past, view }));
  } catch {
    // The address still holds the hand.
  }
}
