// The games on this device, each under a key of its own.
//
// A game has its `sheet`, as a file has it; a copy of its `house` rules, if the device keeps those; the `draft` of
// its next deal and any `correction` that was begun; the `earlier` and `later` steps of Undo and Redo; when it was
// last `used`; and the `view` that the handlers last gave of it, which is shown until they are awake.

// The number is the format's. A key of another format is left alone.
const PREFIX = "mahjong-score/score-sheet/1/";
const GAMES_WITH_HISTORY = 3;

// What the browser would not store lasts as long as the page.
const unstored = new Map();

export const isStored = (id) => !unstored.has(id);

export const newId = () => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

/** Where a browser forbids storage, even a look at it throws. */
function attempt(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export const storedText = (id) => unstored.get(id) ?? attempt((store) => store.getItem(PREFIX + id));

/** Null if there is no such game, or it cannot be read. */
export function readGame(id) {
  try {
    const game = JSON.parse(storedText(id));
    const { ruleset, players, deals } = game.sheet;
    const isWhole = typeof ruleset === "string" && Array.isArray(players) && Array.isArray(deals);
    return isWhole ? { earlier: [], later: [], used: 0, ...game, id } : null;
  } catch {
    return null;
  }
}

export function writeGame({ id, ...game }) {
  const text = JSON.stringify(game);
  try {
    localStorage.setItem(PREFIX + id, text);
    unstored.delete(id);
  } catch {
    unstored.set(id, text);
  }
}

export function deleteGame(id) {
  unstored.delete(id);
  attempt((store) => store.removeItem(PREFIX + id));
}

function ids() {
  const keys = (attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
  return [...new Set([...keys.map((key) => key.slice(PREFIX.length)), ...unstored.keys()])];
}

/** The one last used comes first. */
export const storedGames = () => ids().map(readGame).filter(Boolean).sort((one, other) => other.used - one.used);

export const unreadableIds = () => ids().filter((id) => !readGame(id));

/** A game's view and history are many times the size of its sheet, so old games do without. */
export function makeRoom() {
  for (const { view, earlier, later, ...game } of storedGames().slice(GAMES_WITH_HISTORY)) {
    if (view || earlier.length || later.length) writeGame(game);
  }
}

/** Another tab may write at any time, and a page that slept was not told. */
export function watchGames(look) {
  addEventListener("storage", ({ key }) => (key === null || key.startsWith(PREFIX)) && look());
  addEventListener("pageshow", ({ persisted }) => persisted && look());
  document.addEventListener("visibilitychange", () => document.hidden || look());
}
