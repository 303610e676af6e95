// Asks the handlers about the hand, and shows the newest answer in the bar and the open tab.

import { misfitOf } from "../entry/misfit.js";
import { ask, settled, turns } from "../shared/api.js";
import { byId, fill, h, notice } from "../shared/dom.js";
import { lacksWinner, sizeOf } from "../shared/notation.js";
import { untilAnswered } from "../shared/outage.js";
import { capital } from "../shared/words.js";
import { adviceLink } from "./advice.js";
import { showProblem, showProgress, showRuling, showTotal, showWaitingForAnswer } from "./bar.js";
import { claimView } from "./claim.js";
import { compareView } from "./compare.js";
import { scoreView } from "./score.js";
import { caseOf, isReady } from "./state.js";
import { waysToWin } from "./waits.js";

const TABS = {
  score: { answer: scoreAnswer, empty: "The score appears as you go: the waits at one tile short, then the win." },
  compare: { answer: compareAnswer, empty: "Enter a hand to see it under each ruleset." },
  check: { answer: checkAnswer, empty: "Enter the hand, then what the player claims for it." },
};
const KEPT = "Everything you entered is kept.";
const SIDE_BY_SIDE = matchMedia("(min-width: 60rem)");

const main = document.querySelector("main");
const newTurn = turns();
let asked; // the question that is answered, or being answered
let isToBeRevealed = false;

/** Scrolls to the answer: now, and again when one that is on its way has made the page long enough. */
export function revealAnswer() {
  isToBeRevealed = main.ariaBusy === "true";
  if (SIDE_BY_SIDE.matches) return;
  byId("tabs").scrollIntoView();
  byId("view").querySelector(".verdict")?.scrollIntoView({ block: "nearest" });
}

byId("why").onclick = revealAnswer;
for (const gesture of ["pointerdown", "wheel"]) addEventListener(gesture, () => (isToBeRevealed = false), { passive: true });

export async function showAnswers({ state, view, rules, wanted, text }, act) {
  const problem = text.problem ?? wanted?.problem;
  const isUnsettled = Boolean(text.reading || wanted);
  const question = JSON.stringify([state, view, problem, isUnsettled]);
  if (question === asked) return;
  asked = question;
  const isNewest = newTurn();

  const tab = TABS[view.tab || "score"];
  const misfit = misfitOf(state, rules);
  if (problem) return refuse(problem);
  if (!isUnsettled && !isWorthAsking(state, rules, tab, misfit)) {
    if (misfit) return refuse(misfit);
    showProgress(state.hand, rules);
    return finish(h("p.empty", tab.empty));
  }

  // While the answer is on its way, the last one fades.
  main.ariaBusy = true;
  if (isReady(state.hand, rules) || text.reading) showWaitingForAnswer();
  else showProgress(state.hand, rules);
  if (isUnsettled) return;
  const winOn = waysToWin(state, rules, (changes) => isNewest() && act.change(changes));
  const attempt = () => tab.answer(caseOf({ ...state, also: view.also }), { state, misfit, winOn });
  const outcome = await untilAnswered(attempt, isNewest, refuse);
  if (outcome?.problem) refuse(misfit ?? outcome.problem);
  else outcome?.answer();
}

/** Other rules may hold what these cannot, and a referee rules on any hand that is declared a win. */
function isWorthAsking({ hand, claim }, rules, tab, misfit) {
  if (tab !== TABS.check) return isReady(hand, rules) && (!misfit || tab === TABS.compare);
  const isDeclared = sizeOf(hand) > 0 && Boolean(hand.winning || claim);
  return isReady(hand, rules) || (isDeclared && !lacksWinner(hand, rules));
}

function refuse(problem) {
  showProblem(problem);
  finish(notice(capital(problem), "bad"), h("p.empty", KEPT));
}

function finish(...content) {
  fill(byId("view"), content);
  main.ariaBusy = false;
  if (isToBeRevealed) revealAnswer();
}

// Each of these asks what its tab needs, and gives the function that shows it.

async function scoreAnswer(body, { state, winOn }) {
  const scored = await ask("/ui/result", body);
  return () => {
    showTotal(scored, winOn);
    finish(scoreView(scored, winOn, adviceLink(scored, state)));
  };
}

async function compareAnswer(body, { misfit, winOn }) {
  const scoring = misfit ? { problem: misfit } : settled(ask("/ui/result", body));
  const [scored, compared] = await Promise.all([scoring, ask("/ui/compare", body)]);
  if (scored.lost) throw new Error(scored.problem);
  return () => {
    if (scored.problem) showProblem(scored.problem);
    else showTotal(scored.answer, winOn);
    finish(compareView(compared));
  };
}

async function checkAnswer(body) {
  const ruling = await ask("/ui/check", body);
  return () => {
    showRuling(ruling);
    finish(claimView(ruling));
  };
}
