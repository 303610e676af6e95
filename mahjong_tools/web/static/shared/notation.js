// The canonical spelling of tiles and hands. Every other notation is the server's to read.
// A hand is {melds: [{tiles, closed}], concealed, bonus, winning}; a tile is a name such as "3p".
// It also has `unnamed`, the number of further flowers that were only counted, and `doubtful`, those
// of `bonus` that were written as 竹 or 菊: sets differ on their numbers, so they keep that spelling.

const RUN = "(?:[0-9]+[mps]|[1-7]+z)";
const WORD = new RegExp(
  `^(?:\\((?<open>${RUN})\\)|\\[(?<closed>${RUN})\\]|\\+(?<winning>[0-9][mps]|[1-7]z)` +
    `|(?<bonus>[1-8]+f)|(?<doubtful>[竹菊])|(?<loose>${RUN}+))$`,
);

export const EMPTY_HAND = { melds: [], concealed: [], bonus: [], winning: null, unnamed: 0, doubtful: [] };
export const DOUBTFUL = { "3f": "竹", "4f": "菊" };

export const isRed = (tile) => tile[0] === "0";

/** A tile, with a red five made plain. */
export const kindOf = (tile) => (isRed(tile) ? `5${tile[1]}` : tile);

const order = (tile) => "mpszf".indexOf(tile[1]) * 10 + (isRed(tile) ? 4.5 : Number(tile[0]));

export const sorted = (tiles) => [...tiles].sort((a, b) => order(a) - order(b));

export const spell = (tiles) =>
  tiles.map((tile, at) => (tiles[at + 1]?.[1] === tile[1] ? tile[0] : tile)).join("");

export const isPlain = (text) => new RegExp(`^${RUN}*$`).test(text);

export const tilesOf = (text) =>
  [...text.matchAll(/(\d+)(\D)/g)].flatMap(([, ranks, suit]) => [...ranks].map((r) => r + suit));

/** A kong counts as three, and bonus tiles do not count. */
export const sizeOf = (hand) => 3 * hand.melds.length + hand.concealed.length + (hand.winning ? 1 : 0);

/** The tiles of a hand, melded or not, without its bonus tiles. */
export const tilesHeld = ({ melds, concealed, winning }) =>
  [...melds.flatMap((meld) => meld.tiles), ...concealed, winning].filter(Boolean);

export function meldKind({ tiles }) {
  if (tiles.length === 4) return "kong";
  return kindOf(tiles[0]) === kindOf(tiles[1]) ? "pung" : "chow";
}

/** With `meldsLast`, the page does not take the last concealed tile for the winning one. */
export function spellHand({ melds, concealed, bonus, winning, doubtful }, meldsLast = false) {
  const declared = melds.map(({ tiles, closed }) => (closed ? `[${spell(tiles)}]` : `(${spell(tiles)})`));
  const numbered = bonus.filter((tile) => !doubtful.includes(tile));
  const loose = [spell(sorted(concealed)), spell(sorted(numbered)), ...doubtful.map((tile) => DOUBTFUL[tile])];
  const words = meldsLast ? [...loose, ...declared] : [...declared, ...loose];
  return [...words, winning && `+${winning}`].filter(Boolean).join(" ");
}

/** A hand of any size, or null if the text is not spelled this way. */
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
