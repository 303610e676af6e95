// What can be done to the game as a whole.

import { button } from "../event/controls.js";
import { h } from "../shared/dom.js";

/** The last change, with a way back from it. */
export function lastChangeView({ sheet, earlier, later }, view, act) {
  const undo = earlier.length > 0 && button("Undo", act.undo);
  if (later.length > 0) return [h("p", `Undone: ${later.at(-1).what}.`), h("div.buttons", undo, button("Redo", act.redo))];
  if (!undo) return [];
  const { what } = earlier.at(-1);
  const deal = what === `Deal ${sheet.deals.length} entered` && view?.game.deals.at(sheet.deals.length - 1);
  return [h("p", deal ? `${what}: ${[deal.story, ...deal.notes].join("; ")}.` : `${what}.`), undo];
}

export const openButton = (act) => button("Open a file", act.chooseFile);

export function buttonsView({ sheet, house, correction }, view, act) {
  const canEnd = view && !view.game.finished && !view.refused && sheet.deals.length > 0;
  return [
    !correction && [
      canEnd && button("End the game here", act.end),
      sheet.over && button("Play on", act.playOn),
      button("Names and rules", () => act.ask({ name: "setup" })),
    ],
    button("Save as a file", act.save),
    house && button("Save its house rules", act.saveHouseRules),
    button("New game", () => act.ask({ name: "new" })),
    openButton(act),
  ];
}
