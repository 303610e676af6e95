// What the device remembers of practice under each ruleset: the set in play, and the running tally.
// A set is {seed, pattern, options, number, answers}; an answer is {mark, claim}.

// The number is the format's.
const PREFIX = "mahjong-score/practice/1/";
const NOTHING = { set: null, tally: { correct: 0, wrong: 0, skipped: 0, missed: {} } };

const unstored = new Map(); // for a browser that forbids storage, or has no room

const isCount = (value) => Number.isInteger(value) && value >= 0;

const isRecord = ({ set, tally }) =>
  [tally.correct, tally.wrong, tally.skipped, ...Object.values(tally.missed).map(({ times }) => times)].every(isCount) &&
  (set === null || (isCount(set.number) && set.answers.every(({ mark }) => mark in tally) && Boolean(set.options)));

function parsed(text) {
  try {
    return isRecord(JSON.parse(text)) ? JSON.parse(text) : null;
  } catch {
    return null;
  }
}

export function readRecord(ruleset) {
  try {
    return unstored.get(ruleset) ?? parsed(localStorage.getItem(PREFIX + ruleset)) ?? NOTHING;
  } catch {
    return NOTHING;
  }
}

/** It reads afresh, since another tab may have added to the tally. What cannot be read is put aside, not lost. */
export function changeRecord(ruleset, changes) {
  const record = { ...readRecord(ruleset), ...changes };
  try {
    const before = localStorage.getItem(PREFIX + ruleset);
    if (before && !parsed(before)) localStorage.setItem(`mahjong-score/practice/unread/${Date.now()}/${ruleset}`, before);
    localStorage.setItem(PREFIX + ruleset, JSON.stringify(record));
    unstored.delete(ruleset);
  } catch {
    unstored.set(ruleset, record);
  }
}

export const isStored = (ruleset) => !unstored.has(ruleset);

/** `mark` is "correct", "wrong" or "skipped". `missed` are the patterns that a wrong answer left out. */
export function addToTally(ruleset, mark, missed) {
  const tally = structuredClone(readRecord(ruleset).tally);
  tally[mark] += 1;
  for (const { id, name } of missed) tally.missed[id] = { name, times: (tally.missed[id]?.times ?? 0) + 1 };
  changeRecord(ruleset, { tally });
}

export const resetTally = (ruleset) => changeRecord(ruleset, { tally: NOTHING.tally });
