"""Who plays: withdrawals, late arrivals, substitutes, swaps, and those who are put out.

Each public function looks at the state and gives the data of one event. What a missed game costs
is stored with the event, so that it never changes with the rules.
"""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from mahjong_tools.people import spelling
from mahjong_tools.tournament.errors import TournamentError
from mahjong_tools.tournament.lineup import Seater, first_open_round, round_not_begun
from mahjong_tools.tournament.players import Player
from mahjong_tools.tournament.roster import Roster
from mahjong_tools.tournament.searches import Searches
from mahjong_tools.tournament.state import State

Data = dict[str, Any]
_MISSED_GAME = "missed-game"  # its line in a penalty schedule


def withdrawal(state: State, searches: Searches, name: str, round_: int | None) -> Data:
    player, first = _regular_player(state, name), round_not_begun(state, round_)
    _check_made_the_cut(state, player)
    if not _is_to_play(state, player, first):
        raise TournamentError(f"{player.name} has withdrawn already")
    seating = _reseated(state, Seater(state, searches, first), player.number, first, here=False)
    return seating | {"charge": _charge(state)}


def arrival(state: State, searches: Searches, player: Player, round_: int | None) -> Data:
    first = round_not_begun(state, round_)
    seater = Seater(state, searches, first)
    # By spelling alone: Jose may be a newcomer to an event that has a José.
    known = {spelling(one.name): one for one in state.players.values() if not one.substitute}
    if not (back := known.get(spelling(player.name))):
        if state.cuts:
            raise TournamentError("nobody can join after a cut")
        number = seater.roster.add(replace(player, substitute=False))
        return _reseated(state, seater, number, first, here=True) | {"charge": _charge(state)}
    _check_made_the_cut(state, back)
    if back.number in state.disqualified | state.left_out:
        raise TournamentError(f"{back.name} was put out of the event; `reinstate` them first")
    if all(back.number in state.present(n) for n in _rounds_from(state, first)):
        raise TournamentError(f"{back.name} is in the tournament already")
    if player.id or player.team or player.country:
        raise TournamentError(f"{back.name} is known: give only the name to bring them back")
    return _reseated(state, seater, back.number, first, here=True)


def disqualification(state: State, searches: Searches, name: str) -> Data:
    player = _regular_player(state, name)
    if player.number in state.disqualified:
        raise TournamentError(f"{player.name} is disqualified already")
    left_out = state.rules.options.get("disqualified") == "left-out"
    return _removal(state, searches, player) | {"left_out": left_out}


def strike(state: State, searches: Searches, name: str) -> Data:
    player = _regular_player(state, name)
    if player.number in state.left_out:
        raise TournamentError(f"{player.name} is left out of the standings already")
    return _removal(state, searches, player) | {"left_out": True}


def _removal(state: State, searches: Searches, player: Player) -> Data:
    """Out of the rounds that have not begun, which are not charged as missed."""
    first = first_open_round(state)
    if state.is_league or not _is_to_play(state, player, first):
        return {"player": player.number}
    seating = _reseated(state, Seater(state, searches, first), player.number, first, here=False)
    return seating | {"charge": 0}


def reinstatement(state: State, name: str) -> Data:
    player = state.player(name)
    if player.number not in state.disqualified | state.left_out:
        raise TournamentError(f"{player.name} is neither disqualified nor struck")
    return {"player": player.number}


def substitution(state: State, name: str, round_: int, during_play: bool) -> Data:
    player, roster = _regular_player(state, name), Roster(state)
    state.table_of(player, round_)
    if sum(not state.players[one].substitute for one in state.seated(round_)) == 1:
        raise TournamentError(f"nobody would be left to play round {round_}")
    (substitute,) = roster.substitutes(1, busy=state.seated(round_))
    seats = {"round": round_, "player": player.number, "substitute": substitute}
    return seats | {"players": roster.added, "during_play": during_play, "charge": _charge(state)}


def excuse(state: State, name: str, round_: int | None) -> Data:
    state.check_scheduled()
    player = _regular_player(state, name)
    if round_ is not None:
        state.round(round_)
    charged = [one.rounds for one in state.absences if one.player == player.number and one.charge]
    if not any(rounds and (round_ is None or round_ in rounds) for rounds in charged):
        which = "a missed game" if round_ is None else f"missing round {round_}"
        raise TournamentError(f"{player.name} is not charged for {which}")
    return {"player": player.number, "round": round_}


def swap(state: State, round_: int, one: str, other: str) -> Data:
    players = state.player(one), state.player(other)
    if players[0] == players[1]:
        raise TournamentError(f"a swap takes two players, and both are {players[0].name}")
    tables = [state.table_of(player, round_) for player in players]
    for table in tables:
        entered = [table.result] if table.result else [*table.deals, *table.penalties]
        if entered:
            last = entered[-1]
            raise TournamentError(f"{table} has a {last.kind}; undo event {last.id} before a swap")
    return {
        "round": round_,
        # A substitute who stands in moves with the seat of the player who was booked for it.
        "pair": [t.booked[t.players.index(p)].number for t, p in zip(tables, players, strict=True)],
        "sitting": [player.number for player in players],
        "tables": [table.number for table in tables],
        "seatings": [state.seating_of((round_, table.number)) for table in tables],
    }


def _charge(state: State) -> int:
    missed = state.rules.penalties.get(_MISSED_GAME)
    return missed.after_game + missed.deduction if missed else 0


def _regular_player(state: State, name: str) -> Player:
    player = state.player(name)
    if player.substitute:
        raise TournamentError(f"{player.name} is a substitute, whose seat anyone may take")
    return player


def _check_made_the_cut(state: State, player: Player) -> None:
    if state.cuts and player.number not in state.cuts[-1].players:
        raise TournamentError(f"{player.name} did not make the cut, and plays no more")


def _rounds_from(state: State, first: int) -> range:
    """The seated rounds from this one on, and the next that may be added."""
    return range(first, len(state.plans) + 2)


def _is_to_play(state: State, player: Player, first: int) -> bool:
    return any(player.number in state.present(n) for n in _rounds_from(state, first))


def _reseated(state: State, seater: Seater, player: int, first: int, here: bool) -> Data:
    fields = {}
    for round_ in range(first, len(state.plans) + 1):
        others = [one for one in state.present(round_) if one != player]
        fields[round_] = sorted([*others, player]) if here else others
    seater.seat(fields)
    redrawn = [*map(len, seater.plans)] != [*map(len, state.plans[first - 1 :])]
    return {"player": player, "redrawn": redrawn, **seater.data()}
