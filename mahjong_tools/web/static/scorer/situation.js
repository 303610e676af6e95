// How the hand was won: the switches that the chosen rules use, and no others.

import { isAbsentSeat } from "../entry/misfit.js";
import { hasRoomForKita } from "../entry/taps.js";
import { byId, fillOnChange, h, showValue } from "../shared/dom.js";
import { spoken, WINDS } from "../shared/words.js";

const form = byId("situation");
const KITA = [["", "0"], ...["1", "2", "3", "4"].map((count) => [count, count])];

const chip = (type, name, value, label, title) =>
  h("label.chip", { title }, h("input", { type, name, value }), h("span", label));

const line = (title, controls, kind = "even") =>
  h("div.line", { role: "group", "aria-label": title }, h("span.muted", title), h(`div.chips.${kind}`, controls));

const choice = (title, name, choices) =>
  line(title, choices.map(([value, label]) => chip("radio", name, value, label)));

// Not of the type `number`, which would pass a slip off as an empty field.
const counter = (name, label, placeholder = "0") =>
  h("label.counter", h("input", { name, inputmode: "numeric", autocomplete: "off", maxlength: 9, placeholder }), label);

/** For what may be tapped on the keypad instead. Left empty it says nothing, while 0 says that there are none. */
const count = (name, label) => counter(name, label, "–");

/** A fact that came from an address or from other rules is shown even where it is not used, so that it can be cleared. */
function shapeOf(state, rules) {
  const foreign = state.flags.filter((flag) => !rules.flags.some(({ name }) => name === flag));
  const seatsFor = (role) => (isAbsentSeat(state[role], rules) ? [...rules.seats, state[role]] : rules.seats);
  return {
    seated: rules.seated || Boolean(state.self_draw),
    seats: { seat: seatsFor("seat"), discarder: seatsFor("discarder"), liable: seatsFor("liable") },
    kita: rules.uses.includes("kita") || Boolean(state.kita),
    flowers: rules.flowers_by_count || Boolean(state.flowers),
    dora: rules.uses.includes("dora") || Boolean(state.dora_count),
    flags: [...rules.flags, ...foreign.map((name) => ({ name }))],
    counters: rules.uses.includes("counters") || Boolean(state.honba || state.sticks),
    sticks: rules.sticks || Boolean(state.sticks),
    liability: rules.uses.includes("liability") || Boolean(state.liable),
  };
}

function lines({ seated, seats, flags, kita, flowers, dora, counters, sticks, liability }) {
  const seatChoice = (title, role) => choice(title, role, seats[role].map((seat) => [seat, WINDS[seat]]));
  const switches = flags.map(({ name, about }) => chip("checkbox", "flags", name, spoken(name), about));
  return [
    seated && [
      choice("Won by", "self_draw", [["", "Discard"], ["true", "Self-draw"]]),
      seatChoice("Seat", "seat"),
      choice("Round", "round", Object.entries(WINDS)),
      seatChoice("From", "discarder"),
    ],
    flags.length > 0 && line("With", switches, "loose"),
    kita && choice("Kita", "kita", KITA),
    (flowers || dora) &&
      line("Count", [
        flowers && count("flowers", "flowers, if not tapped"),
        dora && count("dora_count", "dora in all, with red fives and ura"),
      ]),
    counters && line("Table", [counter("honba", "counters"), sticks && counter("sticks", "sticks")]),
    liability && seatChoice("Liable", "liable"),
  ];
}

export function showSituation({ state, rules }, act) {
  const shape = shapeOf(state, rules);
  fillOnChange(form, shape, () => lines(shape));
  form.hidden = form.elements.length === 0;
  const seat = state.seat || "E";
  const kita = Number(state.kita) ? String(state.kita) : "";
  const shown = { ...state, seat, kita, round: state.round || "E", self_draw: state.self_draw ? "true" : "" };
  for (const input of form.elements) {
    const { name, value, type } = input;
    if (type === "text") showValue(input, shown[name]);
    else input.checked = type === "checkbox" ? state.flags.includes(value) : shown[name] === value;
    const ofOpponent = name === "discarder" || name === "liable";
    input.parentElement.classList.toggle("misfit", name !== "round" && isAbsentSeat(value, rules));
    const isRuledOut = (ofOpponent && value === seat) || (name === "discarder" && state.self_draw);
    // A choice that an address made against the others must stay open to a tap, which takes it back.
    input.disabled = !input.checked && (isRuledOut || (name === "kita" && !hasRoomForKita(value, state, rules)));
    // These two may stay unsaid, so a second tap takes the choice back.
    input.onclick = ofOpponent && input.checked ? () => act.change({ [name]: "" }) : null;
  }
  form.oninput = ({ target }) => act.change(changesBy(target, state), target.type === "text" && target.name);
  form.onsubmit = (event) => event.preventDefault();
}

function changesBy({ name, value, checked }, state) {
  if (name === "flags") return { flags: checked ? [...state.flags, value] : state.flags.filter((flag) => flag !== value) };
  return { [name]: name === "self_draw" ? Boolean(value) : value.trim() };
}
