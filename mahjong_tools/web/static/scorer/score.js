// The Score tab: the groups, what counted and what did not, the payments; or the waits.

import { fill, h, notice, titled } from "../shared/dom.js";
import { tilesOf } from "../shared/notation.js";
import { wordsView } from "../shared/template.js";
import { groupsView, kindImage, kindLabel, light } from "../shared/tiles.js";
import { amount, capital, number, patternTitle, spoken } from "../shared/words.js";
import { paymentsByDiscarder, paymentsView } from "./payments.js";
import { waitsView } from "./waits.js";

/** `winOn` gives the ways to complete a waiting hand, and `advice` is a link for one that gets nowhere. */
export function scoreView({ result, waiting }, winOn, advice) {
  // What a line lacks is drawn, so the note that says it too is left out.
  const isDrawn = (note) => result.nearest.some(({ name }) => note.startsWith(name) && note.includes(" lacks "));
  const notes = [...result.notes, ...(waiting?.notes ?? [])].filter((note) => !isDrawn(note)).map((note) => notice(capital(note)));
  if (!waiting) {
    const refusal = !result.win && notice(`No win: ${result.reason}.`, "bad");
    return [refusal, advice, countView(result), paidView(result), nearestView(result), notes];
  }
  const standing = result.losing_score !== null && titled("As it stands, without a win", countView(result));
  return [standing, waitsView(waiting, winOn), advice, nearestView(result), notes];
}

/** The groups, and the lines that light them: by pointer or focus, or kept lit by a tap. */
export function countView(result) {
  const felt = h("div.felt", groupsView(result.hand, result.arrangement));
  let kept = null;
  const lightUp = (line) => {
    fill(felt, groupsView(result.hand, line?.arrangement ?? result.arrangement));
    light(felt.firstChild, line);
  };
  const keep = (line, button) => {
    kept = kept === line ? null : line;
    for (const one of view.querySelectorAll("button")) one.ariaPressed = one === button && kept !== null;
    lightUp(kept);
  };
  const lineView = (line) => {
    const events = {
      onpointerenter: () => lightUp(line),
      onfocus: () => lightUp(line),
      onpointerleave: () => lightUp(kept),
      onblur: () => lightUp(kept),
      onclick: (event) => keep(line, event.currentTarget),
    };
    const content = [h("span", patternTitle(line)), " ", h("b", amount(line.value, line.unit))];
    return h("li", h("button", { "aria-pressed": false, ...events }, content));
  };
  const list = (title, lines, last) => lines.length > 0 && titled(title, h("ul.lines", lines.map(lineView), last));
  const apart = (unit, lines = result[`${unit}_items`]) => list(spoken(unit), lines, roundingView(lines, result[unit], unit));
  const unitsApart = Object.keys(result).flatMap((key) => /^(.+)_items$/.exec(key)?.[1] ?? []);
  const view = h(
    "div.view",
    felt,
    jokersView(result),
    list("Patterns", result.patterns),
    unitsApart.map((unit) => apart(unit)),
    sumView(result),
    reasonsView("Not counted", result.not_counted),
  );
  return view;
}

function jokersView({ arrangement }) {
  const stoodFor = arrangement.flatMap(({ jokers = "" }) => tilesOf(jokers)).map(kindLabel);
  const times = (label) => stoodFor.filter((one) => one === label).length;
  const listed = [...new Set(stoodFor)].map((name) => patternTitle({ name, count: times(name) }));
  return listed.length > 0 && h("p.jokers", h("b", stoodFor.length > 1 ? "Jokers for " : "Joker for "), listed.join(", "));
}

const plainLine = (title, value) => h("li.plain", h("span", title), " ", h("b", value));

/** Where the result's own figure for a unit is not the sum of its lines, the difference is a line too. */
function roundingView(lines, figure, unit) {
  const added = figure - lines.reduce((sum, { value }) => sum + value, 0);
  return Boolean(added) && plainLine(`Rounded ${added > 0 ? "up" : "down"} to ${number(figure)}`, amount(added, unit));
}

/** A hand that does not win has no total, unless the rules score losing hands. */
function sumView({ win, total, unit, working, losing_score }) {
  if (!win && !Number.isFinite(losing_score)) return null;
  return h("p.sum", h("span", win ? "Total" : "Losing score", h("small", working)), " ", h("b", amount(total, unit)));
}

export const reasonsView = (title, lines) =>
  lines.length > 0 &&
  titled(title, h("ul.reasons", lines.map((line) => h("li", patternTitle(line), " ", h("small", line.why)))));

/** The lines of the card that the hand is nearest to, and the tiles that each lacks. */
function nearestView({ nearest, unit }) {
  const lineView = ({ name, value, hands, lacks }) =>
    h(
      "li",
      h("p", h("b", name), " ", h("span.muted", amount(value, unit))),
      hands.map(wordsView),
      h("div.lacks", h("small", `Lacks ${lacks.length}`), lacks.map(kindImage)),
    );
  return nearest.length > 0 && titled("Nearest lines", h("ul.nearest", nearest.map(lineView)));
}

function paidView({ payments, by_discarder, take }) {
  const table = payments ? paymentsView(payments) : Object.keys(by_discarder).length > 0 && paymentsByDiscarder(by_discarder);
  const lineView = (line) => plainLine(patternTitle(line), line.amounts.map(number).join(" or "));
  return table && titled("Payments", take.length > 0 && h("ul.lines.take", take.map(lineView)), table);
}
