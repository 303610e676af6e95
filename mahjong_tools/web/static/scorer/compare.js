// The Compare tab: a column for each ruleset, with the same idea on one row.

import { h, notice } from "../shared/dom.js";
import { amount, number } from "../shared/words.js";

export function compareView({ results, rows }) {
  // Each cell names its ruleset too, for a screen too narrow for columns.
  const row = (title, cells) =>
    h(
      "tr",
      h("th", { scope: "row" }, title),
      cells.map((cell, at) => h("td", { "data-ruleset": results[at].title }, cell && h("div", cell))),
    );
  // Rules that cannot hold the hand say so once, in the first row.
  const unlessRefused = (cells) => cells.map((cell, at) => !results[at].refused && cell);
  const table = h(
    "table.comparison",
    h("thead", h("tr", h("td"), results.map(({ title }) => h("th", { scope: "col" }, title)))),
    h(
      "tbody",
      row("Total", results.map(total)),
      row("Collects", unlessRefused(results.map(({ collects }) => collects.map(number).join(" or ") || "nothing"))),
      rows.map(({ name, cells }) => row(name, unlessRefused(cells.map((cell) => idea(cell, name))))),
    ),
  );
  const legend = h("small.legend", "A dash: these rules have no such pattern.");
  const notes = results.filter(({ refused }) => !refused).flatMap(({ title, notes }) => notes.map((note) => notice(`${title}: ${note}`)));
  return [h("div.scrolls", { tabindex: 0, role: "group", "aria-label": "Comparison" }, table), legend, notes];
}

function total(result) {
  if (result.refused) return [h("b.muted", "Cannot be played"), h("small", result.reason)];
  const worth = amount(result.total, result.unit);
  if (result.win) return [h("b.good", worth), h("small", result.working)];
  return [h("b.bad", "No win"), h("small", result.reason), !result.complete && result.total > 0 && worth];
}

function idea({ names, value, unit, why }, rowName) {
  if (names.length === 0) return h("span.absent", { role: "img", "aria-label": why, title: why }, "–");
  if (value === null) return h("small", why);
  const ownNames = names.filter((name) => name.toLowerCase() !== rowName.toLowerCase());
  return [h("b", amount(value, unit)), h("small", ownNames.join(", "))];
}
