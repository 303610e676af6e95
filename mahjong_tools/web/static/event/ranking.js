// Standings as a table.

import { h } from "../shared/dom.js";
import { figure, grid } from "./controls.js";

const MARKS = [
  { sign: "*", meaning: "has a penalty", isFor: (line) => line.penalties > 0 },
  { sign: "DQ", meaning: "disqualified", isFor: (line) => line.disqualified },
];

/** What the marks in these lines mean. */
export const legendOf = (lines) => MARKS.filter(({ isFor }) => lines.some(isFor)).map(({ sign, meaning }) => `${sign} ${meaning}`).join(" · ");

const marksOf = (line) => MARKS.filter(({ isFor }) => isFor(line)).map(({ sign, meaning }) => h("span.mark", { title: meaning }, sign));

/** Country, team and notes go under the name, where there is room for them: `inFull`. */
export function rankingView(lines, { points_name }, { who = "Player", inFull = false } = {}) {
  const columns = [["", "figure place"], [who, "name"], [points_name, "figure key"], ["Score", "figure"], ...(inFull ? [["Games", "figure"]] : [])];
  const about = (line) => (line.members ?? [line.country, line.team, line.note]).filter(Boolean).join(" · ");
  const name = (line) => [h("div.who", h("bdi", line.name), marksOf(line)), inFull && h("small", about(line))];
  const row = (line) => [line.place || "–", name(line), figure(line.points), figure(line.score), ...(inFull ? [line.games] : [])];
  const table = grid(columns, lines.map(row));
  lines.forEach((line, at) => table.tBodies[0].rows[at].classList.toggle("below-cut", lines[at - 1]?.cuts > line.cuts));
  return table;
}
