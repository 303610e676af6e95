// Asking the handlers: at the server or, on the static site, in the engine of the page itself.

import { keptRules } from "./kept.js";

const PATIENCE_MS = 30000;
const engine = "engine" in document.documentElement.dataset && import("../site/engine.js");

/** Asks a route, with a body or without. A refusal is thrown, with its message and its `status`. */
export async function ask(path, body, headers = {}) {
  const whole = body && withKeptRules(body);
  return engine ? (await engine).askEngine(path, whole) : askServer(path, whole, headers);
}

/** The handlers keep nothing, so house rules from this device go along with each request. */
function withKeptRules(body) {
  const named = Object.entries(keptRules()).filter(([name]) => [body.ruleset, body.also].includes(name));
  return named.length ? { house: Object.fromEntries(named), ...body } : body;
}

async function askServer(path, body, headers) {
  const post = {
    method: "POST",
    headers: { "Content-Type": "application/json", ...headers },
    body: JSON.stringify(body),
  };
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(path, { ...(body ? post : { headers }), signal }).catch(() => {
    throw new Error("the server does not answer; is it still running?");
  });
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  const problem = answer?.error ?? `the server failed (status ${response.status})`;
  throw Object.assign(new Error(problem), { status: response.status });
}

const remembered = new Map();

/** `ask`, for what cannot change while the server runs. A failure is not remembered. */
export function askOnce(path, body) {
  const key = path + JSON.stringify(body && withKeptRules(body));
  if (!remembered.has(key)) {
    remembered.set(key, ask(path, body));
    remembered.get(key).catch(() => remembered.delete(key));
  }
  return remembered.get(key);
}

/**
 * Answers can overtake each other. Each call of the returned function starts a turn, and gives a
 * test of whether that turn is still the newest.
 */
export function turns() {
  let newest = 0;
  return () => {
    const mine = ++newest;
    return () => mine === newest;
  };
}

/** A promise's outcome as `{answer}` or `{problem}`. If the question was `lost`, and not refused, it may be asked again. */
export const settled = (promise) =>
  promise.then((answer) => ({ answer }), (error) => ({ problem: error.message, lost: !(error.status < 500) }));
