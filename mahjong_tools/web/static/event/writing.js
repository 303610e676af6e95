// The referee's secret, and sending with it. This browser keeps it until it is locked.

import { ask } from "../shared/api.js";
import { byId, fill, h, notice } from "../shared/dom.js";
import { capital } from "../shared/words.js";
import { redraw } from "./live.js";

const KEY = "referee's secret";
const RECEIPT_MS = 8000;
let secret = stored((store) => store.getItem(KEY));
let fading;

/** Where a browser forbids storage, the secret lasts as long as the page. */
function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

function keep(text) {
  secret = text;
  stored((store) => (text ? store.setItem(KEY, text) : store.removeItem(KEY)));
  showLock();
}

/** A header cannot carry every character, and no secret has one of the others. */
function post(route, body, text) {
  const bearer = text?.replace(/[^!-~]/g, "?");
  return ask(`/ui/desk/${route}`, body, bearer ? { Authorization: `Bearer ${bearer}` } : {});
}

function showLock() {
  if (secret) {
    const lock = h("button", { onclick: () => keep(null) }, "Lock");
    return fill(byId("lock"), h("div.spread", h("span.good", "Unlocked on this device"), lock));
  }
  const input = h("input", { type: "password", "aria-label": "Referee's secret", placeholder: "Referee's secret", autocomplete: "off", required: true });
  const problem = h("p.notice.bad", { role: "alert" });
  const onsubmit = (event) => {
    event.preventDefault();
    const text = input.value.trim();
    post("unlock", {}, text).then(
      () => (keep(text), tell()),
      (error) => fill(problem, capital(error.message)),
    );
  };
  fill(byId("lock"), h("form.card.stack", { onsubmit }, h("div.field-row", input, h("button", "Unlock")), problem));
}

export function tell(text, tone) {
  clearTimeout(fading);
  fill(byId("told"), text && [notice(text, tone), h("button", { "aria-label": "Dismiss", onclick: () => tell() }, "×")]);
  if (tone === "good") fading = setTimeout(tell, RECEIPT_MS);
}

function inWords({ status, message }) {
  if (status === 409) return `Conflict: ${message}. Yours was not entered: look at what is stored, and clear the form to go on.`;
  return capital(message) + (status >= 400 ? "" : " It is safe to send this again.");
}

/** Sends, and says what came of it. `done` runs on success, before the page is drawn again. */
export async function write(route, body, done) {
  try {
    const { added, text } = await post(route, body, secret);
    tell(`${added ? "Entered" : "Already entered"}. ${text}`, "good");
    done?.();
    await redraw();
  } catch (error) {
    tell(inWords(error), "bad");
    if (error.status === 401) {
      keep(null);
      byId("lock").querySelector("input").focus();
    }
    redraw(); // not waited for, so that the mended form can be sent at once
  }
}

export function undo(event, what) {
  const reason = prompt(`Undo this?\n${what}\n\nThe reason, for the log:`);
  if (reason !== null) write("undo", { event, reason });
}

// Another tab of this browser may lock or unlock.
addEventListener("storage", () => {
  secret = stored((store) => store.getItem(KEY));
  showLock();
});
showLock();
