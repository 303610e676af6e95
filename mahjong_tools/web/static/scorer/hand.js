// The hand as it is being built, with the indicators beside it.

import { byId, fill, h } from "../shared/dom.js";
import { isPlain, sizeOf, sorted, tilesOf } from "../shared/notation.js";
import { closedKong, tileImage, tileLabel } from "../shared/tiles.js";
import { fitsBeside, isInSet, meldMisfit } from "./misfit.js";
import { markWinning, removeIndicator, removeMeld, removeTile, removeUnnamed, removeWinning } from "./taps.js";

const MOST_FLOWERS = 8; // an address may claim any number
const FEWEST_ACROSS = 8;

export function showHand({ state, rules, mode }, act) {
  const { melds, concealed, winning, bonus, unnamed } = state.hand;
  const button = (label, changes, ...content) =>
    h("button.bare", { "aria-label": label, onclick: () => act.change(changes) }, content);
  const image = (tile, look) => marked(tileImage(tile, look), tile === "back" || isInSet(tile, rules));
  const removing = (tile, changes, face = image(tile)) => button(`Remove ${tileLabel(tile)}`, changes, face);
  const marking = (tile, look) =>
    button(`Win on ${tileLabel(tile)}`, markWinning(tile, state), image(tile, look));

  const meld = ({ tiles, closed }, at) =>
    button(
      `Remove the ${closed ? "concealed kong" : "open meld"} ${tiles.map(tileLabel).join(", ")}`,
      removeMeld(at, state),
      marked(h("span.meld", (closed ? closedKong(tiles) : tiles).map((tile) => image(tile))), !meldMisfit({ tiles, closed }, rules)),
    );
  const loose = (tile) =>
    mode.name === "winning" ? marking(tile) : removing(tile, removeTile("concealed", tile, state));
  const last = (tile, look = { winning: true }) =>
    mode.name === "winning"
      ? marking(tile, look)
      : button(`Remove the winning tile, ${tileLabel(tile)}`, removeWinning(state), image(tile, look));
  const indicators = (key) =>
    isPlain(state[key])
      ? tilesOf(state[key]).map((tile, at) => removing(tile, removeIndicator(key, at, state)))
      : [button(`Remove ${state[key]}`, { [key]: "" }, state[key])];
  const faceDown = () => button("Remove an unnamed flower", removeUnnamed(state), tileImage("back"));
  const counted = (key) => (state[key] ? [button(`Remove the count of ${state[key]}`, { [key]: "" }, `× ${state[key]}`)] : []);
  const beside = [
    ...sorted(bonus).map((tile) => removing(tile, removeTile("bonus", tile, state), marked(tileImage(tile), fitsBeside(tile, rules)))),
    ...Array.from({ length: Math.min(unnamed, MOST_FLOWERS) }, faceDown),
    ...counted("flowers"),
  ];

  // On a phone a full hand lies in two rows, whatever its size.
  byId("hand").style.setProperty("--across", Math.max(Math.ceil(rules.tiles / 2), FEWEST_ACROSS));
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
      aside(rules.extra_bonus.length ? "Bonus tiles" : "Flowers", beside, rules.keypad.bonus.length > 0),
      aside("Dora", [...indicators("dora"), ...counted("dora_count")], rules.uses.includes("dora")),
      aside("Ura", indicators("ura")),
    ),
  );
}

/** Marks a tile or a meld that the rules cannot hold. */
function marked(element, fits) {
  element.classList.toggle("misfit", !fits);
  return element;
}

/** A place that is kept while empty, so that the keys do not move under a thumb when it fills. */
function aside(title, buttons, kept) {
  if (buttons.length === 0) return kept && h("div.none", `No ${title.toLowerCase()}`);
  return h("div", { role: "group", "aria-label": title }, h("span", title), buttons);
}
