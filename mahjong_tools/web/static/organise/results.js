// The steps that enter results from a file, and take many back.

import { field, menu, plain, upTo, whole } from "../event/controls.js";
import { fileFields, fileIn } from "../event/files.js";
import { numberIn, reasonField, tick } from "../event/steps.js";
import { h } from "../shared/dom.js";
import { roundMenu } from "./menus.js";

const DATE_ORDERS = [["", "As the file shows"], ["dmy", "Day first"], ["mdy", "Month first"]];

const sheetFields = () => fileFields("Paste the game sheet", { isSpreadsheet: false });
const correctTick = () => tick("Replace results that differ", "correct");
const newTick = () => tick("Let unknown names join the league", "new");
const withFile = async (values, rest) => ({ file: await fileIn(values), reason: values.reason, ...rest });

const results = (event) => ({
  title: "Results from a spreadsheet",
  about: "A row for each player, or for each table. All are entered, or none.",
  route: "upload/results",
  verb: "Enter the results",
  fields: () => [
    fileFields("Paste the results", { placeholder: "round,table,name,score" }),
    menu("Round", "round", [["", "As the file says"], ...plain(upTo(event.rounds))]),
    correctTick(),
    reasonField(),
  ],
  body: (values) => withFile(values, { round: numberIn(values.round), correct: "correct" in values }),
});

const tableSheet = (event) => ({
  title: "A result from a game sheet",
  about: "A saved sheet with the table's names, whose game is over.",
  route: "upload/table-sheet",
  verb: "Enter the result",
  fields: () => [
    sheetFields(),
    h("div.fields", roundMenu(event), whole("Table", "table", { required: true })),
    correctTick(),
    reasonField(),
  ],
  body: (values) =>
    withFile(values, { round: Number(values.round), table: Number(values.table), correct: "correct" in values }),
});

const games = () => ({
  title: "Games from a spreadsheet",
  about: "Games that are stored already are passed over, so a growing file can be sent again.",
  route: "upload/games",
  verb: "Enter the games",
  fields: () => [
    fileFields("Paste the games", { placeholder: "date,name,score" }),
    field("Date, for games that have none", "date", { type: "date" }),
    menu("Order of dates", "date_order", DATE_ORDERS),
    newTick(),
    reasonField(),
  ],
  body: (values) => withFile(values, { date: values.date, date_order: values.date_order || null, new: "new" in values }),
});

const gameSheet = () => ({
  title: "A game from a game sheet",
  about: "A saved sheet, whose game is over.",
  route: "upload/game-sheet",
  verb: "Enter the game",
  fields: () => [sheetFields(), field("Date, if not today", "date", { type: "date" }), newTick(), reasonField()],
  body: (values) => withFile(values, { date: values.date, new: "new" in values }),
});

const undoRun = () => ({
  title: "Undo several events",
  about: "Such as a file's results. The log has their numbers.",
  route: "undo-run",
  verb: "Undo them",
  fields: () => [
    h("div.fields", whole("From event", "first", { required: true }), whole("To event", "last", { required: true })),
    reasonField(),
  ],
  body: ({ first, last, reason }) => ({ first: Number(first), last: Number(last), reason }),
});

export const resultSteps = (event) =>
  [...(event.league ? [games, gameSheet] : [results, tableSheet]), undoRun].map((step) => step(event));
