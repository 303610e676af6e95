// The menu of rulesets.

import { askOnce } from "./api.js";
import { byId, fill, h } from "./dom.js";

const MENU = await askOnce("/ui/rulesets");

export const DEFAULT_RULESET = MENU.default;

export const rulesetChoices = () =>
  MENU.groups.map(({ title, rulesets }) =>
    h("optgroup", { label: title }, rulesets.map((one) => h("option", { value: one.name }, one.title))),
  );

/** Puts the menu into the masthead. */
export function rulesetPicker(choose) {
  const onchange = () => choose(picker.value);
  const picker = h("select", { "aria-label": "Ruleset", onchange }, rulesetChoices());
  fill(byId("masthead-slot"), picker);
  return picker;
}
