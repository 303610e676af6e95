// Advice for an unfinished hand. The hand and the table are one state, so that Undo takes back a whole discard.

import { handEditor } from "../entry/editor.js";
import { History } from "../entry/history.js";
import { impossibility, misfitOf } from "../entry/misfit.js";
import { readOwnSpelling } from "../entry/reading.js";
import { readAddress, writeAddress } from "../shared/address.js";
import { askOnce, settled, turns } from "../shared/api.js";
import { byId, fill, fillOnChange, h, notice } from "../shared/dom.js";
import { reloadOnChange } from "../shared/kept.js";
import { asCounted, EMPTY_HAND, sizeOf, spellHand } from "../shared/notation.js";
import { DEFAULT_RULESET, rulesetPicker } from "../shared/rulesets.js";
import { capital, WINDS } from "../shared/words.js";
import { adviser } from "./asking.js";
import { discard, draw, withLastTile } from "./moves.js";
import { headline, nextView, routesView } from "./views.js";
import { showVisible } from "./visible.js";

const NEW_HAND = { hand: EMPTY_HAND, dora: "", ura: "", visible: "" };

const given = readAddress();
const fromAddress = (...keys) => Object.fromEntries(keys.map((key) => [key, given[key] ?? ""]));
const history = new History({ ...NEW_HAND, ...fromAddress("seat", "round", "dora", "ura", "visible") });
let unreadHand = (given.hand ?? "").trim(); // the address keeps it until there is a hand in its place
let chosen = { ruleset: given.ruleset || DEFAULT_RULESET, options: given.options };
let rules = null; // what /ui/rules says of those
let asked = null; // the last question, as text
let advice = null;
let areAllShown = false;

const state = () => ({ ...history.present, hand: withLastTile(asCounted(history.present.hand, rules), rules) });

function change(changes, run) {
  if (!changes) return;
  if (changes.hand) unreadHand = "";
  history.change(changes, run);
  show();
}

/** A double tap must not play a second move on advice that was for the hand before. */
const whenCurrent = (move) => (tile) => advice && change(move(tile, state(), rules));

const act = {
  draw: whenCurrent(draw),
  discard: whenCurrent(discard),
  undo() {
    history.undo();
    show();
  },
  showAll() {
    areAllShown = true;
    showNext();
  },
};

const summary = h("div", { role: "status" });
const toAdvice = h("button.bare", { onclick: () => byId("advised").scrollIntoView() }, "Advice ↓");
const bar = h("div.summary", summary, toAdvice);
const editor = handEditor({ change, undo: act.undo, clear: () => change(NEW_HAND), accept }, bar);

/** A text may state the winds too. */
function accept({ hand, stated }) {
  const winds = Object.entries(stated ?? {}).filter(([key]) => key === "seat" || key === "round");
  return impossibility(hand, rules) ?? change({ hand, ...Object.fromEntries(winds) });
}

// Asking

const setBusy = (busy) => (document.querySelector("main").ariaBusy = busy);

function sumUp(text, tone = "plain") {
  bar.dataset.tone = tone;
  toAdvice.hidden = tone === "plain";
  fill(summary, text);
}

function showInstead(text, tone) {
  sumUp(text, tone);
  fill(byId("next"), tone === "bad" ? notice(text, "bad") : h("p.muted", text));
  fill(byId("routes"));
  setBusy(false);
}

function showNext() {
  fill(byId("next"), nextView(advice, { hand: state().hand, rules, areAllShown, canUndo: history.canUndo }, act));
}

const askAbout = adviser((route, { answer, problem, lost }) => {
  byId("advised").classList.remove("stale");
  if (problem) {
    if (lost) asked = null;
    const again = lost && h("button", { onclick: show }, "Try again");
    if (route === "advice") showInstead(capital(problem), "bad");
    fill(byId("routes"), route === "routes" && notice(capital(problem), "bad"), again);
    return setBusy(false);
  }
  // The routes decide between discards that are otherwise equal. Nothing else is drawn again under the thumb.
  const hasChanged = JSON.stringify(answer.discards) !== JSON.stringify(advice?.discards);
  advice = answer;
  sumUp(headline(advice), "good");
  if (hasChanged) showNext();
  fill(byId("routes"), route === "routes" ? routesView(answer, chosen) : h("p.muted", "Looking for routes to a legal win…"));
  setBusy(route === "advice");
});

