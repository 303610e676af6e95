// The menu of rulesets.

import { byId, fill, h } from "./dom.js";
import { keptRules } from "./kept.js";
import { askAtStart } from "./outage.js";

const MENU = await askAtStart("/ui/rulesets");

export const DEFAULT_RULESET = MENU.default;

function groups() {
  const kept = Object.keys(keptRules()).map((name) => ({ name, title: name }));
  return kept.length ? [{ title: "On this device", rulesets: kept }, ...MENU.groups] : MENU.groups;
}

export const rulesetChoices = () =>
  groups().map(({ title, rulesets }) =>
    h("optgroup", { label: title }, rulesets.map((one) => h("option", { value: one.name }, one.title))),
  );

/** Puts the menu into the masthead. */
export function rulesetPicker(choose) {
  const onchange = () => choose(picker.value);
  const picker = h("select", { "aria-label": "Ruleset", onchange }, rulesetChoices());
  fill(byId("masthead-slot"), picker);
  return picker;
}
