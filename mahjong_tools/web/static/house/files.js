// Files in and out, and how large they may be.

import { ask } from "../shared/api.js";
import { download } from "../shared/download.js";
import { number } from "../shared/words.js";

// The handler's limit too. It is checked here first, since a far larger text would never reach the handler.
export const MOST_BYTES = 24000;
// UTF-16 takes two bytes for a letter, and two for its mark.
const LARGEST_FILE = 2 * MOST_BYTES + 2;

export const bytesIn = (text) => new Blob([text]).size;

const tooLarge = (what) => new Error(`${what} is larger than the limit of ${number(MOST_BYTES)} bytes`);

export async function checked({ name, text }) {
  if (bytesIn(text) > MOST_BYTES) throw tooLarge("the text");
  return ask("/ui/house", { name, text });
}

/** The handler makes text of the bytes, as the command line would. */
export async function textOf(file) {
  if (file.size > LARGEST_FILE) throw tooLarge(file.name);
  const bytes = btoa(String.fromCharCode(...new Uint8Array(await file.arrayBuffer())));
  return (await ask("/ui/house-file", { name: file.name, bytes })).text;
}

export const saveAsFile = (name, text) => download(name.includes(".") ? name : `${name || "rules"}.yaml`, text);
