// Where the game stands: the totals and the dealer, or the final result.

import { positionOf } from "../deal/ledger.js";
import { figure, grid } from "../event/controls.js";
import { h, notice } from "../shared/dom.js";
import { amount, capital, number, WINDS } from "../shared/words.js";

function totalsView({ players, scores, next, sticks }, form) {
  const seatOf = (name) => Object.keys(next.seats).find((seat) => next.seats[seat] === name);
  const player = (name) =>
    h(
      name === next?.dealer ? "li.dealer" : "li",
      next && h("small", name === next.dealer ? "Dealer" : WINDS[seatOf(name)]),
      h("span.name", name),
      h("b", figure(number(scores[name]))),
    );
  return [
    next && h("h2.title", positionOf(next, form)),
    h("ul.totals", players.map(player)),
    sticks > 0 && h("small", `${amount(sticks, "sticks")} on the table`),
  ];
}

function finalView({ players, final, ended, sticks, scores }, pointsName) {
  const ranked = players.toSorted((one, other) => final[one].place - final[other].place);
  const hasPoints = players.some((name) => final[name].points !== final[name].score);
  const columns = [["Place", "label"], ["Player", "name"], ["Score", "figure"], [pointsName, "figure key"]];
  const row = (name) => [final[name].place, name, figure(number(final[name].score)), figure(number(final[name].points))];
  const shown = (cells) => cells.slice(0, hasPoints ? 4 : 3);
  const fate = players.some((name) => final[name].score > scores[name]) ? "taken by first place" : "lost";
  return [
    h("div", h("h2.title", "Final result"), h("small", `The game is over: ${ended}.`)),
    h("div.final", grid(shown(columns), ranked.map(row).map(shown))),
    sticks > 0 && h("small", `${amount(sticks, "sticks")} left on the table: ${fate}.`),
  ];
}

function refusalView({ deal, problem }, last, correct) {
  const waiting = deal === last ? "It is kept, but does not count" : `Deals ${deal} to ${last} are kept, but do not count`;
  return h(
    "div.notice.bad.stack",
    h("p", h("b", `Deal ${deal} cannot stand. `), capital(problem).replace(/[^?.]$/, "$&.")),
    h("p", `${waiting} until that is mended.`),
    correct && h("div.buttons", h("button", { onclick: () => correct(deal - 1) }, `Mend deal ${deal}`)),
  );
}

function mistakeView({ deal, written, scores }) {
  const wrong = Object.keys(written).map((name) => `${name} has ${number(scores[name])}, not ${number(written[name])}`);
  return notice(`The scores written on paper first go wrong at deal ${deal}: ${wrong.join("; ")}.`);
}

/** `correct(at)` is left out while a correction is open. */
export function boardView(sheet, { game, form, refused, points_name }, correct) {
  const owing = game.players.filter((name) => game.after_game[name] > 0);
  return [
    // A game with a deal that does not count has no result yet.
    game.finished && !refused ? finalView(game, points_name) : totalsView(game, form),
    owing.map((name) => h("small", `${name} loses ${number(game.after_game[name])} after the game.`)),
    refused && refusalView(refused, sheet.deals.length, correct),
    game.mistake && mistakeView(game.mistake),
  ];
}
