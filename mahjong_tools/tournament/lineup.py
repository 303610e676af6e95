"""Who plays each round: the draw, withdrawals, late arrivals, substitutes, rounds by standing.

Each function looks at the state and gives the data of one event.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict, replace
from itertools import count, groupby
from typing import Any

from mahjong_core.errors import unknown
from mahjong_tools.tournament.errors import TournamentError
from mahjong_tools.tournament.players import MOST_PLAYERS, Player, admitted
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
from mahjong_tools.tournament.values import folded, whole

MOST_ROUNDS = 100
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
        player = replace(admitted(player, self.players.values()), number=next(self._numbers))
        self.players[player.number] = player
        self.added.append(asdict(player))
        return player.number

    def substitutes(self, wanted: int, busy: Collection[int]) -> list[int]:
        free = [n for n, player in self.players.items() if player.substitute and n not in busy]
        while len(free) < wanted:
            taken = {folded(player.name) for player in self.players.values()}
            names = (f"Substitute {n}" for n in count(1))
            name = next(name for name in names if folded(name) not in taken)
            free.append(self.add(Player(name, substitute=True)))
        return free[:wanted]

    def entrants(self, spread_substitutes: bool = True) -> list[Entrant]:
        """By number. Seated as a team, substitutes keep away from each other."""
        entrants = [Entrant()] * (max(self.players) + 1)
        for number, player in self.players.items():
            team = "\0" if player.substitute and spread_substitutes else player.team
            entrants[number] = Entrant(team=team, country=player.country)
        return entrants


def draw(players: Sequence[Player], rounds: int, seed: int, progress: Progress | None) -> Data:
    whole(len(players), "the number of players", 4, MOST_PLAYERS)
    whole(rounds, "the number of rounds", 1, MOST_ROUNDS)
    roster = _Roster()
    for player in players:
        roster.add(replace(player, substitute=False))
    roster.substitutes(-len(players) % 4, busy=())
    seating = seat_rounds(roster.entrants(), rounds, seed=seed, progress=progress)
    return {"players": roster.added, "round": 1, "rounds": _plans(seating)}


def clashes(state: State) -> Clashes:
    """Among those who sit at the tables, in all rounds."""
    rounds = [[[p.number for p in table.players] for table in tables] for tables in state.rounds]
    return count_clashes(_Roster(state).entrants(spread_substitutes=False), rounds)


def withdrawal(state: State, name: str, first: int | None, progress: Progress | None) -> Data:
    player, first = _ranked(state, name), _unplayed(state, first)
    if not any(player.number in state.present(n) for n in _from(state, first)):
        raise TournamentError(f"{player.name} has withdrawn already")
    return _attendance(state, _Roster(state), player.number, False, first, progress)


def arrival(state: State, player: Player, first: int | None, progress: Progress | None) -> Data:
    roster, first = _Roster(state), _unplayed(state, first)
    known = {folded(one.name): one for one in state.players.values() if not one.substitute}
    if not (back := known.get(folded(player.name))):
        number = roster.add(replace(player, substitute=False))
    elif all(back.number in state.present(n) for n in _from(state, first)):
        raise TournamentError(f"{back.name} is in the tournament already")
    elif player.id or player.team or player.country:
        raise TournamentError(f"{back.name} is known: give only the name to bring them back")
    else:
        number = back.number
    return _attendance(state, roster, number, True, first, progress)


def substitution(state: State, name: str, round_: int) -> Data:
    player, roster = _ranked(state, name), _Roster(state)
    state.table_of(player, round_)
    (substitute,) = roster.substitutes(1, busy=state.seated(round_))
    seats = {"player": player.number, "substitute": substitute}
    return {"round": round_, **seats, "players": roster.added}


def seating(state: State, method: str, round_: int | None, progress: Progress | None) -> Data:
    """One round by standing, or by `draw` all from that round on. It may be a further round."""
    if method not in METHODS:
        raise TournamentError(unknown("way of seating", method, METHODS))
    roster, first = _Roster(state), _unplayed(state, round_)
    whole(first, "the round", 1, MOST_ROUNDS)
    if method == "draw":
        rounds = range(first, max(first, len(state.plans)) + 1)
        plans = _seated(state, roster, {n: state.present(n) for n in rounds}, progress, anew=True)
    else:
        plans = [_by_standing(state, roster, method, first)]
    return {"method": method, **_change(state, roster, first, plans)}


def _by_standing(state: State, roster: _Roster, method: str, round_: int) -> Plan:
    if round_ == 1:
        raise TournamentError("there are no standings before round 1")
    for table in state.tables():
        if table.round < round_ and not table.result:
            raise TournamentError(f"round {round_} cannot go by standing: {table} has no result")
    present = state.present(round_)
    places = {line.player.number: line.place for line in standings(state)}
    ranking = sorted(present, key=lambda player: places.get(player, len(places) + 1))
    ranking += _fillers(state, roster, present, [round_])
    seat = seat_swiss if method == "swiss" else seat_final
    return _plans([seat(ranking, played=state.plans[: round_ - 1], seed=state.seed)])[0]


def _ranked(state: State, name: str) -> Player:
    player = state.player(name)
    if player.substitute:
        raise TournamentError(f"{player.name} is a substitute, whose seat anyone may take")
    return player


def _unplayed(state: State, round_: int | None) -> int:
    if round_ is None:
        return state.last_begun + 1
    if whole(round_, "the round", 1, len(state.plans) + 1) <= state.last_begun:
        raise TournamentError(
            f"round {state.last_begun} has begun, so only later rounds can change;"
            " `substitute` replaces a player for one game"
        )
    return round_


def _from(state: State, first: int) -> range:
    """The seated rounds from this one on, and the next that may be added."""
    return range(first, len(state.plans) + 2)


def _attendance(
    state: State, roster: _Roster, player: int, here: bool, first: int, progress: Progress | None
) -> Data:
    fields = {
        round_: sorted({*state.present(round_)} - {player} | ({player} if here else set()))
        for round_ in _from(state, first)[:-1]
    }
    plans = _seated(state, roster, fields, progress, anew=False)
    redrawn = [*map(len, plans)] != [*map(len, state.plans[first - 1 :])]
    return {"player": player, "redrawn": redrawn, **_change(state, roster, first, plans)}


def _change(state: State, roster: _Roster, first: int, plans: list[Plan]) -> Data:
    return {"follows": state.last_seating, "players": roster.added, "round": first, "rounds": plans}


def _seated(
    state: State,
    roster: _Roster,
    fields: dict[int, list[int]],
    progress: Progress | None,
    anew: bool,
) -> list[Plan]:
    """These rounds for these players. While the tables suffice, the others keep their seats."""
    plans: list[Plan] = []
    for present, run in groupby(fields, fields.__getitem__):
        rounds = list(run)
        planned = state.plans[rounds[0] - 1 : rounds[-1]]
        active = present + _fillers(state, roster, present, rounds)
        if not anew and all(4 * len(plan) == len(active) for plan in planned):
            plans += [_inherited(plan, active) for plan in planned]
            continue
        seating = reseat(
            roster.entrants(),
            len(rounds),
            played=state.plans[: min(fields) - 1] + plans,
            active=active,
            planned=planned,
            seed=state.seed,
            progress=progress,
        )
        plans += _plans(seating)
    return plans


def _fillers(state: State, roster: _Roster, present: list[int], rounds: list[int]) -> list[int]:
    """Substitutes to fill the last table: those who did so before, and none who stands in."""
    if not present:
        raise TournamentError(f"nobody would be left to play round {rounds[0]}")
    busy = {one for (round_, _), one in state.stand_ins.items() if round_ in rounds}
    wanted, before = -len(present) % 4, sorted(state.seated(rounds[0]))
    kept = [one for one in before if state.players[one].substitute and one not in busy][:wanted]
    return kept + roster.substitutes(wanted - len(kept), busy | set(kept))


def _inherited(plan: Plan, active: list[int]) -> Plan:
    seated = {player for table in plan for player in table}
    heirs = iter(player for player in active if player not in seated)
    return [[player if player in active else next(heirs) for player in table] for table in plan]


def _plans(rounds: Iterable[Round]) -> list[Plan]:
    return [[list(table) for table in tables] for tables in rounds]
