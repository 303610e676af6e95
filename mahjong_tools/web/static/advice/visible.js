// The tiles on the table. They are text in any notation; in ours they are pictures too.

import { arrowKeys, byId, fill, fillOnChange, h, tabStop } from "../shared/dom.js";
import { FLOWERS, isFlower, kindOf, sorted, spell, tilesHeld, tilesOf } from "../shared/notation.js";
import { kindImage, kindLabel, tileLabel } from "../shared/tiles.js";

const OWN_SPELLING = /^(\d+[mpszf]|J| )*$/;

const areOurs = (text) => OWN_SPELLING.test(text) && tilesOf(text).every(tileLabel);

export const withVisible = (tile, text) => (areOurs(text) ? spell(sorted([...tilesOf(text), tile])) : `${text} ${tile}`);

/** Flowers in the hand are all alike. */
const kind = (tile) => (isFlower(tile) ? FLOWERS[0] : kindOf(tile));

arrowKeys(byId("visible-keys"), ".row");

/** `change(changes, run)` is the page's. */
export function showVisible({ hand, dora, visible }, { keypad }, change) {
  const tiles = areOurs(visible) ? tilesOf(visible) : [];
  const seen = [...tiles, ...tilesHeld(hand), ...tilesOf(dora)].map(kind);
  const isLeft = (tile) => seen.filter((one) => one === tile).length < keypad.copies[tile];

  const keys = byId("visible-keys");
  const rows = keypad.rows.map((row) => row.filter((tile) => kindOf(tile) === tile && !keypad.bonus.includes(tile)));
  const key = (tile) => h("button.bare", { value: tile, "aria-label": `On the table: ${kindLabel(tile)}` }, kindImage(tile));
  fillOnChange(keys, rows, () => rows.filter((row) => row.length).map((row) => h("div.row", row.map(key))));
  if (!keys.querySelector("[tabindex='0']")) tabStop(keys, keys.querySelector("button"));
  for (const button of keys.querySelectorAll("button")) {
    button.ariaDisabled = !isLeft(button.value);
    button.onclick = () => isLeft(button.value) && change({ visible: withVisible(button.value, visible) });
  }

  const lying = (tile, at) => {
    const onclick = () => change({ visible: spell(tiles.toSpliced(at, 1)) });
    return h("button.bare", { "aria-label": `Take back ${kindLabel(tile)}`, onclick }, kindImage(tile));
  };
  fill(byId("visible-tiles"), tiles.map(lying));
  fill(byId("visible-count"), areOurs(visible) ? tiles.length || "" : visible);

  const input = byId("visible-text");
  if (input.value !== visible) input.value = visible;
  input.oninput = () => change({ visible: input.value }, "visible");
}
