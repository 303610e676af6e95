// The list of kept rules, and what a check of the editor's text found.

import { pageAddress } from "../shared/address.js";
import { h, notice } from "../shared/dom.js";
import { capital } from "../shared/words.js";

const links = (ruleset) =>
  h(
    "p.links",
    h("a", { href: pageAddress("scorer", { ruleset }) }, "Score a hand"),
    h("a", { href: pageAddress("rulebook", { ruleset }) }, "Proofread in the rule book"),
  );

const button = (label, name, action) =>
  h("button", { type: "button", "aria-label": `${label}: ${name}`, onclick: () => action(name) }, label);

export function keptView(kept, removed, act) {
  const keptOne = (name) =>
    h(
      "li.card",
      h("b", name),
      links(name),
      h(
        "div.actions",
        button("Edit", name, act.edit),
        button("Save as a file", name, act.save),
        button("Remove", name, act.remove),
      ),
    );
  const removedOne = (name) =>
    h(
      "li.card.removed",
      h("span", h("b", name), kept.includes(name) ? " was replaced." : " was removed."),
      h("div.actions", button("Bring back", name, act.bringBack), button("Delete for good", name, act.deleteForGood)),
    );
  const items = [...kept.map(keptOne), ...removed.map(removedOne)];
  return items.length > 0 && [h("h2", "On this device"), h("ul.kept", items)];
}

/** A fault or a warning. If it names a line, that is quoted, and a tap goes to it. */
export function findingView(message, tone, text, goTo) {
  const line = Number(/, line (\d+)[,:]/.exec(message)?.[1]);
  const quoted = text.split("\n")[line - 1]?.trim();
  const startsWithName = /^[^:]*\.(ya?ml|json|txt)\b/i.test(message);
  return h(
    `div.notice.finding.${tone}`,
    h("p", tone === "warn" && h("b", "Warning: "), startsWithName ? message : capital(message)),
    quoted && h("code", quoted),
    line > 0 && h("button", { type: "button", onclick: () => goTo(line) }, `Go to line ${line}`),
  );
}

export const keptNotice = ({ name, title }) => [notice(`Kept as ${name}: ${title}.`, "good"), links(name)];
