// Who pays whom.

import { h } from "../shared/dom.js";
import { signed, WINDS } from "../shared/words.js";

const net = (value) => h(value > 0 ? "b.good" : value < 0 ? "b.bad" : "span.muted", signed(value));

const seatsOf = (payments) => Object.keys(WINDS).filter((seat) => seat in payments);

export const paymentsView = (payments) =>
  h("ul.payments", seatsOf(payments).map((seat) => h("li", h("small", WINDS[seat]), " ", net(payments[seat]))));

/** With no discarder given, a row for each that it could be. */
export function paymentsByDiscarder(byDiscarder) {
  const seats = seatsOf(Object.values(byDiscarder)[0]);
  const head = ["Discarder", ...seats.map((seat) => WINDS[seat])].map((name) => h("th", { scope: "col" }, name));
  const row = ([discarder, payments]) =>
    h("tr", h("th", { scope: "row" }, WINDS[discarder]), seats.map((seat) => h("td", net(payments[seat]))));
  const table = h("table.by-discarder", h("thead", h("tr", head)), h("tbody", Object.entries(byDiscarder).map(row)));
  return h("div.scrolls", table);
}
