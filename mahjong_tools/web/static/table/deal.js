// The form for the next line of a sheet. The ruleset's `form` says which fields there are.

import { AMOUNTS, button, chips, field, form, menu, offer, part, plain, whole } from "../event/controls.js";
import { tell, write } from "../event/writing.js";
import { h } from "../shared/dom.js";
import { spoken, WINDS } from "../shared/words.js";
import { positionOf } from "./sheet.js";

const SELF_DRAW = "";
const OWN_PENALTY = "Penalty";
const several = { type: "checkbox" };

/** Without what was left empty, so that two phones that mean the same send the same. */
const stated = (values) => Object.fromEntries(Object.entries(values).filter(([, value]) => value === true || value?.length || value?.constructor === Object));

function people(label, name, choices, attributes) {
  const element = chips(label, name, choices, attributes);
  element.classList.add("people");
  return element;
}

const folded = (title, ...fields) => h("details", h("summary", title), h("div.stack", fields));

/** One winner's fields. Each player has their own, named by their place on the sheet. */
function claimFields({ keys, figures, flags }, players, at) {
  const others = players.filter((_, other) => other !== at);
  return h(
    "fieldset.stack.claim",
    h("legend.name", `The hand of ${players[at]}`),
    h("div.fields", figures.map((name) => whole(spoken(name), `${name}-${at}`))),
    keys.win.includes("scores") && others.map((name) => field(`Score of ${name}`, `score-${players.indexOf(name)}`, { placeholder: "A number, or the tiles" })),
    folded(
      keys.win.includes("liable") ? "By its tiles, or with liability" : "By its tiles",
      field("Tiles, in place of the figures", `hand-${at}`, { placeholder: "123456789m234p5s +5s", spellcheck: "false" }),
      chips("How it was won", `flags-${at}`, flags.map((flag) => [flag, spoken(flag)]), several),
      keys.win.includes("liable") && menu("Liable", `liable-${at}`, [["", "Nobody"], ...plain(others)]),
    ),
  );
}

function readWin(data, { keys, figures }, players) {
  const claim = (winner) => {
    const own = (key) => [key, data.get(`${key}-${players.indexOf(winner)}`)];
    const flags = data.getAll(`flags-${players.indexOf(winner)}`);
    return stated({ winner, ...Object.fromEntries([...figures, "hand", "liable"].map(own)), flags });
  };
  const wins = data.getAll("winner").map(claim);
  const scores = players.map((name, at) => [name, data.get(`score-${at}`)]).filter(([, score]) => score);
  return {
    ...(wins.length > 1 ? { wins } : wins[0]),
    ...(data.get("from") === SELF_DRAW ? { self_draw: true } : { discarder: data.get("from") }),
    scores: keys.win.includes("scores") && Object.fromEntries(scores),
    dora: data.get("dora"),
    ura: data.get("ura"),
  };
}

function readDeal(data, rules, players) {
  const texts = (...keys) => Object.fromEntries(keys.map((key) => [key, data.get(key)]));
  const penalty = data.get("penalty") && stated(texts("penalty", "player", "times", ...Object.keys(AMOUNTS)));
  const always = { riichi: data.getAll("riichi"), note: data.get("note") };
  if (data.get("kind") === "penalty") return stated({ ...penalty, ...always });
  const draw = { draw: data.get("draw") ?? rules.draws[0], tenpai: data.getAll("tenpai"), nagashi: data.getAll("nagashi") };
  const outcome = data.get("kind") === "win" ? readWin(data, rules, players) : draw;
  return stated({ ...outcome, ...always, penalties: penalty && [penalty] });
}

/** The form's fields, and `fit`, which shows those that the choices so far call for. */
function fieldsOf(rules, { players, finished }) {
  const { keys, draws, penalties } = rules;
  const names = plain(players);
  const claims = players.map((_, at) => claimFields(rules, players, at));
  const indicators = part(h("div.fields", keys.win.includes("dora") && [field("Dora indicators", "dora"), field("Ura indicators", "ura")]));
  const win = part(
    people("Winner", "winner", names, keys.wins ? several : { required: true }),
    people("From", "from", [...names, [SELF_DRAW, "Self-draw"]], { required: true }),
    claims,
    indicators,
  );
  const hands = part(["tenpai", "nagashi"].map((key) => keys.draw.includes(key) && people(spoken(key), key, names, several)));
  const draw = part(draws.length > 1 && menu("Kind of draw", "draw", draws.map((id) => [id, spoken(id)])), hands);
  const riichi = part(keys.win.includes("riichi") && people("Paid a riichi stick", "riichi", names, several));
  const amounts = part(h("div.fields", Object.entries(AMOUNTS).map(([key, label]) => whole(label, key))));
  const offender = part(people("Offender", "player", names, { required: true }), amounts, whole("Times", "times", { placeholder: 1 }));
  const offence = menu("Penalty", "penalty", [["", "None"], ...Object.entries(penalties), [OWN_PENALTY, "Another amount"]]);
  const more = folded("A penalty or a note", offence, offender, field("Note", "note", { maxlength: 500 }));
  const kinds = finished ? ["penalty"] : ["win", "draw", "penalty"];
  const fit = (data) => {
    const kind = data.get("kind");
    offer(win, kind === "win");
    offer(draw, kind === "draw");
    claims.forEach((claim, at) => offer(claim, data.getAll("winner").includes(players[at])));
    offer(indicators, keys.win.includes("dora") && players.some((_, at) => data.get(`hand-${at}`)));
    offer(hands, (data.get("draw") ?? draws[0]) === "exhaustive");
    offer(riichi, keys.win.includes("riichi") && kind !== "penalty");
    offer(offender, data.get("penalty"));
    offer(amounts, data.get("penalty") === OWN_PENALTY);
    offence.querySelector("select").required = kind === "penalty";
    more.open ||= kind === "penalty";
  };
  return { fields: [chips("What happened", "kind", kinds.map((id) => [id, spoken(id)]), { chosen: kinds[0] }), win, draw, riichi, more], fit };
}

export function dealForm(event, { round, table, game }, done) {
  const { players, next } = game;
  const number = game.deals.length + 1;
  const send = (data) => {
    if (data.get("kind") === "win" && !data.has("winner")) return tell("Choose the winner.", "bad");
    return write("deal", { round, table, number, deal: readDeal(data, event.form, players) }, done);
  };
  const { fields, fit } = fieldsOf(event.form, game);
  const seats = next && Object.entries(next.seats).map(([seat, name]) => `${WINDS[seat]}: ${name}`);
  const element = form(
    send,
    h("div", h("h3", `Deal ${number}: ${next ? positionOf(next) : "after the game"}`), next && h("small", seats.join(" · "))),
    fields,
    h("div.buttons", h("button.primary", `Enter deal ${number}`), button("Clear", done)),
  );
  // Twice, since fields that the first pass brings back were missing from its data.
  const refit = () => [1, 2].forEach(() => fit(new FormData(element)));
  element.addEventListener("input", refit);
  refit();
  return element;
}
