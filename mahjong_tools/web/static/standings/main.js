// The standings of players and teams.

import { follow, heading, read } from "../event/live.js";
import { rankingView } from "../event/ranking.js";
import { byId, fill, h } from "../shared/dom.js";

follow(async (event) => {
  const { players, teams, ranking } = await read("standings");
  return () => {
    heading(event.title, `Standings ${event.progress}`);
    fill(byId("players"), rankingView(players, event, { inFull: true }), h("small", ranking));
    fill(byId("teams"), teams.length > 0 && rankingView(teams, event, { who: "Team", inFull: true }));
  };
});
