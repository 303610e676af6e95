// The score sheet: what each tap does to the game, and drawing it.

import { button } from "../event/controls.js";
import { readAddress } from "../shared/address.js";
import { ask, settled } from "../shared/api.js";
import { isolatedText, knowNames } from "../shared/direction.js";
import { byId, fill, fillOnChange, notice } from "../shared/dom.js";
import { download } from "../shared/download.js";
import { DEFAULT_RULESET } from "../shared/rulesets.js";
import { capital } from "../shared/words.js";
import { boardView } from "./board.js";
import { buttonsView, lastChangeView, openButton } from "./buttons.js";
import { dealsView } from "./deals.js";
import { correctionForm, nextDealForm } from "./entering.js";
import { keptText, missingRulesForm, readFile, saveFile, sheetIn } from "./files.js";
import { begin, catchUp, change, fileName, game, redo, refresh, show, undo, update, viewOf } from "./game.js";
import { gamesView, titleOf } from "./games.js";
import { renamedLine } from "./names.js";
import { setupForm } from "./setup.js";
import { deleteGame, isStored, watchGames } from "./stored.js";

const NOT_STORED = "This browser has no room, or forbids storage. Save the game as a file, or a reload will lose it.";
const main = document.querySelector("main");
const address = readAddress();

// A form that stands in place of the game: {name: "new"}, {name: "setup"} or {name: "rules", file, wanted}.
let asking = null;
// Counts the times that the deal's form must be built anew from what is stored.
let formTurn = 0;
let wasUnscored = false;

// Doing

/** Says what went wrong: beside the buttons of a form that was sent, or else at the top. */
function complain(problem) {
  const place = main.querySelector('form[aria-busy="true"] .refusal') ?? byId("trouble");
  const startsWithFile = /^[^:,]*\.(ya?ml|json|txt)\b/i.test(problem);
  fill(place, startsWithFile ? problem : capital(problem));
  place.scrollIntoView({ block: "center" });
}

/** An action for a tap. Nothing else can be tapped until it is done; then the part with the id `shows` is in view. */
function action(work, shows = "top") {
  return async (...values) => {
    const [focused, seen] = [document.activeElement, game];
    for (const old of main.querySelectorAll("#trouble, .refusal")) fill(old);
    main.ariaBusy = main.inert = true;
    const { problem } = await settled((async () => work(...values))());
    main.ariaBusy = main.inert = false;
    if (game !== seen) formTurn++;
    draw();
    if (problem || !shows) focused.focus({ preventScroll: true });
    if (problem) complain(problem);
    else if (shows) goTo(byId(shows));
  };
}

function goTo(element) {
  element.focus({ preventScroll: true });
  if (element.id === "top") scrollTo(0, 0);
  else element.scrollIntoView();
}

/** Stores what is being typed, and leaves the form as it is. */
function keep(changes) {
  try {
    update(changes);
    drawWarnings();
  } catch (error) {
    formTurn++;
    draw();
    complain(error.message);
  }
}

const withDeals = (at, removed, ...lines) => ({ ...game.sheet, deals: game.sheet.deals.toSpliced(at, removed, ...lines) });

async function beginWith(sheet) {
  await begin(sheet, keptText(fileName(sheet.ruleset)));
  asking = null;
}

async function openFile(file, ruleset) {
  const { sheet, wanted } = await sheetIn(file, ruleset);
  if (sheet) await beginWith(sheet);
  else asking = { name: "rules", file, wanted };
}

async function changeSetup(heading) {
  const { sheet, house } = game;
  const form = viewOf(game)?.form ?? {};
  const deals = sheet.deals.map((line) => renamedLine(line, sheet.players, heading.players, form));
  const rules = house && heading.ruleset === sheet.ruleset ? house : keptText(fileName(heading.ruleset));
  await change("Names and rules changed", { sheet: { ...sheet, ...heading, deals }, house: rules });
  asking = null;
}

async function saveCorrection(line) {
  const { at, isNew } = game.correction;
  const what = `Deal ${at + 1} ${isNew ? "inserted" : "corrected"}`;
  await change(what, { sheet: withDeals(at, isNew ? 0 : 1, line), atStake: at + 1, clears: "correction" });
}

