// What a tap does to the hand. Each function gives the changes to the state, or null if none can be.

import {
  FLOWERS, isFlower, isRed, JOKER, kindOf, sizeOf, sorted, spell, tilesHeld, tilesOf,
} from "../shared/notation.js";
import { jokersAmong } from "./misfit.js";

const KONG = 4;
const MOST_INDICATORS = 5;
const NORTH = "4z";

const count = (tiles, tile) => tiles.filter((one) => one === tile).length;
const without = (items, at) => items.filter((_, index) => index !== at);
const lessOne = (tiles, tile) => without(tiles, tiles.indexOf(tile));
const winner = (hand) => (hand.winning ? [hand.winning] : []);
const norths = (kita) => (/^\d$/.test(kita) ? Array(Number(kita)).fill(NORTH) : []);

/** Whether the set still has these tiles, beside the hand, the indicators and the Norths set aside. */
function available(tiles, { hand, dora, ura, kita }, rules) {
  const all = [...tilesHeld(hand), ...hand.bonus, ...tilesOf(dora), ...tilesOf(ura), ...norths(kita), ...tiles];
  const copies = (tile) => (isFlower(tile) ? 1 : (rules.keypad.copies[tile] ?? 0));
  const isLeft = (tile) => count(all.map(kindOf), kindOf(tile)) <= copies(kindOf(tile)) && count(all, tile) <= copies(tile);
  return tiles.every(isLeft) && (jokersAmong(tiles) === 0 || jokersAmong(all) <= rules.jokers);
}

export const hasRoomForKita = (kita, state, rules) => available(norths(kita), { ...state, kita: "" }, rules);

/** Flowers in the hand are all alike, so their one key takes whichever are left. */
const flowersLeft = ({ hand }) => FLOWERS.filter((flower) => !tilesHeld(hand).includes(flower));

/** The chow that starts at a tile, with the red five `red` in it if one was chosen. */
function chowFrom(tile, red) {
  if (!/[1-7][mps]/.test(tile)) return null;
  const tiles = [0, 1, 2].map((step) => `${Number(tile[0]) + step}${tile[1]}`);
  if (!red) return tiles;
  return tiles.includes(kindOf(red)) ? tiles.map((one) => (one === kindOf(red) ? red : one)) : null;
}

/** The chow of a joker and two tiles of one suit. */
function chowWithJoker(first, second) {
  const gap = Math.abs(kindOf(first)[0] - kindOf(second)[0]);
  return first[1] === second[1] && first[1] !== "z" && [1, 2].includes(gap) ? [first, second, JOKER] : null;
}

/** A red five brings plain ones along; a kong of it holds every red one of the set. */
function alike(tile, size, state, rules) {
  if (isFlower(tile)) return flowersLeft(state).length >= size ? flowersLeft(state).slice(0, size) : null;
  const reds = isRed(tile) ? (size === KONG ? rules.keypad.copies[tile] : 1) : 0;
  return Array.from({ length: size }, (_, at) => (at < reds ? tile : kindOf(tile)));
}

/** The tiles of the meld that a tap finishes, or null. */
function meldOf(tile, { name, red, jokers = 0, first }, state, rules) {
  if (tile === JOKER) return null;
  if (name === "chow") return jokers ? first && chowWithJoker(first, tile) : chowFrom(tile, red);
  const natural = alike(tile, rules.keypad.melds[name].size - jokers, state, rules);
  return natural && [...natural, ...Array(jokers).fill(JOKER)];
}

function addMeld(tiles, closed, state, rules) {
  if (!tiles) return null;
  const { melds } = state.hand;
  const hand = { ...state.hand, melds: [...melds, { tiles: sorted(tiles), closed }] };
  const leavesRoomToWin = sizeOf({ ...hand, concealed: [], winning: null }) < rules.tiles;
  return sizeOf(hand) <= rules.tiles && leavesRoomToWin && available(tiles, state, rules) ? { hand } : null;
}

/**
 * The tile that fills the hand is the winning one, unless another is marked already. A referee's
 * `state.mayBeLong` has room for a tile too many, which is then the winning one.
 */
function addTile(key, state, rules, wins) {
  const [tile, { hand }] = isFlower(key) ? [flowersLeft(state)[0], removeUnnamed(state)] : [key, state];
  const most = state.mayBeLong && !wins ? rules.tiles + 1 : rules.tiles;
  if (!tile || sizeOf(hand) >= most || !available([tile], state, rules)) return null;
  if (wins || sizeOf(hand) === rules.tiles || (!hand.winning && sizeOf(hand) === rules.tiles - 1)) {
    return { hand: { ...hand, concealed: [...hand.concealed, ...winner(hand)], winning: tile } };
  }
  return { hand: { ...hand, concealed: [...hand.concealed, tile] } };
}

