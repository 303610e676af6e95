// The game in view, and the changes to it. Every tab shows what is stored, and changes only what it has shown.

import { ask, askOnce } from "../shared/api.js";
import { renamedLine } from "./names.js";
import { isStored, makeRoom, newId, readGame, storedGames, writeGame } from "./stored.js";

// Raised whenever a view that is stored can no longer be drawn. Such a view is asked for again.
const VIEW_FORMAT = 1;
const UNDO_STEPS = 20;
const CONFLICT = "the game was changed in another tab, so this was not entered: look at it, and try again";

/** Null while the device has no game. A reloaded tab stays with its own. */
export let game = readGame(history.state?.game) ?? storedGames()[0] ?? null;

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const scored = ({ id, sheet, house }) => [id, sheet, house];
const entered = (one) => one && [...scored(one), one.draft, one.correction];

export const fileName = (path) => path.split(/[/\\]/).at(-1);

export const viewOf = ({ view }) => (view?.format === VIEW_FORMAT ? view : null);

/** What the handlers make of a sheet. Its own copy of house rules counts, whatever the device keeps by now. */
async function askView({ sheet, house }) {
  const ruleset = fileName(sheet.ruleset);
  const chosen = { ruleset, options: sheet.options ?? {}, house: house ? { [ruleset]: house } : {} };
  const [ledger, rules] = await Promise.all([ask("/ui/sheet", { ...chosen, sheet }), askOnce("/ui/rules", chosen)]);
  return { ...ledger, rules, format: VIEW_FORMAT };
}

/** Takes up what is stored, and says whether another tab has changed it. */
export function catchUp() {
  const before = game;
  game = (game && readGame(game.id)) ?? storedGames()[0] ?? null;
  return !same(entered(before), entered(game));
}

/** Stores changes that were made to the game as it was `seen`, unless it has moved on. */
export function update(changes, seen = game) {
  if (catchUp() || !same(scored(seen), scored(game))) throw new Error(CONFLICT);
  game = { ...game, ...changes };
  writeGame(game);
}

export function show(chosen) {
  game = { ...chosen, used: Date.now() };
  writeGame(game);
  history.replaceState({ game: game.id }, "");
}

/** The game that was in view stays on the device. */
export async function begin(sheet, house) {
  const view = await askView({ sheet, house });
  makeRoom();
  show({ id: newId(), sheet, house, view, earlier: [], later: [] });
}

/** Asks again for the view, which another release may have made. */
export async function refresh() {
  const seen = game;
  const view = await askView(seen);
  const stored = readGame(seen.id);
  if (!game || !stored || !same(scored(seen), scored(game)) || !same(scored(seen), scored(stored))) return;
  game = { ...game, view };
  if (!same(view, stored.view) || !isStored(seen.id)) writeGame({ ...stored, view });
}

/** Moves to another sheet. `rest(view)` gives what else changes, or throws if the sheet will not do. */
async function moveTo({ sheet, house }, rest) {
  const seen = game;
  const view = await askView({ sheet, house });
  const draft = game?.draft && renamedLine(game.draft, seen.sheet.players, sheet.players, view.form);
  update({ sheet, house, view, draft, used: Date.now(), ...rest(view) }, seen);
}

const step = (what) => ({ what, sheet: game.sheet, house: game.house });

/**
 * A change that Undo takes back. `what` says it in words. If the deal `atStake` cannot be true, nothing changes;
 * a later deal that cannot is kept, to be corrected. `clears` names the form that the change came from.
 */
export function change(what, { sheet = game.sheet, house = game.house, atStake, clears }) {
  const earlier = [...game.earlier, step(what)].slice(-UNDO_STEPS);
  return moveTo({ sheet, house }, ({ refused }) => {
    if (refused && refused.deal === atStake) throw new Error(refused.problem);
    return { earlier, later: [], ...(clears && { [clears]: null }) };
  });
}

export function undo() {
  const last = game.earlier.at(-1);
  const steps = { earlier: game.earlier.slice(0, -1), later: [...game.later, step(last.what)] };
  return moveTo(last, () => steps);
}

export function redo() {
  const next = game.later.at(-1);
  const steps = { earlier: [...game.earlier, step(next.what)], later: game.later.slice(0, -1) };
  return moveTo(next, () => steps);
}
