// Getting the description of the rules that a state names.

import { askOnce } from "../shared/api.js";
import { askAtStart } from "../shared/outage.js";
import { DEFAULT_RULESET } from "../shared/rulesets.js";

/** The `rules` with their options, and the `preset` that those vary. */
export async function loadRules({ ruleset, options }) {
  const preset = await askOnce("/ui/rules", { ruleset, options: {} });
  return { preset, rules: await askOnce("/ui/rules", { ruleset, options }) };
}

/**
 * Rules to draw the keys from, without waiting for the engine to apply options. Under a ruleset that
 * we do not have, another stands in: the tiles are shown, and nothing is scored.
 */
export async function rulesToStartWith(ruleset) {
  const plain = (name) => askAtStart("/ui/rules", { ruleset: name, options: {} });
  const preset = await plain(ruleset).catch(() => null);
  const rules = preset ?? (await plain(DEFAULT_RULESET));
  return { preset, rules };
}
