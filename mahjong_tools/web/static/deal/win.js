// The wins on one tile: who won, from whom, and each hand by its figures or its tiles.

import { chips, folded, menu, offer, part, plain, request, unfolded, whole } from "../event/controls.js";
import { h } from "../shared/dom.js";
import { spoken } from "../shared/words.js";
import { figureOrTiles, handField, indicatorsPart } from "./hands.js";
import { byPlayer, named, ofPlayer, people, SEVERAL, stated } from "./parts.js";

const SELF_DRAW = "";
const TILES = "tiles";

export const isWin = (given) => "winner" in given || "wins" in given;

/** The winners of a line, each with the flags that its own fields show. */
function claimsOf({ figures, flags_with_figures }, given) {
  const ofHand = (given.flags ?? []).filter((flag) => !flags_with_figures.includes(flag));
  if (given.wins) return given.wins.map((one) => ({ ...one, flags: [...ofHand, ...(one.flags ?? [])] }));
  // Where everyone scores, the winner's score may stand among the others'.
  const score = ofPlayer(given.scores, given.winner);
  const value = score && { [/^\d+$/.test(score) ? figures[0] : "hand"]: score };
  return given.winner ? [{ ...given, ...value, flags: ofHand }] : [];
}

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
  const called = part(h("div.fields", figures.map((name) => typed(spoken(name), name))));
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
  return { element, fit, read, isTyped: (data) => hasTiles(data) && hand.isText };
}

/** Where everyone scores: the losers' hands. They need not settle if one of them is liable. */
function losersPart(table, id, given) {
  const { players } = table;
  const losers = players.map((name, at) =>
    figureOrTiles(table, `Score of ${name}`, `${id}score-${at}`, name === given.winner ? "" : ofPlayer(given.scores, name)),
  );
  const fit = (data, [winner]) => {
    const hasLiable = data.get(`${id}liable-${players.indexOf(winner)}`);
    losers.forEach((loser, at) => {
      offer(loser.element, winner && players[at] !== winner);
      loser.require(!hasLiable);
    });
  };
  return { element: losers.map((loser) => loser.element), fit, read: (data) => byPlayer(data, `${id}score`, players) };
}

export function winPart(table, id = "", given = {}) {
  const { form, players } = table;
  const { keys, figures, flags_with_figures } = form;
  const written = claimsOf(form, given);
  const indicators = keys.win.includes("dora") ? indicatorsPart(id, given) : null;
  const claims = players.map((name, at) =>
    claimPart(table, at, id, written.find((one) => one.winner === name) ?? {}, indicators),
  );
  const losers = keys.win.includes("scores") ? losersPart(table, id, given) : null;
  const winners = (data) => data.getAll(`${id}winner`);
  const chosen = written.map((one) => one.winner);
  const choice = people("Winner", `${id}winner`, plain(players), { ...(keys.wins && SEVERAL), chosen });
  const from = { required: !table.correcting, chosen: given.self_draw ? SELF_DRAW : given.discarder };
  const element = part(
    choice,
    people("From", `${id}from`, [...plain(players), [SELF_DRAW, "Self-draw"]], from),
    flags_with_figures.length > 0 && [
      chips("With", `${id}flags`, named(flags_with_figures), { ...SEVERAL, chosen: given.flags }),
      h("small", `These add nothing to the ${figures[0]} that you type, but may change who pays.`),
    ],
    claims.map((claim) => claim.element),
    indicators?.element,
    losers?.element,
  );

  const fit = (data) => {
    // `required` cannot ask for one of several checkboxes.
    const wanted = winners(data).length ? "" : "Choose the winner.";
    choice.querySelectorAll("input").forEach((input) => input.setCustomValidity(wanted));
    claims.forEach((claim, at) => {
      offer(claim.element, winners(data).includes(players[at]));
      claim.fit(data);
    });
    if (indicators) indicators.element.hidden = !claims.some((claim) => claim.isTyped(data));
    losers?.fit(data, winners(data));
  };
  const read = (data) => {
    const wins = winners(data).map((name) => claims[players.indexOf(name)].read(data));
    const [from, flags] = [data.get(`${id}from`), data.getAll(`${id}flags`)];
    const [first = { winner: "" }] = wins;
    return {
      ...(wins.length > 1 ? { wins } : first),
      ...stated({
        flags: wins.length > 1 ? flags : [...flags, ...(first.flags ?? [])],
        ...(from === SELF_DRAW ? { self_draw: true } : { discarder: from }),
        ...(wins.some((win) => "hand" in win) && { dora: data.get(`${id}dora`), ura: data.get(`${id}ura`) }),
        scores: losers?.read(data),
      }),
    };
  };
  return { element, fit, read, winners };
}
