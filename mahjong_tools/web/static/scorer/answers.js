// Asks the server about the hand, and shows its newest answer in the total and the open tab.

import { ask, settled, turns } from "../shared/api.js";
import { arrowKeys, byId, fill, h, notice, tabStop } from "../shared/dom.js";
import { JOKER } from "../shared/notation.js";
import { rulesetChoices } from "../shared/rulesets.js";
import { capital } from "../shared/words.js";
import { claimView } from "./claim.js";
import { compareView } from "./compare.js";
import { misfitOf } from "./misfit.js";
import { scoreView } from "./score.js";
import { caseOf, isReady } from "./state.js";
import { tapKey } from "./taps.js";
import { showProblem, showProgress, showTotal } from "./total.js";

const TABS = {
  score: { view: scoreView, empty: "The score appears as you go: the waits at one tile short, then the win." },
  compare: { view: compareView, path: "/ui/compare", empty: "Enter a hand to see it under each ruleset." },
  check: { view: claimView, path: "/ui/check", empty: "Enter the hand, then what the player claims for it." },
};
const DRAWN = { self_draw: true, discarder: "" };
const MEND = "Everything you entered is kept. Change what does not fit, or choose other rules.";

const tabs = byId("tabs");
const questions = byId("questions");
const newTurn = turns();

arrowKeys(tabs);
fill(questions.elements.also, h("option", { value: "" }, "Nothing more"), rulesetChoices());

/** While the answer is on its way, the last one fades. */
export const showBusy = (busy) => document.querySelector("main").setAttribute("aria-busy", busy);

export function showTabs({ state, rules }, act) {
  const open = state.tab || "score";
  for (const tab of tabs.children) {
    tab.ariaSelected = tab.value === open;
    tab.onclick = () => act.change({ tab: tab.value === "score" ? "" : tab.value });
  }
  tabStop(tabs, byId(`tab-${open}`));
  byId("panel").setAttribute("aria-labelledby", `tab-${open}`);

  const waiting = open === "score" && isReady(state.hand, rules) && !state.hand.winning;
  const discards = state.discards || (rules.uses.includes("furiten") && (waiting || open === "check"));
  byId("ask-discards").hidden = !discards;
  byId("ask-claim").hidden = byId("ask").hidden = open !== "check";
  byId("ask-also").hidden = open !== "compare";
  questions.hidden = open === "score" && !discards;
  for (const name of ["claim", "discards", "also"]) questions.elements[name].value = state[name];
  questions.onchange = ({ target }) => act.change({ [target.name]: target.value.trim() });
  questions.onsubmit = (event) => event.preventDefault();
}

export async function showAnswers({ state, rules, problem }, act) {
  const isNewest = newTurn();
  const tab = TABS[state.tab || "score"];
  const misfit = misfitOf(state, rules);
  // Other rules may hold what these cannot, so a comparison is still worth asking for.
  if (problem || !isReady(state.hand, rules) || (misfit && tab !== TABS.compare)) {
    if (problem || misfit) showProblem(problem || misfit);
    else showProgress(state.hand, rules);
    fill(byId("view"), h("p.empty", misfit ? MEND : tab.empty));
    showBusy(false);
    return;
  }
  showBusy(true);
  const scoring = misfit ? { problem: misfit } : settled(ask("/ui/result", caseOf(state)));
  const [scored, shown] = await Promise.all([scoring, tab.path ? settled(ask(tab.path, caseOf(state))) : scoring]);
  if (!isNewest()) return;
  if (scored.problem) showProblem(scored.problem);
  else showTotal(scored.answer);
  const winOn = (tile) => act.change({ ...tapKey(tile, {}, state, rules), ...(tile === JOKER && DRAWN) });
  fill(byId("view"), shown.problem ? notice(capital(shown.problem), "bad") : tab.view(shown.answer, winOn));
  showBusy(false);
}
