// One pattern of the rule book: its price, its example, what removes it and what it removes.

import { pageAddress } from "../shared/address.js";
import { h, titled } from "../shared/dom.js";
import { wordsView } from "../shared/template.js";
import { groupsView, light } from "../shared/tiles.js";
import { amount, number, spoken, WINDS } from "../shared/words.js";

const TEMPLATE_SYMBOLS = [
  [/[abc]/, "Equal small letters are one suit, and different letters different suits."],
  [/\*/, "* is any suit."],
  [/\?/, "? is any number, chosen anew for each word."],
  [/[NEWS]/, "E, S, W and N are the winds."],
  [/[0GR]/, "0, G and R are the white, green and red dragons."],
  [/D/, "D is the suit's dragon: red for characters, white for dots, green for bamboo."],
  [/Z/, "Z is any one wind."],
  [/F/, "F is any flower."],
];

export function summaryView(pattern) {
  const terms = [
    pattern.closed_only ? "closed only" : pattern.open !== null && `${number(pattern.open)} open`,
    pattern.fishing !== null && `${number(pattern.fishing)} fishing`,
    pattern.unconfirmed && "unconfirmed",
  ];
  const cardLine = pattern.section && pattern.hand.map(wordsView);
  const otherNames = Object.values(pattern.names).filter((name) => name !== pattern.name);
  return h(
    "summary",
    h("span", h("b", pattern.name), " ", h("span.muted", otherNames.join(" · ")), cardLine, h("small", pattern.about)),
    h("span.price", h("b", amount(pattern.value, pattern.unit)), h("small", terms.filter(Boolean).join(", "))),
  );
}

/** `rules` are the ruleset's name and options; `turnTo` opens another pattern. */
export function entryView(page, rules, turnTo) {
  const scorerLink = (example, text) => h("a", { href: pageAddress("scorer", { ...example, ...rules }) }, text);
  const button = (id) => h("button", { onclick: () => turnTo(id) }, page.neighbours[id]);
  const neighbour = (edge, id) =>
    h(
      "li",
      { "data-kind": edge.kind },
      button(id),
      h("small", whyOf(edge, page.neighbours), edge.witness && [". ", scorerLink(edge.witness, "A hand that shows it is not implied")]),
    );
  const side = (title, edges, end) => {
    const inGraph = edges.filter((edge) => edge.kind !== "outranks");
    const byRank = edges.filter((edge) => edge.kind === "outranks");
    // A tier may hold dozens of patterns, so those with the same reason share a paragraph.
    const tiers = [...new Set(byRank.map((edge) => edge.why))].map((why) =>
      h(
        "li",
        { "data-kind": "outranks" },
        h("small", `By rank: ${why}`),
        byRank.filter((edge) => edge.why === why).map((edge) => button(edge[end])),
      ),
    );
    const items = [...inGraph.map((edge) => neighbour(edge, edge[end])), ...tiers];
    return titled(title, items.length ? h("ul", items) : h("small", "Nothing"));
  };
  return [
    page.template && templateView(page.template),
    page.example
      ? [exampleView(page), h("p", circumstances(page.example), scorerLink(page.example, "Score this hand"))]
      : h("p.muted", "No hand is known that counts it under these rules."),
    page.bonus && h("p", "It adds to a win, but never makes one."),
    page.aliases.length > 0 && h("small", `Also called ${page.aliases.join(", ")}.`),
    h("div.neighbours", side("Removed by", page.removed_by, "source"), side("Removes", page.removes, "target")),
  ];
}

/** The whole hand as the rule file gives it; several are alternatives. */
function templateView({ hands, x, y, slide, concealed }) {
  const anyOf = (numbers) => new Intl.ListFormat("en-GB", { type: "disjunction" }).format(numbers.map(String));
  const legend = [
    ...TEMPLATE_SYMBOLS.filter(([symbol]) => symbol.test(hands.join(" "))).map(([, meaning]) => meaning),
    x.length > 0 && `X is ${anyOf(x)}.`,
    y.length > 0 && `Y is ${anyOf(y)}.`,
    slide.length > 0 && `The numbers may move together, so that the lowest is ${anyOf(slide)}.`,
    concealed && "No meld may be exposed.",
  ];
  return titled(
    hands.length > 1 ? "The hand is one of" : "The hand",
    hands.map(wordsView),
    h("small", legend.filter(Boolean).join(" ")),
  );
}

function exampleView({ id, result }) {
  const line = result.patterns.find((one) => one.id === id);
  const groups = groupsView(result.hand, line?.arrangement ?? result.arrangement);
  if (line?.groups.length) light(groups, line);
  return h("div.felt", groups);
}

function circumstances({ seat, round, self_draw, discarder, flags = [], dora, ura, kita }) {
  const facts = [
    seat && `${WINDS[seat]} seat`,
    round && `${WINDS[round]} round`,
    self_draw && "Self-drawn",
    discarder && `From ${WINDS[discarder]}`,
    ...flags.map(spoken),
    dora && `Dora indicator ${dora}`,
    kita && `${kita} kita`,
    ura && `Ura indicator ${ura}`,
  ];
  return facts.filter(Boolean).map((fact) => `${fact} · `);
}

function whyOf({ kind, scope, shapes, count, why, through }, names) {
  const chain = through.length ? ` through ${through.map((id) => names[id]).join(" and ")}` : "";
  const parts = [
    kind === "implies" ? `Implied${chain}` : "Excluded",
    scope === "groups" && "among its own sets",
    shapes.length > 0 && `in the ${shapes.join(" or ")} shape`,
    count && `${count} of them`,
  ];
  return parts.filter(Boolean).join(", ") + (why ? `: ${why}` : "");
}
