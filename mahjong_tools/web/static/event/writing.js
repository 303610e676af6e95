// The referee's secret, and sending with it. This browser keeps it until it is locked.

import { ask } from "../shared/api.js";
import { isolatedText } from "../shared/direction.js";
import { byId, fill, h, notice } from "../shared/dom.js";
import { capital } from "../shared/words.js";
import { button } from "./controls.js";
import { redraw } from "./live.js";

const KEY = "referee's secret";
const RECEIPT_MS = 8000;
let secret = stored((store) => store.getItem(KEY));
let fading;
// The last write, until we know what came of it: it may be stored though its answer was lost.
let unanswered = null;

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

function dismiss() {
  unanswered = null;
  tell();
  redraw();
}

function tell(text, tone, action) {
  clearTimeout(fading);
  fill(byId("told"), text && [notice([text, action], tone), h("button.dismiss", { "aria-label": "Dismiss", onclick: dismiss }, "×")]);
  if (tone === "good") fading = setTimeout(tell, RECEIPT_MS);
}

function inWords({ status, message }) {
  if (status === 409) return `Conflict: ${message}. Yours was not entered: look at what is stored, and clear the form to go on.`;
  if (isRefusal(status)) return capital(message);
  return `${capital(message).replace(/[^?]$/, "$&.")} It is safe to send this again.`;
}

/** After any other failure, the write may have been stored. */
const isRefusal = (status) => status >= 400 && status < 500;

/** The body that went to this route without an answer. Its button must send that, and no other. */
export const awaited = (route) => (unanswered?.route === route ? unanswered.body : null);

export const sendAgain = () => unanswered && write(unanswered.route, unanswered.body, unanswered.done);

export const confirmed = (question) => confirm(isolatedText(question));

function askForSecret() {
  keep(null);
  byId("lock").querySelector("input").focus();
}

/** Asks for what needs the secret and enters nothing, such as a preview. A refusal is thrown. */
export function inquire(route, body) {
  tell();
  return post(route, body, secret).catch((error) => {
    if (error.status === 401) {
      tell(capital(error.message), "bad");
      askForSecret();
    }
    throw error;
  });
}

/** Sends, and says what came of it. `done` runs on success, before the page is drawn again. */
export async function write(route, body, done) {
  const earlier = unanswered;
  unanswered = { route, body, done };
  try {
    const { added, text } = await post(route, body, secret);
    unanswered = null;
    tell(`${added ? "Entered" : "Already entered"}. ${text}`, "good");
    done?.();
    await redraw();
  } catch (error) {
    unanswered = isRefusal(error.status) ? null : { route, body, done };
    tell(inWords(error), "bad", unanswered && button("Send again", sendAgain));
    if (error.status === 401) {
      unanswered = earlier; // a server that started again has a new secret, and has told us nothing
      askForSecret();
    }
    redraw(); // not waited for, so that the mended form can be sent at once
  }
}

/** Asks for a reason, and sends it with the rest of the body. */
export function undo(route, body, what, done) {
  if (awaited(route)) return sendAgain();
  const reason = prompt(isolatedText(`Undo this?\n${what}\n\nThe reason, for the log:`));
  if (reason !== null) write(route, { ...body, reason }, done);
}

// Another tab of this browser may lock or unlock.
addEventListener("storage", () => {
  secret = stored((store) => store.getItem(KEY));
  showLock();
});
showLock();
