// A hand as text, typed, pasted or brought by the address.

import { ask } from "../shared/api.js";
import { asCounted, DOUBTFUL, readHand, sizeOf } from "../shared/notation.js";
import { handText, isReady, lacksWinner } from "./state.js";

/** The changes to the state that a text makes. Only an unfinished hand is read without the server. */
export async function readText(text, rules) {
  const spelled = readHand(text);
  const hand = spelled && asCounted(spelled, rules);
  const unfinished = hand && !isReady(hand, rules) && sizeOf(hand) <= rules.tiles;
  if (unfinished && (!lacksWinner(hand, rules) || endsInMeld(hand, text, rules))) return { hand };
  const read = await ask("/ui/read", { ruleset: rules.name, hand: text });
  const tiles = readHand(read.hand);
  const doubtful = read.doubtful_flowers ? tiles.bonus.filter((tile) => tile in DOUBTFUL) : [];
  return { ...read.situation, hand: asCounted({ ...tiles, unnamed: read.unnamed_flowers, doubtful }, rules) };
}

const endsInMeld = (hand, text, rules) => hand.melds.length > 0 && handText(hand, rules) === text;
