// What a change would do, shown before anything is stored.

import { fill, h, notice } from "../shared/dom.js";
import { capital } from "../shared/words.js";
import { button, figure, grid } from "./controls.js";

/** A message as a sentence. A file's name at its start keeps its case. */
export const sentence = (text) => (/^\S+\.\w/.test(text) ? text : capital(text));

function detailView(detail) {
  if (typeof detail === "string") return h("p", detail);
  const isFigure = (at) => detail.right.includes(at);
  const columns = detail.header.map((title, at) => [title, isFigure(at) ? "figure" : null]);
  const rows = detail.rows.map((row) => row.map((cell, at) => (isFigure(at) ? figure(cell) : cell)));
  return h("div.scrolls", { tabindex: 0 }, grid(columns, rows));
}

/**
 * Shows the server's preview. The button `verb` calls `agree` with what the request must add.
 * Gives a promise that is kept once the preview is closed, agreed to or not.
 */
export function showPreview({ lines, warnings, details, to_agree }, verb, agree) {
  const onclick = async () => {
    dialog.ariaBusy = true;
    fill(choices, h("p.muted", "Entering…"));
    await agree(to_agree);
    dialog.close();
  };
  const back = button("Go back", () => dialog.close());
  const choices = h("div.buttons", back, to_agree && h("button.primary", { onclick }, verb));
  const title = to_agree ? "Nothing is entered yet" : "There is nothing new to enter";
  const content = h(
    "div.stack.shown",
    { tabindex: 0, autofocus: true },
    h("h2", title),
    h("ul.lines", lines.map((line) => h("li", line))),
    warnings.map((warning) => notice(sentence(warning))),
    details.map(detailView),
  );
  const oncancel = (event) => dialog.ariaBusy && event.preventDefault();
  const dialog = h("dialog.preview", { "aria-label": "Preview", oncancel }, content, choices);
  document.querySelector("main").append(dialog);
  dialog.showModal();
  return new Promise((closed) => dialog.addEventListener("close", () => closed(dialog.remove())));
}
