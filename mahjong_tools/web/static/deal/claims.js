// The winners' hands, each by its figures or by its tiles.

import { chips, folded, menu, offer, part, plain, request, unfolded, whole } from "../event/controls.js";
import { h } from "../shared/dom.js";
import { spoken } from "../shared/words.js";
import { handField } from "./hands.js";
import { named, SEVERAL, stated } from "./parts.js";

const TILES = "tiles";
const HAND_ALONE = "What the hand itself counts. Anything that the rules add to a payment is added for you.";

/** The numbers that may go with a hand, by their keys. */
function countsOf({ keys, flowers_by_count }, given) {
  return stated({
    flowers: (flowers_by_count || "flowers" in given) && "Number of flowers, if not given above",
    dora_count: keys.win.includes("dora_count") && "Number of dora in all, if not given above",
    kita: keys.win.includes("kita") && "Kita",
  });
}

/** One winner's hand. Each player has their own fields, named by their place on the sheet. */
function claimPart(table, at, id, given, indicators) {
  const { form, players } = table;
  const { keys, figures } = form;
  const own = (key) => `${id}${key}-${at}`;
  const typed = (label, key) => whole(label, own(key), { value: given[key] });
  const ofHand = form.flags.filter((flag) => !form.flags_with_figures.includes(flag));
  const chosenFlags = { ...SEVERAL, chosen: given.flags };
  const otherFlags = (given.flags ?? []).filter((flag) => !ofHand.includes(flag));
  const counts = countsOf(form, given);

  const byTiles = "hand" in given || (table.byTiles && !figures.some((name) => name in given));
  const ways = [["figures", `By its ${figures[0]}`], [TILES, "By its tiles"]];
  const way = chips("Scored", own("way"), ways, { chosen: byTiles ? TILES : "figures" });
  const called = part(h("div.fields", figures.map((name) => typed(spoken(name), name))), h("small", HAND_ALONE));
  const hand = handField(table, own("hand"), given.hand, indicators);
  const figureWanted = request(called.querySelector("input"), `Type the ${figures[0]}, or give the hand by its tiles.`);
  const handWanted = request(way.querySelector(`[value=${TILES}]`), "Give the tiles, the winning tile last.");
  const tiles = part(
    handWanted.element,
    hand.element,
    ofHand.length > 0 && chips("How it was won", own("flags"), named(ofHand), chosenFlags),
    Object.entries(counts).map(([key, label]) => typed(label, key)),
  );
  const others = plain(players.filter((_, other) => other !== at));
  const liable = menu("Liable", own("liable"), [["", "Nobody"], ...others], { chosen: given.liable });
  way.classList.add("way");
  const element = h(
    "fieldset.stack.claim",
    h("legend.name", `The hand of ${players[at]}`),
    [way, called, figureWanted.element, tiles],
    otherFlags.length > 0 && chips("Also with", own("flags"), named(otherFlags), chosenFlags),
    keys.win.includes("liable") && unfolded(folded("Liability", liable), given.liable),
  );

  const hasTiles = (data) => data.get(own("way")) === TILES;
  const fit = (data) => {
    offer(called, !hasTiles(data));
    offer(tiles, hasTiles(data));
    if (hasTiles(data)) hand.show();
    figureWanted.missing(!hasTiles(data) && !figures.some((key) => data.get(own(key))));
    handWanted.missing(hasTiles(data) && !data.get(own("hand")));
  };
  const read = (data) => {
    const values = [...figures, ...Object.keys(counts), "liable"].map((key) => [key, data.get(own(key))]);
    return {
      winner: players[at],
      ...(hasTiles(data) && { hand: data.get(own("hand")) }),
      ...stated({ ...Object.fromEntries(values), flags: data.getAll(own("flags")) }),
    };
  };
  const isBlank = () => [...element.querySelectorAll("input[name]:not([type])")].every((input) => !input.value);
  return { element, fit, read, isBlank, isTyped: (data) => hasTiles(data) && hand.isText };
}

/** The hands of all who may have won. One that was entered for the wrong player goes to the next who is chosen. */
export function claimsPart(table, id, written, indicators) {
  const { players } = table;
  const build = (name, given = {}) => claimPart(table, players.indexOf(name), id, given, indicators);
  const claims = new Map(players.map((name) => [name, build(name, written.find((one) => one.winner === name))]));
  let before = written.map((one) => one.winner);
  const spares = new Map(); // the hands of those who were chosen and are no longer, by their names
  const refill = (name, given) => {
    const { element } = claims.get(name);
    claims.set(name, build(name, given));
    element.replaceWith(claims.get(name).element);
  };
  const handOver = (data, winners) => {
    const left = before.find((name) => !winners.includes(name) && claims.get(name)?.isBlank() === false);
    if (left) {
      spares.set(left, claims.get(left).read(data));
      refill(left);
    }
    const heir = spares.size > 0 && winners.find((name) => claims.get(name).isBlank());
    if (heir) {
      const owner = spares.has(heir) ? heir : [...spares.keys()].at(-1);
      refill(heir, spares.get(owner));
      spares.delete(owner);
    }
    before = winners;
  };
  const fit = (data, winners) => {
    handOver(data, winners);
    for (const [name, claim] of claims) {
      offer(claim.element, winners.includes(name));
      claim.fit(data);
    }
    if (indicators) indicators.element.hidden = ![...claims.values()].some((claim) => claim.isTyped(data));
  };
  const read = (data, winners) => winners.map((name) => claims.get(name).read(data));
  return { element: [[...claims.values()].map((claim) => claim.element), indicators?.element], fit, read };
}
