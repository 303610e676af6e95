// The event's rules, their options, and what a place earns.

import { field, menu, plain } from "../event/controls.js";
import { suggestions, tick } from "../event/steps.js";
import { askOnce, settled, turns } from "../shared/api.js";
import { fill, h, notice } from "../shared/dom.js";
import { DEFAULT_RULESET, rulesetChoices } from "../shared/rulesets.js";
import { capital, spoken } from "../shared/words.js";

// Any event may set these, whether or not its rules have them.
const PRIZES = [
  { name: "uma", about: "Added to each place's result, first place first, as 15/5/-5/-15." },
  { name: "table-points", about: "Players rank by these, first place first, as 4/2/1/0." },
].map((prize) => ({ ...prize, value: "", choices: [] }));

function control({ name, value, choices }, isOpenEnded) {
  const [label, key] = [spoken(name), `option ${name}`];
  if (typeof value === "boolean") return tick(label, key, { checked: value });
  if (choices.length && !isOpenEnded) return menu(label, key, plain(choices.map(String)), { chosen: String(value) });
  const list = suggestions(`choices-${name}`, choices);
  return [field(label, key, { value, list: list.id }), list];
}

/** `chosen()` gives the `ruleset`, and the `options` that differ from its own. */
export function rulesFields() {
  const [picker, rows, count] = [h("select", { "aria-label": "Rules" }, rulesetChoices()), h("div.stack"), h("span.badge")];
  const newTurn = turns();
  let offered = [];

  const changed = () =>
    offered.flatMap(({ name, value }) => {
      const input = picker.form.elements.namedItem(`option ${name}`);
      const text = input.type === "checkbox" ? String(input.checked) : input.value.trim();
      return text && text !== String(value) ? [[name, text]] : [];
    });

  async function showOptions() {
    const isNewest = newTurn();
    offered = [];
    fill(rows);
    fill(count);
    const { answer, problem } = await settled(askOnce("/ui/rules", { ruleset: picker.value, options: {} }));
    if (!isNewest()) return;
    if (problem) return fill(rows, notice(capital(problem), "bad"));
    const isDeclared = (prize) => answer.options.some((option) => option.name === prize.name);
    offered = [...answer.options, ...PRIZES.filter((prize) => !isDeclared(prize))];
    const about = (option) => h("small", option.about, option.unconfirmed && " Unconfirmed.");
    const row = (option) => h("div", control(option, answer.table_options.includes(option.name)), about(option));
    fill(rows, offered.map(row));
  }

  picker.value = DEFAULT_RULESET;
  picker.addEventListener("change", showOptions);
  rows.addEventListener("input", () => fill(count, changed().length > 0 && `${changed().length} changed`));
  showOptions();
  return {
    elements: [h("label.field", h("span", "Rules"), picker), h("details", h("summary", "Rule options ", count), rows)],
    chosen: () => ({ ruleset: picker.value, options: Object.fromEntries(changed()) }),
  };
}
