// The event's log, with Undo.

import { h } from "../shared/dom.js";
import { button } from "./controls.js";
import { read, redraw } from "./live.js";
import { awaited, undo } from "./writing.js";

let length = 8;

export const readLog = async () => (await read("log", { last: length })).events;

export function logView(events) {
  // An undo without an answer keeps the only button, or a second tap might undo the undo.
  const unanswered = awaited("undo");
  const line = ({ id, time, text, reason, undone_by }) => {
    const when = new Date(time).toLocaleTimeString([], { timeStyle: "short" });
    const about = [`Event ${id}`, when, reason, undone_by && `undone by event ${undone_by}`].filter(Boolean);
    const onclick = () => undo("undo", { event: id }, text);
    const undoing = h("button", { "aria-label": `Undo event ${id}`, onclick }, "Undo");
    const canBeUndone = unanswered ? id === unanswered.event : id > 1 && !undone_by;
    const words = h("div", h(undone_by ? "s" : "span", text), " ", h("small", about.join(" · ")));
    return h("li.spread", words, canBeUndone && undoing);
  };
  const older = () => {
    length *= 4;
    redraw();
  };
  return [h("h3", "Log"), h("ul.log", events.map(line)), events.at(-1).id > 1 && button("Show older", older)];
}
