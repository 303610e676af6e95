// Menus of players and rounds.

import { menu, plain, upTo } from "../event/controls.js";

export const regular = (player) => !player.substitute;

export const namesOf = (event, isOffered = regular) => event.players.filter(isOffered).map((player) => player.name);

export const playerMenu = (names, { label = "Player", name = "player", required = true } = {}) =>
  menu(label, name, [["", "Choose…"], ...plain(names)], { required });

/** The rounds that are seated, opening with the one in play. */
export const roundMenu = (event) => menu("Round", "round", plain(upTo(event.rounds)), { chosen: event.round });

/** The rounds that have not begun, and the one that would be added. */
export function openRoundMenu(event, label, chosen = event.first_open) {
  const open = upTo(event.rounds + 1).filter((round) => round >= event.first_open);
  const choice = (round) => [round, round > event.rounds ? `${round}, not yet seated` : round];
  return menu(label, "round", open.map(choice), { chosen });
}

/** The form's values, with its round as a number. */
export const withRound = (values) => ({ ...values, round: values.round ? Number(values.round) : null });
