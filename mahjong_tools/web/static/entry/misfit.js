// What the chosen rules cannot hold: a hand or a seat that came from other rules, or from an address.
// The handlers refuse these too, but they are asked only about a hand that is ready.

import {
  isFlower, JOKER, JOKER_ASIDE, kindOf, meldKind, sizeOf, spell, tilesHeld, tilesOf,
} from "../shared/notation.js";
import { tileLabel } from "../shared/tiles.js";
import { WINDS } from "../shared/words.js";

const COPIES = 4;
const LONGEST_MELD = 6;

/** Whether a tile can be in the hand itself. */
export function isInSet(tile, rules) {
  if (tile === JOKER) return rules.jokers > 0;
  return isFlower(tile) ? rules.flowers_in_hand : rules.tile_set.includes(kindOf(tile));
}

/** Whether a bonus tile can lie beside the hand. Rules without flowers only ignore them. */
export const fitsBeside = (tile, rules) => isFlower(tile) || rules.extra_bonus.includes(tile);

export const jokersAmong = (tiles) => tiles.filter((tile) => tile === JOKER || tile === JOKER_ASIDE).length;

/** Why no game has this meld, or null. */
function falseMeld({ tiles, closed }) {
  const kinds = tiles.filter((tile) => tile !== JOKER).map((tile) => (isFlower(tile) ? "1f" : kindOf(tile)));
  const [suits, ranks] = [new Set(kinds.map((kind) => kind[1])), new Set(kinds.map((kind) => Number(kind[0])))];
  const areAlike = new Set(kinds).size === 1 && tiles.length >= 3 && tiles.length <= LONGEST_MELD;
  const areSuited = suits.size === 1 && /[mps]/.test(kinds[0]);
  const areInARow = areSuited && ranks.size === kinds.length && Math.max(...ranks) - Math.min(...ranks) <= 2;
  if (closed) return areAlike && kinds.length === 4 ? null : `${spell(tiles)} is not a concealed kong.`;
  return areAlike || (areInARow && tiles.length === 3) ? null : `${spell(tiles)} is not a chow, pung or kong.`;
}

export function copyTooMany(hand) {
  const kinds = [...tilesHeld(hand), ...hand.bonus].filter((tile) => tile !== JOKER).map(kindOf);
  const held = (kind) => kinds.filter((one) => one === kind).length;
  const copies = (kind) => (/[fa]/.test(kind) && kind !== JOKER_ASIDE ? 1 : COPIES);
  const kind = kinds.find((one) => held(one) > copies(one));
  return kind ? `${held(kind)} copies of ${kind}; a set has ${copies(kind)}.` : null;
}

/** Why these tiles cannot be anybody's hand, even an unfinished one, or null. */
export function impossibility(hand, rules) {
  const size = sizeOf(hand);
  const tooMany = size > rules.tiles ? `${size} tiles, but a hand has ${rules.tiles} under these rules.` : null;
  return copyTooMany(hand) ?? hand.melds.map(falseMeld).find(Boolean) ?? tooMany;
}

/** Why these rules cannot hold a meld, or null. */
export function meldMisfit(meld, rules) {
  if (falseMeld(meld)) return falseMeld(meld);
  const allowed = rules.keypad.melds[meld.closed ? "closed-kong" : meldKind(meld)];
  if (!allowed && meld.closed) return "These rules have no closed kong.";
  if (!allowed) return `Under these rules a ${meldKind(meld)} cannot be claimed.`;
  return jokersAmong(meld.tiles) > allowed.jokers ? `Under these rules that ${meldKind(meld)} has too many jokers.` : null;
}

export const isAbsentSeat = (seat, rules) => Object.hasOwn(WINDS, seat) && !rules.seats.includes(seat);

/** The first thing that does not fit, in words, or null. */
export function misfitOf({ hand, dora, ura, seat, self_draw, discarder, liable }, rules) {
  if (impossibility(hand, rules)) return impossibility(hand, rules);

  const indicators = rules.uses.includes("dora") ? [...tilesOf(dora), ...tilesOf(ura)] : [];
  const stranger = [...tilesHeld(hand), ...indicators].find((tile) => tileLabel(tile) && !isInSet(tile, rules));
  if (isFlower(stranger)) return "Under these rules a flower is neither melded nor won on.";
  const lacking = stranger ?? hand.bonus.find((tile) => !fitsBeside(tile, rules));
  if (lacking) return `These rules play without the ${tileLabel(lacking)}.`;
  if (hand.unnamed && hand.flowersInHand) return "Under these rules flowers are in the hand: tap one for each that lies face down.";

  const jokers = jokersAmong([...tilesHeld(hand), ...hand.bonus]);
  if (jokers > rules.jokers) return `${jokers} jokers, but the set has ${rules.jokers}.`;
  if (hand.winning === JOKER && !self_draw) return "A discarded joker cannot be claimed. Choose Self-draw, or another winning tile.";

  const ofMeld = hand.melds.map((meld) => meldMisfit(meld, rules)).find(Boolean);
  if (ofMeld) return ofMeld;

  const absent = [seat, discarder, liable].find((one) => isAbsentSeat(one, rules));
  return absent ? `These rules have ${rules.seats.length} seats, and no ${WINDS[absent]}.` : null;
}
