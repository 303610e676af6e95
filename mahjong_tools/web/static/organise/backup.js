// A backup as a download. It is fetched with the secret, which a link could not carry.

import { button } from "../event/controls.js";
import { inquire } from "../event/writing.js";
import { fill, h, notice } from "../shared/dom.js";
import { download } from "../shared/download.js";
import { amount, capital } from "../shared/words.js";

export function backupView() {
  const outcome = h("div", { "aria-live": "polite" });
  const backUp = async () => {
    fill(outcome);
    try {
      const { name, events, content } = await inquire("backup", {});
      download(name, Uint8Array.from(atob(content), (character) => character.charCodeAt(0)));
      fill(outcome, notice(`${name} is among your downloads, with ${amount(events, "events")}.`, "good"));
    } catch (error) {
      fill(outcome, notice(`No backup was made. ${capital(error.message)}`, "bad"));
    }
  };
  const about = h("small", "A copy of the whole event, which can be served in its place. Play may go on meanwhile.");
  return [h("div", h("h3", "Backup"), about), h("div.buttons", button("Download a backup", backUp)), outcome];
}
