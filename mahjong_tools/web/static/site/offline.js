// Keeping the site on the device, and going over to a new version of it.

import { byId, fill, h } from "../shared/dom.js";

const serviceWorker = offeredServiceWorker();
const SCRIPT = new URL("../../service-worker.js", import.meta.url);

const say = (...words) => fill(byId("offline"), ...words);
const goOver = (registration) => registration?.waiting?.postMessage("take over");

/** Only under HTTPS, or on localhost. Where storage is forbidden, even asking may throw. */
function offeredServiceWorker() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

function showState(registration) {
  if (registration.waiting && registration.active) {
    say("A new version is ready. ", h("button", { onclick: () => goOver(registration) }, "Use it now"));
  } else if (registration.active) say("Kept on this device: it works without a network.");
  else if (registration.installing) say("Saving for use without a network…");
  else say("Not kept on this device yet: it needs a network.");
}

/** Called once the engine runs, so that the first score does not share the line with this. */
export async function keepOffline() {
  const registration = await serviceWorker?.register(SCRIPT).catch(() => serviceWorker.getRegistration());
  if (!registration) return say("This browser does not keep the site here: it needs a network.");
  const follow = () => {
    showState(registration);
    registration.installing?.addEventListener("statechange", () => showState(registration));
  };
  registration.addEventListener("updatefound", follow);
  follow();
  if (registration.active) registration.update().catch(() => {}); // with no network, another time
}

// No page may run on with the files of two versions. What was entered is stored, so a reload keeps it.
export let isKept = Boolean(serviceWorker?.controller);
serviceWorker?.addEventListener("controllerchange", () => {
  if (isKept) location.reload();
  isKept = true;
});
// A version that arrived during the last visit takes over now, before anything is typed.
serviceWorker?.getRegistration().then(goOver, () => {});
addEventListener("online", keepOffline);
