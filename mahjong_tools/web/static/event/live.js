// Keeps a page in step with the event, whoever changes it, and runs the round clock.

import { ask, turns } from "../shared/api.js";
import { knowNames } from "../shared/direction.js";
import { byId, fill, h } from "../shared/dom.js";
import { capital } from "../shared/words.js";

const PULSE_MS = 2000;
const PATIENCE_MS = 10000;
const LAST_SECONDS = 600;

const clockFace = h("div.clock", { role: "timer", hidden: true });
const newTurn = turns();
let draw, drawnVersion, clock, made;
let answeredAt = performance.now();

export const read = (route, query = {}) => ask(`/ui/desk/${route}?${new URLSearchParams(query)}`);

export const tableAddress = (round, table) => `/table?${new URLSearchParams({ round, table })}`;

export const heading = (title, ...about) =>
  fill(byId("heading"), h("div", h("h1", title), h("p.muted", about.join(" · "))), clockFace);

/** `prepare(event)` reads what else the page needs, and gives a function that draws it, once there is an event. */
export function follow(prepare) {
  draw = prepare;
  const beat = () => look().then(() => setTimeout(beat, PULSE_MS));
  beat();
  setInterval(tick, 250);
  document.addEventListener("visibilitychange", () => {
    answeredAt = performance.now();
    look();
  });
}

export function redraw() {
  drawnVersion = null;
  return look();
}

export const clockRuns = () => Boolean(clock);

async function load() {
  const event = await read("event");
  knowNames(event.players);
  return draw(event);
}

async function look() {
  const isNewest = newTurn();
  try {
    const pulse = await read("pulse");
    if (!isNewest()) return;
    // Another event has other pages and other rules, and no form of this page is meant for it.
    if (made !== undefined && made !== pulse.made) return location.reload();
    made = pulse.made;
    if (!made && !byId("heading").hasChildNodes()) heading("The event is yet to be made", "The organiser makes it at the desk.");
    clock = pulse.clock && { round: pulse.clock.round, ends: Date.now() + 1000 * pulse.clock.seconds };
    const show = made && pulse.version !== drawnVersion && (await load());
    if (!isNewest()) return;
    if (show) show();
    drawnVersion = pulse.version;
    say("");
  } catch (error) {
    if (!isNewest()) return;
    say(drawnVersion ? `This may be out of date: ${error.message}` : capital(error.message));
  }
  answeredAt = performance.now();
  tick();
  document.querySelector("main").ariaBusy = false;
}

/** Only a change is written, or a screen reader would repeat it at every pulse. */
function say(trouble) {
  if (byId("trouble").textContent !== trouble) byId("trouble").textContent = trouble;
}

function tick() {
  // A network that has gone away leaves a request waiting, with no error.
  if (performance.now() - answeredAt > PATIENCE_MS) say("This may be out of date: the server is silent.");
  clockFace.hidden = !clock;
  if (!clock) return;
  const left = Math.max(0, Math.ceil((clock.ends - Date.now()) / 1000));
  const [label, face] = [`Round ${clock.round}`, left ? minutesAndSeconds(left) : "Time"];
  if (clockFace.textContent === label + face) return;
  clockFace.dataset.left = left > LAST_SECONDS ? "plenty" : left ? "little" : "none";
  fill(clockFace, h("small", label), h("b", face));
}

const minutesAndSeconds = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
