// A game as it stands: each deal in words, over the running scores.

import { figure } from "../event/controls.js";
import { h } from "../shared/dom.js";
import { amount, number, signed, WINDS } from "../shared/words.js";

/** As "East 2, 1 counter" or, in a game without rounds, "Ann deals". */
export function positionOf({ round, hand, dealer, honba }, { has_rounds }) {
  const place = has_rounds ? `${WINDS[round]} ${hand}` : `${dealer} deals`;
  return honba ? `${place}, ${amount(honba, "counters")}` : place;
}

export const seatsOf = ({ seats }) =>
  Object.entries(seats).map(([seat, name]) => `${WINDS[seat]}: ${name}`).join(" · ");

export const storyRow = (players, ...content) => h("tr.story", h("td", { colspan: players.length }, content));

/** `around(story, at)` lets a page put more beside the story of each deal. */
export function ledgerTable({ players, deals }, form, around = (story) => story) {
  const rows = (deal, at) => {
    const cell = (name) => {
      const change = deal.changes[name];
      const shown = change !== 0 && h(change > 0 ? "small.good" : "small.bad", signed(change));
      return h("td", shown, " ", figure(number(deal.scores[name])));
    };
    const story = [h("b", `${at + 1}. ${positionOf(deal, form)}: `), [deal.story, ...deal.notes].join("; ")];
    return [storyRow(players, around(story, at)), h("tr.running", players.map(cell))];
  };
  const head = h("thead", h("tr", players.map((name) => h("th", { scope: "col" }, name))));
  return h("table.sheet", head, h("tbody", deals.map(rows)));
}
