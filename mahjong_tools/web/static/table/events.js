// A deal that is a list of events, in order of play: payments made at once, wins and penalties.

import { button, chips, offer, part } from "../event/controls.js";
import { h } from "../shared/dom.js";
import { spoken } from "../shared/words.js";
import { drawPart, paymentPart, penaltyPart, SEVERAL, winPart } from "./parts.js";

const PARTS = { win: winPart, penalty: penaltyPart };

/** A part, as those of parts.js are. */
export function eventsPart(rules, players) {
  const { payments, at_the_end, plays_on, leave_play } = rules.events;
  const list = h("div.stack");
  let events = [];
  let added = 0;

  // The form refits on input, and then knows that it has been begun.
  const changed = () => list.dispatchEvent(new Event("input", { bubbles: true }));
  const add = (kind) => {
    const event = { kind, title: h("legend"), ...(PARTS[kind] ?? paymentPart)(rules, players, `event-${++added}-`, kind) };
    const remove = () => {
      events = events.filter((other) => other !== event);
      card.remove();
      changed();
    };
    const card = h("fieldset.stack.happening", event.title, event.element, h("div.buttons", button("Remove", remove)));
    events.push(event);
    list.append(card);
    changed();
    card.querySelector(":is(input, select):enabled")?.focus();
  };
  const duringPlay = [...Object.keys(payments).filter((kind) => !at_the_end.includes(kind)), "win", "penalty"];
  const adders = new Map([...duringPlay, ...at_the_end].map((kind) => [kind, button(`+ ${spoken(kind)}`, () => add(kind))]));
  const adding = part(h("legend", "Add what happened, in order"), h("div.buttons", [...adders.values()]));
  const draw = drawPart(rules, players);
  const drawn = chips("If nothing more happened", "drawn", [["yes", rules.draws.length > 1 ? "A draw" : "The wall ran out"]], SEVERAL);
  const ending = part(drawn, draw.element);

  const leaving = (event, data) => {
    if (event.kind === "win") return plays_on || event.winners(data).length === 0 ? event.winners(data) : players;
    const offence = event.kind === "penalty" && event.read(data);
    return offence && leave_play.includes(offence.penalty) ? [offence.player] : [];
  };
  const fit = (data) => {
    let inPlay = players;
    events.forEach((event, at) => {
      event.title.textContent = `Event ${at + 1}: ${event.kind.replaceAll("-", " ")}`;
      // One who has left and is chosen all the same stays chosen, for the server to refuse by name.
      const choosable = at_the_end.includes(event.kind) ? players : inPlay;
      for (const input of event.element.querySelectorAll(".people input")) {
        input.disabled = players.includes(input.value) && !choosable.includes(input.value) && !input.checked;
      }
      event.fit(data);
      inPlay = inPlay.filter((name) => !leaving(event, data).includes(name));
    });
    const isOver = inPlay.length < 2;
    for (const kind of duringPlay) offer(adders.get(kind), !isOver);
    offer(adding, !isOver || at_the_end.length > 0);
    offer(ending, !isOver);
    offer(draw.element, data.has("drawn"));
    draw.fit(data, inPlay);
    const unfinished = `${inPlay.length} players are still in play. Add the rest of the deal, or choose this.`;
    drawn.querySelector("input").setCustomValidity(data.has("drawn") ? "" : unfinished);
  };
  const read = (data) => ({ events: events.map((event) => event.read(data)), ...(data.has("drawn") && draw.read(data)) });
  return { element: part(list, adding, ending), fit, read };
}
