// The parts of a deal's form: a win, a penalty, a draw, and what is paid at once.
//
// A part has its `element`; `fit(data)`, which shows the fields that the choices so far call for;
// and `read(data)`, which gives its keys for the sheet. `rules` is the ruleset's form. A part that
// a deal can hold several times begins the names of its fields with `id`.

import { AMOUNTS, amountsPart } from "../event/amounts.js";
import { chips, field, folded, menu, offer, part, plain, request, whole, withDecimalPoint } from "../event/controls.js";
import { h } from "../shared/dom.js";
import { number, spoken } from "../shared/words.js";

const SELF_DRAW = "";
const OWN_PENALTY = "Penalty";
const EXHAUSTIVE = "exhaustive";
const REQUIRED = { required: true };
export const SEVERAL = { type: "checkbox" };

const isFilled = (value) => (typeof value === "string" || Array.isArray(value) ? value.length > 0 : Boolean(value));

/** Without what was left empty, so that two phones that mean the same send the same. */
export const stated = (values) => Object.fromEntries(Object.entries(values).filter(([, value]) => isFilled(value)));

export const named = (ids) => ids.map((id) => [id, spoken(id)]);

export function people(label, name, choices, attributes) {
  const element = chips(label, name, choices, attributes);
  element.classList.add("people");
  return element;
}

/** What was typed for each player, from fields that are numbered as the players are. */
const byPlayer = (data, name, players) =>
  stated(Object.fromEntries(players.map((player, at) => [player, data.get(`${name}-${at}`)?.trim()])));

/** One winner's fields, as a part without `read`. Each player has their own, named by their place on the sheet. */
function claimFields({ keys, figures, flags, flags_with_figures, flowers_by_count }, players, at, id) {
  const own = (key) => `${id}${key}-${at}`;
  const others = players.filter((_, other) => other !== at);
  const score = (name) => field(`Score of ${name}`, `${id}score-${players.indexOf(name)}`, { placeholder: "A number, or the tiles" });
  const ofHand = flags.filter((flag) => !flags_with_figures.includes(flag));
  const called = h("div.fields", figures.map((name) => whole(spoken(name), own(name))));
  const wanted = request(called.querySelector("input"), `Type the ${figures[0]}, or give the hand by its tiles.`);
  const element = h(
    "fieldset.stack.claim",
    h("legend.name", `The hand of ${players[at]}`),
    called,
    wanted.element,
    keys.win.includes("scores") && others.map(score),
    folded(
      keys.win.includes("liable") ? "By its tiles, or with liability" : "By its tiles",
      field("Tiles, in place of the figures", own("hand"), { placeholder: "(111p) 234p … +5s", spellcheck: "false" }),
      ofHand.length > 0 && chips("How it was won", own("flags"), named(ofHand), SEVERAL),
      flowers_by_count && whole("Number of flowers, if not written above", own("flowers")),
      keys.win.includes("dora_count") && whole("Number of dora, with red fives and ura", own("dora_count")),
      keys.win.includes("kita") && whole("Kita", own("kita"), { placeholder: 0 }),
      keys.win.includes("liable") && menu("Liable", own("liable"), [["", "Nobody"], ...plain(others)]),
    ),
  );
  return { element, fit: (data) => wanted.missing(![...figures, "hand"].some((key) => data.get(own(key)))) };
}

/** The wins on one tile. */
export function winPart(rules, players, id = "") {
  const { keys, figures, flags_with_figures } = rules;
  const winners = (data) => data.getAll(`${id}winner`);
  const claims = players.map((_, at) => claimFields(rules, players, at, id));
  const indicators = part(h("div.fields", field("Dora indicators", `${id}dora`), field("Ura indicators", `${id}ura`)));
  const choice = people("Winner", `${id}winner`, plain(players), keys.wins ? SEVERAL : REQUIRED);
  const element = part(
    choice,
    people("From", `${id}from`, [...plain(players), [SELF_DRAW, "Self-draw"]], REQUIRED),
    flags_with_figures.length > 0 && [
      chips("With", `${id}flags`, named(flags_with_figures), SEVERAL),
      h("small", `These add nothing to the ${figures[0]} that you type, but may change who pays.`),
    ],
    claims.map((claim) => claim.element),
    indicators,
  );
  const fit = (data) => {
    // `required` cannot ask for one of several checkboxes.
    choice.querySelectorAll("input").forEach((input) => input.setCustomValidity(winners(data).length ? "" : "Choose the winner."));
    claims.forEach((claim, at) => {
      offer(claim.element, winners(data).includes(players[at]));
      claim.fit(data);
    });
    offer(indicators, keys.win.includes("dora") && players.some((_, at) => data.get(`${id}hand-${at}`)));
  };
  const read = (data) => {
    const claim = (winner) => {
      const own = (key) => `${id}${key}-${players.indexOf(winner)}`;
      const typed = [...figures, "hand", "flowers", "dora_count", "kita", "liable"].map((key) => [key, data.get(own(key))]);
      return stated({ winner, ...Object.fromEntries(typed), flags: data.getAll(own("flags")) });
    };
    const [wins, from, flags] = [winners(data).map(claim), data.get(`${id}from`), data.getAll(`${id}flags`)];
    return stated({
      ...(wins.length > 1 ? { wins, flags } : { ...wins[0], flags: [...flags, ...(wins[0].flags ?? [])] }),
      ...(from === SELF_DRAW ? { self_draw: true } : { discarder: from }),
      scores: keys.win.includes("scores") && byPlayer(data, `${id}score`, players),
      dora: data.get(`${id}dora`),
      ura: data.get(`${id}ura`),
    });
  };
  return { element, fit, read, winners };
}

