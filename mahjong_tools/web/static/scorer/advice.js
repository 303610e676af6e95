// The way from a hand that does not win to the Advice page.

import { pageAddress } from "../shared/address.js";
import { h } from "../shared/dom.js";
import { spellHand } from "../shared/notation.js";

/** A link, unless the hand wins or waits for a discard that would. */
export function adviceLink({ result, waiting }, { ruleset, options, hand, flowers, seat, round, dora }) {
  if (result.win || waiting?.waits.some(({ discard }) => discard.win)) return null;
  const unnamed_flowers = hand.unnamed || (hand.bonus.length === 0 && Number(flowers));
  const href = pageAddress("advice", { ruleset, options, hand: spellHand(hand), unnamed_flowers, seat, round, dora });
  return h("p", h("a", { href }, "Get advice on this hand"));
}
