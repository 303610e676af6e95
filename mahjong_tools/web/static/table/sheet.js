// A sheet as it stands: each deal in words, over the running scores.

import { button, figure } from "../event/controls.js";
import { write } from "../event/writing.js";
import { h, notice } from "../shared/dom.js";
import { amount, number, signed, WINDS } from "../shared/words.js";

/** As "East 2, 1 counter" or, in a game without rounds, "Ann deals". */
export function positionOf({ round, hand, dealer, honba }, { has_rounds }) {
  const place = has_rounds ? `${WINDS[round]} ${hand}` : `${dealer} deals`;
  return honba ? `${place}, ${amount(honba, "counters")}` : place;
}

function dealRows(deal, at, players, rules) {
  const cell = (name) => {
    const change = deal.changes[name];
    return h("td", change !== 0 && h(change > 0 ? "small.good" : "small.bad", signed(change)), " ", figure(number(deal.scores[name])));
  };
  const story = [h("b", `${at + 1}. ${positionOf(deal, rules)}: `), [deal.story, ...deal.notes].join("; ")];
  return [h("tr.story", h("td", { colspan: players.length }, story)), h("tr.running", players.map(cell))];
}

function buttons({ round, table, game, last_deal }, done) {
  const where = { round, table, last_deal };
  const takeBack = () => confirm(`Take back deal ${game.deals.length}?\n${game.deals.at(-1).story}`) && write("take-back", where, done);
  const close = () => (game.finished || confirm("The game is not over. End it here, as when time is called?")) && write("close", { ...where, over: !game.finished }, done);
  const closing = game.finished ? h("button.primary", { onclick: close }, "Enter as the result") : button("End the game here", close);
  return h("div.buttons", closing, button(`Take back deal ${game.deals.length}`, takeBack));
}

export function sheetView(event, table, done) {
  const { players, deals, sticks, ended } = table.game;
  if (!deals.length) return [];
  const head = h("thead", h("tr", players.map((name) => h("th", { scope: "col" }, name))));
  return [
    h("table.sheet", head, h("tbody", deals.map((deal, at) => dealRows(deal, at, players, event.form)))),
    sticks > 0 && h("small", `${amount(sticks, "sticks")} on the table`),
    !table.result && [ended && notice(`The game is over: ${ended}.`), buttons(table, done)],
  ];
}
