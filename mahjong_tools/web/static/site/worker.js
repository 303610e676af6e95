// The static site's engine: Pyodide, and in it the handlers that `serve` has behind HTTP.

import { compiledEarlier } from "./compiled.js";

const ENGINE = new URL("../../engine/", import.meta.url);
const LOST = "the engine could not be loaded; the first visit needs a network";
const UNPACK = `
import importlib, io, lzma, site, zipfile
def unpack(bundle):
    zipfile.ZipFile(io.BytesIO(lzma.decompress(bundle.to_bytes()))).extractall(site.getsitepackages()[0])
    importlib.invalidate_caches()
unpack
`;

const plainFetch = self.fetch.bind(self);

async function download(name, read) {
  try {
    const response = await plainFetch(new URL(name, ENGINE));
    if (response.ok) return await read(response);
  } catch {
    // as for a refusal
  }
  throw new Error(LOST);
}

/** Pyodide fetches its own files, and neither tells how far it is nor notices a failure. So we watch. */
function watchDownloads(sizes, fail) {
  const fetched = Object.entries(sizes).filter(([name]) => !name.endsWith(".js"));
  const total = fetched.reduce((sum, [, size]) => sum + size, 0);
  let arrived = 0;
  async function count({ body }) {
    for (const reader = body.getReader(); ; ) {
      const { value } = await reader.read();
      if (!value) return;
      postMessage({ progress: (arrived += value.length) / total });
    }
  }
  const watched = (response) => {
    count(response.clone()).catch(() => fail(new Error(LOST)));
    const isMistyped = response.url.endsWith(".wasm") && response.headers.get("Content-Type") !== "application/wasm";
    return isMistyped ? new Response(response.body, { headers: { "Content-Type": "application/wasm" } }) : response;
  };
  self.fetch = (address) => new Promise((resolve) => download(address, watched).then(resolve, fail));
}

async function load(plan) {
  const core = fetch("core.xz").then((response) => response.arrayBuffer());
  const scripts = ["pyodide.js", "pyodide.asm.js"].map((name) => import(new URL(name, ENGINE)));
  const [{ loadPyodide }, runtime] = await Promise.all(scripts).catch(() => Promise.reject(new Error(LOST)));
  const pyodide = await loadPyodide({ indexURL: ENGINE.href, createPyodideModule: runtime.default });
  const unpack = pyodide.runPython(UNPACK);
  unpack(await core);
  const compiled = pyodide.pyimport("mahjong_tools.site.home").settle_in();
  const keepCompiled = await compiledEarlier(pyodide.FS, compiled, plan.version);
  const engine = pyodide.pyimport("mahjong_tools.site.engine");
  const later = new Map(Object.entries(plan.later));

  return async function reply(route, body) {
    const { needs, ...replied } = JSON.parse(engine.reply(route, body));
    if (!needs) {
      keepCompiled();
      return replied;
    }
    if (!later.has(needs)) throw new Error(`this needs the Python module ${needs}, which the site does not have`);
    postMessage({ progress: null });
    unpack(await download(later.get(needs), (response) => response.arrayBuffer()));
    later.delete(needs);
    return reply(route, body);
  };
}

async function start() {
  const plan = await download("plan.json", (response) => response.json());
  return new Promise((resolve, reject) => {
    watchDownloads(plan.sizes, reject);
    load(plan).then(resolve, reject);
  });
}

const started = start();
let queue = started.then(
  () => postMessage({ ready: true }),
  (error) => postMessage({ broken: error.message }),
);

// One at a time and in order, though a request may have to wait for a bundle.
onmessage = ({ data: { id, route, body } }) => {
  const replied = queue.then(async () => (await started)(route, body));
  queue = replied.then(
    (reply) => postMessage({ id, ...reply }),
    (error) => postMessage({ id, failure: error.message.trim().split("\n").at(-1), fatal: error.pyodide_fatal_error }),
  );
};
