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
  const undoIt = () => undo("undo-result", { round: table.round, table: table.table, result }, `The result ${entered.scores.join(" / ")}`, () => choose(null));
  return [grid(columns, seats.map(row)), h("div.buttons", button("Correct", correct), button("Undo the result", undoIt))];
}

function standIn(seat, { game }) {
  const how = seat.placed_last ? `came in for ${seat.for} during play, and is placed last` : `plays for ${seat.for}`;
  return `${seat.name} ${how}.${game.players.includes(seat.for) ? ` The sheet keeps the name ${seat.for}.` : ""}`;
}

function notesView(table) {
  const { seats, penalties, entered } = table;
  const standIns = seats.filter((seat) => seat.for).map((seat) => standIn(seat, table));
  const owing = seats.map((seat, at) => entered?.after_game[at] > 0 && `By the sheet, ${seat.name} loses ${number(entered.after_game[at])} after the game.`);
  const charged = penalties.map(({ text }) => `${text}. It comes on top of the scores entered.`);
  return [...standIns, ...owing.filter(Boolean), ...charged].map((text) => notice(text));
}

function showEntry(event, table) {
  const { result, last_deal, version } = table;
  const way = ["scores", "deals"].includes(chosenWay) ? chosenWay : last_deal ? "deals" : "scores";
  const done = () => choose(chosenWay === "correction" ? null : chosenWay);
  byId("way").hidden = Boolean(result);
  fillOnChange(byId("way"), way, () => chips("Enter", "way", WAYS, { chosen: way }));
  formFor(entry, [version, way, chosenWay], () => {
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
