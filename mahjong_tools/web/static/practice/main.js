// Practice: a set of winning hands to count, one at a time.

import { claimView } from "../scorer/claim.js";
import { scoreView } from "../scorer/score.js";
import { pageAddress, readAddress, writeAddress } from "../shared/address.js";
import { ask, askOnce, settled, turns } from "../shared/api.js";
import { byId, fill, h, notice } from "../shared/dom.js";
import { reloadOnChange } from "../shared/kept.js";
import { DEFAULT_RULESET, rulesetPicker } from "../shared/rulesets.js";
import { capital } from "../shared/words.js";
import { addToTally, changeRecord, isStored, readRecord, resetTally } from "./record.js";
import { dealtView, marksView, scoreOfSet, situationView, skippedView, tallyView } from "./views.js";

const HANDS = 10; // as many as the handler deals from one seed
const SEEDS = 100000;

const newTurn = turns();
let ruleset;
let set;
let dealt = null; // the case on the table

const chosen = () => ({ ruleset, options: set.options });
const anySeed = () => String(Math.floor(Math.random() * SEEDS));
const newSet = ({ seed, pattern = "", options }) => ({ seed: seed || anySeed(), pattern, options, number: 1, answers: [] });
const setBusy = (busy) => (document.querySelector("main").ariaBusy = busy);

/** The set in play goes on, unless another is asked for. */
function resumedOrNew(asked) {
  const stored = readRecord(ruleset).set;
  const agrees = (key) => JSON.stringify(stored[key]) === JSON.stringify(asked[key] ?? "");
  const named = asked.seed ? ["seed", "pattern"] : asked.pattern ? ["pattern"] : [];
  return stored && ["options", ...named].every(agrees) ? stored : newSet(asked);
}

async function open(asked) {
  const isNewest = newTurn();
  byId("answer").hidden = true;
  setBusy(true);
  // Rules that cannot be had are refused again, in words, when the hand is dealt.
  const { answer: rules } = await settled(askOnce("/ui/rules", { ruleset: asked.ruleset, options: {} }));
  if (!isNewest()) return;
  ruleset = rules?.name ?? asked.ruleset;
  picker.value = ruleset;
  play(resumedOrNew(asked));
  offerDrills();
}

function showProgress() {
  fill(byId("title"), `Hand ${set.number} of ${HANDS}`);
  fill(byId("marks"), marksView(set, HANDS));
  fill(byId("tally"), tallyView(readRecord(ruleset).tally, isStored(ruleset), act));
}

/** Deals the set's hand, and shows its ruling again if it has been answered. */
async function play(next) {
  const isNewest = newTurn();
  [set, dealt] = [next, null];
  const { seed, pattern, number, answers, options } = set;
  writeAddress({ ...chosen(), seed, pattern });
  showProgress();
  [byId("seed").value, byId("pattern").value, byId("claim").value] = [seed, pattern, ""];
  fill(byId("changed"), Object.entries(options).map(([name, value]) => [h("span.badge", `${name}: ${value}`), " "]));
  for (const id of ["drilled", "unreadable", "onward", "ruling"]) fill(byId(id));
  byId("answer").hidden = true;
  fill(byId("dealt"), h("p.felt.dealing", "Dealing…"));
  setBusy(true);

  const questions = [ask("/ui/deal", { ...chosen(), seed, pattern, number }), askOnce("/ui/rules", chosen())];
  const { answer: [deal, rules] = [], problem, lost } = await settled(Promise.all(questions));
  if (!isNewest()) return;
  if (problem) return showTrouble(problem, lost);
  [set, dealt] = [{ ...set, pattern: deal.pattern?.id ?? "" }, deal.case];
  changeRecord(ruleset, { set });
  writeAddress({ ...chosen(), seed, pattern: set.pattern });
  byId("pattern").value = set.pattern;
  fill(byId("drilled"), deal.pattern && `Drilling ${deal.pattern.name}`);
  fill(byId("dealt"), dealtView(dealt, rules), situationView(dealt, rules));

  const given = answers[number - 1];
  if (given) {
    const { answer, problem } = await settled(ruleOn(given.claim));
    if (!isNewest()) return;
    showOutcome(problem ? notice(capital(problem), "bad") : answer.view);
  }
  byId("answer").hidden = Boolean(given);
  setBusy(false);
}

