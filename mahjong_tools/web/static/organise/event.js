// The steps that concern the event itself.

import { field, menu, whole } from "../event/controls.js";
import { h } from "../shared/dom.js";

const NUMBERS = ["days", "best", "min_games"];

function countingFields({ by, best, min_games }) {
  return h(
    "div.fields",
    menu("Ranked by", "by", [["sum", "Sum"], ["average", "Average"]], { chosen: by }),
    whole("Best games", "best", { value: best || null, placeholder: "All" }),
    whole("Least games", "min_games", { value: min_games || null }),
  );
}

/** Only what is changed is sent, so it leaves alone what another organiser has changed. */
function changed(values, details) {
  const was = (key) => String(details[key] || (key === "by" ? "sum" : ""));
  const changes = Object.entries(values).filter(([key, text]) => text !== was(key));
  return Object.fromEntries(changes.map(([key, text]) => [key, NUMBERS.includes(key) ? Number(text) : text]));
}

const describe = ({ league, details }) => ({
  title: league ? "Title, place and ranking" : "Title, place and dates",
  about: "What the reports say of the event.",
  route: "details",
  verb: "Change the details",
  fields: () => [
    field("Title", "title", { value: details.title, required: true }),
    field("City", "city", { value: details.city }),
    field("Country", "country", { value: details.country }),
    field("First day", "start", { type: "date", value: details.start }),
    whole("Days", "days", { value: details.days }),
    league && countingFields(details),
  ],
  body: (values) => changed(values, details),
});

const startAgain = ({ made, played }) => ({
  title: "Start again",
  about: "For an event with the wrong rules or the wrong list, until a result or a deal is entered.",
  hidden: played,
  route: "abandon",
  verb: "Put the event aside",
  fields: () => [],
  body: () => ({ made }),
});

export const eventSteps = (event) => [describe(event), startAgain(event)];
