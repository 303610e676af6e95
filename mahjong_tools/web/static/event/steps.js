// The form of a change that is previewed, and then agreed to.

import { fill, h } from "../shared/dom.js";
import { button, field, form } from "./controls.js";
import { sentence, showPreview } from "./preview.js";
import { awaited, inquire, sendAgain, write } from "./writing.js";

export const reasonField = () => field("Reason, which anyone can read", "reason", { maxlength: 500 });

export const tick = (label, name, attributes = {}) =>
  h("label.tick", h("input", { type: "checkbox", name, ...attributes }), h("span", label));

/** What a field offers if its `list` is this id. */
export const suggestions = (id, values) => h("datalist", { id }, values.map((value) => h("option", { value })));

/** The number in a field, or null if it is blank. */
export const numberIn = (text) => (text ? Number(text) : null);

/**
 * `body(values, data)` makes the request from the form's values, and may give a promise. `verb` is
 * the button that agrees to the preview. `done` runs once it is entered, and on `Clear`.
 */
export function stepForm({ route, verb, fields, body = (values) => values, clear = "Clear" }, done) {
  const problem = h("p.notice.bad.problem", { role: "alert" });
  const submit = h("button.primary", "Preview");
  const previewed = async (data) => {
    fill(submit, "Working…");
    try {
      const sent = await body(Object.fromEntries(data), data);
      return { sent, preview: await inquire(route, sent) };
    } finally {
      fill(submit, "Preview");
    }
  };
  const send = async (data) => {
    // It may be stored though its answer was lost, and a new preview would then enter it twice.
    if (awaited(route)) return sendAgain();
    fill(problem);
    try {
      const { sent, preview } = await previewed(data);
      await showPreview(preview, verb, (agreement) => write(route, { ...sent, ...agreement }, done));
    } catch (error) {
      if (error.status === 401) return;
      fill(problem, sentence(error.message));
      problem.scrollIntoView({ block: "center" });
    }
  };
  return form(send, fields, problem, h("div.buttons", submit, clear && button(clear, done)));
}
