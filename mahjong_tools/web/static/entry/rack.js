// The hand as it is being built, with the indicators beside it. Its height depends on the rules alone,
// so that the keys below never move under a thumb.

import { fill, h } from "../shared/dom.js";
import { isPlain, sizeOf, sorted, tilesOf } from "../shared/notation.js";
import { closedKong, tileImage, tileLabel } from "../shared/tiles.js";
import { fitsBeside, isInSet, meldMisfit } from "./misfit.js";
import {
  markWinning, removeIndicator, removeMeld, removeTile, removeUnnamed, removeWinning, winFromMeld,
} from "./taps.js";

const MOST_FLOWERS = 8; // an address may claim any number
const FEWEST_ACROSS = 8;
const ROWS = 2;
const DOUBLE_TAP = { ms: 400, pixels: 16 };

/** `change` takes the changes that a tap makes. */
export function rackView(change) {
  const element = h("div.felt.hand", { role: "group", "aria-label": "Your hand" });
  const isSecondTap = doubleTaps();
  let drawn;

  function button(label, changes, ...content) {
    const onclick = (event) => isSecondTap(event) || change(changes);
    return h("button.bare", { type: "button", "aria-label": label, onclick }, content);
  }

  function show({ state, rules, mode, indicators }) {
    // A button that is replaced between the press and the release loses its tap.
    const { hand, dora, ura, flowers, dora_count } = state;
    const scene = JSON.stringify([hand, dora, ura, flowers, dora_count, mode.name, indicators, rules]);
    if (scene === drawn) return;
    drawn = scene;

    const asides = asidesOf(state, rules, indicators, button);
    const hasRow = asides.some(({ kept }) => kept);
    const strays = hasRow ? [] : asides.flatMap(({ buttons }) => buttons).map((one) => slot(1, one));
    const slots = [...slotsOf(state, rules, mode.name === "winning", button), ...strays];
    const usual = Math.max(Math.ceil(rules.tiles / ROWS), FEWEST_ACROSS) + 0.25;
    element.style.setProperty("--usual", usual);
    element.style.setProperty("--across", acrossFor(slots, usual));
    fill(element, h("div.rack", slots), hasRow && h("div.asides", asides.map(asideView)));
  }

  return { element, show };
}

/** A tile that is removed lets its neighbour slide under the finger, where a double tap would take it too. */
function doubleTaps() {
  let last = { timeStamp: -Infinity };
  return (event) => {
    const isNear = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_TAP.pixels;
    const byPointer = event.detail > 0;
    if (byPointer && isNear && event.timeStamp - last.timeStamp < DOUBLE_TAP.ms) return true;
    last = event;
    return false;
  };
}

/** A place in the rack, so many tiles wide. */
function slot(width, content, kind = "loose") {
  const element = h(`span.slot.${kind}`, content);
  element.style.setProperty("--width", width);
  return element;
}

/** How many tiles wide the rack must be for these slots to fit its rows. */
function acrossFor(slots, usual) {
  const widths = slots.map((one) => Number(one.style.getPropertyValue("--width")));
  let across = usual;
  while (rowsOf(widths, across) > ROWS) across += 0.25;
  return across;
}

function rowsOf(widths, across) {
  let [rows, used] = [1, 0];
  for (const width of widths) {
    if (used + width > across) [rows, used] = [rows + 1, 0];
    used += width;
  }
  return rows;
}

function slotsOf(state, rules, isMarking, button) {
  const { melds, concealed, winning } = state.hand;
  const image = (tile, look) => marked(tileImage(tile, look), tile === "back" || isInSet(tile, rules));
  const winningOn = (tile, changes, look) => button(`Win on ${tileLabel(tile)}`, changes, image(tile, look));

  function meldSlot(meld, at) {
    const { tiles, closed } = meld;
    const faces = closed && tiles.length === 4 ? closedKong(tiles) : tiles;
    const claimable = (tile) => {
      const changes = winFromMeld(at, tile, state);
      return changes ? winningOn(tile, changes) : image(tile);
    };
    const row = (content) => marked(h("span.meld", faces.map((tile) => content(tile))), !meldMisfit(meld, rules));
    const label = `Remove the ${closed ? "concealed kong" : "open meld"} ${tiles.map(tileLabel).join(", ")}`;
    return slot(faces.length, isMarking ? row(claimable) : button(label, removeMeld(at, state), row(image)), "melded");
  }
  const loose = (tile) =>
    isMarking
      ? winningOn(tile, markWinning(tile, state))
      : button(`Remove ${tileLabel(tile)}`, removeTile("concealed", tile, state), image(tile));
  const last = (tile, look = { winning: true }) =>
    isMarking
      ? winningOn(tile, markWinning(tile, state), look)
      : button(`Remove the winning tile, ${tileLabel(tile)}`, removeWinning(state), image(tile, look));

  const missing = Math.max(rules.tiles - sizeOf(state.hand), 0);
  return [
    ...melds.map(meldSlot),
    ...sorted(concealed).map((tile) => slot(1, loose(tile))),
    ...Array.from({ length: missing }, () => slot(1, h("span.tile.gap"))),
    ...(winning ? [slot(1.25, last(winning), "last")] : []),
  ];
}

/** What lies beside the hand. A place that is `kept` is there while empty too. */
function asidesOf(state, rules, indicators, button) {
  const { bonus, unnamed } = state.hand;
  const removing = (tile, changes, fits) => button(`Remove ${tileLabel(tile)}`, changes, marked(tileImage(tile), fits));
  const indicated = (key) =>
    isPlain(state[key])
      ? tilesOf(state[key]).map((tile, at) => removing(tile, removeIndicator(key, at, state), isInSet(tile, rules)))
      : [button(`Remove ${state[key]}`, { [key]: "" }, state[key])];
  const faceDown = () => button("Remove an unnamed flower", removeUnnamed(state), tileImage("back"));
  const counted = (key) =>
    state[key] ? [button(`Remove the count of ${state[key]}`, { [key]: "" }, `× ${state[key]}`)] : [];
  const beside = [
    ...sorted(bonus).map((tile) => removing(tile, removeTile("bonus", tile, state), fitsBeside(tile, rules))),
    ...Array.from({ length: Math.min(unnamed, MOST_FLOWERS) }, faceDown),
    ...counted("flowers"),
  ];
  return [
    { title: rules.extra_bonus.length ? "Bonus tiles" : "Flowers", buttons: beside, kept: rules.keypad.bonus.length > 0 },
    { title: "Dora", buttons: [...indicated("dora"), ...counted("dora_count")], kept: indicators },
    { title: "Ura", buttons: indicated("ura") },
  ];
}

function asideView({ title, buttons, kept }) {
  if (buttons.length === 0) return kept && h("div", `No ${title.toLowerCase()}`);
  return h("div", { role: "group", "aria-label": title }, h("span", title), buttons);
}

/** Marks a tile or a meld that the rules cannot hold. */
function marked(element, fits) {
  element.classList.toggle("misfit", !fits);
  return element;
}
