// Penalties: a line of the ruleset's schedule, or amounts of the table's own.

import { AMOUNTS, amountsPart } from "../event/amounts.js";
import { button, field, menu, offer, part, plain, whole } from "../event/controls.js";
import { h } from "../shared/dom.js";
import { byPlayer, changed, ofPlayer, people, REQUIRED, stated } from "./parts.js";

const OWN_PENALTY = "Penalty";

/** Its `penalty` is read as empty while none is chosen. */
function offencePart({ players }, schedule, id, given = {}) {
  const hasAmounts = [...Object.keys(AMOUNTS), "pays"].some((key) => key in given);
  const isOwn = given.penalty && (hasAmounts || !schedule.some(([name]) => name === given.penalty));
  const choices = [["", "None"], ...schedule, [OWN_PENALTY, "Another amount"]];
  const offence = menu("Penalty", `${id}penalty`, choices, { chosen: isOwn ? OWN_PENALTY : given.penalty });
  const pays = players.map((name, at) => whole(`To ${name}`, `${id}pays-${at}`, { value: ofPlayer(given.pays, name) }));
  const words = isOwn && given.penalty !== OWN_PENALTY && given.penalty;
  const own = part(amountsPart(id, given, pays), field("What for", `${id}words`, { value: words, maxlength: 200 }));
  const offender = part(
    people("Offender", `${id}player`, plain(players), { ...REQUIRED, chosen: given.player }),
    own,
    whole("Times", `${id}times`, { placeholder: 1, value: given.times }),
  );
  const fit = (data, required = true) => {
    offence.querySelector("select").required = required;
    offer(offender, data.get(`${id}penalty`));
    offer(own, data.get(`${id}penalty`) === OWN_PENALTY);
    pays.forEach((one, at) => (one.hidden = one.control.disabled = players[at] === data.get(`${id}player`)));
  };
  const read = (data) => {
    const typed = ["player", "times", ...Object.keys(AMOUNTS)].map((key) => [key, data.get(id + key)]);
    return {
      penalty: data.get(`${id}words`)?.trim() || (data.get(`${id}penalty`) ?? ""),
      ...stated({ ...Object.fromEntries(typed), pays: byPlayer(data, `${id}pays`, players) }),
    };
  };
  return { element: part(offence, offender), fit, read };
}

/** A penalty among a deal's events. */
export const penaltyPart = (table, id, given) => offencePart(table, Object.entries(table.form.penalties), id, given);

/** The penalties of a line, read as a list. A line that is a penalty `alone` has just one. */
export function penaltiesPart(table, given) {
  // One that takes the offender out of play needs its place among the events.
  const schedule = Object.entries(table.form.penalties).filter(([id]) => !table.form.events?.leave_play.includes(id));
  const [list, offences] = [h("div.stack"), []];
  const add = (offence) => {
    offences.push(offencePart(table, schedule, `penalty-${offences.length}-`, offence));
    list.append(offences.at(-1).element);
  };
  const addAnother = () => {
    add();
    changed(list);
    list.lastChild.querySelector("select").focus();
  };
  const adding = part(h("div.buttons", button("+ Another penalty", addAnother)));
  for (const offence of "penalty" in given ? [given] : (given.penalties ?? [{}])) add(offence);

  const fit = (data, alone) => {
    offences.forEach((offence, at) => {
      offer(offence.element, at === 0 || !alone);
      offence.fit(data, alone);
    });
    offer(adding, !alone && offences.at(-1).read(data).penalty);
  };
  const read = (data) => offences.map((offence) => offence.read(data)).filter(({ penalty }) => penalty);
  return { element: part(list, adding), fit, read };
}
