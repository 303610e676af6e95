// The referee's desk: the results still out, the clock or a league's games, penalties, the log and the exports.

import { button, discard, form, formFor, menu, plain, upTo, whole } from "../event/controls.js";
import { clockRuns, follow, heading, redraw, tableAddress } from "../event/live.js";
import { logView, readLog } from "../event/log.js";
import { awaited, write } from "../event/writing.js";
import { byId, fill, h } from "../shared/dom.js";
import { readGames, showGames } from "./games.js";
import { penaltyForm } from "./penalty.js";

const BY_ROUND = ["seating.html", "sheets.html"];

const clearing = (place) => () => (discard(place), redraw());

function missingView({ round, out, tables }) {
  const link = (table) => h("a.button", { href: tableAddress(round, table), "aria-label": `Round ${round}, table ${table}` }, table);
  const title = `Round ${round}: ${out.length ? `${out.length} of ${tables} results still out` : "every result is in"}`;
  return [h("h3", title), out.length > 0 && h("div.buttons", out.map(link))];
}

function clockForm(event, done) {
  const send = (data) =>
    (!clockRuns() || awaited("clock") || confirm("A clock is running. Start again from now?")) &&
    write("clock", { round: Number(data.get("round")), minutes: Number(data.get("minutes")), last_start: event.last_start }, done);
  return form(
    send,
    h("h3", "Round clock"),
    h("div.fields", menu("Round", "round", plain(upTo(event.rounds)), { chosen: event.round }), whole("Minutes", "minutes", { value: event.minutes ?? 90, required: true })),
    h("div.spread", h("div.buttons", h("button.primary", "Start the clock"), button("Clear", done)), h("a", { href: "/projector" }, "Projector")),
  );
}

/** Exports that hold the same share a line, with a link for each format. */
function exportsView({ exports, round }) {
  const link = (name, text, query = "") => h("a.button", { href: `/ui/desk/exports/${name}${query}`, "aria-label": `${name}: ${text}` }, text);
  const links = (name) => {
    if (BY_ROUND.includes(name)) return [link(name, `Round ${round}`, `?round=${round}`), link(name, "All")];
    return link(name, name.endsWith(".html") ? "Open" : name.split(".")[1]);
  };
  const line = (about) => h("li.spread", h("span", about), h("div.buttons", Object.keys(exports).filter((name) => exports[name] === about).map(links)));
  return [h("h3", "Print and export"), h("ul.exports", [...new Set(Object.values(exports))].map(line))];
}

function showForms(event, games) {
  const [start, penalty] = [byId("start"), byId("penalty")];
  formFor(start, [event.round, event.rounds, event.last_start], () => !event.league && clockForm(event, clearing(start)));
  formFor(penalty, [event.round, event.rounds, event.last_begun, event.players, games], () => penaltyForm(event, games, clearing(penalty)));
}

follow(async (event) => {
  const [events, played] = await Promise.all([readLog(), event.league && readGames()]);
  return () => {
    heading(event.title, event.rules, event.progress);
    fill(byId("missing"), event.results_out.map(missingView));
    if (event.league) showGames(event, played);
    showForms(event, event.league ? played.games : []);
    fill(byId("log"), logView(events));
    fill(byId("exports"), exportsView(event));
  };
});
