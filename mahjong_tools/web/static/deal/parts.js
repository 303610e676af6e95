// What the parts of a deal's form have in common.
//
// A part is built for a `table`, and filled with what a line of the sheet has `given`. It has its `element`;
// `fit(data)`, which shows the fields that the choices so far call for; and `read(data)`, which gives its keys
// for the sheet. What is read from a part that is half filled in will fill it in again. A part that a deal can
// hold several times begins the names of its fields with `id`.
//
// The `table` has the ruleset's `form`, the `players`, and whether the game is `finished`. With the `rules` that
// /ui/rules gives, tiles are tapped and not typed; with `byTiles` a win starts there. With `correcting`, the line
// may leave out whatever a sheet may.

import { chips } from "../event/controls.js";
import { spoken } from "../shared/words.js";

export const REQUIRED = { required: true };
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

/** What was typed for each player, from fields that are numbered as the players are; null if nothing was. */
export function byPlayer(data, name, players) {
  const typed = stated(Object.fromEntries(players.map((player, at) => [player, data.get(`${name}-${at}`)?.trim()])));
  return Object.keys(typed).length > 0 ? typed : null;
}

/** A player may be called "constructor", which every object has. */
export const ofPlayer = (byName, player) => (byName && Object.hasOwn(byName, player) ? String(byName[player]) : "");

/** Tells the form of a change that no field made. It refits, and knows that it has been begun. */
export const changed = (element) => element.dispatchEvent(new Event("input", { bubbles: true }));