/** `read` gives null while no penalty is chosen. */
export function penaltyPart({ penalties, events }, players, id = "") {
  // One that takes the offender out of play needs its place among the events.
  const onlyAsEvent = id ? [] : (events?.leave_play ?? []);
  const listed = Object.entries(penalties).filter(([name]) => !onlyAsEvent.includes(name));
  const offence = menu("Penalty", `${id}penalty`, [["", "None"], ...listed, [OWN_PENALTY, "Another amount"]]);
  const amounts = amountsPart(id);
  const offender = part(people("Offender", `${id}player`, plain(players), REQUIRED), amounts, whole("Times", `${id}times`, { placeholder: 1 }));
  const fit = (data, required = true) => {
    offence.querySelector("select").required = required;
    offer(offender, data.get(`${id}penalty`));
    offer(amounts, data.get(`${id}penalty`) === OWN_PENALTY);
  };
  const read = (data) => {
    const typed = ["penalty", "player", "times", ...Object.keys(AMOUNTS)].map((key) => [key, data.get(id + key)]);
    return data.get(`${id}penalty`) ? stated(Object.fromEntries(typed)) : null;
  };
  return { element: part(offence, offender), fit, read };
}

/** Something that is paid when it happens, such as a kong. */
export function paymentPart({ events }, players, id, name) {
  const rates = events.payments[name];
  const kinds = Object.keys(rates);
  const kindOf = (data) => data.get(`${id}kind`) ?? (kinds.length === 1 ? kinds[0] : null);
  const discarder = part(people("From", `${id}discarder`, plain(players), REQUIRED));
  const amount = part(field("Each payer pays", `${id}amount`, { inputmode: "decimal", ...REQUIRED }));
  const cost = h("small");
  const element = part(
    people("Player", `${id}player`, plain(players), REQUIRED),
    kinds.length > 1 && chips("Kind", `${id}kind`, named(kinds), REQUIRED),
    discarder,
    amount,
    cost,
  );
  const fit = (data) => {
    const rate = rates[kindOf(data)];
    offer(discarder, rate?.by_discarder);
    offer(amount, rate?.amount === null);
    const payers = rate?.by_discarder ? "The discarder" : "Each opponent in play";
    cost.textContent = rate ? `${payers} pays ${rate.amount === null ? "this amount" : number(rate.amount)}.` : "";
  };
  const [playerKey] = events.keys[name];
  const read = (data) =>
    stated({ [playerKey]: data.get(`${id}player`), kind: kindOf(data), discarder: data.get(`${id}discarder`), amount: withDecimalPoint(data.get(`${id}amount`) ?? "") });
  return { element, fit, read };
}

/** Only the players who are `inPlay` can be ready. */
export function drawPart({ keys, draws, figures }, players) {
  const lists = ["tenpai", "nagashi"].filter((key) => keys.draw.includes(key));
  const hasReady = keys.draw.includes("ready");
  const readyField = (name, at) => part(field(`Ready hand of ${name}`, `ready-${at}`, { placeholder: "Not ready", spellcheck: "false" }));
  const ready = hasReady ? players.map(readyField) : [];
  const hands = part(
    lists.map((key) => people(spoken(key), key, plain(players), SEVERAL)),
    hasReady && h("small", `For each player who is ready, type the tiles, or the ${figures[0]} of the best wait.`),
    ready,
  );
  const kindOf = (data) => data.get("draw") ?? draws[0];
  const fit = (data, inPlay = players) => {
    offer(hands, kindOf(data) === EXHAUSTIVE);
    ready.forEach((one, at) => offer(one, inPlay.includes(players[at])));
  };
  const read = (data) => ({
    draw: kindOf(data),
    ...Object.fromEntries(lists.map((key) => [key, data.getAll(key)])),
    ready: hasReady && byPlayer(data, "ready", players),
  });
  return { element: part(draws.length > 1 && menu("Kind of draw", "draw", named(draws)), hands), fit, read };
}

/** The options that a deal may set for itself. Only those that differ from the rules' are sent. */
export function optionsPart({ options }) {
  const entries = Object.entries(options);
  const control = ([name, { about, choices, value }]) => [
    choices.length
      ? menu(spoken(name), `option-${name}`, plain(choices), { chosen: value })
      : field(spoken(name), `option-${name}`, { placeholder: String(value) }),
    h("small", about),
  ];
  const read = (data) => {
    const changed = entries.filter(([name, { value }]) => data.get(`option-${name}`) !== String(value));
    return Object.fromEntries(changed.map(([name]) => [name.replaceAll("-", "_"), data.get(`option-${name}`)]));
  };
  return { element: part(entries.map(control)), read, isEmpty: entries.length === 0 };
}
