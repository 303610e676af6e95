// The static site's stand-in for a server: answers that were prepared, and a worker for the rest.

import { byId } from "../shared/dom.js";
import { isKept, keepOffline } from "./offline.js";
import { preparedOr } from "./prepared.js";

// The share of the bar that the download fills. The rest is for Python's start.
const DOWNLOAD = 0.9;

const bar = byId("engine");
const waiting = new Map();
let worker = null;
let asked = 0;

function start() {
  if (worker) return;
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = () => giveUp("the engine could not be loaded");
  showProgress(0);
}

/** Null is work of unknown length. */
function showProgress(share) {
  bar.hidden = false;
  if (share === null) bar.firstElementChild.removeAttribute("value");
  else bar.firstElementChild.value = share * DOWNLOAD;
}

function hear({ id, answer, error, failure, fatal, progress, ready, broken }) {
  if (progress !== undefined) return showProgress(progress);
  if (broken || fatal) return giveUp(broken ?? failure);
  if (ready) keepOffline();
  if (ready && waiting.size) return;
  bar.hidden = true;
  const { resolve, reject } = waiting.get(id) ?? {};
  waiting.delete(id);
  if (answer) resolve(answer);
  else reject?.(Object.assign(new Error(error ?? failure), error && { status: 400 }));
}

/** The next request starts a new worker, so the page recovers when the network does. */
function giveUp(problem) {
  worker?.terminate();
  worker = null;
  bar.hidden = true;
  for (const { reject } of waiting.values()) reject(new Error(problem));
  waiting.clear();
}

function askWorker(route, body) {
  start();
  return new Promise((resolve, reject) => {
    waiting.set(++asked, { resolve, reject });
    worker.postMessage({ id: asked, route, body: JSON.stringify(body) });
  });
}

export function askEngine(path, body = {}) {
  const route = path.replace("/ui/", "");
  return preparedOr(() => askWorker(route, body), route, body);
}

/** On a slow line the engine would crowd out the keys' pictures, and leave the keypad blank. */
async function fetchPictures() {
  const tiles = Object.keys(await askEngine("/ui/tiles")).filter((name) => !name.includes("-"));
  const fetched = (tile) => Object.assign(new Image(), { fetchPriority: "low", src: `static/tiles/${tile}.svg` }).decode();
  await Promise.allSettled(tiles.map(fetched));
}

showProgress(0);
if (isKept) start();
else fetchPictures().then(start, start);
