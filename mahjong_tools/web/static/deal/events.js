// A deal that is a list of events, in order of play: payments made at once, wins and penalties.

import { button, chips, field, offer, part, plain, withDecimalPoint } from "../event/controls.js";
import { h } from "../shared/dom.js";
import { number, spoken } from "../shared/words.js";
import { drawPart } from "./draw.js";
import { changed, named, people, REQUIRED, SEVERAL, stated } from "./parts.js";
import { penaltyPart } from "./penalty.js";
import { isWin, winPart } from "./win.js";

const PARTS = { win: winPart, penalty: penaltyPart };

/** Something that is paid when it happens, such as a kong. */
function paymentPart({ form, players }, id, given, name) {
  const rates = form.events.payments[name];
  const [playerKey] = form.events.keys[name];
  const kinds = Object.keys(rates);
  const kindOf = (data) => data.get(`${id}kind`) ?? (kinds.length === 1 ? kinds[0] : null);
  const discarder = part(people("From", `${id}discarder`, plain(players), { ...REQUIRED, chosen: given.discarder }));
  const amount = part(field("Each payer pays", `${id}amount`, { inputmode: "decimal", ...REQUIRED, value: given.amount }));
  const cost = h("small");
  const element = part(
    people("Player", `${id}player`, plain(players), { ...REQUIRED, chosen: given[playerKey] }),
    kinds.length > 1 && chips("Kind", `${id}kind`, named(kinds), { ...REQUIRED, chosen: given.kind }),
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
  const read = (data) => ({
    [playerKey]: data.get(`${id}player`) ?? "",
    ...stated({
      kind: kindOf(data),
      discarder: data.get(`${id}discarder`),
      amount: withDecimalPoint(data.get(`${id}amount`) ?? ""),
    }),
  });
  return { element, fit, read };
}

export function eventsPart(table, given) {
  const { form, players } = table;
  const { keys, payments, at_the_end, plays_on, leave_play } = form.events;
  const list = h("div.stack");
  let events = [];
  let added = 0;
  let beforeTheEnd = 0; // how many of the events leave the deal in play

  const rearrange = (arranged) => {
    events = arranged;
    list.replaceChildren(...events.map((event) => event.card));
    changed(list);
  };
  const build = (kind, written = {}) => {
    const event = { kind, title: h("legend"), ...(PARTS[kind] ?? paymentPart)(table, `event-${++added}-`, written, kind) };
    const others = () => events.filter((other) => other !== event);
    event.earlier = button("Move up", () => rearrange(others().toSpliced(events.indexOf(event) - 1, 0, event)));
    const buttons = h("div.buttons", button("Remove", () => rearrange(others())), event.earlier);
    event.card = h("fieldset.stack.happening", event.title, event.element, buttons);
    return event;
  };
  // What was paid during play and is only thought of now still came before the end.
  const add = (kind) => {
    const event = build(kind);
    rearrange(events.toSpliced(at_the_end.includes(kind) ? events.length : beforeTheEnd, 0, event));
    event.card.querySelector(":is(input, select):enabled")?.focus();
  };
  const duringPlay = Object.keys(payments).filter((kind) => !at_the_end.includes(kind));
  const kinds = [...duringPlay, "win", "penalty", ...at_the_end];
  const adders = new Map(kinds.map((kind) => [kind, button(`+ ${spoken(kind)}`, () => add(kind))]));
  const adding = part(h("legend", "Add what happened, in order"), h("div.buttons", [...adders.values()]));
  const draw = drawPart(table, given);
  const words = form.draws.length > 1 ? "A draw" : "The wall ran out";
  const drawn = chips("If nothing more happened", "drawn", [["yes", words]], { ...SEVERAL, chosen: given.draw && "yes" });
  const ending = part(drawn, draw.element);

  // A win on the line itself comes after its events.
  const kindOf = (event) => (isWin(event) ? "win" : kinds.find((kind) => keys[kind][0] in event));
  const written = [...(given.events ?? []), ...(isWin(given) ? [given] : [])];
  rearrange(written.filter(kindOf).map((event) => build(kindOf(event), event)));

  const leaving = (event, data) => {
    if (event.kind === "win") return plays_on || event.winners(data).length === 0 ? event.winners(data) : players;
    const offence = event.kind === "penalty" && event.read(data);
    return offence && leave_play.includes(offence.penalty) ? [offence.player] : [];
  };
  const fit = (data) => {
    let inPlay = players;
    beforeTheEnd = 0;
    events.forEach((event, at) => {
      event.title.textContent = `Event ${at + 1}: ${event.kind.replaceAll("-", " ")}`;
      event.earlier.hidden = at === 0;
      // One who has left and is chosen all the same stays chosen, for the ledger to refuse by name.
      const choosable = at_the_end.includes(event.kind) ? players : inPlay;
      for (const input of event.element.querySelectorAll(".people input")) {
        input.disabled = players.includes(input.value) && !choosable.includes(input.value) && !input.checked;
      }
      event.fit(data);
      inPlay = inPlay.filter((name) => !leaving(event, data).includes(name));
      if (inPlay.length > 1) beforeTheEnd = at + 1;
    });
    const isOver = inPlay.length < 2;
    offer(adders.get("win"), !isOver);
    offer(ending, !isOver);
    offer(draw.element, data.has("drawn"));
    draw.fit(data, inPlay);
    const unfinished = `${inPlay.length} players are still in play. Add the rest of the deal, or choose this.`;
    drawn.querySelector("input").setCustomValidity(data.has("drawn") || table.correcting ? "" : unfinished);
  };
  const read = (data) => ({
    ...stated({ events: events.map((event) => event.read(data)) }),
    ...(data.has("drawn") && draw.read(data)),
  });
  return { element: part(list, adding, ending), fit, read };
}
