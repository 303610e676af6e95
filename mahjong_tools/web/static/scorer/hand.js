// The hand as it is being built, with the indicators beside it.

import { byId, fill, h } from "../shared/dom.js";
import { isPlain, sizeOf, sorted, tilesOf } from "../shared/notation.js";
import { closedKong, tileImage, tileLabel } from "../shared/tiles.js";
import { markWinning, removeIndicator, removeMeld, removeTile, removeWinning } from "./taps.js";

export function showHand({ state, rules, mode }, act) {
  const { melds, concealed, winning, bonus } = state.hand;
  const button = (label, changes, ...content) =>
    h("button.bare", { "aria-label": label, onclick: () => act.change(changes) }, content);
  const removing = (tile, changes) => button(`Remove ${tileLabel(tile)}`, changes, tileImage(tile));
  const marking = (tile, look) =>
    button(`Win on ${tileLabel(tile)}`, markWinning(tile, state), tileImage(tile, look));

  const meld = ({ tiles, closed }, at) =>
    button(
      `Remove the ${closed ? "concealed kong" : "open meld"} ${tiles.map(tileLabel).join(", ")}`,
      removeMeld(at, state),
      h("span.meld", (closed ? closedKong(tiles) : tiles).map((tile) => tileImage(tile))),
    );
  const loose = (tile) =>
    mode.name === "winning" ? marking(tile) : removing(tile, removeTile("concealed", tile, state));
  const last = (tile, look = { winning: true }) =>
    mode.name === "winning"
      ? marking(tile, look)
      : button(`Remove the winning tile, ${tileLabel(tile)}`, removeWinning(state), tileImage(tile, look));
  const indicators = (key) =>
    isPlain(state[key])
      ? tilesOf(state[key]).map((tile, at) => removing(tile, removeIndicator(key, at, state)))
      : [button(`Remove ${state[key]}`, { [key]: "" }, state[key])];

  const missing = Math.max(rules.tiles - sizeOf(state.hand), 0);
  fill(
    byId("hand"),
    h(
      "div.rack",
      melds.map(meld),
      sorted(concealed).map(loose),
      Array.from({ length: missing }, () => h("span.tile.gap")),
      winning && h("span.last", last(winning)),
    ),
    h(
      "div.asides",
      aside("Bonus", sorted(bonus).map((tile) => removing(tile, removeTile("bonus", tile, state)))),
      aside("Dora", indicators("dora")),
      aside("Ura", indicators("ura")),
    ),
  );
}

const aside = (title, buttons) =>
  buttons.length > 0 && h("div", { role: "group", "aria-label": title }, h("span", title), buttons);
