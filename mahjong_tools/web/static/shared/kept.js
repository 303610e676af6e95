// House rules that this device keeps, as the text of their files.

// A key for each file, so that two tabs never overwrite each other's. The number is the format's.
const PREFIX = "mahjong-score/house-rules/1/";

/** Each file's text, by its name. A browser that forbids storage keeps none. */
export function keptRules() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return Object.fromEntries(keys.sort().map((key) => [key.slice(PREFIX.length), localStorage.getItem(key)]));
  } catch {
    return {};
  }
}

/** Throws if the browser forbids storage, or has no room. */
export const keepRules = (name, text) => localStorage.setItem(PREFIX + name, text);

export const forgetRules = (name) => localStorage.removeItem(PREFIX + name);
