// The advice: the useful tiles or the discards, and the routes.

import { pageAddress } from "../shared/address.js";
import { h, notice, titled } from "../shared/dom.js";
import { JOKER, sorted } from "../shared/notation.js";
import { groupsView, kindImage, kindLabel, tileImage } from "../shared/tiles.js";
import { amount, capital, patternTitle } from "../shared/words.js";

const DISCARDS_SHOWN = 5;

const leftIn = (useful) => useful.reduce((sum, { left }) => sum + left, 0);

/** The words for the line under the rack, which has room for few. */
export function headline({ shanten }) {
  if (shanten === null) return "No winning shape";
  return { "-1": "Complete", 0: "1 draw to complete" }[shanten] ?? `${shanten + 1} draws to complete`;
}

/** On a phone the rack is out of view by the time that the advice is in it. */
function handView({ melds, concealed, winning }) {
  const run = (tiles) => h("span", tiles.map((tile) => tileImage(tile)));
  const drawn = winning && h("span", tileImage(winning, { winning: true }));
  const images = [melds.map(({ tiles }) => run(tiles)), run(sorted(concealed)), drawn];
  return h("div.felt.held", { "aria-hidden": true }, images);
}

/** `act` has `draw(tile)`, `discard(tile)`, `undo` and `showAll`. */
export function nextView({ distance, shanten, useful, discards }, { hand, rules, areAllShown, canUndo }, act) {
  const undo = h("button", { onclick: act.undo, disabled: !canUndo, "aria-label": "Undo the last change" }, "Undo");
  const isTakenAsClaimed = shanten === -1 && rules.seated && hand.winning !== JOKER;
  return [
    handView(hand),
    h("div.distance", h("p", distance), undo),
    isTakenAsClaimed && h("small", "That is with the last tile claimed from a discard."),
    useful.length > 0 && usefulView(useful, act),
    discards.length > 0 && discardsView(discards, areAllShown, act),
  ];
}

function usefulView(useful, act) {
  const key = ({ tile, left }) =>
    h(
      "button.bare",
      { "aria-label": `Draw ${kindLabel(tile)}, ${left} left`, disabled: left === 0, onclick: () => act.draw(tile) },
      kindImage(tile),
      h("small", `${left} left`),
    );
  return titled(`Useful tiles, ${leftIn(useful)} left`, h("small", "Tap one to draw it."), h("div.useful", useful.map(key)));
}

function discardsView(discards, areAllShown, act) {
  const shown = areAllShown ? discards : discards.slice(0, DISCARDS_SHOWN);
  const row = ({ tile, shanten, left, useful }) => {
    const attributes = { "aria-label": `Discard ${kindLabel(tile)}`, onclick: () => act.discard(tile) };
    const coming = useful.filter((one) => one.left).map((one) => kindImage(one.tile));
    return h(
      shanten > discards[0].shanten ? "li.slower" : "li",
      h("button.bare", attributes, kindImage(tile)),
      h("p", h("b", `${left} useful left`), h("span.muted", ` · shanten ${shanten}`)),
      h("div.tile-row", coming),
    );
  };
  const more = discards.length - shown.length;
  return titled(
    "Discards, the quickest first",
    h("small", "Tap one to discard it."),
    h("ul.discards", shown.map(row)),
    more > 0 && h("button", { onclick: act.showAll }, `Show the other ${more}`),
  );
}

/** `rules` are the `ruleset` and `options` that a link to the scorer carries. */
export function routesView({ routes, detour, caveat, notes }, rules) {
  const title = routes[0]?.draws === 0 ? "The win" : "Routes to a legal win, the nearest first";
  return [
    h("h2", title),
    detour && notice(detour),
    routes.length > 0 && h("ol.routes", routes.map((route) => routeView(route, rules))),
    caveat && notice(caveat, routes.length ? "warn" : "bad"),
    notes.map((note) => notice(capital(note))),
  ];
}

function routeView(route, rules) {
  const { name, draws, total, unit, draw, let_go, way, patterns, arrangement } = route;
  const step = (label, tiles, words) =>
    tiles.length > 0 && h("div", h("dt", label), h("dd.tile-row", tiles.map(kindImage), words && h("span", words)));
  const line = (one) => h("li", h("span", patternTitle(one)), " ", h("span", amount(one.value, one.unit)));
  return h(
    "li.card",
    h("h3", h("span", name), " ", h("span.worth", draws > 0 && `${amount(draws, "draws")}, `, amount(total, unit))),
    draws > 0 && h("dl", step("Let go", let_go), step("Draw", draw.slice(0, -1)), step("Win on", draw.slice(-1), way)),
    h("div.felt", groupsView(route.case.hand, arrangement)),
    h("ul.counted", patterns.map(line)),
    h("a", { href: pageAddress("scorer", { ...route.case, ...rules }) }, "Open in the scorer"),
  );
}
