// The hand to count, the marks of a set, and the tally.

import { h, notice } from "../shared/dom.js";
import { asCounted, readHand, sorted, tilesOf } from "../shared/notation.js";
import { closedKong, tileImage } from "../shared/tiles.js";
import { amount, spoken, WINDS } from "../shared/words.js";

const MOST_NAMED = 3;
const SIGNS = { correct: "✓", wrong: "✕", skipped: "–" };

const run = (caption, images, selector = "figure.group") =>
  images.length > 0 && h(selector, h("div", images), h("figcaption", caption));
const beside = (caption, tiles) => run(caption, images(tiles), "figure.group.beside");
const images = (tiles) => tiles.map((tile) => tileImage(tile));

/** The tiles as they lie, since the groups would give the count away. */
export function dealtView(dealt, rules) {
  const { melds, concealed, winning, bonus } = asCounted(readHand(dealt.hand), rules);
  const meld = ({ tiles, closed }) => (closed ? run("closed kong", images(closedKong(tiles))) : run("open", images(tiles)));
  const runs = [
    melds.map(meld),
    run("concealed", images(sorted(concealed))),
    winning && run("won on", [tileImage(winning, { winning: true })]),
    beside("bonus", bonus),
    beside("kita", Array(dealt.kita ?? 0).fill("4z")),
    beside("dora indicator", tilesOf(dealt.dora ?? "")),
    beside("ura indicator", tilesOf(dealt.ura ?? "")),
  ];
  return h("div.felt", h("div.groups", runs));
}

export function situationView({ seat = "E", round = "E", self_draw, discarder, flags = [] }, rules) {
  const wind = (name, role) => h("li", tileImage(`${"ESWN".indexOf(name) + 1}z`, { label: "" }), `${WINDS[name]} ${role}`);
  const way = self_draw ? "Self-drawn" : `On ${discarder ? `${WINDS[discarder]}'s` : "a"} discard`;
  const atTheTable = rules.seated ? [wind(seat, "seat"), wind(round, "round"), h("li", way)] : [];
  const facts = [...atTheTable, ...flags.map((flag) => h("li", spoken(flag)))];
  return facts.length > 0 && h("ul.facts", { "aria-label": "How it was won" }, facts);
}

export const skippedView = ({ total, unit }) =>
  h("p.notice.verdict.skipped", h("strong", "Skipped"), ` Worth ${amount(total, unit)}.`);

export const marksView = ({ number, answers }, hands) =>
  Array.from({ length: hands }, (_, at) => {
    const mark = answers[at]?.mark;
    const attributes = { "data-mark": mark, "aria-current": at + 1 === number };
    return h("li", attributes, h("span", { "aria-hidden": true }, SIGNS[mark]), h("span.unseen", mark ?? "to come"));
  });

export const score = ({ correct, wrong, skipped }) =>
  `${correct} of ${correct + wrong} correct${skipped ? `, and ${skipped} skipped` : ""}`;

export function scoreOfSet({ answers }) {
  const count = (mark) => [mark, answers.filter((answer) => answer.mark === mark).length];
  return score(Object.fromEntries(Object.keys(SIGNS).map(count)));
}

/** `act` has `drill(id)` and `reset`. */
export function tallyView(tally, isStored, act) {
  const missed = Object.entries(tally.missed).sort(([, one], [, other]) => other.times - one.times).slice(0, MOST_NAMED);
  const drill = ([id, { name, times }]) =>
    h("button", { onclick: () => act.drill(id) }, times > 1 ? `${name} (${times} times)` : name);
  const isBlank = tally.correct + tally.wrong + tally.skipped === 0;
  return [
    h("h2", "Your tally under these rules"),
    h("div.score", h("b", isBlank ? "No hands yet" : score(tally)), !isBlank && h("button", { onclick: act.reset }, "Reset")),
    missed.length > 0 && [h("small", "Missed most. Tap one to drill it."), h("div.chips", missed.map(drill))],
    !isStored && notice("This browser does not store the tally: a reload will lose it."),
  ];
}
