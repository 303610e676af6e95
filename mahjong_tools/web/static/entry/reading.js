// From text to a hand of any size. Our own spelling is read here, at once; the handlers read the rest.

import { ask } from "../shared/api.js";
import { asCounted, DOUBTFUL, EMPTY_HAND, handText, lacksWinner, readHand } from "../shared/notation.js";

// What looks like our spelling and may not be: GB's `[123m]`, a kong as `0110m`, a `+` before the end.
const LOOKALIKE = /\[(?!\d{4}[mpsz]\])|0[1-9]{2}0|\+\S+ /;
const LAST_LOOSE_TILE = /(\d[mpsz]|J)$/;

/** The hand, or null if the text is not in our own spelling. Without `+`, only a full hand's last tile wins. */
export function readOwnSpelling(text, rules) {
  const spelled = !LOOKALIKE.test(text) && readHand(text);
  if (!spelled) return null;
  const hand = asCounted(spelled, rules);
  if (!lacksWinner(hand, rules)) return hand;
  const [winning] = LAST_LOOSE_TILE.exec(text) ?? [];
  if (winning) return { ...hand, concealed: hand.concealed.toSpliced(hand.concealed.indexOf(winning), 1), winning };
  return hand.melds.length > 0 && handText(hand, rules) === text ? hand : null;
}

/** The `hand` of a text in any notation, and what the text has `stated` of the situation, or null. */
export async function readAnyNotation(text, rules) {
  const read = await ask("/ui/read", { ruleset: rules.name, hand: text });
  const doubtful = read.doubtful_flowers ? read.hand.bonus.filter((tile) => tile in DOUBTFUL) : [];
  return { hand: asCounted({ ...EMPTY_HAND, ...read.hand, doubtful }, rules), stated: read.stated };
}
