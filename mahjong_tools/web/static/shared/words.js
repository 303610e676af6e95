// Numbers and names, as a player reads them.

export const WINDS = { E: "East", S: "South", W: "West", N: "North" };

export const number = (value) => value.toLocaleString("en", { maximumFractionDigits: 4 });

export const signed = (value) => (value > 0 ? "+" : value < 0 ? "−" : "") + number(Math.abs(value));

/** As "2 doubles" or "1 double". */
export const amount = (value, unit) =>
  `${number(value)} ${value === 1 ? unit.replace(/ies$/, "y").replace(/s$/, "") : unit}`;

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** "last-tile" as "Last tile". */
export const spoken = (id) => capital(id.replaceAll("-", " "));

/** A line of a result or a ruling, as "Dragon Pung ×2". */
export const patternTitle = (line) =>
  line.name + (line.as ? ` (${line.as})` : "") + (line.count > 1 ? ` ×${line.count}` : "");
