// House rules and changed options are compiled on the device, which takes seconds. What the core
// puts into its cache is kept here from one visit to the next. Losing it only costs the time.

const MOST_KEPT = 60;

async function restore(store, files, folder, version) {
  const kept = await store.keys();
  for (const request of kept) {
    const [itsVersion, name] = request.url.split("/").slice(-2);
    if (itsVersion !== version || kept.indexOf(request) < kept.length - MOST_KEPT) await store.delete(request);
    else files.writeFile(`${folder}/${name}`, new Uint8Array(await (await store.match(request)).arrayBuffer()));
  }
}

/** Puts the entries of earlier visits into Pyodide's `folder`. Gives a function that keeps any new ones. */
export async function compiledEarlier(files, folder, version) {
  try {
    const store = await caches.open(`mahjong-score compiled ${import.meta.url}`);
    await restore(store, files, folder, version);
    const known = new Set(files.readdir(folder));
    return () => {
      for (const name of files.readdir(folder).filter((one) => !known.has(one))) {
        known.add(name);
        store.put(`${version}/${name}`, new Response(files.readFile(`${folder}/${name}`))).catch(() => {});
      }
    };
  } catch {
    return () => {}; // a page without HTTPS has no such storage
  }
}
