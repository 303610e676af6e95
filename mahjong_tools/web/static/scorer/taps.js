// What a tap does to the hand. Each function gives the changes to the state, or null if none can be.

import { isRed, kindOf, sizeOf, sorted, spell, tilesHeld, tilesOf } from "../shared/notation.js";

const KONG = 4;
const MOST_INDICATORS = 5;

const count = (tiles, tile) => tiles.filter((one) => one === tile).length;
const without = (items, at) => items.filter((_, index) => index !== at);
const lessOne = (tiles, tile) => without(tiles, tiles.indexOf(tile));
const winner = (hand) => (hand.winning ? [hand.winning] : []);

/** Whether the set still has these tiles, beside the hand and the indicators. */
function available(tiles, { hand, dora, ura }, rules) {
  const all = [...tilesHeld(hand), ...hand.bonus, ...tilesOf(dora), ...tilesOf(ura), ...tiles];
  const copies = (tile) => rules.keypad.copies[tile] ?? 0;
  return tiles.every(
    (tile) => count(all.map(kindOf), kindOf(tile)) <= copies(kindOf(tile)) && count(all, tile) <= copies(tile),
  );
}

/** The chow that starts at a tile, with the red five `red` in it if one was chosen. */
function chowFrom(tile, red) {
  if (!/[1-7][mps]/.test(tile)) return null;
  const tiles = [0, 1, 2].map((step) => `${Number(tile[0]) + step}${tile[1]}`);
  if (!red) return tiles;
  return tiles.includes(kindOf(red)) ? tiles.map((one) => (one === kindOf(red) ? red : one)) : null;
}

/** A red five brings plain ones along; a kong of it holds every red one of the set. */
function alike(tile, size, rules) {
  const reds = isRed(tile) ? (size === KONG ? rules.keypad.copies[tile] : 1) : 0;
  return Array.from({ length: size }, (_, at) => (at < reds ? tile : kindOf(tile)));
}

function addMeld(tiles, closed, state, rules) {
  const { hand } = state;
  const fits = sizeOf(hand) + 3 <= rules.tiles && 3 * (hand.melds.length + 1) < rules.tiles;
  if (!tiles || !fits || !available(tiles, state, rules)) return null;
  return { hand: { ...hand, melds: [...hand.melds, { tiles: sorted(tiles), closed }] } };
}

/** The tile that fills the hand is the winning one, unless another is marked already. */
function addTile(tile, state, rules, wins) {
  const { hand } = state;
  if (sizeOf(hand) >= rules.tiles || !available([tile], state, rules)) return null;
  if (wins || (!hand.winning && sizeOf(hand) === rules.tiles - 1)) {
    return { hand: { ...hand, concealed: [...hand.concealed, ...winner(hand)], winning: tile } };
  }
  return { hand: { ...hand, concealed: [...hand.concealed, tile] } };
}

/** While the hand has unnamed flowers, a tap names one of them. */
function addBonus(tile, state, rules) {
  if (!available([tile], state, rules)) return null;
  const { hand } = removeUnnamed(state);
  return { hand: { ...hand, bonus: [...hand.bonus, tile] } };
}

function addIndicator(key, tile, state, rules) {
  const tiles = [...tilesOf(state[key]), tile];
  const fits = tiles.length <= MOST_INDICATORS && available([tile], state, rules);
  return fits ? { [key]: spell(tiles) } : null;
}

/** A tap on a key. `mode` is `{name, red}`; with no name, the tap adds one tile. */
export function tapKey(tile, mode, state, rules) {
  if (rules.keypad.bonus.includes(tile)) return mode.name ? null : addBonus(tile, state, rules);
  switch (mode.name) {
    case "chow":
      return addMeld(chowFrom(tile, mode.red), false, state, rules);
    case "pung":
      return addMeld(alike(tile, 3, rules), false, state, rules);
    case "kong":
    case "closed-kong":
      return addMeld(alike(tile, KONG, rules), mode.name === "closed-kong", state, rules);
    case "dora":
    case "ura":
      return addIndicator(mode.name, tile, state, rules);
    case "winning":
      return addTile(tile, state, rules, true) ?? markWinning(tile, state);
    default:
      return addTile(tile, state, rules, false);
  }
}

export function markWinning(tile, { hand }) {
  const loose = [...hand.concealed, ...winner(hand)];
  if (!loose.includes(tile)) return null;
  return { hand: { ...hand, concealed: lessOne(loose, tile), winning: tile } };
}

/** Takes a tile out of `concealed` or `bonus`. */
export const removeTile = (part, tile, { hand }) => ({
  hand: { ...hand, [part]: lessOne(hand[part], tile), doubtful: hand.doubtful.filter((one) => one !== tile) },
});

export const removeUnnamed = ({ hand }) => ({ hand: { ...hand, unnamed: hand.unnamed > 0 ? hand.unnamed - 1 : 0 } });

export const removeWinning = ({ hand }) => ({ hand: { ...hand, winning: null } });

export const removeMeld = (at, { hand }) => ({ hand: { ...hand, melds: without(hand.melds, at) } });

export const removeIndicator = (key, at, state) => ({ [key]: spell(without(tilesOf(state[key]), at)) });
