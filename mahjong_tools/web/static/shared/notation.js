// The canonical spelling of tiles and hands. Every other notation is the handlers' to read.
// A hand is {melds: [{tiles, closed}], concealed, bonus, winning}; a tile is a name such as "3p".
// It also has `unnamed`, the number of further flowers that were only counted, and `doubtful`, those
// of `bonus` that were written as 竹 or 菊: sets differ on their numbers, so they keep that spelling.
// With `flowersInHand`, as in American play, flowers are among `concealed` and every tile counts.

const RUN = "(?:[0-9]+[mps]|[1-7]+z)";
const BONUS = "(?:[1-8]+f|[1-9]+a)";
const WORD = new RegExp(
  `^(?:\\((?<open>(?:${RUN}|${BONUS})+J*|J+)\\)|\\[(?<closed>${RUN}+J*)\\]|\\+(?<winning>[0-9][mps]|[1-7]z|[1-8]f|J)` +
    `|(?<bonus>${BONUS}+)|(?<doubtful>[竹菊])|(?<loose>${RUN}+J*|J+))$`,
);
const ALIKE = { 4: "kong", 5: "quint", 6: "sextet" };

export const JOKER = "J";
export const JOKER_ASIDE = "9a";
export const FLOWERS = ["1f", "2f", "3f", "4f", "5f", "6f", "7f", "8f"];

export const EMPTY_HAND = { melds: [], concealed: [], bonus: [], winning: null, unnamed: 0, doubtful: [] };
export const DOUBTFUL = { "3f": "竹", "4f": "菊" };

export const isRed = (tile) => tile[0] === "0";

export const isFlower = (tile) => FLOWERS.includes(tile);

/** A tile, with a red five made plain. */
export const kindOf = (tile) => (isRed(tile) ? `5${tile[1]}` : tile);

/** A joker comes last. */
export const order = (tile) => "mpszfaJ".indexOf(tile.at(-1)) * 10 + (isRed(tile) ? 4.5 : Number(tile[0]) || 0);

export const sorted = (tiles) => [...tiles].sort((a, b) => order(a) - order(b));

export const spell = (tiles) =>
  tiles.map((tile, at) => (tiles[at + 1]?.[1] === tile[1] ? tile[0] : tile)).join("");

export const isPlain = (text) => new RegExp(`^${RUN}*$`).test(text);

export const tilesOf = (text) =>
  [...text.matchAll(/(\d+)(\D)|J/g)].flatMap(([, ranks, suit]) => (ranks ? [...ranks].map((r) => r + suit) : JOKER));

/** Bonus tiles do not count, and a kong that earned a replacement counts as three. */
export const sizeOf = (hand) =>
  hand.flowersInHand ? tilesHeld(hand).length : 3 * hand.melds.length + hand.concealed.length + (hand.winning ? 1 : 0);

/** The same tiles, with the loose flowers where these rules keep them: in the hand, or beside it. */
export function asCounted(hand, { flowers_in_hand: flowersInHand = false }) {
  const flowers = [...hand.concealed, ...hand.bonus].filter(isFlower);
  const part = (tiles, hasFlowers) => [...tiles.filter((tile) => !isFlower(tile)), ...(hasFlowers ? flowers : [])];
  return { ...hand, flowersInHand, concealed: part(hand.concealed, flowersInHand), bonus: part(hand.bonus, !flowersInHand) };
}

/** The tiles of a hand, melded or not, without its bonus tiles. */
export const tilesHeld = ({ melds, concealed, winning }) =>
  [...melds.flatMap((meld) => meld.tiles), ...concealed, winning].filter(Boolean);

export function meldKind({ tiles }) {
  const kinds = new Set(tiles.filter((tile) => tile !== JOKER && !isFlower(tile)).map(kindOf));
  return ALIKE[tiles.length] ?? (kinds.size > 1 ? "chow" : "pung");
}

/** With `meldsLast`, the page does not take the last concealed tile for the winning one. */
export function spellHand({ melds, concealed, bonus, winning, doubtful }, meldsLast = false) {
  const declared = melds.map(({ tiles, closed }) => (closed ? `[${spell(tiles)}]` : `(${spell(tiles)})`));
  const playing = concealed.filter((tile) => tile !== JOKER && !isFlower(tile));
  const jokers = concealed.filter((tile) => tile === JOKER);
  const beside = [...concealed.filter(isFlower), ...bonus];
  const numbered = beside.filter((tile) => !doubtful.includes(tile));
  const written = doubtful.filter((tile) => beside.includes(tile)).map((tile) => DOUBTFUL[tile]);
  const loose = [...[playing, jokers, numbered].map((tiles) => spell(sorted(tiles))), ...written];
  const words = meldsLast ? [...loose, ...declared] : [...declared, ...loose];
  return [...words, winning && `+${winning}`].filter(Boolean).join(" ");
}

/** A hand of any size, with its loose flowers as bonus tiles, or null if the text is not spelled this way. */
export function readHand(text) {
  const hand = structuredClone(EMPTY_HAND);
  for (const word of text.split(" ").filter(Boolean)) {
    const { open, closed, winning, bonus, doubtful, loose } = WORD.exec(word)?.groups ?? {};
    if (open || closed) hand.melds.push({ tiles: tilesOf(open ?? closed), closed: !open });
    else if (winning && !hand.winning) hand.winning = winning;
    else if (bonus) hand.bonus.push(...tilesOf(bonus));
    else if (doubtful) hand.doubtful.push(Object.keys(DOUBTFUL).find((tile) => DOUBTFUL[tile] === doubtful));
    else if (loose) hand.concealed.push(...tilesOf(loose));
    else return null;
  }
  hand.bonus.push(...hand.doubtful);
  return hand;
}

/** A full hand whose last tiles were a meld: which tile won is yet to be said. */
export const lacksWinner = (hand, rules) => sizeOf(hand) === rules.tiles && !hand.winning;

/** The hand as the text box and the address show it. */
export const handText = (hand, rules) => spellHand(hand, lacksWinner(hand, rules));
