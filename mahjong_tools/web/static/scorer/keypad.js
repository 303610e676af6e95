// The keys, and the row of modes that says what the next tap adds.

import { arrowKeys, byId, fillOnChange, h, tabStop } from "../shared/dom.js";
import { kindLabel, tileImage, tileLabel } from "../shared/tiles.js";
import { amount, spoken } from "../shared/words.js";
import { beginMeld, tapKey } from "./taps.js";

const HINTS = {
  chow: "Tap the lowest tile of the open chow.",
  pung: "Tap the tile of the open pung.",
  kong: "Tap the tile of the open kong.",
  quint: "Tap the tile of the open quint.",
  sextet: "Tap the tile of the open sextet.",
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
  const offered = [...Object.keys(rules.keypad.melds), "winning", ...indicators];
  const names = Object.keys(HINTS).filter((name) => offered.includes(name));
  fillOnChange(modes, names, () => names.map((name) => h("button", { value: name }, spoken(name))));
  for (const button of modes.children) {
    const pressed = button.value === mode.name;
    button.setAttribute("aria-pressed", pressed);
    button.onclick = () => act.setMode(pressed ? {} : { name: button.value });
  }

  fillOnChange(keys, rules.keypad.rows, () => rowsView(rules));
  if (!keys.querySelector("[tabindex]")) tabStop(keys, keys.querySelector("button"));
  for (const key of keys.querySelectorAll("[data-tile]")) {
    enable(key, actionOf(key.dataset.tile, mode, state, rules, act));
  }
  enable(byId("undo"), canUndo && act.undo);
  enable(byId("clear"), act.clear);
  byId("hint").textContent = hintFor(mode, rules);
}

function hintFor({ name, red, jokers, first }, rules) {
  if (red) return "Now tap the lowest tile of the chow with the red five.";
  if (first) return `A joker and the ${tileLabel(first)}: tap the third.`;
  if (jokers && name === "chow") return "A joker: now tap the chow's other two tiles.";
  if (jokers) return `${amount(jokers, "jokers")} so far: now the tile of the ${name}.`;
  if (rules.keypad.melds[name]?.jokers) {
    return name === "chow" ? "Tap the chow's lowest tile, or first its joker." : `Tap each joker of the ${name}, then its tile.`;
  }
  return HINTS[name] ?? "Tap a tile to add it, or one in the hand to remove it.";
}

/** The commands go at the end of the fullest row that has room, or else in a row of their own. */
function rowsView({ keypad, flowers_in_hand }) {
  const label = (tile) => (flowers_in_hand ? kindLabel(tile) : tileLabel(tile));
  const key = (tile) => h("button.bare", { "data-tile": tile }, tileImage(tile, { label: label(tile) }));
  const rows = keypad.rows.map((tiles) => h("div.row", tiles.map(key)));
  const commands = COMMANDS.map((id) => h("button.command", { id }, spoken(id)));
  const withRoom = rows.filter((row) => row.children.length + commands.length <= KEYS_ACROSS);
  const [fullest] = withRoom.sort((a, b) => b.children.length - a.children.length);
  if (!fullest) return [rows, h("div.row.commands", commands)];
  fullest.append(...commands);
  return rows;
}

function actionOf(tile, mode, state, rules, act) {
  const begun = beginMeld(tile, mode, state, rules);
  if (begun) return () => act.setMode(begun);
  const changes = tapKey(tile, mode, state, rules);
  return changes && (() => act.change(changes));
}

/** Not `disabled`, which would drop the keyboard's focus when a tile's last copy is taken. */
function enable(key, action) {
  key.setAttribute("aria-disabled", !action);
  key.onclick = action || null;
}
