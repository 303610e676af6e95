// Everything that the scorer shows follows from this state, which the address holds.

import { readAddress, writeAddress } from "../shared/address.js";
import { EMPTY_HAND, sizeOf, spellHand } from "../shared/notation.js";
import { DEFAULT_RULESET } from "../shared/rulesets.js";

/** What a new hand starts from. The rules and the winds outlast it. */
export const NEW_HAND = {
  hand: EMPTY_HAND,
  self_draw: false,
  discarder: "",
  liable: "",
  flags: [],
  dora: "",
  ura: "",
  honba: "",
  sticks: "",
  kita: "",
  flowers: "",
  dora_count: "",
  discards: "",
  claim: "",
};
const DEFAULTS = { ruleset: "", ...NEW_HAND, seat: "", round: "", options: {}, tab: "", also: "" };

const TRUTHS = new Map([["", false], ["false", false], ["0", false], ["true", true], ["1", true]]);

/**
 * The state that the address describes. Its hand is still text, in any notation. A key or a value
 * that we do not know is kept for the server to refuse: dropping it could change the score.
 */
export function stateFromAddress() {
  const { hand = "", unnamed_flowers = "0", self_draw = "", flags = "", ...rest } = readAddress();
  const state = {
    ...DEFAULTS,
    ...rest,
    ruleset: rest.ruleset || DEFAULT_RULESET,
    self_draw: TRUTHS.get(self_draw.toLowerCase()) ?? self_draw,
    flags: flags.split(",").filter(Boolean),
    tab: ["compare", "check"].includes(rest.tab) ? rest.tab : "",
  };
  const unnamed = /^\d*$/.test(unnamed_flowers) ? Number(unnamed_flowers) : unnamed_flowers;
  return { state, handText: hand, unnamed };
}

/** A full hand whose last tiles were a meld: which tile won is yet to be said. */
export const lacksWinner = (hand, rules) => sizeOf(hand) === rules.tiles && !hand.winning;

/** Whether there is a hand to score: a full one, or one that waits for its winning tile. */
export const isReady = (hand, rules) =>
  sizeOf(hand) >= rules.tiles - (hand.winning ? 0 : 1) && !lacksWinner(hand, rules);

export const handText = (hand, rules) => spellHand(hand, lacksWinner(hand, rules));

export const saveState = (state, rules) =>
  writeAddress({ ...state, hand: handText(state.hand, rules), unnamed_flowers: state.hand.unnamed });

/** The state without the keys that an address brought by mistake. */
export const tidied = (state) => Object.fromEntries(Object.keys(DEFAULTS).map((key) => [key, state[key]]));

/** The state as the server takes it. */
export function caseOf({ tab, hand, ...rest }) {
  const stated = Object.entries({ ...rest, unnamed_flowers: hand.unnamed }).filter(([, value]) => value);
  return { ...Object.fromEntries(stated), hand: spellHand(hand) };
}

/** The changes that clear whatever these rules have no switch for. */
export function unusedUnder(rules, state) {
  const unless = (used, ...keys) => (used ? [] : keys.map((key) => [key, DEFAULTS[key]]));
  const uses = (fact) => rules.uses.includes(fact);
  return Object.fromEntries([
    ["flags", state.flags.filter((flag) => rules.flags.some(({ name }) => name === flag))],
    ...unless(rules.seated, "self_draw", "seat", "round", "discarder"),
    ...unless(uses("dora"), "dora", "ura", "dora_count"),
    // Rules that need the flowers by name keep their number and refuse it: without it the score would be wrong.
    ...unless(uses("flowers"), "flowers"),
    ...unless(uses("counters"), "honba"),
    ...unless(rules.sticks, "sticks"),
    ...unless(uses("kita"), "kita"),
    ...unless(uses("liability"), "liable"),
    ...unless(uses("furiten"), "discards"),
  ]);
}
