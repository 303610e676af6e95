// Tiles as pictures, and a result's groups with the ones that a pattern rests on lit.

import { h } from "./dom.js";
import { FLOWERS, isFlower, JOKER, kindOf, order, readHand, tilesOf } from "./notation.js";
import { askAtStart, nextChance } from "./outage.js";

const LABELS = await askAtStart("/ui/tiles");
// A quad is four concealed tiles that were never declared, which American players call a kong.
const CAPTIONS = { single: "", quad: "kong" };

export const tileLabel = (tile) => LABELS[tile];

/** Where flowers stay in the hand, they are all alike. */
export const kindLabel = (tile) => (isFlower(tile) ? "a flower" : tileLabel(tile));

export function tileImage(tile, { winning = false, label = tileLabel(tile), face = tile } = {}) {
  const alt = winning ? `${label}, the winning tile` : label;
  const source = `static/tiles/${tile}.svg`;
  return h(winning ? "img.tile.winning" : "img.tile", { src: source, alt, draggable: "false", "data-face": face, onerror });
}

/** A picture that the network failed to bring is asked for again. */
async function onerror({ target: image }) {
  await nextChance();
  if (image.isConnected) image.setAttribute("src", image.getAttribute("src"));
}

/** A tile that is wanted, where any flower will do. */
export const kindImage = (tile) => tileImage(isFlower(tile) ? FLOWERS[0] : tile, { label: kindLabel(tile) });

/** A concealed kong lies with its ends face down; a red five, which sorts first, stays in view. */
export const closedKong = ([first, second]) => ["back", first, second, "back"];

/** The name of the picture of a joker that stands for a tile. */
const jokerFor = (tile) => `${JOKER}-${tile}`;

/** Each tile of a group: its `name`, its `picture`, and the `face` that it counts as. */
function laidOut({ kind, tiles, jokers = "" }, closed) {
  const [names, stoodFor] = [tilesOf(tiles), tilesOf(jokers)];
  if (closed) return closedKong(names).map((name) => ({ name, picture: name, face: name === "back" ? names.at(-1) : name }));
  const laid = names.map((name) => {
    const face = name === JOKER && stoodFor.shift();
    return face ? { name, picture: jokerFor(face), face } : { name, picture: name, face: name };
  });
  return kind === "chow" ? laid.sort((a, b) => order(a.face) - order(b.face)) : laid;
}

function groupView(group) {
  const { kind, melded, winning } = group;
  const closed = kind === "kong" && !melded;
  const caption = closed ? "closed kong" : melded ? `open ${kind}` : (CAPTIONS[kind] ?? kind);
  const laid = laidOut(group, closed);
  const winner = laid.findLast(({ name }) => name === winning);
  return captioned(kind, laid.map((tile) => tileImage(tile.picture, { winning: tile === winner, face: tile.face })), caption);
}

const captioned = (kind, images, caption) =>
  h("figure.group", { "data-kind": kind }, h("div", images), h("figcaption", caption));

/** The groups in the order of the arrangement, then a winning tile that fits none, then bonus tiles. */
export function groupsView(handText, arrangement) {
  const { winning, bonus: beside } = readHand(handText);
  const grouped = arrangement.flatMap((group) => tilesOf(group.tiles)); // flowers too, in American play
  const bonus = beside.filter((tile) => !grouped.includes(tile));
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
