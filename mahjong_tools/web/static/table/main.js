// One table: who sits there, and its result, entered at the end or kept deal by deal.

import { button, chips, discard, figure, formFor, grid } from "../event/controls.js";
import { follow, heading, read, redraw } from "../event/live.js";
import { undo } from "../event/writing.js";
import { readAddress } from "../shared/address.js";
import { byId, fill, fillOnChange, h, notice } from "../shared/dom.js";
import { number, WINDS } from "../shared/words.js";
import { dealForm } from "./deal.js";
import { scoresForm } from "./scores.js";
import { sheetView } from "./sheet.js";

const WAYS = [["scores", "Final scores"], ["deals", "Deal by deal"]];
const { round = "", table: tableNumber = "" } = readAddress();
const entry = byId("entry");
let chosenWay = null;

function choose(way) {
  chosenWay = way;
  discard(entry);
  return redraw();
}

function resultView(event, table) {
  const { seats, result, entered } = table;
  const columns = [["", "label"], ["Player", "name"], ["Score", "figure"], [event.points_name, "figure key"]];
  const row = (seat) => [WINDS[seat.seat], seat.name, figure(number(seat.score)), figure(seat.points)];
  const correct = () => choose("correction").then(() => entry.querySelector("input")?.focus());
  const undoIt = () => undo(result, `The result ${entered.scores.join(" / ")}`);
  return [grid(columns, seats.map(row)), h("div.buttons", button("Correct", correct), button("Undo the result", undoIt))];
}

function notesView({ seats, penalties }) {
  const standIns = seats.filter((seat) => seat.for).map((seat) => `${seat.name} plays for ${seat.for}.`);
  const charged = penalties.map(({ text }) => `${text}. It comes on top of the scores entered.`);
  return [...standIns, ...charged].map((text) => notice(text));
}

function showEntry(event, table) {
  const { seats, result, last_deal } = table;
  const way = ["scores", "deals"].includes(chosenWay) ? chosenWay : last_deal ? "deals" : "scores";
  const done = () => choose(chosenWay === "correction" ? null : chosenWay);
  byId("way").hidden = Boolean(result);
  fillOnChange(byId("way"), way, () => chips("Enter", "way", WAYS, { chosen: way }));
  formFor(entry, [seats.map((seat) => seat.name), result, last_deal, way, chosenWay], () => {
    if (result) return chosenWay === "correction" && scoresForm(event, table, done);
    return (way === "deals" ? dealForm : scoresForm)(event, table, done);
  });
  fill(byId("sheet"), sheetView(event, table, done));
}

follow(async (event) => {
  const table = await read("table", { round, table: tableNumber });
  return () => {
    heading(`Round ${table.round}, table ${table.table}`, event.title);
    fill(byId("seats"), table.result && resultView(event, table), notesView(table));
    showEntry(event, table);
  };
});

byId("way").addEventListener("change", ({ target }) => choose(target.value));
