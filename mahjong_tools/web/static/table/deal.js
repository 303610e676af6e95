// The form for the next line of a sheet. The ruleset's `form` says which fields there are.

import { button, chips, field, folded, form, offer, part, plain } from "../event/controls.js";
import { write } from "../event/writing.js";
import { h } from "../shared/dom.js";
import { WINDS } from "../shared/words.js";
import { eventsPart } from "./events.js";
import { drawPart, named, optionsPart, penaltyPart, people, SEVERAL, stated, winPart } from "./parts.js";
import { positionOf } from "./sheet.js";

/** The parts of which a line has one, unless it is a penalty alone. */
function outcomesOf(rules, { players, finished }) {
  if (finished) return {};
  if (rules.events) return { deal: eventsPart(rules, players) };
  return { win: winPart(rules, players), draw: drawPart(rules, players) };
}

/** The whole line: its `fields`, with `fit` and `read` as a part has them. */
function lineOf(rules, game) {
  const outcomes = outcomesOf(rules, game);
  const kinds = [...Object.keys(outcomes), "penalty"];
  const [options, penalty] = [optionsPart(rules), penaltyPart(rules, game.players)];
  const riichi = part(people("Paid a riichi stick", "riichi", plain(game.players), SEVERAL));
  const more = folded("A penalty or a note", penalty.element, field("Note", "note", { maxlength: 500 }));
  const fields = [
    chips("What happened", "kind", named(kinds), { chosen: kinds[0] }),
    Object.values(outcomes).map((outcome) => outcome.element),
    [riichi, options.element, more],
  ];
  const fit = (data) => {
    const isPenalty = data.get("kind") === "penalty";
    for (const [kind, outcome] of Object.entries(outcomes)) {
      offer(outcome.element, kind === data.get("kind"));
      outcome.fit(data);
    }
    offer(riichi, rules.keys.win.includes("riichi") && !isPenalty);
    offer(options.element, !options.isEmpty && !isPenalty);
    penalty.fit(data, isPenalty);
    more.open ||= isPenalty;
  };
  const read = (data) => {
    const [outcome, offence, note] = [outcomes[data.get("kind")], penalty.read(data), data.get("note")];
    if (!outcome) return stated({ ...offence, note });
    return stated({ ...outcome.read(data), ...options.read(data), riichi: data.getAll("riichi"), note, penalties: offence && [offence] });
  };
  return { fields, fit, read };
}

export function dealForm(event, { round, table, game, version }, done) {
  const { next } = game;
  const number = game.deals.length + 1;
  const { fields, fit, read } = lineOf(event.form, game);
  const seats = next && Object.entries(next.seats).map(([seat, name]) => `${WINDS[seat]}: ${name}`);
  const element = form(
    (data) => write("deal", { round, table, number, deal: read(data), seen: version }, done),
    h("div", h("h3.name", `Deal ${number}: ${next ? positionOf(next, event.form) : "after the game"}`), next && h("small", seats.join(" · "))),
    fields,
    h("div.buttons", h("button.primary", `Enter deal ${number}`), button("Clear", done)),
  );
  // Fields that one pass brings back were missing from its data, and may call for more in turn.
  const refit = () => {
    let before;
    do {
      before = [...new FormData(element)];
      fit(new FormData(element));
    } while (JSON.stringify(before) !== JSON.stringify([...new FormData(element)]));
  };
  element.addEventListener("input", refit);
  refit();
  return element;
}
