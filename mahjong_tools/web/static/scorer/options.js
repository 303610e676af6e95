// The ruleset's options. Only those that differ from the preset's are kept in the state.

import { byId, fillOnChange, h } from "../shared/dom.js";
import { spoken } from "../shared/words.js";

const form = byId("options-form");

function control({ name, value, choices }, preset) {
  if (preset.table_options.includes(name)) {
    // One of the named tables, or points of one's own.
    const named = h("datalist", { id: `tables-${name}` }, choices.map((one) => h("option", one)));
    return [h("input", { name, list: named.id }), named];
  }
  if (choices.length) return h("select", { name }, choices.map((one) => h("option", String(one))));
  return h("input", { name, type: { boolean: "checkbox", number: "number" }[typeof value] ?? "text" });
}

function rows(preset) {
  const row = (option) => {
    const doubt = option.unconfirmed && [" ", h("span.badge", "unconfirmed")];
    return h("label", h("span", spoken(option.name), doubt, h("small", option.about)), control(option, preset));
  };
  return [preset.options.map(row), h("button", { type: "reset" }, "Back to the preset")];
}

/** Read from the whole form, since the change before this one may not have reached the state. */
function differing(preset) {
  const settings = preset.options.flatMap(({ name, value: usual }) => {
    const input = form.elements.namedItem(name);
    const value = input.type === "checkbox" ? String(input.checked) : input.value.trim();
    return value === "" || value === String(usual) ? [] : [[name, value]];
  });
  return Object.fromEntries(settings);
}

/** `preset` describes the ruleset with no option changed. */
export function showOptions({ state, rules, preset }, act) {
  const changed = Object.keys(state.options).length;
  byId("options").hidden = preset.options.length + changed === 0;
  byId("options-changed").textContent = changed ? `${changed} changed` : "";
  fillOnChange(form, preset.name, () => rows(preset));
  for (const { name, value } of rules.options) {
    const input = form.elements.namedItem(name);
    if (input.type === "checkbox") input.checked = value;
    else input.value = state.options[name] ?? value;
  }
  form.onchange = () => act.setRules(state.ruleset, differing(preset));
  form.onreset = (event) => {
    event.preventDefault();
    act.setRules(state.ruleset, {});
  };
  form.onsubmit = (event) => event.preventDefault();
}
