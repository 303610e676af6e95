// Handing the user a file.

import { h } from "./dom.js";

const KEPT_MS = 60000; // for a browser that asks where to save it

/** `content` is text or bytes. */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
