// The rule book: the patterns of a ruleset, searched as one types.

import { readAddress, writeAddress } from "../shared/address.js";
import { askOnce, settled, turns } from "../shared/api.js";
import { byId, fill, h, notice } from "../shared/dom.js";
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
const newTurn = turns();
let entries = [];

/** Without case, accents or hyphens, so that "toi-toi" finds "Toitoi". */
const folded = (text) => text.normalize("NFKD").toLowerCase().replace(/[\p{M}'’-]/gu, "");

function entryOf(pattern, rules) {
  const body = h("div.entry");
  const element = h("details", { name: "pattern", ontoggle: () => toggled(pattern, element, body, rules) }, summaryView(pattern), body);
  const words = [pattern.id, pattern.name, ...Object.values(pattern.names), ...pattern.aliases, pattern.about, pattern.section];
  return { id: pattern.id, section: pattern.section, element, text: folded(words.join(" ")) };
}

async function toggled({ id }, element, body, rules) {
  if (element.open) state.pattern = id;
  else if (state.pattern === id) state.pattern = "";
  writeAddress(state);
  if (!element.open) return;
  const { answer, problem } = await settled(askOnce("/ui/pattern", { ...rules, pattern: id }));
  fill(body, problem ? notice(capital(problem), "bad") : entryView(answer, rules, turnTo));
  if (element.open) element.scrollIntoView({ block: "nearest" });
}

function filter(text) {
  state.q = text;
  const words = folded(state.q).split(/\s+/);
  for (const { element, text } of entries) element.hidden = !words.every((word) => text.includes(word));
  for (const heading of byId("patterns").querySelectorAll("h2.section")) {
    heading.hidden = entries.every(({ section, element }) => section !== heading.textContent || element.hidden);
  }
  const shown = entries.filter(({ element }) => !element.hidden).length;
  byId("count").textContent = shown === entries.length ? `${shown} patterns` : `${shown} of ${entries.length}`;
  if (search.value !== text) search.value = text;
  writeAddress(state);
}

function turnTo(id) {
  const element = entries.find((entry) => entry.id === id)?.element;
  if (!element) return;
  if (element.hidden) filter("");
  element.open = true;
  element.firstChild.focus({ preventScroll: true });
  element.scrollIntoView({ block: "nearest" });
}

/** The lines of a card stand under their sections. */
const withHeading = ({ section, element }, at) => [section && section !== entries[at - 1]?.section && h("h2.section", section), element];

async function load() {
  const isNewest = newTurn();
  const rules = { ruleset: state.ruleset, options: state.options };
  const { answer, problem } = await settled(Promise.all([askOnce("/ui/rules", rules), askOnce("/ui/patterns", rules)]));
  if (!isNewest()) return;
  const [about = {}, { patterns = [] } = {}] = answer ?? [];
  const changed = Object.entries(rules.options).map(([name, value]) => [" ", h("span.badge", `${name}: ${value}`)]);
  picker.value = about.name ?? "";
  fill(byId("title"), about.title ?? "Rule book");
  fill(byId("about"), about.about, changed);
  entries = patterns.map((one) => entryOf(one, rules));
  fill(byId("patterns"), problem ? notice(capital(problem), "bad") : entries.map(withHeading));
  filter(state.q);
  turnTo(state.pattern);
  document.querySelector("main").ariaBusy = false;
}

search.addEventListener("input", () => filter(search.value));
load();
