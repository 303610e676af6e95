// The keys, and the row of modes that says what the next tap adds.

import { arrowKeys, byId, fillOnChange, h, tabStop } from "../shared/dom.js";
import { isRed, kindOf } from "../shared/notation.js";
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
const COMMANDS = ["undo", "clear"];
const KEYS_ACROSS = 9;

const keys = byId("keys");
const modes = byId("modes");
arrowKeys(keys, ".row");

/** `act` has `change`, `setMode`, `undo` and `clear`. */
export function showKeypad({ state, rules, mode, canUndo }, act) {
  const indicators = rules.uses.includes("dora") ? ["dora", "ura"] : [];
  const offered = [...rules.melds, "closed-kong", "winning", ...indicators];
  const names = Object.keys(HINTS).filter((name) => offered.includes(name));
  fillOnChange(modes, names, () => names.map((name) => h("button", { value: name }, spoken(name))));
  for (const button of modes.children) {
    const pressed = button.value === mode.name;
    button.setAttribute("aria-pressed", pressed);
    button.onclick = () => act.setMode(pressed ? {} : { name: button.value });
  }

  fillOnChange(keys, rules.keypad.rows, () => rowsView(rules.keypad.rows));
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

/** The commands go at the end of the fullest row that has room, or else in a row of their own. */
function rowsView(tileRows) {
  const key = (tile) => h("button.bare", { "data-tile": tile }, tileImage(tile));
  const rows = tileRows.map((tiles) => h("div.row", tiles.map(key)));
  const commands = COMMANDS.map((id) => h("button.command", { id }, spoken(id)));
  const withRoom = rows.filter((row) => row.children.length + commands.length <= KEYS_ACROSS);
  const [fullest] = withRoom.sort((a, b) => b.children.length - a.children.length);
  if (!fullest) return [rows, h("div.row.commands", commands)];
  fullest.append(...commands);
  return rows;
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
