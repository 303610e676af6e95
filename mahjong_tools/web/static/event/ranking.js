// Standings as a table.

import { h } from "../shared/dom.js";
import { figure, grid } from "./controls.js";

const LONG_NAME = 15;

/** Country and team go under the name, where there is room for them: `inFull`. */
export function rankingView(lines, { points_name }, { who = "Player", inFull = false } = {}) {
  const columns = [["", "figure place"], [who, "name"], [points_name, "figure key"], ["Score", "figure"]];
  const about = (line) => (line.members ?? [line.country, line.team, line.note]).filter(Boolean).join(" · ");
  const row = (line) => [line.place, [h(line.name.length > LONG_NAME ? "bdi.long" : "bdi", line.name), inFull && h("small", about(line))], figure(line.points), figure(line.score)];
  if (!inFull) return grid(columns, lines.map(row));
  return grid([...columns, ["Games", "figure"]], lines.map((line) => [...row(line), line.games]));
}
