// What the chosen rules cannot hold: a hand or a seat that came from other rules, or from an address.
// The server refuses these too, but it is asked only about a hand that is ready.

import { kindOf, meldKind, sizeOf, tilesHeld, tilesOf } from "../shared/notation.js";
import { tileLabel } from "../shared/tiles.js";
import { WINDS } from "../shared/words.js";

export const isInSet = (tile, rules) => rules.tile_set.includes(kindOf(tile));

export const isAllowed = (meld, rules) => meld.closed || rules.melds.includes(meldKind(meld));

export const isAbsentSeat = (seat, rules) => Object.hasOwn(WINDS, seat) && !rules.seats.includes(seat);

/** The first thing that does not fit, in words, or null. */
export function misfitOf({ hand, dora, ura, seat, discarder, liable }, rules) {
  if (sizeOf(hand) > rules.tiles) return `${sizeOf(hand)} tiles, but a hand has ${rules.tiles} under these rules.`;

  const indicators = rules.uses.includes("dora") ? [...tilesOf(dora), ...tilesOf(ura)] : [];
  const stranger = [...tilesHeld(hand), ...indicators].find((tile) => tileLabel(tile) && !isInSet(tile, rules));
  if (stranger) return `These rules play without the ${tileLabel(stranger)}.`;

  const meld = hand.melds.find((one) => !isAllowed(one, rules));
  if (meld) return `Under these rules a ${meldKind(meld)} cannot be claimed.`;

  const absent = [seat, discarder, liable].find((one) => isAbsentSeat(one, rules));
  return absent ? `These rules have ${rules.seats.length} seats, and no ${WINDS[absent]}.` : null;
}
