// A sheet as it stands: each deal in words, over the running scores.

import { button, figure } from "../event/controls.js";
import { awaited, confirmed, sendAgain, write } from "../event/writing.js";
import { h, notice } from "../shared/dom.js";
import { amount, number, signed, WINDS } from "../shared/words.js";

let lastDeal; // the number on the button that takes a deal back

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

/** Until it is answered, the button stays with its deal, though the sheet may have lost it. */
function takeBackButton({ round, table, game, last_deal }, done) {
  if (!awaited("take-back")) lastDeal = game.deals.length;
  const takeBack = () => {
    if (awaited("take-back")) sendAgain();
    else if (confirmed(`Take back deal ${lastDeal}?\n${game.deals.at(-1).story}`)) write("take-back", { round, table, last_deal }, done);
  };
  return button(`Take back deal ${lastDeal}`, takeBack);
}

function buttons(shown, done) {
  const { round, table, game, last_deal, version } = shown;
  const where = { round, table, last_deal, seen: version };
  const close = () => (game.finished || confirm("The game is not over. End it here, as when time is called?")) && write("close", { ...where, over: !game.finished }, done);
  const closing = game.finished ? h("button.primary", { onclick: close }, "Enter as the result") : button("End the game here", close);
  return h("div.buttons", closing, takeBackButton(shown, done));
}

export function sheetView(event, table, done) {
  const { players, deals, sticks, ended } = table.game;
  if (!deals.length) return [];
  const head = h("thead", h("tr", players.map((name) => h("th", { scope: "col" }, name))));
  return [
    h("table.sheet", head, h("tbody", deals.map((deal, at) => dealRows(deal, at, players, event.form)))),
    table.result && !table.entered.from_deals && h("small", "The result was entered apart from this sheet."),
    sticks > 0 && h("small", `${amount(sticks, "sticks")} on the table`),
    !table.result && [ended && notice(`The game is over: ${ended}.`), buttons(table, done)],
  ];
}
