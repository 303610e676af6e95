// The form for the next line of a table's sheet.

import { lineForm } from "../deal/form.js";
import { positionOf, seatsOf } from "../deal/ledger.js";
import { button } from "../event/controls.js";
import { write } from "../event/writing.js";
import { h } from "../shared/dom.js";

export function dealForm({ form }, { round, table, game, version }, done) {
  const { players, finished, next } = game;
  const number = game.deals.length + 1;
  const title = `Deal ${number}: ${next ? positionOf(next, form) : "after the game"}`;
  return lineForm(
    { form, players, finished },
    {
      heading: h("div", h("h3.name", title), next && h("small", seatsOf(next))),
      buttons: h("div.buttons", h("button.primary", `Enter deal ${number}`), button("Clear", done)),
      send: (deal) => write("deal", { round, table, number, deal, seen: version }, done),
    },
  );
}
