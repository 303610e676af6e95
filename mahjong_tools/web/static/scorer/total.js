// The one line that is always in view: the total, or what stands in its way.

import { byId, fill, h } from "../shared/dom.js";
import { sizeOf } from "../shared/notation.js";
import { kindImage } from "../shared/tiles.js";
import { amount, capital } from "../shared/words.js";
import { lacksWinner } from "./state.js";

// On a phone the answer lies below the switches.
byId("why").onclick = () => byId("tabs").scrollIntoView();

function show(tone, headline, ...detail) {
  byId("total").parentElement.dataset.tone = tone;
  byId("why").hidden = true;
  fill(byId("total"), headline && h("strong", headline), " ", h("span", detail));
}

export const showProblem = (problem) => show("bad", "", capital(problem));

export function showProgress(hand, rules) {
  if (lacksWinner(hand, rules)) show("plain", "Which tile won?", "Tap it in the hand.");
  else show("plain", `${sizeOf(hand)} of ${rules.tiles}`, hand.winning ? "tiles" : "tiles; tap the winning tile last");
}

export function showTotal({ result, waiting }) {
  const total = amount(result.total, result.unit);
  if (result.win) show("good", total, result.working);
  else if (waiting?.waits.length) show("plain", "Waiting on", waiting.waits.map(({ tile }) => kindImage(tile)));
  else if (waiting) show("plain", "Not waiting", result.total > 0 && `scores ${total} as it stands`);
  else show("bad", "No win", result.reason);
  byId("why").hidden = false;
}
