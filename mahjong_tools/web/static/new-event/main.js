// Making the event: its title, its rules, its rounds and its list of players.

import { chips, field, offer, part, whole } from "../event/controls.js";
import { fileFields, fileIn } from "../event/files.js";
import { follow } from "../event/live.js";
import { numberIn, stepForm } from "../event/steps.js";
import { byId, fill, h } from "../shared/dom.js";
import { rulesFields } from "./rules.js";

const KINDS = [["tournament", "A tournament, in rounds"], ["league", "A league, on any days"]];
const LIST = "A name on each line, or cells of a spreadsheet under name, id, country, team";

const rules = rulesFields();
const schedule = part(
  h(
    "div.fields",
    whole("Rounds to seat now", "rounds", { required: true }),
    whole("Seed of the draw", "seed", { placeholder: "By lot" }),
  ),
  h("small", "More rounds can be seated later, by standing or by lot."),
);
const laterMembers = h("small", { hidden: true }, "A league may start with no list: members can join with their first game.");
const onchange = ({ target }) => {
  offer(schedule, target.value !== "league");
  laterMembers.hidden = target.value !== "league";
};

async function body(values) {
  const league = values.kind === "league";
  return {
    title: values.title,
    ...rules.chosen(),
    league,
    rounds: numberIn(values.rounds),
    seed: numberIn(values.seed),
    file: await fileIn(values, { optional: league }),
  };
}

const fields = [
  field("Title", "title", { required: true, maxlength: 100, autocapitalize: "words" }),
  rules.elements,
  h("div", { onchange }, chips("Kind of event", "kind", KINDS, { chosen: "tournament" })),
  schedule,
  fileFields("Paste the players", { placeholder: LIST }),
  laterMembers,
];
fill(byId("making"), stepForm({ route: "upload/event", verb: "Make the event", fields, body, clear: null }));

// Once there is an event, this page gives way to the desk.
follow(() => location.reload());
