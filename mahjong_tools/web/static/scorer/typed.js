// A hand as text, typed, pasted or brought by the address.

import { ask } from "../shared/api.js";
import { readHand, sizeOf } from "../shared/notation.js";
import { handText, isReady, lacksWinner } from "./state.js";

/** The changes to the state that a text makes. Only an unfinished hand is read without the server. */
export async function readText(text, rules) {
  const hand = readHand(text);
  const unfinished = hand && !isReady(hand, rules) && sizeOf(hand) <= rules.tiles;
  if (unfinished && (!lacksWinner(hand, rules) || endsInMeld(hand, text, rules))) return { hand };
  const read = await ask("/ui/read", { ruleset: rules.name, hand: text });
  return { ...read.situation, hand: readHand(read.hand) };
}

const endsInMeld = (hand, text, rules) => hand.melds.length > 0 && handText(hand, rules) === text;
