// A hand as a card prints it, such as "FFF 1907a 999b 7777c".

import { h } from "./dom.js";

/** Each suit letter has a colour, as on a card. */
export const wordsView = (hand) =>
  h("code.template", hand.split(" ").map((word) => h("span", { "data-suit": /[abc]$/.exec(word)?.[0] }, word, " ")));
