// The ruleset's options. Only those that differ from the preset's are kept in the state.

import { byId, changeOnPause, fillOnChange, h, showValue } from "../shared/dom.js";
import { capital, spoken, WINDS } from "../shared/words.js";

const SUITS = { m: "Characters", p: "Dots", s: "Bamboo" };
const OWN_TABLE = "";
const YES = /^(true|yes|on|y|1)$/i;

const form = byId("options-form");
changeOnPause(form);

const choiceName = (choice) => ({ ...WINDS, ...SUITS })[choice] ?? spoken(String(choice));
const choicesView = (choices) => choices.map((one) => h("option", { value: String(one) }, choiceName(one)));

function control({ name, value, choices }, preset) {
  if (preset.table_options.includes(name)) {
    // The menu only fills the field, which is shown for points of one's own.
    const field = h("input", { name, hidden: true, "aria-label": `Your own ${name}`, placeholder: "1,2,4,8" });
    function onchange(event) {
      const isOwn = event.target.value === OWN_TABLE;
      field.hidden = !isOwn;
      field.value = event.target.value;
      if (!isOwn) return;
      event.stopPropagation(); // there is nothing to send yet
      field.focus();
    }
    const menu = h("select", { onchange }, choicesView(choices), h("option", { value: OWN_TABLE }, "Your own…"));
    return h("span.table", menu, field);
  }
  if (choices.length) return h("select", { name }, choicesView(choices));
  if (typeof value === "boolean") return h("input", { name, type: "checkbox" });
  // Not of the type `number`, which would pass a slip off as an empty field.
  return h("input", { name, inputmode: typeof value === "number" && "numeric" });
}

function rows(preset) {
  const row = (option) => {
    const doubt = option.unconfirmed && [" ", h("span.badge", "unconfirmed")];
    return h("label", h("span", spoken(option.name), doubt), control(option, preset), h("small", option.about));
  };
  return [preset.options.map(row), h("button", { type: "reset" }, "Back to the preset")];
}

function differing(preset) {
  const settings = preset.options.flatMap(({ name, value: usual }) => {
    const input = form.elements.namedItem(name);
    const value = input.type === "checkbox" ? String(input.checked) : input.value.trim();
    return value === "" || value === String(usual) ? [] : [[name, value]];
  });
  return Object.fromEntries(settings);
}

function showOption(input, value, choices) {
  if (input.type === "checkbox") input.checked = YES.test(value);
  else if (showValue(input, value) && input.parentElement.matches(".table")) {
    input.hidden = choices.includes(value);
    input.previousElementSibling.value = input.hidden ? value : OWN_TABLE;
  }
}

/** `preset` describes the ruleset with no option changed. Options that were refused stay in the form, to be mended. */
export function showOptions({ state, preset, wanted }, act) {
  const { options, problem } = wanted?.ruleset === state.ruleset ? wanted : state;
  const changed = Object.keys(options).length;
  byId("options").hidden = !preset || preset.options.length + changed === 0;
  if (!preset) return;
  byId("options-changed").textContent = changed ? `${changed} changed` : "";
  byId("options-problem").textContent = capital(problem ?? "");
  fillOnChange(form, preset.name, () => rows(preset));
  for (const { name, value, choices } of preset.options) {
    showOption(form.elements.namedItem(name), String(options[name] ?? value), choices);
  }
  form.onchange = () => act.setRules({ ruleset: state.ruleset, options: differing(preset) });
  form.onreset = (event) => {
    event.preventDefault();
    delete form.dataset.shape; // a field that was emptied or half typed starts afresh too
    act.setRules({ ruleset: state.ruleset, options: {} });
  };
  form.onsubmit = (event) => event.preventDefault();
}
