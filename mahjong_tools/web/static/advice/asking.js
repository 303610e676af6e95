// Asking for advice while taps go on. The engine may have one thread, so questions must not pile up.

import { ask, settled } from "../shared/api.js";

// A search for routes cannot be stopped, so it waits until the hand has been left alone for this long.
const PAUSE_MS = 400;

/**
 * Gives a function that takes each new question, or null for none. One request is out at a time, and
 * only the newest question is asked next. `onanswer(route, {answer, problem})` never gets a stale one.
 */
export function adviser(onanswer) {
  let waiting = null; // the {route, body} to ask next
  let newest = null;
  let isOut = false;
  let pause;

  async function askNext() {
    if (isOut || !waiting) return;
    const { route, body } = waiting;
    [waiting, isOut] = [null, true];
    const outcome = await settled(ask(`/ui/${route}`, body));
    isOut = false;
    if (body !== newest) return askNext();
    onanswer(route, outcome);
    if (route === "advice" && outcome.answer) pause = setTimeout(() => want("routes", body), PAUSE_MS);
  }

  function want(route, body) {
    waiting = body && { route, body };
    askNext();
  }

  return (question) => {
    clearTimeout(pause);
    newest = question;
    want("advice", question);
  };
}