function showTrouble(problem, lost) {
  const again = h("button", { onclick: () => play(set) }, "Try again");
  fill(byId("dealt"), notice(capital(problem), "bad"), lost && again);
  setBusy(false);
}

/** The mark, the patterns missed, and the view. A `claim` of null skips the hand. */
async function ruleOn(claim) {
  if (claim === null) {
    const scored = await ask("/ui/result", { ...chosen(), ...dealt });
    return { mark: "skipped", missed: [], view: [skippedView(scored.result), scoreView(scored)] };
  }
  const ruling = await ask("/ui/count", { ...chosen(), ...dealt, claim });
  const isCorrect = ruling.verdict === "correct";
  return { mark: isCorrect ? "correct" : "wrong", missed: isCorrect ? [] : ruling.details.missed, view: claimView(ruling) };
}

async function answerWith(claim) {
  const isNewest = newTurn();
  setBusy(true);
  const { answer, problem } = await settled(ruleOn(claim));
  if (!isNewest()) return;
  setBusy(false);
  if (problem) {
    fill(byId("unreadable"), capital(problem), h("small", "That is not counted. Try again."));
    return byId("claim").focus();
  }
  set = { ...set, answers: [...set.answers, { mark: answer.mark, claim }] };
  changeRecord(ruleset, { set });
  addToTally(ruleset, answer.mark, answer.missed);
  showProgress();
  showOutcome(answer.view);
  byId("onward").querySelector("button").focus({ preventScroll: true });
  byId("ruling").firstChild.scrollIntoView({ block: "nearest" });
}

function showOutcome(view) {
  const isOver = set.number === HANDS;
  byId("answer").hidden = true;
  fill(
    byId("onward"),
    isOver && h("p", h("b", `This set: ${scoreOfSet(set)}.`), ` Seed ${set.seed} deals these hands again.`),
    h("button.primary", { onclick: isOver ? act.shuffle : act.next }, isOver ? "Another set" : "Next hand"),
  );
  fill(byId("ruling"), view, h("p", h("a", { href: pageAddress("scorer", { ...dealt, ...chosen() }) }, "Open in the scorer")));
}

async function turnTo(next) {
  scrollTo(0, 0);
  await play(next);
  // On a phone the keyboard would cover the hand.
  if (matchMedia("(pointer: fine)").matches) byId("claim").focus({ preventScroll: true });
}

const act = {
  next: () => turnTo({ ...set, number: set.number + 1 }),
  shuffle: () => turnTo(newSet({ ...set, seed: "" })),
  drill: (pattern) => turnTo(newSet({ pattern, options: set.options })),
  reset() {
    if (confirm("Set the tally back to nothing?")) resetTally(ruleset);
    showProgress();
  },
};

async function offerDrills() {
  const asked = ruleset;
  const any = h("option", { value: "" }, "Any hand");
  fill(byId("pattern"), any);
  const { answer } = await settled(askOnce("/ui/drills", chosen()));
  if (!answer || asked !== ruleset) return;
  const byName = answer.patterns.toSorted((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
  fill(byId("pattern"), any, byName.map(({ id, name }) => h("option", { value: id }, name)));
  byId("pattern").value = set.pattern;
}

const submitting = (action) => (event) => {
  event.preventDefault();
  action();
};

byId("answer").onsubmit = submitting(() => answerWith(byId("claim").value));
byId("skip").onclick = () => answerWith(null);
byId("new-set").onsubmit = submitting(() => turnTo(newSet({ ...set, seed: byId("seed").value.trim() })));
byId("shuffle").onclick = act.shuffle;
byId("pattern").onchange = ({ target }) => act.drill(target.value);

const picker = rulesetPicker((name) => open({ ruleset: name, options: {} }));
reloadOnChange(() => [ruleset]);
const given = readAddress();
open({ ...given, ruleset: given.ruleset || DEFAULT_RULESET });
