// The other games on this device.

import { h } from "../shared/dom.js";
import { amount } from "../shared/words.js";
import { download } from "../shared/download.js";
import { fileName } from "./game.js";
import { storedGames, storedText, unreadableIds } from "./stored.js";

export const titleOf = ({ title, players }) => title || players.join(", ");

function gameView(game, act) {
  const { sheet, used } = game;
  const when = new Date(used).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  const button = (text, action) =>
    h("button", { "aria-label": `${text} ${titleOf(sheet)}`, onclick: () => action(game) }, text);
  const about = [fileName(sheet.ruleset), amount(sheet.deals.length, "deals"), when].join(" · ");
  const buttons = h("div.buttons", button("Open", act.open), button("Delete", act.delete));
  return h("li", h("p.name", titleOf(sheet), h("small", about)), buttons);
}

const unreadableView = (id) =>
  h(
    "li",
    h("p", "A game that cannot be read", h("small", "It is kept as it is.")),
    h("button", { onclick: () => download(`${id}.txt`, storedText(id)) }, "Save its text"),
  );

export function gamesView(shownId, act) {
  const others = storedGames().filter(({ id }) => id !== shownId);
  const items = [...others.map((game) => gameView(game, act)), ...unreadableIds().map(unreadableView)];
  return items.length > 0 && [h("h2", "Other games on this device"), h("ul.games", items)];
}
