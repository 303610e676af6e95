// What a penalty costs when it is not a line of the schedule.

import { h } from "../shared/dom.js";
import { part, request, whole } from "./controls.js";

export const AMOUNTS = { to_each: "To each opponent", deduction: "Deduction", after_game: "After the game" };

/** The fields, whose names begin with `id`, and any `more`. One of them must be filled in. */
export function amountsPart(id = "", given = {}, more = []) {
  const amounts = Object.entries(AMOUNTS).map(([key, label]) => whole(label, id + key, { value: given[key] }));
  const fields = h("div.fields", amounts, more);
  const inputs = [...fields.querySelectorAll("input")];
  const wanted = request(inputs[0], "Type the amount in one of these fields.");
  // A 0 that a sheet already holds is a warning, and may stay.
  const isEmpty = ({ value, defaultValue }) => value === "" || (Number(value) === 0 && value !== defaultValue);
  const check = () => wanted.missing(inputs.every(isEmpty));
  fields.addEventListener("input", check);
  check();
  return part(fields, wanted.element);
}
