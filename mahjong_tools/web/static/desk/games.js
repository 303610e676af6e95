// A league's games: the form for one, and the last that were played.

import { button, discard, field, figure, formFor, whole } from "../event/controls.js";
import { read, redraw } from "../event/live.js";
import { reasonField, stepForm, suggestions, tick } from "../event/steps.js";
import { byId, fill, h } from "../shared/dom.js";
import { number } from "../shared/words.js";

let listed = 8;
let corrected = null; // the game that the form is for, as it was when Correct was pressed

export const readGames = () => read("games", { last: listed });

/** A name that is no member's, as it is spelled, is offered the tick that lets it join. */
function seatRow(members, seat, at) {
  const value = corrected?.seats[at].name;
  const name = field(seat, "player", { value, list: "members", required: true, autocapitalize: "words" });
  const isNew = tick(`${seat} is a new member`, "new", { value: at });
  const fit = () => {
    const typed = name.control.value.trim();
    isNew.hidden = isNew.control.disabled = !typed || members.includes(typed);
  };
  name.addEventListener("input", fit);
  fit();
  const asScore = { "aria-label": `${seat}'s score`, inputmode: "decimal", required: true };
  const score = field("Score", "score", { value: corrected?.entered.scores[at], ...asScore });
  const flip = () => {
    const input = score.control;
    input.value = /^[-−]/.test(input.value) ? input.value.slice(1) : `-${input.value.replace("+", "")}`;
    input.focus();
  };
  const sign = h("button", { type: "button", tabindex: -1, "aria-label": `Change the sign for ${seat}`, onclick: flip }, "±");
  return h("div", h("div.seat-score", name, sign, score), isNew);
}

function gameForm(event, done) {
  const game = corrected;
  const body = ({ date, deductions = 0, sticks = 0, reason }, data) => ({
    players: data.getAll("player"),
    scores: data.getAll("score"),
    new: data.getAll("new").map((at) => data.getAll("player")[at]),
    deductions: Number(deductions),
    leftover_sticks: Number(sticks),
    date,
    reason,
    ...(game && { corrects: game.table, replaces: game.result }),
  });
  const fields = [
    h("h3", game ? `Correct game ${game.table}` : "Enter a game"),
    event.stick > 0 && h("small", "Raw scores: uma is added for you."),
    suggestions("members", event.players),
    event.seats.map((seat, at) => seatRow(event.players, seat, at)),
    h(
      "div.fields",
      whole("Deductions in the scores", "deductions", { value: game?.entered.deductions || null, placeholder: 0 }),
      event.stick > 0 && whole("Sticks left over", "sticks", { value: game?.entered.sticks || null, placeholder: 0 }),
    ),
    field(game ? "Date" : "Date, if not today", "date", { type: "date", value: game?.date }),
    game && reasonField(),
  ];
  const [verb, clear] = game ? ["Enter the correction", "Cancel"] : ["Enter the game", "Clear"];
  return stepForm({ route: "game", verb, clear, fields, body }, done);
}

function showForm(event) {
  formFor(byId("game"), [event.players, corrected], () => gameForm(event, () => switchForm(event, null)));
}

/** At once, so that nothing is typed into the form of another game. */
function switchForm(event, game) {
  corrected = game;
  discard(byId("game"));
  showForm(event);
  redraw();
}

function gamesView(event, { games, more }) {
  const line = (game) => {
    const scores = game.seats.map(({ name, score }) => `${name} ${figure(number(score))}`).join(", ");
    const onclick = () => {
      switchForm(event, game);
      byId("game").scrollIntoView();
    };
    const correct = h("button", { "aria-label": `Correct game ${game.table}`, onclick }, "Correct");
    return h("li.spread", h("div", scores, h("small", `Game ${game.table} · ${game.date}`)), correct);
  };
  const older = () => {
    listed *= 4;
    redraw();
  };
  if (!games.length) return null;
  return [h("h3", "Games"), h("ul.games", games.map(line)), more > 0 && button("Show older games", older)];
}

export function showGames(event, played) {
  showForm(event);
  fill(byId("games"), gamesView(event, played));
}
