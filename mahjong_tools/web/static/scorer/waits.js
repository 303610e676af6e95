// The tiles that a hand waits on. A tap on one wins with it.

import { tapKey } from "../entry/taps.js";
import { h, notice } from "../shared/dom.js";
import { JOKER, kindOf } from "../shared/notation.js";
import { kindImage, kindLabel } from "../shared/tiles.js";
import { amount, patternTitle } from "../shared/words.js";

const WAYS = [
  { key: "discard", title: "By discard", changes: { self_draw: false } },
  { key: "self_draw", title: "By self-draw", changes: { self_draw: true } },
];

/**
 * A function from a wait, and what else is to change, to the tiles that can win as that wait: the
 * tile itself, then its red five. Each has the `onclick` that wins on it.
 */
export function waysToWin(state, rules, change) {
  return (wait, way) =>
    [wait, ...new Set(rules.red_fives.filter((red) => kindOf(red) === wait))].flatMap((tile) => {
      const won = tapKey(tile, {}, state, rules);
      const drawn = tile === JOKER && { self_draw: true }; // a discarded joker cannot be claimed
      return won ? [{ tile, onclick: () => change({ ...won, ...drawn, ...way }) }] : [];
    });
}

const tileKey = ({ tile, onclick }, how = "") =>
  h("button.bare", { "aria-label": `Win on ${kindLabel(tile)}${how}`, onclick }, kindImage(tile));

/** For the bar, where a tap keeps the way of winning that is chosen on the page. */
export function waitKeys({ waits }, winOn) {
  const keysFor = (tile) => (winOn(tile).length ? winOn(tile).map((one) => tileKey(one)) : kindImage(tile));
  return h("span.wait-keys", waits.map(({ tile }) => keysFor(tile)));
}

export function waitsView({ waits, dead, furiten_on }, winOn) {
  const named = (tiles) => tiles.map(kindLabel).join(", ");
  const row = (wait) =>
    h(
      "tr",
      h("th", { scope: "row" }, kindImage(wait.tile), h("small", `${wait.left} left`)),
      WAYS.map((way) => outcomeView(wait, way, winOn)),
    );
  const head = ["Tile", ...WAYS.map(({ title }) => title)].map((name) => h("th", { scope: "col" }, name));
  return [
    waits.length
      ? h("table.waits", h("thead", h("tr", head)), h("tbody", waits.map(row)))
      : h("p.empty", "No tile completes this hand."),
    dead.length > 0 && notice(`It would win on ${named(dead)}, but holds every copy.`),
    furiten_on.length > 0 && notice(`Furiten: ${named(furiten_on)} was discarded, so only a self-draw wins.`, "bad"),
  ];
}

function outcomeView(wait, { key, title, changes }, winOn) {
  const result = wait[key];
  const [plain, ...reds] = winOn(wait.tile, changes);
  const score = result.win
    ? [h("b.good", amount(result.total, result.unit)), h("small", result.patterns.map(patternTitle).join(", "))]
    : [h("b.bad", "No win"), h("small", result.reason)];
  if (!plain) return h("td", score);
  return h(
    "td",
    h("button.outcome", { onclick: plain.onclick }, h("span.unseen", `${title}, ${kindLabel(wait.tile)}: `), score),
    reds.map((red) => h("div.red", h("small", "or"), tileKey(red, `, ${title.toLowerCase()}`))),
  );
}
