// The steps that say who sits where.

import { chips, menu, whole } from "../event/controls.js";
import { fileFields, fileIn } from "../event/files.js";
import { reasonField } from "../event/steps.js";
import { h } from "../shared/dom.js";
import { namesOf, openRoundMenu, playerMenu, roundMenu, withRound } from "./menus.js";

const METHODS = [
  ["swiss", "Swiss: near in the standings"],
  ["final", "Final: strictly by place"],
  ["draw", "Draw: by lot"],
];
const CARRIES = [["all", "All"], ["half", "Half"], ["none", "None"]];

/** A menu of players that is joined by another once it is used. */
function preferMenus(event) {
  const names = namesOf(event, (player) => player.playing);
  const another = () => playerMenu(names, { label: "Goes on, if tied", name: "prefer", required: false });
  const onchange = () => [...menus.querySelectorAll("select")].every((one) => one.value) && menus.append(another());
  const menus = h("div.stack", { onchange }, another());
  return menus;
}

const seat = (event) => ({
  title: "Seat a round",
  about: "Swiss and Final need every earlier result. Draw seats the later rounds again too.",
  route: "seat",
  verb: "Seat them so",
  fields: () => [openRoundMenu(event, "Round"), menu("Seated by", "method", METHODS), reasonField()],
  body: withRound,
});

function seatFromFile(event) {
  const header = ["round", "table", ...event.seats].join(",").toLowerCase();
  return {
    title: "Seat from a file",
    about: "A row for each table. A seat holds a name, an id, or Substitute.",
    route: "upload/seating",
    verb: "Seat them so",
    fields: () => [fileFields("Paste the seating", { placeholder: header }), reasonField()],
    body: async (values) => ({ file: await fileIn(values), reason: values.reason }),
  };
}

function swap(event) {
  const names = namesOf(event, () => true);
  return {
    title: "Swap two players",
    about: "For one round, while nothing is entered for their tables.",
    route: "swap",
    verb: "Swap them",
    fields: () => [roundMenu(event), playerMenu(names), playerMenu(names, { label: "With", name: "other" }), reasonField()],
    body: withRound,
  };
}

const cut = (event) => ({
  title: "Cut to the top players",
  about: "A round for the best alone, once every earlier result is in. They rank above the rest.",
  route: "cut",
  verb: "Make the cut",
  fields: () => [
    h("div.fields", whole("How many", "top", { required: true }), openRoundMenu(event, "They play round")),
    chips("Points that they carry over", "carry", CARRIES, { required: true }),
    menu("Seated by", "method", METHODS, { chosen: "final" }),
    preferMenus(event),
    reasonField(),
  ],
  body: (values, data) => ({
    ...withRound(values),
    top: Number(values.top),
    prefer: data.getAll("prefer").filter(Boolean),
  }),
});

export const seatingSteps = (event) => (event.league ? [] : [seat, seatFromFile, swap, cut].map((step) => step(event)));
