// The scorer: one state with a history, the actions that change it, and the parts that are drawn from it.
// What may be refused, a text or a choice of rules, waits outside the state until it is accepted.

import { handEditor } from "../entry/editor.js";
import { History } from "../entry/history.js";
import { copyTooMany, impossibility, misfitOf } from "../entry/misfit.js";
import { readOwnSpelling } from "../entry/reading.js";
import { writeAddress } from "../shared/address.js";
import { turns } from "../shared/api.js";
import { byId } from "../shared/dom.js";
import { reloadOnChange } from "../shared/kept.js";
import { asCounted, handText } from "../shared/notation.js";
import { untilAnswered } from "../shared/outage.js";
import { DEFAULT_RULESET, rulesetPicker } from "../shared/rulesets.js";
import { showAnswers } from "./answers.js";
import { bar } from "./bar.js";
import { recall, remember } from "./memory.js";
import { showOptions } from "./options.js";
import { loadRules, rulesToStartWith } from "./rules.js";
import { showSituation } from "./situation.js";
import {
  addressOf, fromAddress, haveSameRules, NEW_HAND, statedBy, unusedUnder, withConsequences,
} from "./state.js";
import { showTabs } from "./tabs.js";

const FOR_A_RULING = " For a ruling on it, choose Check a claim.";

let history;
let view; // the open tab, and the further ruleset to compare with
let inForce; // `rules` and `preset`, and for which `choice` of ruleset and options they were loaded
let wanted = null; // a choice of rules that is being loaded, or was refused with a `problem`
let linkedText = null; // a hand from the address, until the handlers have read it
const newRulesTurn = turns();

const act = {
  /** Changes in a row with the same `run` are one step for Undo. */
  change(changes, run) {
    if (wanted?.problem && wanted.ruleset !== history.present.ruleset) giveUpWanted();
    history.change(stored(withConsequences(changes, history.present)), run);
    show();
  },
  undo() {
    if (!wanted || haveSameRules(wanted, history.present)) history.undo();
    giveUpWanted();
    show();
  },
  clear: () => act.change(NEW_HAND),
  accept({ hand, stated }, text) {
    const isLinked = text === linkedText;
    // A referee enters the tiles as they lie.
    const fault = view.tab === "check" || isLinked ? null : impossibility(hand, inForce.rules);
    if (copyTooMany(hand) || fault) return copyTooMany(hand) ?? fault + FOR_A_RULING;
    const unnamed = hand.unnamed || (isLinked ? history.present.hand.unnamed : 0);
    const changes = { ...(stated && statedBy(stated, history.present)), hand: { ...hand, unnamed } };
    if (stated && !isLinked) changes.flowers = ""; // a suffix speaks for the flowers too
    // Opening the link was the step.
    if (isLinked) history.present = { ...history.present, ...stored(withConsequences(changes, history.present)) };
    act.change(changes);
  },
  onstatus: () => show(),
  setView(changes) {
    view = { ...view, ...changes };
    show();
    if (view.tab === "check") editor.box.readAgain();
  },
  setRules,
};

const picker = rulesetPicker((ruleset) => setRules({ ruleset, options: {} }));
const editor = handEditor(act, bar);

/** The history keeps flowers beside the hand under any rules, so that equal hands are equal there. */
const stored = (changes) => (changes.hand ? { ...changes, hand: asCounted(changes.hand, {}) } : changes);

const stateUnder = (rules) => ({ ...history.present, hand: asCounted(history.present.hand, rules) });

/** Loads a choice of rules and, unless it is refused or overtaken, makes it the state's. */
async function setRules({ ruleset, options }) {
  const choice = { ruleset, options };
  const showWanted = (problem) => {
    wanted = { ...choice, problem };
    show();
  };
  showWanted();
  const outcome = await untilAnswered(() => loadRules(choice), newRulesTurn(), showWanted);
  if (!outcome) return;
  if (outcome.problem) return showWanted(outcome.problem);

  const { rules } = outcome.answer;
  const state = stateUnder(rules);
  // Rules that cannot hold the hand were likely chosen by mistake, so going back must find it all.
  const cleared = haveSameRules(choice, state) || misfitOf(state, rules) ? {} : unusedUnder(rules, state);
  const areOther = rules.name !== inForce.rules.name;
  [inForce, wanted] = [{ ...outcome.answer, choice }, null];
  act.change({ ...choice, ...cleared }, ruleset !== state.ruleset && "ruleset");
  if (areOther) editor.box.readAgain();
}

function giveUpWanted() {
  wanted = null;
  newRulesTurn();
}

function show() {
  // At the start, and after Undo, the state names rules that are not loaded yet.
  if (!wanted && !(inForce.choice && haveSameRules(inForce.choice, history.present))) return setRules(history.present);
  const { rules, preset } = inForce;
  const state = stateUnder(rules);
  const canUndo = history.canUndo || Boolean(wanted && !haveSameRules(wanted, state));
  editor.show({ state: { ...state, mayBeLong: view.tab === "check" }, rules, canUndo });
  picker.value = wanted && !wanted.problem && wanted.ruleset !== state.ruleset ? wanted.ruleset : (preset?.name ?? "");
  const text = editor.box.status();
  const scene = { state, view, rules, preset, wanted, text };
  for (const part of [showSituation, showOptions, showTabs, showAnswers]) part(scene, act);

  if (text.draft !== linkedText) linkedText = null;
  writeAddress(addressOf(state, view, linkedText ?? handText(state.hand, rules)));
  remember(history, view, text.reading ? text.draft : null);
}

/** A reload, or a link from another page, finds the hand as it was left. Any other address is one more step. */
async function start() {
  const [given, kept] = [fromAddress(), recall()];
  const resumes = kept && (given.isBare || kept.address === location.search);
  const named = resumes ? kept.present.ruleset : given.state.ruleset || DEFAULT_RULESET;
  inForce = await rulesToStartWith(named);
  // As the menu names it, so that choosing other rules and then these again comes back to the same state.
  const state = resumes ? kept.present : { ...given.state, ruleset: inForce.preset?.name ?? named };
  view = resumes ? kept.view : given.view;

  const hand = readOwnSpelling(given.text, inForce.rules);
  const isUnread = !hand && !(resumes && given.text === handText(asCounted(state.hand, inForce.rules), inForce.rules));
  const linked = resumes ? state : stored({ ...state, hand: { ...state.hand, ...hand, unnamed: state.hand.unnamed } });
  history = new History(kept?.present ?? linked, kept?.past);
  history.change(linked);

  byId("editor").replaceWith(editor.element);
  show();
  if (isUnread) {
    linkedText = given.text;
    editor.box.enter(given.text);
  } else if (resumes && kept.unread) editor.box.enter(kept.unread);
  const { ruleset, options } = given.state;
  const bringsRules = ruleset && (ruleset !== state.ruleset || Object.keys(options).length > 0);
  if (resumes && bringsRules) setRules(given.state);
}

// The browser may bring back the whole page as it was left, with a history that has since gone on.
addEventListener("pageshow", ({ persisted }) => persisted && recall()?.address !== location.search && location.reload());
reloadOnChange(() => [history?.present.ruleset, view?.also]);
start();
