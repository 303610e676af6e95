// House rules: a file is opened, pasted or typed, checked by the engine, and only then kept.

import { askOnce, settled, turns } from "../shared/api.js";
import { isolatedText } from "../shared/direction.js";
import { byId, fill, h, notice } from "../shared/dom.js";
import { keepRules, keptRules } from "../shared/kept.js";
import { number } from "../shared/words.js";
import { bytesIn, checked, MOST_BYTES, saveAsFile, textOf } from "./files.js";
import * as stored from "./stored.js";
import { findingView, keptNotice, keptView } from "./views.js";

const NO_ROOM = "This browser has no room for that, or forbids storage. Save the rules as a file instead.";
const fields = { name: byId("name"), text: byId("text") };
const newTurn = turns();
let { from } = stored.readDraft();
let untouchedExample = "";

const draft = () => ({ name: fields.name.value, text: fields.text.value, from });
const confirmed = (question) => confirm(isolatedText(question));
const isKept = (text) => Object.values(keptRules()).includes(text);

function setBusy(busy) {
  document.querySelector("main").ariaBusy = busy;
}

// The editor

function saveDraft() {
  const { text } = draft();
  const isSafe = stored.writeDraft(draft());
  const state = isKept(text) ? "Kept." : isSafe ? "A draft, not in use yet." : "Not stored: a reload will lose it.";
  fill(byId("status"), text && `${state} `, `${number(bytesIn(text))} of at most ${number(MOST_BYTES)} bytes.`);
}

/** What was found, or is being looked for, holds only for the text as it was. */
function forgetOutcome() {
  newTurn();
  setBusy(false);
  fill(byId("outcome"));
}

function write({ name = "", text = "", from: edited = "" }) {
  [fields.name.value, fields.text.value, from] = [name, text, edited];
  saveDraft();
}

/** Puts another text into the editor, unless that would lose work that the player wants. */
function begin(next) {
  const { text } = draft();
  const isWork = text.trim() && !isKept(text) && ![next.text, untouchedExample].includes(text);
  if (isWork && !confirmed("The text in the editor is not kept. Let it go?")) return false;
  forgetOutcome();
  write(next);
  fields.text.scrollTop = 0;
  return true;
}

function goToLine(line) {
  const lines = fields.text.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, one) => sum + one.length + 1, 0);
  fields.text.setSelectionRange(start, start); // focus scrolls to a caret, but not to a selection
  fields.text.focus();
  fields.text.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
}

function tell(...content) {
  fill(byId("outcome"), content);
  byId("outcome").scrollIntoView({ block: "nearest" });
}

/** The answer, or nothing if it was refused or the player has moved on. A refusal may name a line of `text`. */
async function awaited(promise, text = "") {
  const isNewest = newTurn();
  setBusy(true);
  fill(byId("outcome"), h("p.muted", "Reading…"));
  const { answer, problem } = await settled(promise);
  if (!isNewest()) return null;
  forgetOutcome();
  if (problem) tell(findingView(problem, "bad", text, goToLine));
  return answer ?? null;
}

const warningsView = ({ warnings }, text) => warnings.map((one) => findingView(one, "warn", text, goToLine));

async function checkAndKeep() {
  const { text } = draft();
  const rules = await awaited(checked(draft()), text);
  if (!rules) return;
  const { name } = rules;
  const replacesOthers = name !== from && ![undefined, text].includes(keptRules()[name]);
  if (replacesOthers && !confirmed(`Other rules are kept as ${name}. Replace them?`)) {
    return tell(notice("Not kept. Choose another name to keep both."));
  }
  const isDone = store(() => {
    if (replacesOthers) stored.remove(name);
    keepRules(name, text);
  });
  if (!isDone) return;
  write({ name, text, from: name });
  tell(keptNotice(rules), warningsView(rules, text));
}

async function openFile(file) {
  const text = await awaited(textOf(file));
  if (text !== null && begin({ name: file.name, text })) await checkAndKeep();
}

async function takeExample(ruleset) {
  const example = await awaited(askOnce("/ui/house-example", { ruleset }));
  if (example && begin({ ...example, name: stored.freeName(example.name, keptRules()) })) untouchedExample = example.text;
}

// The kept rules

/** Makes a change to what is stored, and says whether it could. */
function store(change) {
  try {
    change();
    return true;
  } catch {
    tell(notice(NO_ROOM, "bad"));
    return false;
  } finally {
    showKept();
  }
}

function storeAfresh(change) {
  forgetOutcome();
  store(change);
  saveDraft();
}

const act = {
  async edit(name) {
    const text = keptRules()[name];
    if (!begin({ name, text, from: name })) return;
    byId("editor").scrollIntoView();
    const rules = await awaited(checked({ name, text }), text);
    if (rules) fill(byId("outcome"), warningsView(rules, text));
  },
  save: (name) => saveAsFile(name, keptRules()[name]),
  remove: (name) => storeAfresh(() => stored.remove(name)),
  bringBack: (name) => storeAfresh(() => stored.bringBack(name)),
  deleteForGood(name) {
    if (confirmed(`Delete ${name}? It cannot be brought back.`)) store(() => stored.deleteForGood(name));
  },
};

function showKept() {
  fill(byId("kept"), keptView(Object.keys(keptRules()), Object.keys(stored.removedRules()), act));
}

async function offerExamples() {
  const { answer: menu = { groups: [] } } = await settled(askOnce("/ui/rulesets"));
  const installed = menu.groups.filter(({ title, rulesets }) => rulesets[0].name.split(":")[0] === title);
  const choices = ({ title, rulesets }) =>
    h("optgroup", { label: title }, rulesets.map((one) => h("option", { value: one.name }, one.title)));
  fill(byId("example"), h("option", { value: "" }, "Examples"), installed.map(choices));
}

byId("editor").onsubmit = (event) => {
  event.preventDefault();
  checkAndKeep();
};
for (const field of Object.values(fields)) {
  field.oninput = () => {
    if (!byId("outcome").querySelector(".finding")) forgetOutcome(); // findings stay in view while they are mended
    saveDraft();
  };
}
byId("open").onclick = () => byId("file").click();
byId("file").onchange = ({ target }) => {
  if (target.files.length) openFile(target.files[0]);
  target.value = ""; // so that the same file, once mended, can be opened again
};
byId("example").onchange = ({ target }) => {
  takeExample(target.value);
  target.value = "";
};
byId("save").onclick = () => saveAsFile(draft().name.trim(), draft().text);
byId("new").onclick = () => begin({});
addEventListener("storage", showKept);

write(stored.readDraft());
showKept();
await offerExamples();
setBusy(false);
