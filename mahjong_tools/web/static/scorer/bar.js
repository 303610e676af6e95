// The one line that is always in view: the total, the ruling, or what stands in their way.

import { byId, fill, h } from "../shared/dom.js";
import { lacksWinner, sizeOf } from "../shared/notation.js";
import { amount, capital } from "../shared/words.js";
import { verdictOf } from "./claim.js";
import { waitKeys } from "./waits.js";

export const bar = byId("bar");
const total = byId("total");
let holdsAnswer = false;

function show(tone, headline, detail, isAnswer = true) {
  holdsAnswer = isAnswer;
  bar.dataset.tone = tone;
  byId("why").hidden = !isAnswer;
  fill(total, headline && h("strong", headline), " ", detail instanceof Node ? detail : h("span.detail", detail));
}

export const showProblem = (problem) => show("bad", "", capital(problem));

export function showProgress(hand, rules) {
  if (lacksWinner(hand, rules)) show("plain", "Which tile won?", "Tap it in the hand.", false);
  else show("plain", `${sizeOf(hand)} of ${rules.tiles}`, hand.winning ? "tiles" : "tiles; tap the winning tile last", false);
}

/** An earlier answer stays while it fades, so that a quick one does not flicker. */
export function showWaitingForAnswer() {
  if (!holdsAnswer) show("plain", "Scoring…", "", false);
}

export function showTotal({ result, waiting }, winOn) {
  const losing = result.losing_score !== null && amount(result.losing_score, result.unit);
  if (result.win) show("good", amount(result.total, result.unit), result.working);
  else if (!waiting) show("bad", "No win", losing ? `${result.reason}; it scores ${losing}` : result.reason);
  else if (waiting.waits.length === 0) show("plain", losing || "Not waiting", losing && "as it stands; not waiting");
  else show("plain", losing ? [losing, " ", h("small", "waiting on")] : "Waiting on", waitKeys(waiting, winOn));
}

export function showRuling(ruling) {
  const { tone, headline, detail } = verdictOf(ruling);
  show(tone, headline, detail);
}
