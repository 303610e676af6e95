// What a penalty costs when it is not a line of the schedule.

import { h } from "../shared/dom.js";
import { part, request, whole } from "./controls.js";

export const AMOUNTS = { to_each: "To each opponent", deduction: "Deduction", after_game: "After the game" };

/** The fields, whose names begin with `id`. One of them must be filled in. */
export function amountsPart(id = "") {
  const fields = h("div.fields", Object.entries(AMOUNTS).map(([key, label]) => whole(label, id + key)));
  const inputs = [...fields.querySelectorAll("input")];
  const wanted = request(inputs[0], "Type the amount in one of these fields.");
  const check = () => wanted.missing(inputs.every((input) => Number(input.value) === 0));
  fields.addEventListener("input", check);
  check();
  return part(fields, wanted.element);
}
