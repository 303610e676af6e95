// A game as a sheet file: the kind that `mahjong-score game` reads.

import { button, form } from "../event/controls.js";
import { pageAddress } from "../shared/address.js";
import { ask } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { download } from "../shared/download.js";
import { keptRules } from "../shared/kept.js";
import { number } from "../shared/words.js";
import { fileName } from "./game.js";
import { rulesMenu } from "./setup.js";

// As the command line's.
const MOST_BYTES = 1_000_000;

/** The text of house rules that the device keeps under this name, or null. */
export const keptText = (name) => (Object.hasOwn(keptRules(), name) ? keptRules()[name] : null);

export async function saveFile({ sheet, used }) {
  const { text } = await ask("/ui/sheet-text", { sheet });
  const day = new Date(used).toLocaleDateString("sv"); // as 2026-12-31, in local time
  const words = (sheet.title || sheet.players.join(" ")).replace(/[^\p{L}\p{M}\p{N}]+/gu, "-");
  download(`${day}-${[...words].slice(0, 50).join("")}.yaml`, text);
}

/** A file's `name` and `text`. Unlike `File.text`, a `FileReader` knows UTF-16 by its mark. */
export async function readFile(file) {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is larger than the limit of ${number(MOST_BYTES)} bytes`);
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsText(file);
  });
  if (reader.error) throw new Error(`cannot read ${file.name}: ${reader.error.message}`);
  if (reader.result.includes("\ufffd")) throw new Error(`${file.name} is not UTF-8 text; save the file as UTF-8`);
  return { name: file.name, text: reader.result };
}

/** The `sheet` in a file, under any `ruleset` chosen for it; or the house file that is `wanted`, and not on offer. */
export async function sheetIn(file, ruleset) {
  const { sheet, wanted } = await ask("/ui/sheet-open", { ...file, ruleset });
  if (sheet) return { sheet };
  if (!rulesMenu([fileName(wanted)]).control.value) return { wanted };
  const found = await sheetIn(file, fileName(wanted));
  return { sheet: { ...found.sheet, ruleset: wanted } };
}

export function missingRulesForm({ file, wanted }, send, cancel) {
  const link = h("a", { href: pageAddress("house") }, "House rules");
  const missing = `It is played by the house rules in ${wanted}, which this device does not have.`;
  const advice = [missing, " Keep that file under ", link, " and open the sheet again, or choose other rules for it."];
  return form(
    (data) => send(data.get("ruleset")),
    h("h2.title.name", `The rules for ${file.name}`),
    h("p.notice.warn", wanted ? advice : "This sheet does not say by which rules it was played."),
    rulesMenu([]),
    h("p.notice.bad.refusal", { role: "alert" }),
    h("div.buttons", h("button.primary", "Open with these rules"), button("Cancel", cancel)),
  );
}
