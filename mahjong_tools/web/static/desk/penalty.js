// The form for a penalty: a line of the schedule, an amount in one game, or points off the standings.

import { amountsPart } from "../event/amounts.js";
import { button, field, form, menu, offer, part, plain, upTo, whole } from "../event/controls.js";
import { write } from "../event/writing.js";
import { h } from "../shared/dom.js";

// No offence has a space in its id.
const [IN_GAME, IN_STANDINGS] = ["in the game", "in the standings"];

/** `games` are a league's: there, a game's number stands for the round. */
export function penaltyForm(event, games, done) {
  // One key for the life of the form: however often it is sent, it is one penalty.
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const send = (data) => {
    const { player, offence, reason, points, date, ...counts } = Object.fromEntries(data);
    if (offence === IN_STANDINGS) return write("fine", { player, points, date, reason, key }, done);
    const numbers = Object.entries(counts).filter(([, text]) => text).map(([name, text]) => [name, Number(text)]);
    return write("penalty", { player, offence: offence === IN_GAME ? null : offence, ...Object.fromEntries(numbers), reason, key }, done);
  };
  const inGame = event.league && !games.length ? [] : [["", "Choose…"], ...Object.entries(event.form.penalties), [IN_GAME, "Another amount, in one game"]];
  const offences = [...inGame, [IN_STANDINGS, "Points off the standings"]];
  const inAdvance = h("small.warn", "This round has not begun. The penalty counts once that game's result is in.");
  const gameChoice = ({ table, date, seats }) => [table, `${table}: ${date}, ${seats.map((seat) => seat.name).join(", ")}`];
  const which = event.league
    ? menu("In game", "round", games.map(gameChoice))
    : menu("In round", "round", plain(upTo(event.rounds)), { chosen: event.round });
  const times = whole("Times", "times", { placeholder: 1 });
  const game = part(event.league ? [which, times] : h("div.fields", which, times), inAdvance);
  const amounts = amountsPart();
  const points = part(field(`Points to take off (${event.points_name.toLowerCase()})`, "points", { inputmode: "decimal", required: true }));
  if (event.league) points.append(field("Date, if not today", "date", { type: "date" }));
  const element = form(
    send,
    h("div", h("h3", "Penalty"), h("small", "It comes on top of the table's scores.")),
    menu("Player", "player", [["", "Choose…"], ...plain(event.players)], { required: true }),
    menu("Offence", "offence", offences, { required: true }),
    [game, amounts, points],
    field("Reason, which anyone can read", "reason", { maxlength: 500 }),
    h("div.buttons", h("button.primary", "Give the penalty"), button("Clear", done)),
  );
  const fit = () => {
    const offence = element.elements.offence.value;
    offer(game, offence !== IN_STANDINGS);
    inAdvance.hidden = event.league || Number(element.elements.round.value) <= Math.max(event.round, event.last_begun);
    offer(amounts, offence === IN_GAME);
    offer(points, offence === IN_STANDINGS);
  };
  element.addEventListener("input", fit);
  fit();
  return element;
}
