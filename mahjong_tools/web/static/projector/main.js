// The standings and the clock for a whole room. A long field is shown a screenful at a time.

import { follow, heading, read } from "../event/live.js";
import { legendOf, rankingView } from "../event/ranking.js";
import { byId, fill, h } from "../shared/dom.js";

const ROWS = 10;
const TURN_MS = 10000;
const SMALLEST_NAME = 0.5; // of the full size
const upright = matchMedia("(orientation: portrait)");
const code = h("img", { alt: "The address as a QR code" });
let shown, turning;
let at = 0;

const inRuns = (items, length) =>
  Array.from({ length: Math.ceil(items.length / length) }, (_, run) => items.slice(run * length, (run + 1) * length));

function screens({ players, teams }) {
  const screensOf = (lines, who) => inRuns(inRuns(lines, ROWS), upright.matches ? 1 : 2).map((columns) => ({ who, columns }));
  // A league has no standings before its first game.
  const every = [...screensOf(players, "Player"), ...screensOf(teams, "Team")];
  return every.length ? every : [{ who: "Player", columns: [] }];
}

/** `scrollWidth` is rounded, and a fraction of a pixel is enough for an ellipsis. */
function overflows(element) {
  const text = new Range();
  text.selectNodeContents(element);
  return text.getBoundingClientRect().width > element.getBoundingClientRect().width;
}

/** A name has one line. It is set smaller until it fits, and only then cut short. */
function fitNames() {
  for (const name of byId("board").querySelectorAll(".who > bdi")) {
    for (let size = 1; overflows(name) && size >= SMALLEST_NAME; size -= 0.02) {
      name.style.fontSize = `${size}em`;
    }
  }
}

function show() {
  if (!shown) return;
  const { event, standings } = shown;
  const every = screens(standings);
  at = (at + every.length) % every.length;
  const { who, columns } = every[at];
  heading(event.title, `${who === "Team" ? "Teams" : "Standings"} ${event.progress}`);
  fill(byId("board"), columns.map((lines) => rankingView(lines, event, { who })));
  fitNames();
  fill(byId("legend"), legendOf(columns.flat()));
  fill(byId("page"), every.length > 1 && `Page ${at + 1} of ${every.length}`);
  if (!event.address) return;
  code.src ||= "/ui/desk/address.svg";
  byId("heading").append(code);
  fill(byId("address"), event.league ? `Standings at ${event.address}standings` : `Find your table at ${event.address}tables`);
}

function turn(step) {
  at += step;
  show();
  clearTimeout(turning);
  turning = setTimeout(turn, TURN_MS, 1);
}

follow(async (event) => {
  const standings = await read("standings");
  return () => {
    shown = { event, standings };
    if (turning) show();
    else turn(0);
  };
});

addEventListener("resize", show);
addEventListener("keydown", ({ key }) => {
  const step = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 }[key];
  if (step && shown) turn(step);
});