/** The state as the address and the handlers take it, without what these rules have no use for. */
function asCase() {
  const { hand, seat, round, dora, ura, visible } = state();
  return {
    ...chosen,
    hand: spellHand(hand),
    unnamed_flowers: hand.unnamed,
    ...(rules.seated && { seat, round }),
    ...(rules.uses.includes("dora") && { dora, ura }),
    visible,
  };
}

function advise() {
  const question = Object.fromEntries(Object.entries(asCase()).filter(([, value]) => value));
  if (JSON.stringify(question) === asked) return;
  [asked, advice, areAllShown] = [JSON.stringify(question), null, false];

  const { hand } = state();
  const misfit = misfitOf({ ...state(), seat: question.seat, self_draw: true }, rules);
  const isReady = !misfit && sizeOf(hand) >= rules.tiles - 1;
  askAbout(isReady ? question : null);
  byId("advised").classList.toggle("stale", isReady);
  if (misfit) return showInstead(misfit, "bad");
  if (!isReady) return showInstead(`${sizeOf(hand)} of ${rules.tiles - 1} tiles, or ${rules.tiles} with the one just drawn.`);
  sumUp("Working it out…");
  setBusy(true);
}

// Showing

function showWinds() {
  const menu = (name, title, winds) => {
    const onchange = ({ target }) => change({ [name]: target.value });
    return h("label", title, h("select", { name, onchange }, winds.map((wind) => h("option", { value: wind }, WINDS[wind]))));
  };
  const menus = () => rules.seated && [menu("seat", "Seat", rules.seats), menu("round", "Round", Object.keys(WINDS))];
  fillOnChange(byId("winds"), [rules.seated, rules.seats], menus);
  for (const select of byId("winds").querySelectorAll("select")) select.value = state()[select.name] || "E";
}

/** Options come with the address, from the scorer. */
function showOptions() {
  const badges = Object.entries(chosen.options).map(([name, value]) => [h("span.badge", `${name}: ${value}`), " "]);
  const onclick = () => choose({ ...chosen, options: {} });
  fill(byId("changed"), badges.length > 0 && [badges, h("button", { onclick }, "Back to the preset")]);
}

function show() {
  editor.show({ state: state(), rules, canUndo: history.canUndo });
  showWinds();
  showVisible(state(), rules, change);
  showOptions();
  writeAddress({ ...asCase(), ...(unreadHand && { hand: unreadHand }) });
  advise();
}

function start() {
  fill(byId("entry"), editor.element);
  const hand = readOwnSpelling(unreadHand, rules);
  if (hand) {
    history.present = { ...history.present, hand: { ...hand, unnamed: Number(given.unnamed_flowers) || 0 } };
    unreadHand = "";
  }
  show();
  if (unreadHand) editor.box.enter(unreadHand);
}

const newTurn = turns();

function takeRules(next, described) {
  const isFirst = !rules;
  [chosen, rules] = [next, described];
  if (isFirst) return start();
  show();
  editor.box.readAgain();
}

/** Rules that cannot be had leave the page as it was. */
async function choose(next) {
  const isNewest = newTurn();
  // The keypad first has the preset's keys, which need no engine. A bad option is refused with the advice.
  const { answer: preset, problem } = await settled(askOnce("/ui/rules", { ...next, options: {} }));
  if (!isNewest()) return;
  fill(byId("trouble"), problem && capital(problem));
  if (preset) takeRules(next, preset);
  picker.value = rules?.name ?? "";
  if (problem) return setBusy(false);
  const { answer: changed } = await settled(askOnce("/ui/rules", next));
  if (isNewest() && changed && changed !== preset) takeRules(next, changed);
}

const picker = rulesetPicker((ruleset) => choose({ ruleset, options: {} }));
reloadOnChange(() => [chosen.ruleset]);
addEventListener("online", () => choose(chosen));
choose(chosen);
