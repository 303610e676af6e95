// A deal names its players, so it must follow when their names or seats change.

const NAMING = ["winner", "discarder", "liable", "player", "riichi", "tenpai", "nagashi"];
const BY_NAME = ["scores", "ready", "pays", "written"];
const NESTED = ["wins", "events", "penalties"];

/** A name that is still at the table keeps its deals, in any seat. New names take those of the names that went. */
function newNames(before, after) {
  const [gone, come] = [before.filter((name) => !after.includes(name)), after.filter((name) => !before.includes(name))];
  return (name) => come[gone.indexOf(name)] ?? name;
}

export function renamedLine(line, before, after, form) {
  const renamed = newNames(before, after);
  const payments = Object.keys(form.events?.payments ?? {}).map((name) => form.events.keys[name][0]);
  const valueOf = (key, value) => {
    if (NESTED.includes(key)) return value.map((inner) => renamedLine(inner, before, after, form));
    if ([...NAMING, ...payments].includes(key)) return Array.isArray(value) ? value.map(renamed) : renamed(value);
    if (!BY_NAME.includes(key) || typeof value !== "object") return value;
    // Written scores may be a list, in the order of the players.
    if (Array.isArray(value)) return after.map((name) => value[before.map(renamed).indexOf(name)]);
    return Object.fromEntries(Object.entries(value).map(([name, one]) => [renamed(name), one]));
  };
  return Object.fromEntries(Object.entries(line).map(([key, value]) => [key, valueOf(key, value)]));
}
