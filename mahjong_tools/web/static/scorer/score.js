// The Score tab: the groups, what counted and what did not, the payments; or the waits.

import { fill, h, notice, titled } from "../shared/dom.js";
import { tilesOf } from "../shared/notation.js";
import { wordsView } from "../shared/template.js";
import { groupsView, kindImage, kindLabel, light } from "../shared/tiles.js";
import { amount, capital, patternTitle, spoken } from "../shared/words.js";
import { paymentsByDiscarder, paymentsView } from "./payments.js";

/** `winOn` completes a waiting hand with a tile. */
export function scoreView({ result, waiting }, winOn) {
  // What a line lacks is drawn, so the note that says it too is left out.
  const isDrawn = (note) => result.nearest.some(({ name }) => note.startsWith(name) && note.includes(" lacks "));
  const notes = [...result.notes, ...(waiting?.notes ?? [])].filter((note) => !isDrawn(note)).map((note) => notice(capital(note)));
  if (!waiting) return [countView(result), paidView(result), nearestView(result), notes];
  const standing = result.total > 0 && titled("As it stands, without a win", countView(result));
  return [waitsView(waiting, winOn), standing, nearestView(result), notes];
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
  const list = (title, lines) => lines.length > 0 && titled(title, h("ul.lines", lines.map(lineView)));
  const apart = Object.keys(result).filter((key) => key.endsWith("_items"));
  const view = h(
    "div.view",
    felt,
    jokersView(result),
    list("Patterns", result.patterns),
    apart.map((key) => list(spoken(key.replace("_items", "")), result[key])),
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

function sumView(result) {
  const sum = h("p.sum", h("span", "Total", h("small", result.working)), " ", h("b", amount(result.total, result.unit)));
  const refused = !result.win && result.hand.includes("+");
  return [result.total > 0 && sum, refused && notice(`No win: ${result.reason}.`, "bad")];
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

function paidView({ payments, by_discarder }) {
  if (payments) return titled("Payments", paymentsView(payments));
  return Object.keys(by_discarder).length > 0 && titled("Payments", paymentsByDiscarder(by_discarder));
}

function waitsView({ waits, dead, furiten_on }, winOn) {
  const named = (tiles) => tiles.map(kindLabel).join(", ");
  const row = ({ tile, left, discard, self_draw }) => {
    const attributes = { "aria-label": `Win on ${kindLabel(tile)}`, onclick: () => winOn(tile) };
    const key = h("button.bare", attributes, kindImage(tile));
    return h("tr", h("th", { scope: "row" }, key, h("small", `${left} left`)), [discard, self_draw].map(outcome));
  };
  const head = ["Tile", "By discard", "By self-draw"].map((name) => h("th", { scope: "col" }, name));
  return [
    waits.length
      ? h("table.waits", h("thead", h("tr", head)), h("tbody", waits.map(row)))
      : h("p.empty", "No tile completes this hand."),
    dead.length > 0 && notice(`It would win on ${named(dead)}, but holds every copy.`),
    furiten_on.length > 0 && notice(`Furiten: ${named(furiten_on)} was discarded, so only a self-draw wins.`, "bad"),
  ];
}

const outcome = (result) =>
  result.win
    ? h("td", h("b.good", amount(result.total, result.unit)), h("small", result.patterns.map(patternTitle).join(", ")))
    : h("td", h("b.bad", "No win"), h("small", result.reason));
