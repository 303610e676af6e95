// The standings of players and teams. A league's can be counted in other ways.

import { field, menu, whole } from "../event/controls.js";
import { follow, heading, read, redraw } from "../event/live.js";
import { legendOf, rankingView } from "../event/ranking.js";
import { readAddress, writeAddress } from "../shared/address.js";
import { settled } from "../shared/api.js";
import { byId, fill, fillOnChange, h } from "../shared/dom.js";

const COUNTING = ["by", "best", "min_games", "first_day", "last_day"];
const chosenIn = (values) => Object.fromEntries(Object.entries(values).filter(([key, value]) => COUNTING.includes(key) && value));
let counting = chosenIn(readAddress());

function countingForm() {
  const onchange = ({ currentTarget }) => {
    if (!currentTarget.reportValidity()) return;
    counting = chosenIn(Object.fromEntries(new FormData(currentTarget)));
    writeAddress(counting);
    redraw();
  };
  const { by, best, min_games, first_day, last_day } = counting;
  const fields = [
    menu("Ranked by", "by", [["", "As usual"], ["sum", "Sum"], ["average", "Average"]], { chosen: by }),
    whole("Best games", "best", { value: best }),
    whole("Least games", "min_games", { value: min_games }),
  ];
  const days = [field("From", "first_day", { type: "date", value: first_day }), field("Up to", "last_day", { type: "date", value: last_day })];
  const form = h("form.stack", { onchange }, h("div.fields", fields), h("div.fields", days));
  return h("details", { open: Object.keys(counting).length > 0 }, h("summary", "Count in another way"), form);
}

follow(async (event) => {
  const { answer, problem } = await settled(read("standings", event.league ? counting : {}));
  return () => {
    fillOnChange(byId("counting"), event.league, () => event.league && countingForm());
    if (problem) throw new Error(problem);
    const { players, unranked, teams, ranking, progress } = answer;
    const legend = legendOf([...players, ...unranked]);
    heading(event.title, `Standings ${progress}`);
    fill(byId("players"), rankingView(players, event, { inFull: true }), legend && h("small", legend), h("small", ranking));
    fill(byId("unranked"), unranked.length > 0 && [h("h3", "Too few games for a place"), rankingView(unranked, event, { inFull: true })]);
    fill(byId("teams"), teams.length > 0 && rankingView(teams, event, { who: "Team", inFull: true }));
  };
});
