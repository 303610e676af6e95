// The keys, and the row of modes that says what the next tap adds.

import { arrowKeys, byId, fillOnChange, h, tabStop } from "../shared/dom.js";
import { isRed, kindOf, tilesOf } from "../shared/notation.js";
import { tileImage } from "../shared/tiles.js";
import { spoken } from "../shared/words.js";
import { tapKey } from "./taps.js";

const HINTS = {
  chow: "Tap the lowest tile of the open chow.",
  pung: "Tap the tile of the open pung.",
  kong: "Tap the tile of the open kong.",
  "closed-kong": "Tap the tile of the concealed kong.",
  winning: "Tap the winning tile, here or in the hand.",
  dora: "Tap the dora indicator, as it lies on the wall.",
  ura: "Tap the ura dora indicator.",
};
const OF_DORA = ["dora", "ura"];
const SUITS = ["123456789m", "123456789p", "123456789s"];

const keys = byId("keys");
const modes = byId("modes");
arrowKeys(keys, ".row");

/** `act` has `change`, `setMode`, `undo` and `clear`. */
export function showKeypad({ state, rules, mode, canUndo }, act) {
  const names = Object.keys(HINTS).filter((name) => rules.uses.includes("dora") || !OF_DORA.includes(name));
  fillOnChange(modes, names, () => names.map((name) => h("button", { value: name }, spoken(name))));
  for (const button of modes.children) {
    const pressed = button.value === mode.name;
    button.setAttribute("aria-pressed", pressed);
    button.onclick = () => act.setMode(pressed ? {} : { name: button.value });
  }

  const extras = [rules.uses.includes("flowers") ? tilesOf("12345678f") : [], [...new Set(rules.red_fives)]];
  fillOnChange(keys, extras, () => rows(extras));
  if (!keys.querySelector("[tabindex]")) tabStop(keys, keys.querySelector("button"));
  for (const key of keys.querySelectorAll("[data-tile]")) {
    enable(key, actionOf(key.dataset.tile, mode, state, rules, act));
  }
  enable(byId("undo"), canUndo && act.undo);
  enable(byId("clear"), act.clear);
  byId("hint").textContent = mode.red
    ? "Now tap the lowest tile of the chow with the red five."
    : (HINTS[mode.name] ?? "Tap a tile to add it, or one in the hand to remove it.");
}

function rows(extras) {
  const row = (tiles, ...more) =>
    h("div.row", tiles.map((tile) => h("button.bare", { "data-tile": tile }, tileImage(tile))), more);
  const commands = ["undo", "clear"].map((id) => h("button.command", { id }, spoken(id)));
  return [
    SUITS.map((suit) => row(tilesOf(suit))),
    row(tilesOf("1234567z"), commands),
    extras.filter((tiles) => tiles.length).map((tiles) => row(tiles)),
  ];
}

function actionOf(tile, mode, state, rules, act) {
  if (mode.name === "chow" && isRed(tile)) {
    // A red five can stand anywhere in a chow, so a second tap says where the chow starts.
    const withRed = { ...mode, red: tile };
    const starts = [`3${tile[1]}`, `4${tile[1]}`, kindOf(tile)];
    return starts.some((start) => tapKey(start, withRed, state, rules)) && (() => act.setMode(withRed));
  }
  const changes = tapKey(tile, mode, state, rules);
  return changes && (() => act.change(changes));
}

/** Not `disabled`, which would drop the keyboard's focus when a tile's last copy is taken. */
function enable(key, action) {
  key.setAttribute("aria-disabled", !action);
  key.onclick = action || null;
}
