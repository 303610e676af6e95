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

/**
 * A page must not go on showing what house rules gave before they were edited: in another tab, or on a
 * page that Back returns from. `inUse()` gives the names of the rulesets that it shows.
 */
export function reloadOnChange(inUse) {
  let known = keptRules();
  function look() {
    const now = keptRules();
    if (inUse().some((name) => now[name] !== known[name])) location.reload();
    known = now;
  }
  addEventListener("storage", look);
  addEventListener("pageshow", look);
}
