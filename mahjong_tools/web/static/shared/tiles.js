// Tiles as pictures, and a result's groups with the ones that a pattern rests on lit.

import { askOnce } from "./api.js";
import { h } from "./dom.js";
import { readHand, tilesOf } from "./notation.js";

const LABELS = await askOnce("/ui/tiles");

export const tileLabel = (tile) => LABELS[tile];

export function tileImage(tile, { winning = false, label = tileLabel(tile) } = {}) {
  const alt = winning ? `${label}, the winning tile` : label;
  const source = `/static/tiles/${tile}.svg`;
  return h(winning ? "img.tile.winning" : "img.tile", { src: source, alt, draggable: "false" });
}

/** A concealed kong lies with its ends face down; a red five, which sorts first, stays in view. */
export const closedKong = ([first, second]) => ["back", first, second, "back"];

function groupView({ kind, tiles, melded, winning }) {
  const closed = kind === "kong" && !melded;
  const shown = closed ? closedKong(tilesOf(tiles)) : tilesOf(tiles);
  const caption = closed ? "closed kong" : melded ? `open ${kind}` : kind === "single" ? "" : kind;
  const images = shown.map((tile, at) => tileImage(tile, { winning: at === shown.lastIndexOf(winning) }));
  return captioned(kind, images, caption);
}

const captioned = (kind, images, caption) =>
  h("figure.group", { "data-kind": kind }, h("div", images), h("figcaption", caption));

/** The groups in the order of the arrangement, then a winning tile that fits none, then flowers. */
export function groupsView(handText, arrangement) {
  const { winning, bonus } = readHand(handText);
  const stray = winning && !arrangement.some((group) => group.winning);
  return h(
    "div.groups",
    arrangement.map(groupView),
    stray && captioned("stray", tileImage(winning, { winning: true }), "last"),
    bonus.length > 0 && captioned("bonus", bonus.map((tile) => tileImage(tile)), "bonus"),
  );
}

/** Lights the groups of a result's line. With none named, it rests on the whole hand. */
export function light(view, line) {
  const named = line?.groups.flat() ?? [];
  [...view.children].forEach((group, index) => {
    const lit = named.length === 0 || named.includes(index);
    group.classList.toggle("lit", Boolean(line) && lit);
    group.classList.toggle("unlit", Boolean(line) && !lit);
  });
}
