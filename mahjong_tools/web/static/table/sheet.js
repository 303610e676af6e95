// A table's sheet, and the buttons that close it or take a deal back.

import { ledgerTable } from "../deal/ledger.js";
import { button } from "../event/controls.js";
import { awaited, confirmed, sendAgain, write } from "../event/writing.js";
import { h, notice } from "../shared/dom.js";
import { amount } from "../shared/words.js";

let lastDeal; // the number on the button that takes a deal back

/** Until it is answered, the button stays with its deal, though the sheet may have lost it. */
function takeBackButton({ round, table, game, last_deal }, done) {
  if (!awaited("take-back")) lastDeal = game.deals.length;
  const takeBack = () => {
    if (awaited("take-back")) sendAgain();
    else if (confirmed(`Take back deal ${lastDeal}?\n${game.deals.at(-1).story}`)) write("take-back", { round, table, last_deal }, done);
  };
  return button(`Take back deal ${lastDeal}`, takeBack);
}

function buttons(shown, done) {
  const { round, table, game, last_deal, version } = shown;
  const where = { round, table, last_deal, seen: version };
  const close = () => (game.finished || confirm("The game is not over. End it here, as when time is called?")) && write("close", { ...where, over: !game.finished }, done);
  const closing = game.finished ? h("button.primary", { onclick: close }, "Enter as the result") : button("End the game here", close);
  return h("div.buttons", closing, takeBackButton(shown, done));
}

export function sheetView(event, table, done) {
  const { deals, sticks, ended } = table.game;
  if (!deals.length) return [];
  return [
    ledgerTable(table.game, event.form),
    table.result && !table.entered.from_deals && h("small", "The result was entered apart from this sheet."),
    sticks > 0 && h("small", `${amount(sticks, "sticks")} on the table`),
    !table.result && [ended && notice(`The game is over: ${ended}.`), buttons(table, done)],
  ];
}
