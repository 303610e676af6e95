// The keys, and the row of modes that says what the next tap adds.

import { arrowKeys, fillOnChange, h, tabStop } from "../shared/dom.js";
import { lacksWinner } from "../shared/notation.js";
import { kindLabel, tileImage, tileLabel } from "../shared/tiles.js";
import { amount, spoken } from "../shared/words.js";
import { beginMeld, tapKey } from "./taps.js";

// Each fits one line of a small phone.
const HINTS = {
  chow: "Tap the lowest tile of the open chow.",
  pung: "Tap the tile of the open pung.",
  kong: "Tap the tile of the open kong.",
  quint: "Tap the tile of the open quint.",
  sextet: "Tap the tile of the open sextet.",
  "closed-kong": "Tap the tile of the concealed kong.",
  winning: "Tap the winning tile, here or in the hand.",
  dora: "Tap the dora indicator, as on the wall.",
  ura: "Tap the ura dora indicator.",
};
const KEYS_ACROSS = 9;

/** `act` has `pressKey(tile)`, `pressMode(name)`, `undo` and `clear`. */
export function keypadView(act) {
  const modes = h("div.modes", { role: "group", "aria-label": "What the next tap adds" });
  const hint = h("p.hint", { "aria-live": "polite" });
  const keys = h("div.keys", { role: "toolbar", "aria-label": "Tiles" });
  const command = (name) => h("button.command", { type: "button", onclick: act[name] }, spoken(name));
  const [undo, clear] = [command("undo"), command("clear")];
  const modeButton = (name) =>
    h("button", { type: "button", value: name, onclick: () => act.pressMode(name) }, spoken(name));
  arrowKeys(keys, ".row");

  function show({ state, rules, mode, canUndo, indicators, text }) {
    const offered = [...Object.keys(rules.keypad.melds), "winning", ...(indicators ? ["dora", "ura"] : [])];
    const names = Object.keys(HINTS).filter((name) => offered.includes(name));
    fillOnChange(modes, names, () => names.map(modeButton));
    for (const button of modes.children) button.ariaPressed = button.value === mode.name;

    fillOnChange(keys, rules.keypad.rows, () => rowsView(rules, act.pressKey, [undo, clear]));
    if (!keys.querySelector("[tabindex='0']")) tabStop(keys, keys.querySelector("button"));
    // Until a text is read, nobody knows what its hand has room for.
    const isOpen = text.draft !== null && !text.problem;
    const works = (tile) => isOpen || beginMeld(tile, mode, state, rules) || tapKey(tile, mode, state, rules);
    // Not `disabled`, which would drop the keyboard's focus when a tile's last copy is taken.
    for (const key of keys.querySelectorAll("[data-tile]")) key.ariaDisabled = !works(key.dataset.tile);
    undo.ariaDisabled = !canUndo && text.draft === null;

    const words = hintFor(mode, state, rules, text);
    if (hint.textContent !== words) hint.textContent = words;
    hint.classList.toggle("bad", Boolean(text.problem));
  }

  return { element: h("div.pad", modes, hint, keys), show };
}

function hintFor({ name, red, jokers, first }, { hand }, rules, text) {
  if (text.reading) return "Reading the text…";
  if (text.problem && !name) return "The text was not taken. The hand is kept.";
  if (red) return "Now tap the lowest tile of that chow.";
  if (first) return `A joker and the ${tileLabel(first)}: tap the third.`;
  if (jokers && name === "chow") return "A joker: now tap the chow's other two tiles.";
  if (jokers) return `${amount(jokers, "jokers")} so far: now the tile of the ${name}.`;
  if (rules.keypad.melds[name]?.jokers) {
    if (name === "chow") return "Tap the chow's lowest tile, or first its joker.";
    return `Tap each joker of the ${name}, then its tile.`;
  }
  if (name === "winning" && lacksWinner(hand, rules)) return "Tap the tile that won, even one in a meld.";
  return HINTS[name] ?? "Tap a key to add a tile, or a tile to remove it.";
}

/** The commands go at the end of the fullest row that has room, or else in a row of their own. */
function rowsView({ keypad, flowers_in_hand }, pressKey, commands) {
  const face = (tile) => tileImage(tile, { label: flowers_in_hand ? kindLabel(tile) : tileLabel(tile) });
  const key = (tile) => h("button.bare", { type: "button", "data-tile": tile, onclick: () => pressKey(tile) }, face(tile));
  const rows = keypad.rows.map((tiles) => h("div.row", tiles.map(key)));
  const withRoom = rows.filter((row) => row.children.length + commands.length <= KEYS_ACROSS);
  const [fullest] = withRoom.sort((a, b) => b.children.length - a.children.length);
  if (!fullest) return [rows, h("div.row.commands", commands)];
  fullest.append(...commands);
  return rows;
}
