// What this page stores beside the kept rules: the editor's draft, and rules that were removed.

import { forgetRules, keepRules, keptRules } from "../shared/kept.js";

// The numbers are the formats'. All is plain text, so there is nothing that cannot be read back.
const DRAFT = "mahjong-score/house-draft/1/";
const REMOVED = "mahjong-score/house-removed/1/";

/** A browser that forbids storage holds nothing. */
function textsUnder(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return Object.fromEntries(keys.sort().map((key) => [key.slice(prefix.length), localStorage.getItem(key)]));
  } catch {
    return {};
  }
}

/** `from` names the kept rules that the text is an edit of. */
export const readDraft = () => ({ name: "", text: "", from: "", ...textsUnder(DRAFT) });

/** Whether there was room for it. */
export function writeDraft(draft) {
  try {
    for (const [key, value] of Object.entries(draft)) localStorage.setItem(DRAFT + key, value);
    return true;
  } catch {
    return false;
  }
}

export const removedRules = () => textsUnder(REMOVED);

export const deleteForGood = (name) => localStorage.removeItem(REMOVED + name);

// Each move writes before it deletes, so that a full store loses nothing.

export function remove(name) {
  localStorage.setItem(REMOVED + freeName(name, removedRules()), keptRules()[name]);
  forgetRules(name);
}

export function bringBack(name) {
  keepRules(freeName(name, keptRules()), removedRules()[name]);
  deleteForGood(name);
}

/** "club.yaml" or, if that is taken, "club-2.yaml". */
export function freeName(name, taken) {
  let free = name;
  for (let number = 2; Object.hasOwn(taken, free); number++) free = name.replace(/(\.\w+)?$/, `-${number}$1`);
  return free;
}
