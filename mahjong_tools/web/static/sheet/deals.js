// The deals so far, each with a way to correct it.

import { ledgerTable, storyRow } from "../deal/ledger.js";
import { h } from "../shared/dom.js";
import { groupsView } from "../shared/tiles.js";
import { amount, patternTitle } from "../shared/words.js";

/** A line that has no story, since it does not count: "winner Ann, han 3". */
function asEntered(value) {
  if (Array.isArray(value)) return value.map(asEntered).join(value.some((one) => typeof one === "object") ? "; " : ", ");
  if (typeof value !== "object" || value === null) return String(value);
  const said = ([key, one]) => [key.replaceAll("_", " "), ...(one === true ? [] : [asEntered(one)])].join(" ");
  return Object.entries(value).map(said).join(", ");
}

/** Why a hand that was given as tiles scores what it does. */
function handView([name, result]) {
  const apart = Object.keys(result).filter((key) => key.endsWith("_items"));
  const lines = [...result.patterns, ...apart.flatMap((key) => result[key])];
  const lineView = (line) => h("li", h("span", patternTitle(line)), " ", h("b", amount(line.value, line.unit)));
  const draw = () =>
    details.append(h("div.felt", groupsView(result.hand, result.arrangement)), h("ul.counted", lines.map(lineView)));
  const details = h("details", h("summary", `The hand of ${name}: ${amount(result.total, result.unit)}`));
  details.addEventListener("toggle", draw, { once: true });
  return details;
}

/** `correct(at)` is left out while a correction is open. */
export function dealsView({ players, deals }, view, correct) {
  if (deals.length === 0) return [];
  const game = view?.game ?? { players, deals: [] };
  const button = (at) => h("button", { "aria-label": `Correct deal ${at + 1}`, onclick: () => correct(at) }, "Correct");
  const withButton = (story, at) => h("div.told-deal", correct && button(at), story);
  const withHands = (story, at) => [withButton(story, at), Object.entries(game.deals[at].results).map(handView)];
  const table = ledgerTable(game, view?.form, withHands);
  for (let at = game.deals.length; at < deals.length; at++) {
    const row = storyRow(players, withButton([h("b", `${at + 1}. Not counted: `), asEntered(deals[at])], at));
    row.classList.add("uncounted");
    table.tBodies[0].append(row);
  }
  return table;
}
