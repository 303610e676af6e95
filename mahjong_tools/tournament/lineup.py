"""Who plays each round: the draw, withdrawals, late arrivals, substitutes, rounds by standing.

Each function looks at the state and gives the data of one event.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict, replace
from itertools import count, groupby
from typing import Any

from mahjong_core.errors import unknown
from mahjong_tools.people import spelling
from mahjong_tools.tournament.errors import TournamentError
from mahjong_tools.tournament.players import MOST_PLAYERS, Player, checked_player
from mahjong_tools.tournament.ranking import standings
from mahjong_tools.tournament.seating import (
    Clashes,
    Entrant,
    Progress,
    Round,
    count_clashes,
    reseat,
    seat_final,
    seat_rounds,
    seat_swiss,
)
from mahjong_tools.tournament.state import Plan, State
from mahjong_tools.tournament.values import whole

MOST_ROUNDS = 100
_SUBSTITUTES = "\0"  # the name of their team, which no real team can have
METHODS = ("swiss", "final", "draw")
Data = dict[str, Any]


class _Roster:
    """The players, and those whom this event adds. A number is never given out twice."""

    def __init__(self, state: State | None = None) -> None:
        self.players = dict(state.players) if state else {}
        self.added: list[Data] = []
        ever = (
            [one for event in state.log for one in event.data.get("players", ())] if state else []
        )
        self._numbers = count(len(ever))

    def add(self, player: Player) -> int:
        player = replace(checked_player(player, self.players.values()), number=next(self._numbers))
        self.players[player.number] = player
        self.added.append(asdict(player))
        return player.number

    def substitutes(self, wanted: int, busy: Collection[int]) -> list[int]:
        free = [n for n, player in self.players.items() if player.substitute and n not in busy]
        while len(free) < wanted:
            taken = {spelling(player.name) for player in self.players.values()}
            names = (f"Substitute {n}" for n in count(1))
            name = next(name for name in names if spelling(name) not in taken)
            free.append(self.add(Player(name, substitute=True)))
        return free[:wanted]

    def entrants(self, spread_substitutes: bool = True) -> list[Entrant]:
        """The players for seating, by number. Substitutes form a team, to be kept apart."""
        entrants = [Entrant()] * (max(self.players) + 1)
        for number, player in self.players.items():
            team = _SUBSTITUTES if player.substitute and spread_substitutes else player.team
            entrants[number] = Entrant(team=team, country=player.country)
        return entrants


def draw(
    players: Sequence[Player], table_size: int, rounds: int, seed: int, progress: Progress | None
) -> Data:
    whole(len(players), "the number of players", table_size, MOST_PLAYERS)
    whole(rounds, "the number of rounds", 1, MOST_ROUNDS)
    roster = _Roster()
    for player in players:
        roster.add(replace(player, substitute=False))
    roster.substitutes(-len(players) % table_size, busy=())
    seating = seat_rounds(
        roster.entrants(), rounds, table_size=table_size, seed=seed, progress=progress
    )
    return {"players": roster.added, "round": 1, "rounds": _plans(seating)}


def clashes(state: State) -> Clashes:
    """The clashes of all rounds, among those who really sit at the tables."""
    rounds = [[[p.number for p in table.players] for table in tables] for tables in state.rounds]
    entrants = _Roster(state).entrants(spread_substitutes=False)
    return count_clashes(entrants, rounds, table_size=state.table_size)


def withdrawal(state: State, name: str, first: int | None, progress: Progress | None) -> Data:
    player, first = _regular_player(state, name), _round_not_begun(state, first)
    if not any(player.number in state.present(n) for n in _rounds_from(state, first)):
        raise TournamentError(f"{player.name} has withdrawn already")
    return _attendance(state, _Roster(state), player.number, False, first, progress)


def arrival(state: State, player: Player, first: int | None, progress: Progress | None) -> Data:
    roster, first = _Roster(state), _round_not_begun(state, first)
    # By spelling alone: Jose may be a newcomer to an event that has a José.
    known = {spelling(one.name): one for one in state.players.values() if not one.substitute}
    if not (back := known.get(spelling(player.name))):
        number = roster.add(replace(player, substitute=False))
    elif all(back.number in state.present(n) for n in _rounds_from(state, first)):
        raise TournamentError(f"{back.name} is in the tournament already")
    elif player.id or player.team or player.country:
        raise TournamentError(f"{back.name} is known: give only the name to bring them back")
    else:
        number = back.number
    return _attendance(state, roster, number, True, first, progress)


def substitution(state: State, name: str, round_: int) -> Data:
    player, roster = _regular_player(state, name), _Roster(state)
    state.table_of(player, round_)
    (substitute,) = roster.substitutes(1, busy=state.seated(round_))
    seats = {"player": player.number, "substitute": substitute}
    return {"round": round_, **seats, "players": roster.added}


def seating(state: State, method: str, round_: int | None, progress: Progress | None) -> Data:
    """One round by standing, or by `draw` all from that round on. It may be a further round."""
    if method not in METHODS:
        raise TournamentError(unknown("way of seating", method, METHODS))
    roster, first = _Roster(state), _round_not_begun(state, round_)
    whole(first, "the round", 1, MOST_ROUNDS)
    if method == "draw":
        rounds = range(first, max(first, len(state.plans)) + 1)
        plans = _seat_fields(
            state, roster, {n: state.present(n) for n in rounds}, progress, anew=True
        )
    else:
        plans = [_by_standing(state, roster, method, first)]
    return {"method": method, **_seating_data(state, roster, first, plans)}


def _by_standing(state: State, roster: _Roster, method: str, round_: int) -> Plan:
    if round_ == 1:
        raise TournamentError("there are no standings before round 1")
    waiting = [table for table in state.tables() if table.round < round_ and not table.result]
    if waiting:
        raise TournamentError(f"round {round_} cannot go by standing: {waiting[0]} has no result")
    present = state.present(round_)
    places = {line.player.number: line.place for line in standings(state)}
    ranking = sorted(present, key=lambda player: places.get(player, len(places) + 1))
    ranking += _filling_substitutes(state, roster, present, [round_])
    seat = seat_swiss if method == "swiss" else seat_final
    played = state.plans[: round_ - 1]
    return _plans([seat(ranking, played=played, table_size=state.table_size, seed=state.seed)])[0]


def _regular_player(state: State, name: str) -> Player:
    player = state.player(name)
    if player.substitute:
        raise TournamentError(f"{player.name} is a substitute, whose seat anyone may take")
    return player


def _round_not_begun(state: State, round_: int | None) -> int:
    if round_ is None:
        return state.last_begun + 1
    if whole(round_, "the round", 1, len(state.plans) + 1) <= state.last_begun:
        raise TournamentError(
            f"round {state.last_begun} has begun, so only later rounds can change;"
            " `substitute` replaces a player for one game"
        )
    return round_


def _rounds_from(state: State, first: int) -> range:
    """The seated rounds from this one on, and the next that may be added."""
    return range(first, len(state.plans) + 2)


def _attendance(
    state: State, roster: _Roster, player: int, here: bool, first: int, progress: Progress | None
) -> Data:
    fields = {}
    for round_ in range(first, len(state.plans) + 1):
        others = [one for one in state.present(round_) if one != player]
        fields[round_] = sorted([*others, player]) if here else others
    plans = _seat_fields(state, roster, fields, progress, anew=False)
    redrawn = [*map(len, plans)] != [*map(len, state.plans[first - 1 :])]
    return {"player": player, "redrawn": redrawn, **_seating_data(state, roster, first, plans)}


def _seating_data(state: State, roster: _Roster, first: int, plans: list[Plan]) -> Data:
    return {"follows": state.last_seating, "players": roster.added, "round": first, "rounds": plans}


def _seat_fields(
    state: State,
    roster: _Roster,
    fields: dict[int, list[int]],
    progress: Progress | None,
    anew: bool,
) -> list[Plan]:
    """Seat some rounds; `fields` has the players present in each.

    Unless the draw is made `anew`, players keep their seats if the number of tables stays.
    """
    plans: list[Plan] = []
    for present, run in groupby(fields, fields.__getitem__):
        rounds = list(run)
        planned = state.plans[rounds[0] - 1 : rounds[-1]]
        active = present + _filling_substitutes(state, roster, present, rounds)
        if not anew and all(state.table_size * len(plan) == len(active) for plan in planned):
            plans += [_with_newcomers(plan, active) for plan in planned]
            continue
        seating = reseat(
            roster.entrants(),
            len(rounds),
            played=state.plans[: min(fields) - 1] + plans,
            active=active,
            planned=planned,
            table_size=state.table_size,
            seed=state.seed,
            progress=progress,
        )
        plans += _plans(seating)
    return plans


def _filling_substitutes(
    state: State, roster: _Roster, present: list[int], rounds: list[int]
) -> list[int]:
    """Substitutes to fill the last table: those who did so before, and none who stands in."""
    if not present:
        raise TournamentError(f"nobody would be left to play round {rounds[0]}")
    busy = {one for (round_, _), one in state.stand_ins.items() if round_ in rounds}
    wanted, before = -len(present) % state.table_size, sorted(state.seated(rounds[0]))
    kept = [one for one in before if state.players[one].substitute and one not in busy][:wanted]
    return kept + roster.substitutes(wanted - len(kept), busy | set(kept))


def _with_newcomers(plan: Plan, active: list[int]) -> Plan:
    """The same plan, with newcomers in the seats of those who left."""
    seated = {player for table in plan for player in table}
    newcomers = iter(player for player in active if player not in seated)
    return [[player if player in active else next(newcomers) for player in table] for table in plan]


def _plans(rounds: Iterable[Round]) -> list[Plan]:
    return [[list(table) for table in tables] for tables in rounds]
