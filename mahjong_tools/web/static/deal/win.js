// The wins on one tile: who won, from whom, and with what.

import { chips, offer, part, plain } from "../event/controls.js";
import { h } from "../shared/dom.js";
import { claimsPart } from "./claims.js";
import { figureOrTiles, indicatorsPart } from "./hands.js";
import { byPlayer, named, ofPlayer, people, SEVERAL, stated } from "./parts.js";

const SELF_DRAW = "";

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

/** Where everyone scores: the losers' hands. They need not settle if one of them is liable. */
function losersPart(table, id, given) {
  const { players } = table;
  const scoreOf = (name) => (name === given.winner ? "" : ofPlayer(given.scores, name));
  const losers = players.map((name, at) => figureOrTiles(table, `Score of ${name}`, `${id}score-${at}`, scoreOf(name)));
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
  const claims = claimsPart(table, id, written, indicators);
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
    claims.element,
    losers?.element,
  );

  const fit = (data) => {
    // `required` cannot ask for one of several checkboxes.
    const wanted = winners(data).length ? "" : "Choose the winner.";
    choice.querySelectorAll("input").forEach((input) => input.setCustomValidity(wanted));
    // While the win is put away, `data` has no winners, but each must keep their hand.
    claims.fit(data, [...choice.querySelectorAll(":checked")].map((input) => input.value));
    losers?.fit(data, winners(data));
  };
  const read = (data) => {
    const wins = claims.read(data, winners(data));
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
