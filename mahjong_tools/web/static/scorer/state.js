// Everything that the scorer shows follows from this state, which the address holds.

import { queryOf, readAddress } from "../shared/address.js";
import { EMPTY_HAND, lacksWinner, sizeOf, spellHand } from "../shared/notation.js";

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
  // What an address brought under keys that are not ours. It goes to the handlers, which take it or
  // refuse it: dropping a mistyped key could change the score.
  strays: {},
};
export const DEFAULTS = { ruleset: "", ...NEW_HAND, seat: "", round: "", options: {} };

const TRUTHS = new Map([["", false], ["false", false], ["0", false], ["true", true], ["1", true]]);

/**
 * What the address describes: a `state` without tiles, the hand as `text` in any notation, and the
 * `view`, which is no part of the history. It `isBare` if it names only rules, as a link between pages does.
 */
export function fromAddress() {
  const { ruleset = "", options, ...keys } = readAddress();
  const { hand = "", unnamed_flowers = "0", self_draw = "", flags = "", tab, also = "", ...rest } = keys;
  const isOurs = ([key]) => typeof DEFAULTS[key] === "string";
  const unnamed = /^\d*$/.test(unnamed_flowers) ? Number(unnamed_flowers) : unnamed_flowers;
  const state = {
    ...DEFAULTS,
    ...Object.fromEntries(Object.entries(rest).filter(isOurs)),
    ruleset,
    options,
    hand: { ...EMPTY_HAND, unnamed },
    self_draw: TRUTHS.get(self_draw.toLowerCase()) ?? self_draw,
    flags: flags.split(",").filter(Boolean),
    strays: Object.fromEntries(Object.entries(rest).filter((entry) => entry[1] && !isOurs(entry))),
  };
  const view = { tab: ["compare", "check"].includes(tab) ? tab : "", also };
  return { state, text: hand.trim(), view, isBare: Object.keys(keys).length === 0 };
}

/** The keys and values of the address. */
export const addressOf = ({ strays, ...state }, view, text) =>
  ({ ...strays, ...state, ...view, hand: text, unnamed_flowers: state.hand.unnamed });

/** The state as the handlers take it. */
export function caseOf({ hand, strays, ...rest }) {
  const stated = Object.entries({ ...rest, unnamed_flowers: hand.unnamed }).filter(([, value]) => value && String(value));
  return { ...strays, ...Object.fromEntries(stated), hand: spellHand(hand) };
}

export const haveSameRules = (one, other) => rulesKey(one) === rulesKey(other);

const rulesKey = ({ ruleset, options }) => queryOf({ ruleset, options });

/** Whether there is a hand to score: a full one, or one that waits for its winning tile. */
export const isReady = (hand, rules) =>
  sizeOf(hand) >= rules.tiles - (hand.winning ? 0 : 1) && !lacksWinner(hand, rules);

/** These changes, and what they put an end to: nobody discards to a self-draw, or pays their own win. */
export function withConsequences(changes, state) {
  const unlessOwn = (role) => changes.seat && changes.seat === state[role] && { [role]: "" };
  return { ...changes, ...unlessOwn("discarder"), ...unlessOwn("liable"), ...(changes.self_draw && { discarder: "" }) };
}

/** The changes for what a text has `stated`. It speaks for every flag that it gives or denies. */
export function statedBy({ denied, flags, ...stated }, state) {
  const others = state.flags.filter((flag) => !denied.includes(flag) && !flags.includes(flag));
  // GB's suffix has one bit for a replacement tile and a robbed kong, so the other of the two goes unsaid.
  const unsaid = stated.self_draw ? "robbing-kong" : "replacement";
  return { ...stated, flags: [...others.filter((flag) => flag !== unsaid), ...flags] };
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
