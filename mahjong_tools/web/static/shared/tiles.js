// Tiles as pictures, and a result's groups with the ones that a pattern rests on lit.

import { askOnce } from "./api.js";
import { h } from "./dom.js";
import { kindOf, readHand, tilesOf } from "./notation.js";

const LABELS = await askOnce("/ui/tiles");

export const tileLabel = (tile) => LABELS[tile];

export function tileImage(tile, { winning = false, label = tileLabel(tile), face = tile } = {}) {
  const alt = winning ? `${label}, the winning tile` : label;
  const source = `/static/tiles/${tile}.svg`;
  return h(winning ? "img.tile.winning" : "img.tile", { src: source, alt, draggable: "false", "data-face": face });
}

/** A concealed kong lies with its ends face down; a red five, which sorts first, stays in view. */
export const closedKong = ([first, second]) => ["back", first, second, "back"];

function groupView({ kind, tiles, melded, winning }) {
  const closed = kind === "kong" && !melded;
  const shown = closed ? closedKong(tilesOf(tiles)) : tilesOf(tiles);
  const caption = closed ? "closed kong" : melded ? `open ${kind}` : kind === "single" ? "" : kind;
  const face = (tile) => (tile === "back" ? tilesOf(tiles).at(-1) : tile);
  const images = shown.map((tile, at) => tileImage(tile, { winning: at === shown.lastIndexOf(winning), face: face(tile) }));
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

/** Lights what a result's line rests on: single tiles, some groups or, with neither, the whole hand. */
export function light(view, line) {
  if (!line) return;
  const mark = (element, lit) => element.classList.add(lit ? "lit" : "unlit");
  if (line.tiles) {
    for (const image of view.querySelectorAll("img")) mark(image, isAmong(image.dataset.face, line.tiles));
  } else {
    const named = line.groups.flat();
    [...view.children].forEach((group, index) => mark(group, named.length === 0 || named.includes(index)));
  }
}

/** A red five is a five too, but a five is not a red five. */
const isAmong = (tile, tiles) => tiles.includes(tile) || tiles.includes(kindOf(tile));
