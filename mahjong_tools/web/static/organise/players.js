// The steps that say who plays.

import { field, menu, plain, upTo } from "../event/controls.js";
import { reasonField, suggestions, tick } from "../event/steps.js";
import { h } from "../shared/dom.js";
import { namesOf, openRoundMenu, playerMenu, regular, roundMenu, withRound } from "./menus.js";

const PARTICULARS = { id: "Id", country: "Country", team: "Team" };
const AMENDABLE = { name: "Name", surname: "Surname, for reports", ...PARTICULARS };

const fieldsFor = (labels) => Object.entries(labels).map(([name, label]) => field(label, name));

const substitute = (event) => ({
  title: "Substitute",
  about: "A substitute takes a player's seat, and its result, for one round.",
  route: "substitute",
  verb: "Bring the substitute in",
  fields: () => [
    playerMenu(namesOf(event)),
    roundMenu(event),
    tick("Play had begun: the substitute is placed last", "during_play"),
    reasonField(),
  ],
  body: (values) => ({ ...withRound(values), during_play: "during_play" in values }),
});

const withdraw = (event) => ({
  title: "Withdraw",
  about: "The player leaves the remaining rounds, and stays in the standings.",
  route: "withdraw",
  verb: "Withdraw the player",
  fields: () => [playerMenu(namesOf(event)), openRoundMenu(event, "From round"), reasonField()],
  body: withRound,
});

const admit = (event) => ({
  title: event.league ? "Add a member" : "Admit a player",
  about: event.league ? "A member can also join with their first game." : "A late arrival or, by name alone, one who returns.",
  route: "admit",
  verb: event.league ? "Add the member" : "Admit the player",
  fields: () => [
    field("Name", "name", { required: true, list: "absent", autocapitalize: "words" }),
    !event.league && suggestions("absent", namesOf(event, (player) => regular(player) && !player.playing)),
    h("div.fields", fieldsFor(PARTICULARS)),
    !event.league && openRoundMenu(event, "From round"),
    reasonField(),
  ],
  body: withRound,
});

const excuse = (event) => ({
  title: "Excuse a missed game",
  about: "Lifts what the rules charge for it.",
  route: "excuse",
  verb: "Excuse the player",
  fields: () => [
    playerMenu(namesOf(event)),
    menu("Round", "round", [["", "Every absence so far"], ...plain(upTo(event.rounds))]),
    reasonField(),
  ],
  body: withRound,
});

const disqualify = (event) => ({
  title: "Disqualify",
  about: "The player plays no more, and is ranked last or left out, as the rules say.",
  route: "disqualify",
  verb: "Disqualify the player",
  fields: () => [playerMenu(namesOf(event)), reasonField()],
});

const strike = (event) => ({
  title: "Strike from the results",
  about: "The player plays no more, and leaves the standings. The opponents' results stand.",
  route: "strike",
  verb: "Strike the player",
  fields: () => [playerMenu(namesOf(event)), reasonField()],
});

const reinstate = (event) => ({
  title: "Reinstate",
  about: `A disqualified or struck player is ranked again.${event.league ? "" : " To play on, admit them too."}`,
  hidden: !event.players.some((player) => player.put_out),
  route: "reinstate",
  verb: "Reinstate the player",
  fields: () => [playerMenu(namesOf(event, (player) => player.put_out)), reasonField()],
});

/** The fields start as the chosen player has them, and only those that are changed are sent. */
function amend(event) {
  const known = (name) => event.players.find((player) => player.name === name) ?? {};
  const onchange = ({ target }) => {
    for (const key in AMENDABLE) target.form.elements.namedItem(key).value = known(target.value)[key] ?? "";
  };
  return {
    title: "Mend a name, id or team",
    about: "Nobody is seated again.",
    route: "amend",
    verb: "Mend it",
    fields: () => [h("div", { onchange }, playerMenu(namesOf(event, () => true))), fieldsFor(AMENDABLE), reasonField()],
    body: (values) =>
      Object.fromEntries(Object.entries(values).filter(([key, text]) => text !== known(values.player)[key])),
  };
}

export function playerSteps(event) {
  const attendance = event.league ? [admit] : [substitute, withdraw, admit, excuse];
  return [...attendance, disqualify, strike, reinstate, amend].map((step) => step(event));
}
