// The form for one line of a sheet. The ruleset's `form` says which fields there are.

import { chips, field, folded, form, menu, offer, part, plain, unfolded } from "../event/controls.js";
import { h } from "../shared/dom.js";
import { spoken } from "../shared/words.js";
import { drawPart } from "./draw.js";
import { eventsPart } from "./events.js";
import { unreadBox } from "./hands.js";
import { named, people, SEVERAL, stated } from "./parts.js";
import { penaltiesPart } from "./penalty.js";
import { winPart } from "./win.js";

const UNREAD = "Not entered: the typed hand had not been taken. Look at its tiles, and press again.";

/** The parts of which a line has one, unless it is a penalty alone. */
function outcomesOf(table, given) {
  if (table.finished) return {};
  if (table.form.events) return { deal: eventsPart(table, given) };
  return { win: winPart(table, "", given), draw: drawPart(table, given) };
}

/** The options that a deal may set for itself. Only those that differ from the rules' are read. */
function optionsPart({ form: { options } }, given) {
  const entries = Object.entries(options);
  const keyOf = (name) => name.replaceAll("-", "_");
  const control = ([name, { about, choices, value }]) => [
    choices.length
      ? menu(spoken(name), `option-${name}`, plain(choices.map(String)), { chosen: given[keyOf(name)] ?? String(value) })
      : field(spoken(name), `option-${name}`, { placeholder: String(value), value: given[keyOf(name)] }),
    h("small", about),
  ];
  const read = (data) => {
    const differing = entries.filter(([name, { value }]) => data.get(`option-${name}`) !== String(value));
    return Object.fromEntries(differing.map(([name]) => [keyOf(name), data.get(`option-${name}`)]));
  };
  return { element: part(entries.map(control)), read, isEmpty: entries.length === 0 };
}

/** The running scores that a file has from the players' paper. They can be kept or dropped. */
function writtenChip({ written }) {
  const scores = Array.isArray(written) ? written : Object.entries(written).map((pair) => pair.join(" "));
  return chips("Written on paper", "written", [["keep", `Keep ${scores.join(" / ")}`]], { ...SEVERAL, chosen: "keep" });
}

/** The whole line: its `fields`, with `fit` and `read` as a part has them. */
function lineOf(table, given) {
  const outcomes = outcomesOf(table, given);
  const kinds = [...Object.keys(outcomes), "penalty"];
  const [options, penalties] = [optionsPart(table, given), penaltiesPart(table, given)];
  const riichi = part(people("Paid a riichi stick", "riichi", plain(table.players), { ...SEVERAL, chosen: given.riichi }));
  const note = field("Note", "note", { maxlength: 2000, value: given.note });
  const more = folded("A penalty or a note", penalties.element, note);
  const fields = [
    chips("What happened", "kind", named(kinds), { chosen: kinds.find((kind) => kind in given) ?? kinds[0] }),
    Object.values(outcomes).map((outcome) => outcome.element),
    [riichi, options.element, unfolded(more, given.penalties || given.note), given.written && writtenChip(given)],
  ];
  const fit = (data) => {
    const isPenalty = data.get("kind") === "penalty";
    for (const [kind, outcome] of Object.entries(outcomes)) {
      offer(outcome.element, kind === data.get("kind"));
      outcome.fit(data);
    }
    // A penalty takes no sticks, though a file may list those that it gave back.
    offer(riichi, table.form.keys.win.includes("riichi") && (!isPenalty || (given.penalty && given.riichi)));
    offer(options.element, !options.isEmpty && !isPenalty);
    penalties.fit(data, isPenalty);
    if (isPenalty && !more.open) unfolded(more, true);
  };
  const read = (data) => {
    const [outcome, offences] = [outcomes[data.get("kind")], penalties.read(data)];
    return {
      ...(outcome ? outcome.read(data) : (offences[0] ?? { penalty: "" })),
      ...stated({
        ...(outcome && { ...options.read(data), penalties: offences }),
        riichi: data.getAll("riichi"),
        written: data.has("written") && given.written,
        note: data.get("note")?.trim(),
      }),
    };
  };
  return { fields, fit, read };
}

/**
 * A form for a `table` (see parts.js), filled with a `given` line, between its `heading` and its `buttons`.
 * `send` gets the line, and `onchange` gets it as far as it is filled in, whenever that changes.
 */
export function lineForm(table, { given = {}, heading, buttons, send, onchange }) {
  const { fields, fit, read } = lineOf(table, given);
  const submit = (data) => {
    const box = unreadBox(element);
    if (!box) return send(read(data));
    element.querySelector(".refusal").textContent = UNREAD;
    return box.focus();
  };
  const element = form(submit, heading, fields, buttons);
  // Fields that one pass brings back were missing from its data, and may call for more in turn.
  const refitted = () => {
    let before;
    do {
      before = [...new FormData(element)];
      fit(new FormData(element));
    } while (JSON.stringify(before) !== JSON.stringify([...new FormData(element)]));
    return read(new FormData(element));
  };
  let line = refitted();
  element.addEventListener("input", () => {
    const before = line;
    line = refitted();
    if (JSON.stringify(line) !== JSON.stringify(before)) onchange?.(line);
  });
  return element;
}
