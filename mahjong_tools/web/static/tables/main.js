// Find my table; and, with nobody sought, every table of a round.

import { chips, figure, grid, plain, upTo } from "../event/controls.js";
import { follow, heading, read, redraw, tableAddress } from "../event/live.js";
import { readAddress, writeAddress } from "../shared/address.js";
import { byId, fill, fillOnChange, h, notice } from "../shared/dom.js";
import { amount, number, WINDS } from "../shared/words.js";

const { q = "", round = "" } = readAddress();
const asked = { q, round };

const scoreOf = (seat) => ("score" in seat ? figure(number(seat.score)) : "");

function tableCard({ round, table, seats, result, deals }) {
  const badge = result ? h("span.badge.in", "Result in") : deals > 0 && h("span.badge", amount(deals, "deals"));
  const row = (seat) => h("tr", h("td.label", WINDS[seat.seat]), h("td.name", seat.name, seat.for && h("small", `for ${seat.for}`)), h("td.figure", scoreOf(seat)));
  const title = h("div.spread", h("h3", `Table ${table} ›`), badge);
  return h("a.card.stack", { href: tableAddress(round, table) }, title, h("table", h("tbody", seats.map(row))));
}

function playerCard({ name, seats, out, notes }, event) {
  const link = (seat) => ({ href: tableAddress(seat.round, seat.table) });
  const next = !out && seats.find((seat) => seat.round >= event.round && !("score" in seat));
  const columns = [["Round"], ["Table"], ["Seat"], ["Score", "figure"]];
  const row = (seat) => [seat.round, h("a", link(seat), `Table ${seat.table}`), WINDS[seat.seat], scoreOf(seat)];
  return h(
    "section.card.stack",
    h("h3.name", name),
    notes.map((note) => notice(note)),
    next && h("a.now", link(next), h("small", `Round ${next.round}`), ` Table ${next.table}, ${WINDS[next.seat]}`),
    seats.length ? grid(columns, seats.map(row)) : h("p.muted", "No seat in any round."),
  );
}

function foundView({ players, more }, event) {
  if (!players.length) return h("p.muted", "Nobody has this name or id.");
  return [players.map((player) => playerCard(player, event)), more > 0 && h("p.muted", `And ${more} more: keep typing.`)];
}

function choose(change) {
  writeAddress(Object.assign(asked, change));
  redraw();
}

follow(async (event) => {
  // A cut, or an undo, may have taken away the round that was chosen.
  const round = upTo(event.rounds).find((round) => round === Number(asked.round)) ?? event.round;
  const [sought, cut] = [asked.q.trim(), event.cuts.findLast((cut) => cut.round <= round)];
  const view = sought ? foundView(await read("find", { q: sought }), event) : (await read("tables", { round })).tables.map(tableCard);
  return () => {
    heading(event.title, event.rules, ...(cut && !sought ? [`round ${round} is for the top ${cut.top}`] : []));
    fillOnChange(byId("rounds"), [event.rounds, round], () => chips("Round", "round", plain(upTo(event.rounds)), { chosen: round }));
    byId("rounds").hidden = Boolean(sought);
    fill(byId("view"), view);
  };
});

byId("search").value = q;
byId("search").addEventListener("input", ({ target }) => choose({ q: target.value }));
byId("rounds").addEventListener("change", ({ target }) => choose({ round: target.value }));
