// A draw: its kind, and who was ready.

import { menu, offer, part, plain } from "../event/controls.js";
import { h } from "../shared/dom.js";
import { spoken } from "../shared/words.js";
import { figureOrTiles } from "./hands.js";
import { byPlayer, named, ofPlayer, people, SEVERAL, stated } from "./parts.js";

const EXHAUSTIVE = "exhaustive";

/** Only the players who are `inPlay` can be ready. */
export function drawPart(table, given = {}) {
  const { keys, draws, figures } = table.form;
  const { players } = table;
  const lists = ["tenpai", "nagashi"].filter((key) => keys.draw.includes(key));
  const hasReady = keys.draw.includes("ready");
  const readyField = (name, at) =>
    figureOrTiles(table, `Ready hand of ${name}`, `ready-${at}`, ofPlayer(given.ready, name), "Not ready").element;
  const ready = hasReady ? players.map(readyField) : [];
  const hands = part(
    lists.map((key) => people(spoken(key), key, plain(players), { ...SEVERAL, chosen: given[key] })),
    hasReady && h("small", `For each player who is ready, give the tiles, or the ${figures[0]} of the best wait.`),
    ready,
  );
  const kindOf = (data) => data.get("draw") ?? draws[0];
  const fit = (data, inPlay = players) => {
    offer(hands, kindOf(data) === EXHAUSTIVE && hands.children.length > 0);
    ready.forEach((one, at) => offer(one, inPlay.includes(players[at])));
  };
  const read = (data) =>
    stated({
      draw: kindOf(data),
      ...Object.fromEntries(lists.map((key) => [key, data.getAll(key)])),
      ready: byPlayer(data, "ready", players),
    });
  const kind = draws.length > 1 && menu("Kind of draw", "draw", named(draws), { chosen: given.draw });
  return { element: part(kind, hands), fit, read };
}
