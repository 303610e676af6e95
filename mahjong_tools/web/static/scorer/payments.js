// Who pays whom.

import { h } from "../shared/dom.js";
import { signed, WINDS } from "../shared/words.js";

const net = (value) => h(value > 0 ? "b.good" : value < 0 ? "b.bad" : "span.muted", signed(value));

export const paymentsView = (payments) =>
  h("ul.payments", Object.entries(WINDS).map(([seat, name]) => h("li", h("small", name), " ", net(payments[seat]))));

/** With no discarder given, a row for each that it could be. */
export function paymentsByDiscarder(byDiscarder) {
  const head = ["Discarder", ...Object.values(WINDS)].map((name) => h("th", { scope: "col" }, name));
  const row = ([discarder, payments]) =>
    h("tr", h("th", { scope: "row" }, WINDS[discarder]), Object.keys(WINDS).map((seat) => h("td", net(payments[seat]))));
  const table = h("table.by-discarder", h("thead", h("tr", head)), h("tbody", Object.entries(byDiscarder).map(row)));
  return h("div.scrolls", table);
}
