// The tabs, and what each asks besides the hand.

import { arrowKeys, byId, changeOnPause, fill, h, showValue, tabStop } from "../shared/dom.js";
import { rulesetChoices } from "../shared/rulesets.js";
import { revealAnswer } from "./answers.js";
import { isReady } from "./state.js";

const tabs = byId("tabs");
const questions = byId("questions");

arrowKeys(tabs);
changeOnPause(byId("ask-discards"));
fill(questions.elements.also, h("option", { value: "" }, "Nothing more"), rulesetChoices());

export function showTabs({ state, view, rules }, act) {
  const open = view.tab || "score";
  for (const tab of tabs.children) {
    tab.ariaSelected = tab.value === open;
    tab.onclick = () => {
      act.setView({ tab: tab.value === "score" ? "" : tab.value });
      revealAnswer();
    };
  }
  tabStop(tabs, byId(`tab-${open}`));
  byId("panel").setAttribute("aria-labelledby", `tab-${open}`);

  const waiting = open === "score" && isReady(state.hand, rules) && !state.hand.winning;
  const discards = state.discards || (rules.uses.includes("furiten") && (waiting || open === "check"));
  byId("ask-discards").hidden = !discards;
  byId("ask-claim").hidden = byId("ask").hidden = open !== "check";
  byId("ask-also").hidden = open !== "compare";
  questions.hidden = open === "score" && !discards;

  const fields = questions.elements;
  showValue(fields.claim, state.claim);
  showValue(fields.discards, state.discards);
  showValue(fields.also, view.also);
  const sendTyped = () => act.change({ claim: fields.claim.value.trim(), discards: fields.discards.value.trim() });
  questions.onchange = ({ target }) => (target === fields.also ? act.setView({ also: target.value }) : sendTyped());
  questions.onsubmit = (event) => {
    event.preventDefault();
    sendTyped();
    if (matchMedia("(pointer: coarse)").matches) document.activeElement.blur(); // the keyboard would cover the ruling
    revealAnswer();
  };

  const strays = Object.entries(state.strays).map(([key, value]) => `${key}=${value}`);
  byId("strays").hidden = strays.length === 0;
  byId("stray-keys").textContent = strays.join(", ");
  byId("drop-strays").onclick = () => act.change({ strays: {} });
}
