// The rule book: the patterns of a ruleset, searched as one types.

import { readAddress, writeAddress } from "../shared/address.js";
import { askOnce, turns } from "../shared/api.js";
import { byId, fill, h, notice } from "../shared/dom.js";
import { reloadOnChange } from "../shared/kept.js";
import { untilAnswered } from "../shared/outage.js";
import { DEFAULT_RULESET, rulesetPicker } from "../shared/rulesets.js";
import { capital } from "../shared/words.js";
import { entryView, summaryView } from "./entry.js";

const { ruleset, options, q = "", pattern = "" } = readAddress();
const state = { ruleset: ruleset || DEFAULT_RULESET, options, q, pattern };
const search = byId("search");
const picker = rulesetPicker((name) => {
  Object.assign(state, { ruleset: name, options: {}, pattern: "" });
  load();
});
const [newTurn, newSearchTurn] = [turns(), turns()];
let entries = [];

function entryOf(pattern, rules) {
  const body = h("div.entry");
  const element = h("details", { name: "pattern", ontoggle: () => toggled(pattern, element, body, rules) }, summaryView(pattern), body);
  return { id: pattern.id, section: pattern.section, element };
}

async function toggled({ id }, element, body, rules) {
  if (element.open) state.pattern = id;
  else if (state.pattern === id) state.pattern = "";
  writeAddress(state);
  if (!element.open) return;
  const showProblem = (problem) => fill(body, notice(capital(problem), "bad"));
  const isWanted = () => element.open && element.isConnected;
  const outcome = await untilAnswered(() => askOnce("/ui/pattern", { ...rules, pattern: id }), isWanted, showProblem);
  if (!outcome) return;
  if (outcome.problem) showProblem(outcome.problem);
  else fill(body, entryView(outcome.answer, rules, turnTo));
  element.scrollIntoView({ block: "nearest" });
}

/** Only the handlers can match a name in another script, or another ruleset's name. */
async function find(text) {
  const isNewest = newSearchTurn();
  state.q = text;
  writeAddress(state);
  if (!text.trim() || entries.length === 0) return showFound(null);
  byId("count").textContent = "Searching…";
  const asking = () => askOnce("/ui/find", { ruleset: state.ruleset, options: state.options, q: text });
  const outcome = await untilAnswered(asking, isNewest, (problem) => showFound(null, problem));
  if (outcome) showFound(outcome.answer?.found, outcome.problem);
}

/** Without `ids`, all are shown. */
function showFound(ids, problem = "") {
  for (const { element, id } of entries) element.hidden = Boolean(ids) && !ids.includes(id);
  for (const heading of byId("patterns").querySelectorAll("h2.section")) {
    heading.hidden = entries.every(({ section, element }) => section !== heading.textContent || element.hidden);
  }
  byId("count").textContent = ids ? `${ids.length} of ${entries.length}` : `${entries.length} patterns`;
  byId("search-problem").textContent = capital(problem);
}

function turnTo(id) {
  const element = entries.find((entry) => entry.id === id)?.element;
  if (!element) return;
  if (element.hidden) {
    search.value = "";
    find("");
  }
  element.open = true;
  element.firstChild.focus({ preventScroll: true });
  element.scrollIntoView({ block: "nearest" });
}

/** The lines of a card stand under their sections. */
const withHeading = ({ section, element }, at) => [section && section !== entries[at - 1]?.section && h("h2.section", section), element];

async function load() {
  const rules = { ruleset: state.ruleset, options: state.options };
  const asking = () => Promise.all([askOnce("/ui/rules", rules), askOnce("/ui/patterns", rules)]);
  newSearchTurn();
  const isNewest = newTurn();
  const outcome = await untilAnswered(asking, isNewest, (problem) => showBook(rules, { problem }));
  if (!outcome) return;
  showBook(rules, outcome);
  await find(search.value);
  if (isNewest()) turnTo(state.pattern);
  document.querySelector("main").ariaBusy = false;
}

function showBook(rules, { answer, problem }) {
  const [about = {}, { patterns = [] } = {}] = answer ?? [];
  const changed = Object.entries(rules.options).map(([name, value]) => [" ", h("span.badge", `${name}: ${value}`)]);
  picker.value = about.name ?? rules.ruleset;
  fill(byId("title"), about.title ?? "Rule book");
  fill(byId("about"), about.about, changed);
  entries = patterns.map((one) => entryOf(one, rules));
  fill(byId("patterns"), problem ? notice(capital(problem), "bad") : entries.map(withHeading));
}

search.value ||= state.q;
search.addEventListener("input", () => find(search.value));
picker.value = state.ruleset;
reloadOnChange(() => [state.ruleset]);
load();
