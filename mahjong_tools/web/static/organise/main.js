// The organiser's side of the desk: the seating, who plays, files of results, and the event itself.

import { discard, formFor } from "../event/controls.js";
import { follow, heading, read } from "../event/live.js";
import { logView, readLog } from "../event/log.js";
import { stepForm } from "../event/steps.js";
import { byId, fill, h } from "../shared/dom.js";
import { backupView } from "./backup.js";
import { eventSteps } from "./event.js";
import { playerSteps } from "./players.js";
import { resultSteps } from "./results.js";
import { seatingSteps } from "./seating.js";

const GROUPS = { Seating: seatingSteps, Players: playerSteps, Results: resultSteps, "The event": eventSteps };
const places = new Map(); // of each step's form, by its title
let latest; // the event, with its roster

/** A step is folded away under its title, and opening one closes the others. */
function stepView({ title, about }) {
  places.set(title, h("div"));
  return h("details.step", { name: "step" }, h("summary", title), h("small", about), places.get(title));
}

const groupView = ([title, steps]) =>
  steps.length > 0 && h("section.card", { "aria-label": title }, h("h2", title), steps.map(stepView));

function showSteps(event) {
  const groups = Object.entries(GROUPS).map(([title, stepsOf]) => [title, stepsOf(event).filter(Boolean)]);
  if (!places.size) fill(byId("steps"), groups.map(groupView));
  const shape = [event.round, event.rounds, event.first_open, event.players, event.details];
  for (const step of groups.flatMap(([, steps]) => steps)) {
    const place = places.get(step.title);
    const done = () => {
      discard(place);
      place.parentElement.open = false;
      showSteps(latest);
    };
    place.parentElement.hidden = Boolean(step.hidden);
    formFor(place, shape, () => stepForm({ ...step, fields: step.fields(), clear: "Cancel" }, done));
  }
}

fill(byId("backup"), backupView());

follow(async (event) => {
  const [events, roster] = await Promise.all([readLog(), read("roster")]);
  return () => {
    heading(event.title, event.rules, event.progress);
    latest = { ...event, ...roster };
    showSteps(latest);
    fill(byId("log"), logView(events));
  };
});