/** While the hand has unnamed flowers, a tap names one of them. */
function addBonus(tile, state, rules) {
  if (!available([tile], state, rules)) return null;
  const { hand } = isFlower(tile) ? removeUnnamed(state) : state;
  return { hand: { ...hand, bonus: [...hand.bonus, tile] } };
}

function addIndicator(key, tile, state, rules) {
  const tiles = [...tilesOf(state[key]), tile];
  const fits = rules.tile_set.includes(kindOf(tile)) && tiles.length <= MOST_INDICATORS && available([tile], state, rules);
  return fits ? { [key]: spell(tiles) } : null;
}

/**
 * A tap on a key. With no `mode.name` it adds one tile. A meld may take several taps, and until the
 * last the mode keeps what they chose: a `red` five, a number of `jokers`, a chow's `first` tile.
 */
export function tapKey(tile, mode, state, rules) {
  if (rules.keypad.bonus.includes(tile)) return mode.name ? null : addBonus(tile, state, rules);
  if (mode.name in rules.keypad.melds) {
    return addMeld(meldOf(tile, mode, state, rules), mode.name === "closed-kong", state, rules);
  }
  switch (mode.name) {
    case "dora":
    case "ura":
      return addIndicator(mode.name, tile, state, rules);
    case "winning":
      return addTile(tile, state, rules, true) ?? markWinning(heldAs(tile, state), state) ?? winFromAnyMeld(tile, state);
    default:
      return addTile(tile, state, rules, false);
  }
}

/** The mode after a tap that only begins a meld, or null if the tap does not, or no meld can follow. */
export function beginMeld(tile, mode, state, rules) {
  const next = chosen(tile, mode, rules);
  const goesOn = (key) => tapKey(key, next, state, rules) || beginMeld(key, next, state, rules);
  return next && rules.keypad.rows.flat().some(goesOn) ? next : null;
}

function chosen(tile, mode, rules) {
  const { name, jokers = 0, first, red } = mode;
  if (first || red || rules.keypad.bonus.includes(tile)) return null;
  if (tile === JOKER) return jokers < rules.keypad.melds[name]?.jokers ? { name, jokers: jokers + 1 } : null;
  if (name !== "chow") return null;
  if (jokers) return { ...mode, first: tile };
  // A red five can stand anywhere in a chow, so a second tap says where the chow starts.
  return isRed(tile) ? { name, red: tile } : null;
}

/** The concealed tile that a key means. */
const heldAs = (key, { hand }) => (isFlower(key) && hand.concealed.find(isFlower)) || key;

export function markWinning(tile, { hand }) {
  const loose = [...hand.concealed, ...winner(hand)];
  if (!loose.includes(tile)) return null;
  return { hand: { ...hand, concealed: lessOne(loose, tile), winning: tile } };
}

/**
 * A meld that was claimed to win is no meld: its other tiles were concealed. A kong cannot be one,
 * except where it earns no replacement and so counts in full.
 */
export function winFromMeld(at, tile, { hand }) {
  const { tiles, closed } = hand.melds[at];
  if (closed || !tiles.includes(tile) || (tiles.length !== 3 && !hand.flowersInHand)) return null;
  return markWinning(tile, { hand: { ...hand, melds: without(hand.melds, at), concealed: [...hand.concealed, ...tiles] } });
}

const winFromAnyMeld = (tile, state) =>
  state.hand.melds.map((_, at) => winFromMeld(at, tile, state)).findLast(Boolean) ?? null;

/** Takes a tile out of `concealed` or `bonus`. */
export const removeTile = (part, tile, { hand }) => ({
  hand: { ...hand, [part]: lessOne(hand[part], tile), doubtful: hand.doubtful.filter((one) => one !== tile) },
});

export const removeUnnamed = ({ hand }) => ({ hand: { ...hand, unnamed: hand.unnamed > 0 ? hand.unnamed - 1 : 0 } });

export const removeWinning = ({ hand }) => ({ hand: { ...hand, winning: null } });

export const removeMeld = (at, { hand }) => ({ hand: { ...hand, melds: without(hand.melds, at) } });

export const removeIndicator = (key, at, state) => ({ [key]: spell(without(tilesOf(state[key]), at)) });
