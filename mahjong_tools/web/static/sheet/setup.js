// The form for a game's names and rules.

import { button, field, form, menu, offer, part, plain } from "../event/controls.js";
import { askOnce, settled, turns } from "../shared/api.js";
import { fill, h, notice } from "../shared/dom.js";
import { rulesetChoices } from "../shared/rulesets.js";
import { capital, spoken, WINDS } from "../shared/words.js";
import { fileName } from "./game.js";

// The options that say how long a game is. They stand apart from the many that a table seldom changes.
const LENGTHS = ["rounds", "length", "deals"];
const NO_GAME = "These rules score hands only: they have no game to keep.";
const YES_OR_NO = [["true", "Yes"], ["false", "No"]];

/** The rules that a sheet's file can name: those that are installed, and files. An event's own are neither. */
export function rulesMenu(wanted) {
  const select = h("select", { name: "ruleset", "aria-label": "Rules", required: true }, rulesetChoices());
  for (const option of [...select.options]) {
    if (!/^\S+$|\.\w+$/.test(option.value)) option.remove();
  }
  select.value = wanted.find((name) => [...select.options].some(({ value }) => value === name)) ?? "";
  return h("label.field", h("span", "Rules"), select);
}

function optionField({ name, value, about, choices, unconfirmed }, preset, chosen = String(value)) {
  const [label, key] = [spoken(name), `option-${name}`];
  const isOpen = preset.table_options.includes(name); // one of the named tables, or points of one's own
  const listed = typeof value === "boolean" ? [...YES_OR_NO] : isOpen ? [] : plain(choices.map(String));
  if (listed.length && !listed.some(([one]) => one === chosen)) listed.push([chosen, chosen]);
  const control = listed.length
    ? menu(label, key, listed, { chosen })
    : field(label, key, { value: chosen, placeholder: String(value), list: isOpen && `${key}-choices` });
  const suggestions = isOpen && h("datalist", { id: `${key}-choices` }, choices.map((one) => h("option", one)));
  return h("div.option", control, suggestions, h("small", about, unconfirmed && [" ", h("span.badge", "unconfirmed")]));
}

function optionFields(preset, chosen) {
  const fieldOf = (option) => optionField(option, preset, chosen[option.name]);
  const others = preset.options.filter(({ name }) => !LENGTHS.includes(name));
  const changed = others.filter(({ name }) => name in chosen).length;
  const title = changed ? `Rule options, ${changed} changed` : "Rule options";
  return [
    preset.options.filter(({ name }) => LENGTHS.includes(name)).map(fieldOf),
    others.length > 0 && h("details", h("summary", title), h("div.stack", others.map(fieldOf))),
  ];
}

/** Only the options that differ from the preset's. */
function optionsIn(data, preset) {
  const typed = preset.options.map(({ name, value }) => [name, data.get(`option-${name}`).trim(), String(value)]);
  return Object.fromEntries(typed.filter(([, text, usual]) => text && text !== usual));
}

const oneLine = (text) => text.trim().replace(/\s+/g, " ");

/**
 * It starts from a `sheet`, with that game's copy of `house` rules, or else from the first of the `fallbacks`
 * that is on offer. `send` gets the heading of a sheet: its rules, options, title and players.
 */
export function setupForm({ heading, action, sheet, house, fallbacks = [], send, cancel }) {
  const own = fileName(sheet.ruleset);
  const rules = rulesMenu([own, ...fallbacks]);
  if (house && rules.control.value !== own) rules.control.prepend(h("option", { selected: true }, own));
  const [about, options] = [h("div"), h("div.stack")];
  const nameField = (wind, at) =>
    field(wind, "player", { required: true, maxlength: 100, autocapitalize: "words", value: sheet.players[at] });
  const names = Object.values(WINDS).map((wind, at) => part(nameField(wind, at)));
  const submit = h("button.primary", action);
  const newTurn = turns();
  let preset;

  async function showRules() {
    const [ruleset, isNewest] = [rules.control.value, newTurn()];
    submit.disabled = true;
    if (!ruleset) return;
    const copy = house && ruleset === own && { house: { [own]: house } };
    const { answer, problem } = await settled(askOnce("/ui/rules", { ruleset, options: {}, ...copy }));
    if (!isNewest()) return;
    preset = answer;
    submit.disabled = !preset?.seated;
    fill(options, preset?.seated && optionFields(preset, ruleset === own ? sheet.options : {}));
    if (!preset) return fill(about, notice(capital(problem), "bad"), button("Try again", showRules));
    fill(about, preset.seated ? h("small", preset.about) : notice(NO_GAME));
    names.forEach((name, at) => offer(name, at < preset.seats.length));
  }

  const read = (data) => ({
    ruleset: data.get("ruleset") === own ? sheet.ruleset : data.get("ruleset"),
    options: optionsIn(data, preset),
    title: oneLine(data.get("title")),
    players: data.getAll("player").map(oneLine),
  });
  rules.control.addEventListener("change", showRules);
  showRules();
  return form(
    (data) => send(read(data)),
    h("h2.title", heading),
    [rules, about],
    h("fieldset", h("legend", "The players, as they sit at the first deal"), h("div.names", names)),
    options,
    field("Title, if you like", "title", { value: sheet.title, maxlength: 200, autocapitalize: "sentences" }),
    h("p.notice.bad.refusal", { role: "alert" }),
    h("div.buttons", submit, cancel && button("Cancel", cancel)),
  );
}
