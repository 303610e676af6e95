// The scorer: one state, the actions that change it, and the parts that are drawn from it.

import { askOnce, settled, turns } from "../shared/api.js";
import { byId } from "../shared/dom.js";
import { asCounted } from "../shared/notation.js";
import { DEFAULT_RULESET, rulesetPicker } from "../shared/rulesets.js";
import { capital } from "../shared/words.js";
import { showAnswers, showBusy, showTabs } from "./answers.js";
import { showHand } from "./hand.js";
import { showKeypad } from "./keypad.js";
import { misfitOf } from "./misfit.js";
import { showOptions } from "./options.js";
import { showSituation } from "./situation.js";
import {
  handText, lacksWinner, NEW_HAND, saveState, stateFromAddress, tidied, unusedUnder,
} from "./state.js";
import { showProblem } from "./total.js";
import { readText } from "./typed.js";

const typed = byId("typed").elements.hand;
const picker = rulesetPicker((name) => act.setRules(name, {}));
const [newRulesTurn, newHandTurn] = [turns(), turns()];

const opening = stateFromAddress();
let state = opening.state;
let mode = {}; // what the next tap adds
let inForce; // the rules, the preset that they vary, and the problem if they cannot be had
let earlier = []; // for Undo: what each change of tiles replaced

const act = {
  change(changes) {
    if (!changes) return;
    if (["hand", "dora", "ura"].some((key) => key in changes)) {
      earlier.push(Object.fromEntries(Object.keys(changes).map((key) => [key, state[key]])));
      leaveEntry();
    }
    apply(changes);
  },
  undo() {
    leaveEntry();
    apply(earlier.pop());
  },
  clear: () => act.change(NEW_HAND),
  setMode(chosen) {
    mode = chosen;
    showTiles();
  },
  async setRules(ruleset, options) {
    const isNewest = newRulesTurn();
    showBusy(true);
    const loaded = await settled(loadRules(ruleset, options));
    if (!isNewest()) return;
    if (loaded.problem) {
      picker.value = inForce.preset.name;
      return showAnswers({ problem: loaded.problem, state }, act);
    }
    inForce = loaded.answer;
    mode = {};
    earlier = earlier.filter((step) => Object.keys(step).join() === "hand");
    state.hand = asCounted(state.hand, inForce.rules);
    // Rules that cannot hold the hand were likely chosen by mistake, so going back must find it all.
    const cleared = misfitOf(state, inForce.rules) ? {} : unusedUnder(inForce.rules, state);
    apply({ ruleset, options, ...cleared });
    if (byId("typed-problem").textContent) enterText(); // these rules may read what the last could not
  },
};

/** Tiles have changed: the mode is spent, and any text that is being read is out of date. */
function leaveEntry() {
  mode = {};
  newHandTurn();
  byId("typed-problem").textContent = "";
}

function apply(changes) {
  state = tidied({ ...state, ...changes });
  state.hand = asCounted(state.hand, inForce.rules);
  show();
  saveState(state, inForce.rules);
}

/** Options that are refused leave the preset's controls on the page, to mend them with. */
async function loadRules(ruleset, options) {
  const preset = await askOnce("/ui/rules", { ruleset, options: {} });
  const { answer, problem } = await settled(askOnce("/ui/rules", { ruleset, options }));
  return { preset, rules: answer ?? preset, problem };
}

function scene() {
  const asking = !mode.name && lacksWinner(state.hand, inForce.rules);
  return { ...inForce, state, mode: asking ? { name: "winning" } : mode, canUndo: earlier.length > 0 };
}

function showTiles() {
  showHand(scene(), act);
  showKeypad(scene(), act);
}

function show() {
  picker.value = inForce.unknown ? "" : inForce.preset.name;
  if (!byId("typed-problem").textContent) typed.value = handText(state.hand, inForce.rules);
  showTiles();
  for (const part of [showSituation, showOptions, showTabs, showAnswers]) part(scene(), act);
}

/** Text that cannot be read stays in its field, with the reason below it. */
function refuseText(text, problem) {
  typed.value = text;
  byId("typed-problem").textContent = capital(problem);
}

async function enterText() {
  const text = typed.value.trim();
  if (text && text === handText(state.hand, inForce.rules)) return;
  const isNewest = newHandTurn();
  showBusy(true);
  const { answer, problem } = await settled(readText(text, inForce.rules));
  if (!isNewest()) return;
  // The last hand's total must not pass for this text's.
  act.change(answer ?? { hand: NEW_HAND.hand });
  if (problem) refuseText(text, problem);
}

async function start() {
  const loaded = await settled(loadRules(state.ruleset, state.options));
  // Under a ruleset that we do not have, the tiles are shown and nothing is scored.
  const standIn = { unknown: true, problem: loaded.problem };
  inForce = loaded.answer ?? { ...(await loadRules(DEFAULT_RULESET, {})), ...standIn };
  const { answer, problem } = await settled(readText(opening.handText.trim(), inForce.rules));
  state = { ...state, ...answer };
  state.hand = asCounted({ ...state.hand, unnamed: state.hand.unnamed || opening.unnamed }, inForce.rules);
  if (problem) refuseText(opening.handText, problem);
  show();
  if (!problem) saveState(state, inForce.rules);
}

byId("typed").addEventListener("submit", (event) => {
  event.preventDefault();
  enterText();
});
typed.addEventListener("change", enterText);
typed.addEventListener("input", ({ inputType }) => inputType === "insertFromPaste" && enterText());
start().catch((error) => showProblem(error.message));
