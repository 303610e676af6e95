// A list or a sheet that is pasted, or chosen as a file. The server reads both alike.

import { h } from "../shared/dom.js";
import { number } from "../shared/words.js";
import { button, field, folded, offer, part } from "./controls.js";

const MOST_BYTES = 2_000_000; // the server's limit too

function inBase64(blob, name) {
  if (blob.size > MOST_BYTES) throw new Error(`${name} is larger than the limit of ${number(MOST_BYTES)} bytes`);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.replace(/^data:(.*,)?/, ""));
    reader.onerror = () => reject(new Error(`${name} has changed or cannot be read; choose it again`));
    reader.readAsDataURL(blob);
  });
}

/** Fields for `fileIn`. A chosen file takes the place of what is pasted, until it is removed. */
export function fileFields(label, { placeholder, isSpreadsheet = true } = {}) {
  const text = h("textarea", { name: "pasted", rows: 6, placeholder, autocapitalize: "off", spellcheck: "false" });
  const pasted = part(h("label.field", h("span", label), text));
  const input = h("input", { type: "file", name: "chosen", onchange: () => fit() });
  const remove = button("Remove the file", () => {
    input.value = "";
    fit();
  });
  const how = folded("How to read the file", h("div.fields", field("Encoding", "encoding"), field("Sheet", "sheet")));
  const ofFile = part(remove, isSpreadsheet && how);
  const fit = () => {
    offer(pasted, !input.files.length);
    offer(ofFile, input.files.length > 0);
  };
  fit();
  const kinds = isSpreadsheet ? "CSV, xlsx or text" : "YAML or JSON";
  return [pasted, h("label.field", h("span", `Or choose a file: ${kinds}`), input), ofFile];
}

/** The `file` of a request, from the form's values. Without one it throws, unless it is `optional`. */
export async function fileIn({ pasted = "", chosen, encoding, sheet }, { optional = false } = {}) {
  if (chosen.name) return { name: chosen.name, content: await inBase64(chosen, chosen.name), encoding, sheet };
  const name = "the pasted text";
  if (pasted.trim()) return { name, content: await inBase64(new Blob([pasted]), name), encoding: "utf-8" };
  if (optional) return null;
  throw new Error("paste the text, or choose a file");
}
