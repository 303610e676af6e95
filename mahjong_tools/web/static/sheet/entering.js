// The forms for the next deal, and for the correction of any deal.

import { lineForm } from "../deal/form.js";
import { positionOf, seatsOf } from "../deal/ledger.js";
import { button } from "../event/controls.js";
import { h } from "../shared/dom.js";

/** A table that tapped its last win will tap the next. */
function lastWasTapped(deals) {
  const happenings = deals.flatMap((deal) => [...(deal.events ?? []), deal]).flatMap((one) => one.wins ?? one);
  return Boolean(happenings.findLast((one) => one.winner)?.hand);
}

const tableOf = (sheet, { form, rules }) => ({ form, rules, players: sheet.players, byTiles: lastWasTapped(sheet.deals) });

function heading(title, position, form) {
  const place = position ? `: ${positionOf(position, form)}` : "";
  return h("div", h("h2.title.name", title + place), position && h("small", seatsOf(position)));
}

const buttons = (...rows) => [h("p.notice.bad.refusal", { role: "alert" }), rows.map((row) => h("div.buttons", row))];

export function nextDealForm({ sheet, draft }, view, act) {
  const { finished, next } = view.game;
  const number = sheet.deals.length + 1;
  const form = lineForm(
    { ...tableOf(sheet, view), finished },
    {
      given: draft ?? {},
      heading: !finished && h("h2.title", `Deal ${number}`),
      buttons: buttons([h("button.primary", `Enter deal ${number}`), button("Clear the deal", act.clearDraft)]),
      send: act.enter,
      onchange: act.keepDraft,
    },
  );
  return next ? form : h("details", { open: "penalty" in (draft ?? {}) }, h("summary", "A penalty after the game"), form);
}

/** A `correction` has the place `at` which its `line` stands, and says if that `isNew` there. */
export function correctionForm({ sheet, correction }, view, act) {
  const { at, line, isNew } = correction;
  const { deals, next } = view.game;
  const position = deals[at] ?? (at === deals.length && next);
  const primary = h("button.primary", isNew ? "Insert the deal" : "Save the correction");
  const others = [button("Remove this deal", act.remove), button("Insert a deal before it", () => act.insert(at))];
  return lineForm(
    { ...tableOf(sheet, view), correcting: !isNew },
    {
      given: line,
      heading: heading(isNew ? `A new deal ${at + 1}` : `Correct deal ${at + 1}`, position, view.form),
      buttons: buttons([primary, button("Cancel", act.cancelCorrection)], ...(isNew ? [] : [others])),
      send: act.saveCorrection,
      onchange: act.keepCorrection,
    },
  );
}
