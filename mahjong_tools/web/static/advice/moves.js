// Drawing and discarding, as changes to the state.

import { tapKey } from "../entry/taps.js";
import { lacksWinner, sizeOf } from "../shared/notation.js";
import { withVisible } from "./visible.js";

const looseTiles = ({ concealed, winning }) => (winning ? [...concealed, winning] : concealed);

/** Here the last tile is the one just drawn: a full hand has one, whichever it is, and a shorter hand has none. */
export function withLastTile(hand, rules) {
  if (lacksWinner(hand, rules)) return { ...hand, concealed: hand.concealed.slice(0, -1), winning: hand.concealed.at(-1) };
  return sizeOf(hand) === rules.tiles - 1 ? { ...hand, concealed: looseTiles(hand), winning: null } : hand;
}

export const draw = (tile, state, rules) => tapKey(tile, {}, state, rules);

/** The tile goes to the table, where it is one copy fewer to draw. */
export function discard(tile, state) {
  const loose = looseTiles(state.hand);
  if (!loose.includes(tile)) return null;
  const hand = { ...state.hand, concealed: loose.toSpliced(loose.indexOf(tile), 1), winning: null };
  return { hand, visible: withVisible(tile, state.visible) };
}
