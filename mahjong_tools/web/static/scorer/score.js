// The Score tab: the groups, what counted and what did not, the payments; or the waits.

import { fill, h, notice, titled } from "../shared/dom.js";
import { groupsView, light, tileImage, tileLabel } from "../shared/tiles.js";
import { amount, capital, patternTitle, spoken } from "../shared/words.js";
import { paymentsByDiscarder, paymentsView } from "./payments.js";

/** `winOn` completes a waiting hand with a tile. */
export function scoreView({ result, waiting }, winOn) {
  const notes = [...result.notes, ...(waiting?.notes ?? [])].map((note) => notice(capital(note)));
  if (!waiting) return [countView(result), paidView(result), notes];
  const standing = result.total > 0 && titled("As it stands, without a win", countView(result));
  return [waitsView(waiting, winOn), standing, notes];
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
    list("Patterns", result.patterns),
    apart.map((key) => list(spoken(key.replace("_items", "")), result[key])),
    sumView(result),
    reasonsView("Not counted", result.not_counted),
  );
  return view;
}

function sumView(result) {
  const sum = h("p.sum", h("span", "Total", h("small", result.working)), " ", h("b", amount(result.total, result.unit)));
  const refused = !result.win && result.hand.includes("+");
  return [result.total > 0 && sum, refused && notice(`No win: ${result.reason}.`, "bad")];
}

export const reasonsView = (title, lines) =>
  lines.length > 0 &&
  titled(title, h("ul.reasons", lines.map((line) => h("li", patternTitle(line), " ", h("small", line.why)))));

function paidView({ payments, by_discarder }) {
  if (payments) return titled("Payments", paymentsView(payments));
  return Object.keys(by_discarder).length > 0 && titled("Payments", paymentsByDiscarder(by_discarder));
}

function waitsView({ waits, dead, furiten_on }, winOn) {
  const named = (tiles) => tiles.map(tileLabel).join(", ");
  const row = ({ tile, left, discard, self_draw }) => {
    const attributes = { "aria-label": `Win on ${tileLabel(tile)}`, onclick: () => winOn(tile) };
    const key = h("button.bare", attributes, tileImage(tile));
    return h("tr", h("th", { scope: "row" }, key, h("small", `${left} left`)), [discard, self_draw].map(outcome));
  };
  const head = ["Tile", "By discard", "By self-draw"].map((name) => h("th", { scope: "col" }, name));
  return [
    waits.length
      ? h("table.waits", h("thead", h("tr", head)), h("tbody", waits.map(row)))
      : h("p.empty", "No tile completes this hand."),
    dead.length > 0 && notice(`It would win on ${named(dead)}, but holds all four.`),
    furiten_on.length > 0 && notice(`Furiten: ${named(furiten_on)} was discarded, so only a self-draw wins.`, "bad"),
  ];
}

const outcome = (result) =>
  result.win
    ? h("td", h("b.good", amount(result.total, result.unit)), h("small", result.patterns.map(patternTitle).join(", ")))
    : h("td", h("b.bad", "No win"), h("small", result.reason));
