// The form for a table's final scores, and for their correction.

import { button, field, figure, form, whole, withDecimalPoint } from "../event/controls.js";
import { write } from "../event/writing.js";
import { fill, h, notice } from "../shared/dom.js";
import { number, WINDS } from "../shared/words.js";

/** A phone's number pad may have no minus, so each score has a key for its sign. */
function scoreRow({ seat, name }, value) {
  const input = h("input", { id: `score-${seat}`, name: "score", value, inputmode: "decimal", autocomplete: "off", required: true });
  const flip = () => {
    input.value = /^[-−]/.test(input.value) ? input.value.slice(1) : `-${input.value.replace("+", "")}`;
    input.dispatchEvent(new Event("input", { bubbles: true }));
    input.focus();
  };
  const sign = h("button", { type: "button", tabindex: -1, "aria-label": `Change the sign for ${WINDS[seat]}`, onclick: flip }, "±");
  return h("div.score", h("label.name", { for: input.id }, h("small", WINDS[seat]), " ", name), sign, input);
}

/** NaN for what only the server can read. Where scores run to thousands, "25.000" is 25,000. */
function readScore(text, start) {
  const thousands = start >= 1000 ? /[,. ](?=\d{3}\b)/g : /[, ](?=\d{3}\b)/g;
  return Number(withDecimalPoint(text).replace(thousands, "").replace("−", "-") || NaN);
}

/** Only a help while typing: the server has the last word. */
function sumView(data, { start, stick }) {
  const scores = data.getAll("score").map((text) => readScore(text, start));
  const due = scores.length * start - Number(data.get("deductions")) - stick * Number(data.get("sticks"));
  if (Number.isNaN(due)) return "";
  if (scores.some(Number.isNaN)) return h("span.muted", `They must add up to ${figure(number(due))}`);
  const over = scores.reduce((sum, score) => sum + score) - due;
  if (Math.abs(over) < 0.005) return h("span.good", "They add up");
  return h("span.bad", `${number(Math.abs(over))} too ${over > 0 ? "many" : "few"}`);
}

/** Says which of the sheet's penalties belong in the scores, and which are added to them. */
function penaltiesNotice({ game, entered, seats }) {
  const names = game.offenders.length ? game.players : seats.map((seat) => seat.name);
  const due = game.offenders.length ? names.map((name) => game.after_game[name]) : (entered?.after_game ?? []);
  const owing = due.map((amount, at) => amount > 0 && `${names[at]} loses ${number(amount)} after the game`).filter(Boolean);
  const others = [...new Set(game.offenders)].filter((name) => !game.after_game[name]);
  return [
    owing.length > 0 && notice(`By the sheet, ${owing.join(" and ")}. That still counts: leave it out of these scores.`),
    others.length > 0 && notice(`The sheet has a penalty for ${others.join(" and ")}. These scores must include what it cost.`),
  ];
}

export function scoresForm(event, shown, done) {
  const { round, table, seats, result, entered, game, version } = shown;
  const deductions = entered?.deductions ?? Object.values(game.deductions).reduce((sum, one) => sum + one);
  const send = (data) => {
    const scores = { scores: data.getAll("score"), deductions: Number(data.get("deductions")), leftover_sticks: Number(data.get("sticks")) };
    const seen = { names: seats.map((seat) => seat.name), replaces: result, seen: version };
    return write("result", { round, table, ...scores, ...seen, reason: data.get("reason") ?? "" }, done);
  };
  const sum = h("p.sum");
  const element = form(
    send,
    h("h3", result ? "Correct the result" : "Final scores"),
    event.stick > 0 && h("small", "Raw scores: uma is added for you."),
    penaltiesNotice(shown),
    seats.map((seat, at) => scoreRow(seat, entered?.scores[at])),
    sum,
    h(
      "div.fields",
      whole("Deductions in the scores", "deductions", { value: deductions || null, placeholder: 0 }),
      event.stick > 0 && whole("Sticks left over", "sticks", { value: entered?.sticks || null, placeholder: 0 }),
    ),
    result && field("Reason", "reason", { maxlength: 500 }),
    h("div.buttons", h("button.primary", result ? "Enter the correction" : "Enter the result"), button(result ? "Cancel" : "Clear", done)),
  );
  const add = () => fill(sum, sumView(new FormData(element), event));
  element.addEventListener("input", add);
  add();
  return element;
}
