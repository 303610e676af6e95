// A backup as a download. It is fetched with the secret, which a link could not carry.

import { button } from "../event/controls.js";
import { inquire } from "../event/writing.js";
import { fill, h, notice } from "../shared/dom.js";
import { amount, capital } from "../shared/words.js";

const KEPT_MS = 60000; // for a browser that asks where to save it

function save(name, base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

export function backupView() {
  const outcome = h("div", { "aria-live": "polite" });
  const download = async () => {
    fill(outcome);
    try {
      const { name, events, content } = await inquire("backup", {});
      save(name, content);
      fill(outcome, notice(`${name} is among your downloads, with ${amount(events, "events")}.`, "good"));
    } catch (error) {
      fill(outcome, notice(`No backup was made. ${capital(error.message)}`, "bad"));
    }
  };
  const about = h("small", "A copy of the whole event, which can be served in its place. Play may go on meanwhile.");
  return [h("div", h("h3", "Backup"), about), h("div.buttons", button("Download a backup", download)), outcome];
}