const act = {
  enter: action((line) => {
    const at = game.sheet.deals.length;
    return change(`Deal ${at + 1} entered`, { sheet: withDeals(at, 0, line), atStake: at + 1, clears: "draft" });
  }),
  keepDraft: (draft) => keep({ draft }),
  clearDraft: action(() => {
    if (!game.draft || confirm("Clear what is entered of this deal?")) update({ draft: null });
  }, "form"),

  correct: action((at) => update({ correction: { at, line: game.sheet.deals[at] } }), "form"),
  insert: action((at) => update({ correction: { at, line: {}, isNew: true } }), "form"),
  keepCorrection: (line) => keep({ correction: { ...game.correction, line } }),
  cancelCorrection: action(() => update({ correction: null })),
  saveCorrection: action(saveCorrection),
  remove: action(() => {
    const { at } = game.correction;
    return change(`Deal ${at + 1} removed`, { sheet: withDeals(at, 1), clears: "correction" });
  }),
  undo: action(undo),
  redo: action(redo),

  end: action(() => change("The game was ended", { sheet: { ...game.sheet, over: true } })),
  playOn: action(() => change("The game goes on", { sheet: { ...game.sheet, over: false } })),
  takeKeptRules: action(() => change("The house rules changed", { house: keptText(fileName(game.sheet.ruleset)) })),
  ask: action((form) => (asking = form)),
  begin: action((heading) => beginWith({ ...heading, deals: [], over: false })),
  changeSetup: action(changeSetup),

  save: action(() => saveFile(game), null),
  saveHouseRules: () => download(fileName(game.sheet.ruleset), game.house),
  chooseFile: () => byId("file").click(),
  openFile: action(async (file) => openFile(await readFile(file))),
  openUnder: action((ruleset) => openFile(asking.file, ruleset)),
  open: action((chosen) => {
    show(chosen);
    asking = null;
    check();
  }),
  delete: action(({ id, sheet }) => {
    if (confirm(isolatedText(`Delete the game of ${titleOf(sheet)}? It cannot be brought back.`))) deleteGame(id);
  }, null),
};

// Drawing

function askedForm() {
  const cancel = game && (() => act.ask(null));
  if (asking?.name === "rules") return missingRulesForm(asking, act.openUnder, () => act.ask(null));
  if (asking?.name === "setup") {
    return setupForm({ ...game, heading: "Names and rules", action: "Save", send: act.changeSetup, cancel });
  }
  // The same friends will likely play the same game again.
  const { ruleset, options } = game?.sheet ?? { ruleset: address.ruleset ?? "", options: address.options };
  const sheet = { ruleset, options, players: game?.sheet.players ?? [] };
  const fallbacks = [DEFAULT_RULESET];
  return setupForm({ sheet, fallbacks, heading: "A new game", action: "Start the game", send: act.begin, cancel });
}

function dealForm(view) {
  if (view && game.correction) return correctionForm(game, view, act);
  return view && !view.refused && nextDealForm(game, view, act);
}

function drawWarnings() {
  const name = game && !asking && fileName(game.sheet.ruleset);
  const areEdited = name && game.house && !game.correction && ![null, game.house].includes(keptText(name));
  const isLost = game && !isStored(game.id);
  const takeThem = button("Score by the new rules", act.takeKeptRules);
  fillOnChange(byId("warnings"), [isLost, areEdited, name], () => [
    isLost && notice(NOT_STORED, "bad"),
    areEdited && notice([`${name} has changed since this game began. `, takeThem]),
  ]);
}

/** House rules without a title have that of the ruleset which they extend, so their file is named too. */
function rulesInForce({ ruleset, options }, view) {
  const file = (!view || ruleset.includes(".")) && fileName(ruleset);
  const changed = Object.entries(options ?? {}).map((pair) => pair.join(": "));
  return [view?.rules.title, file, ...changed].filter(Boolean).join(" · ");
}

function draw() {
  if (!game && asking?.name !== "rules") asking = { name: "new" };
  const isPlaying = game && !asking;
  const view = isPlaying ? viewOf(game) : null;
  const canChange = isPlaying && !game.correction;
  if (game) knowNames(game.sheet.players);
  fill(byId("title"), (isPlaying && game.sheet.title) || "Score sheet");
  fill(byId("about"), isPlaying && rulesInForce(game.sheet, view));
  drawWarnings();
  fill(byId("board"), view && boardView(game.sheet, view, canChange && act.correct));
  fill(byId("last"), canChange && lastChangeView(game, view, act));
  const shape = isPlaying ? [formTurn, view?.form, view?.rules, view?.refused, view?.game.next] : asking;
  fillOnChange(byId("form"), shape, () => (isPlaying ? dealForm(view) : askedForm()));
  fill(byId("deals"), isPlaying && dealsView(game.sheet, view, canChange && view && act.correct));
  fill(byId("buttons"), isPlaying ? buttonsView(game, view, act) : openButton(act));
  fill(byId("games"), gamesView(isPlaying ? game.id : null, act));
}

/** What is stored is shown at once, and scored afresh as soon as the handlers answer. */
async function check() {
  const { id } = game;
  const before = JSON.stringify(viewOf(game));
  const { problem } = await settled(refresh());
  if (game?.id !== id) return;
  if (problem || wasUnscored) fill(byId("trouble"), problem && `The game cannot be scored just now: ${problem}`);
  wasUnscored = Boolean(problem);
  if (JSON.stringify(viewOf(game)) !== before) draw();
}

byId("file").onchange = ({ target }) => {
  if (target.files.length) act.openFile(target.files[0]);
  target.value = ""; // so that the same file, once mended, can be opened again
};

watchGames(() => {
  if (catchUp()) {
    formTurn++;
    if (asking?.name === "setup") asking = null; // it would put back what the other tab has changed
  }
  draw();
  if (game && (wasUnscored || !viewOf(game))) check();
});
addEventListener("online", () => game && check());
// A hand that is being typed joins the draft when its box is left.
addEventListener("pagehide", () => document.activeElement?.blur());

if (game) history.replaceState({ game: game.id }, "");
draw();
main.ariaBusy = false;
if (game) check();
else settled(ask("/ui/sheet-text", { sheet: { players: [] } })); // wakes the handlers while the names are typed
