// Carrying on when the network comes back.

import { askOnce, settled } from "./api.js";
import { notice } from "./dom.js";
import { capital } from "./words.js";

const PAUSE_MS = 3000;
const LONGEST_PAUSE_MS = 20000;

/** Waits until it is worth asking again. A server that has restarted sends no event, so time counts too. */
export const nextChance = (failures = 1) =>
  new Promise((resolve) => {
    const timer = setTimeout(come, Math.min(failures * PAUSE_MS, LONGEST_PAUSE_MS));
    addEventListener("online", come);
    function come() {
      clearTimeout(timer);
      removeEventListener("online", come);
      resolve();
    }
  });

/**
 * The outcome of `attempt()`, as `settled` gives it. While it gets no answer at all, `onlost(problem)`
 * is told and it is tried again. Null as soon as `isWanted()` is false.
 */
export async function untilAnswered(attempt, isWanted, onlost) {
  for (let failures = 1; isWanted(); failures++) {
    const outcome = await settled(attempt());
    if (!isWanted()) break;
    if (!outcome.lost) return outcome;
    onlost(outcome.problem);
    await nextChance(failures);
  }
  return null;
}

const waiting = notice("", "bad");
waiting.role = "alert";

/** `askOnce`, for what a page cannot start without. Until it is answered, the page says why it waits. */
export async function askAtStart(path, body) {
  const { answer, problem } = await untilAnswered(() => askOnce(path, body), () => true, (lost) => {
    waiting.textContent = `${capital(lost)} The page keeps trying.`;
    if (!waiting.isConnected) document.querySelector("main").before(waiting);
  });
  waiting.remove();
  if (problem) throw new Error(problem);
  return answer;
}
