// A Hebrew or Arabic name must not turn the sentence around it: "from NAME, 3 han" would read
// "from 3 ,NAME han". So each is isolated from its neighbours, wherever it stands.

const LETTER = String.raw`[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]`;
const RIGHT_TO_LEFT = new RegExp(LETTER);
// For a name that we do not know, such as a team's or one that has since been mended.
const WORDS = String.raw`${LETTER}+(?:[ '"\-\u200c]${LETTER}+)*`;
let names = new RegExp(`(${WORDS})`);

/** A known name is kept whole, even if it has digits, signs or Latin letters. */
export function knowNames(known) {
  const longestFirst = known.filter((name) => RIGHT_TO_LEFT.test(name)).sort((one, other) => other.length - one.length);
  const whole = longestFirst.map((name) => `${name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}(?!${LETTER})`);
  names = new RegExp(`(${[...whole, WORDS].join("|")})`);
}

/** The text as a child for an element, with each such name in a `bdi`. */
export function isolatedNode(text) {
  if (!RIGHT_TO_LEFT.test(text)) return text;
  const bdi = (name) => Object.assign(document.createElement("bdi"), { textContent: name });
  const span = document.createElement("span");
  span.append(...text.split(names).map((piece, at) => (at % 2 ? bdi(piece) : piece)));
  return span;
}

/** The same in plain text, for the browser's own dialogs. */
export const isolatedText = (text) =>
  text.split(names).map((piece, at) => (at % 2 ? `\u2068${piece}\u2069` : piece)).join("");
