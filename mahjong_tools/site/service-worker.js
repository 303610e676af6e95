// Keeps one whole version of the site on the device. The build puts `SITE` above: the version, and
// each file with its digest.

const HOME = self.registration.scope;
// Sites in other folders of this host share the storage, so the name has our folder too.
const PREFIX = `mahjong-score ${HOME} `;
const STORE = PREFIX + SITE.version;

/** The digest turns away a file of another version. Pages have none, since some hosts add to them. */
async function keep(store, [name, digest]) {
  const integrity = name.endsWith(".html") ? "" : digest;
  const response = await fetch(name, { integrity, cache: "no-cache" }).catch(() => fetch(name, { integrity, cache: "reload" }));
  if (!response.ok) throw new Error(`${name}: status ${response.status}`);
  // A copy, since a browser will not open a page from a response that was redirected.
  await store.put(name, new Response(response.body, response));
}

async function keepAll() {
  const store = await caches.open(STORE);
  await Promise.all(Object.entries(SITE.files).map((file) => keep(store, file)));
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== STORE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** Some hosts show `rules.html` as `rules`. */
function fileAt(address) {
  const { origin, pathname } = new URL(address);
  const name = (origin + pathname).startsWith(HOME) && ((origin + pathname).slice(HOME.length) || "index.html");
  return [name, `${name}.html`].find((one) => Object.hasOwn(SITE.files, one));
}

self.addEventListener("install", (event) => event.waitUntil(keepAll()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const name = event.request.method === "GET" && fileAt(event.request.url);
  if (name) event.respondWith(caches.match(name, { cacheName: STORE }).then((kept) => kept ?? fetch(event.request)));
});
