"""Seating rounds: the draw, rounds by standing, a cut, and seating again when the field changes.

Each public function looks at the state and gives the data of one event.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from mahjong_core.errors import unknown
from mahjong_tools.tournament.errors import TournamentError
from mahjong_tools.tournament.players import MOST_PLAYERS, Player
from mahjong_tools.tournament.ranking import standings
from mahjong_tools.tournament.roster import Roster
from mahjong_tools.tournament.searches import Searches
from mahjong_tools.tournament.seating import (
    Clashes,
    Progress,
    Round,
    count_clashes,
    reseat,
    seat_final,
    seat_rounds,
    seat_swiss,
)
from mahjong_tools.tournament.state import CARRIES, MOST_ROUNDS, Plan, State
from mahjong_tools.tournament.values import counted, whole

METHODS = ("swiss", "final", "draw")
FROM_FILE = "file"
_EMPTY_SEAT = -1
Data = dict[str, Any]


def draw(
    players: Sequence[Player], table_size: int, rounds: int, seed: int, progress: Progress | None
) -> Data:
    whole(len(players), "the number of players", table_size, MOST_PLAYERS)
    whole(rounds, "the number of rounds", 1, MOST_ROUNDS)
    roster = Roster()
    for player in players:
        roster.add(replace(player, substitute=False))
    roster.substitutes(-len(players) % table_size, busy=())
    seating = seat_rounds(
        roster.entrants(), rounds, table_size=table_size, seed=seed, progress=progress
    )
    return {"players": roster.added, "round": 1, "rounds": _plans(seating)}


def clashes(state: State) -> Clashes:
    """The clashes of all rounds, among those who really sit at the tables."""
    state.check_scheduled()
    rounds = [[[p.number for p in table.players] for table in tables] for tables in state.rounds]
    entrants = Roster(state).entrants(spread_substitutes=False)
    return count_clashes(entrants, rounds, table_size=state.table_size)


def seating(state: State, searches: Searches, method: str, round_: int | None) -> Data:
    """One round by standing, or by `draw` all from that round on. It may be a further round."""
    _check_method(method)
    first = whole(round_not_begun(state, round_), "the round", 1, MOST_ROUNDS)
    last = max(first, len(state.plans)) if method == "draw" else first
    if method != "draw":
        _check_results_are_in(state, first)
    seater = Seater(state, searches, first)
    seater.seat({n: state.present(n) for n in range(first, last + 1)}, method)
    return {"method": method, **seater.data()}


def cut(
    state: State,
    searches: Searches,
    top: int,
    carry: str,
    method: str,
    round_: int | None,
    preferred: Collection[str],
) -> Data:
    """A round for the `top` alone. It is added, or takes the place of those from `round_` on."""
    _check_method(method)
    if carry not in CARRIES:
        raise TournamentError(unknown("share to carry", carry, CARRIES))
    first = round_not_begun(state, len(state.plans) + 1 if round_ is None else round_)
    whole(first, "the round", 1, MOST_ROUNDS)
    if state.cuts and state.cuts[-1].round == first:
        raise TournamentError(f"round {first} has its cut; undo event {state.cuts[-1].event} first")
    if state.current_round and state.last_begun < state.current_round < first:
        raise TournamentError(
            f"round {state.current_round} is still to be played;"
            f" to cut in its place, give --round {state.current_round}"
        )
    _check_results_are_in(state, first)
    through = _through_the_cut(state, first, top, {state.player(name) for name in preferred})
    seater = Seater(state, searches, first)
    seater.seat({first: sorted(through)}, method)
    return {"method": method, "through": through, "carry": carry, **seater.data()}


def _through_the_cut(state: State, round_: int, top: int, preferred: set[Player]) -> list[int]:
    """The best of those who still play. Of equals at the cut's edge, the `preferred` go on."""
    present, size = set(state.present(round_)), state.table_size
    lines = [line for line in standings(state) if line.player.number in present]
    whole(top, "the number who make the cut", size, max(size, len(lines)))
    if top > len(lines) or top % size:
        sizes = [n for n in (top - top % size, top + -top % size) if n <= len(lines)]
        advice = f"cut to {' or '.join(map(str, sizes))}" if sizes else "too few are left"
        raise TournamentError(f"{top} players do not fill tables of {size}; {advice}")
    edge = lines[top - 1].place
    through = [line.player for line in lines if line.place < edge]
    tied, room = [line.player for line in lines if line.place == edge], top - len(through)
    if preferred and (len(tied) == room or not preferred <= set(tied)):
        raise TournamentError("only a player who is tied at the edge of the cut can be preferred")
    if room not in (len(tied), len(preferred)):
        raise TournamentError(
            f"{', '.join(player.name for player in tied)} share place {edge}, and the cut has"
            f" {counted(room, 'seat')} for them; name who goes on with --prefer"
        )
    through += [player for player in tied if player in preferred or not preferred]
    return [player.number for player in through]


def _check_method(method: str) -> None:
    if method not in METHODS:
        raise TournamentError(unknown("way of seating", method, METHODS))


def _check_results_are_in(state: State, round_: int) -> None:
    if round_ == 1:
        raise TournamentError("there are no standings before round 1")
    waiting = [table for table in state.tables() if table.round < round_ and not table.result]
    if waiting:
        raise TournamentError(f"round {round_} cannot go by standing: {waiting[0]} has no result")


def first_open_round(state: State) -> int:
    """The first round that may be seated again: it has not begun, and no cut comes after it."""
    return max([state.last_begun + 1, *(cut.round for cut in state.cuts)])


def round_not_begun(state: State, round_: int | None) -> int:
    state.check_scheduled()
    first = first_open_round(state)
    if round_ is None:
        return first
    if whole(round_, "the round", 1, len(state.plans) + 1) < first:
        raise TournamentError(
            f"round {first - 1} has begun, so only later rounds can change;"
            " `substitute` replaces a player for one game"
        )
    return round_


class Seater:
    """Seats the rounds from `first` on, in turn."""

    def __init__(self, state: State, searches: Searches, first: int) -> None:
        self.roster = Roster(state)
        self.plans: list[Plan] = []
        self._state, self._searches, self._first = state, searches, first

    def data(self) -> Data:
        """What every event that seats rounds holds."""
        state, first = self._state, self._first
        rests_on = {"follows": state.last_seating, "swaps": state.swaps_from(first)}
        return rests_on | {"players": self.roster.added, "round": first, "rounds": self.plans}

    def seat(self, fields: dict[int, list[int]], method: str | None = None) -> None:
        """`fields` has the players present in each round.

        Without a `method`, they keep their seats if the number of tables stays. If it does not,
        each round is seated again in the way that it was seated before.
        """

        def alike(round_: int) -> tuple[list[int], str]:
            return fields[round_], method or self._state.methods[round_]

        for (present, way), run in groupby(fields, alike):
            rounds = list(run)
            for some in [rounds] if way == "draw" else [[round_] for round_ in rounds]:
                self.plans += self._seat_rounds(some, present, way, anew=method is not None)

    def _seat_rounds(
        self, rounds: list[int], present: list[int], method: str, anew: bool
    ) -> list[Plan]:
        state = self._state
        planned = state.plans[rounds[0] - 1 : rounds[-1]]
        active = present + self._filling_substitutes(present, rounds)
        tables = len(active) // state.table_size
        if method == FROM_FILE or (not anew and all(len(plan) == tables for plan in planned)):
            return [_with_newcomers(plan, active, state.table_size) for plan in planned]
        common: Data = {
            "played": state.plans[: self._first - 1] + self.plans,
            "table_size": state.table_size,
            "seed": state.seed,
        }
        if method == "draw":
            entrants = self.roster.entrants()
            common |= {"active": active, "planned": planned}
            return _plans(self._searches.run(reseat, entrants, len(rounds), **common))
        places = {line.player.number: line.place for line in standings(state)}
        ranking = sorted(active, key=lambda player: places.get(player, len(places) + 1))
        if method == "swiss":
            return _plans([self._searches.run(seat_swiss, ranking, **common)])
        return _plans([seat_final(ranking, **common)])

    def _filling_substitutes(self, present: list[int], rounds: list[int]) -> list[int]:
        """Substitutes to fill the last table: those who did so before, and none who stands in."""
        state = self._state
        if not present:
            raise TournamentError(f"nobody would be left to play round {rounds[0]}")
        busy = {one for (round_, _), one in state.stand_ins.items() if round_ in rounds}
        wanted, before = -len(present) % state.table_size, sorted(state.seated(rounds[0]))
        kept = [one for one in before if state.players[one].substitute and one not in busy][:wanted]
        return kept + self.roster.substitutes(wanted - len(kept), busy | set(kept))


def _with_newcomers(plan: Plan, active: list[int], table_size: int) -> Plan:
    """The same plan, with newcomers in the seats of those who left.

    A table is added at the end, or the last one is broken up and its players take the free seats.
    """
    tables, playing = len(active) // table_size, set(active)
    kept = plan[:tables] + [[_EMPTY_SEAT] * table_size] * (tables - len(plan))
    seated = {player for table in kept for player in table}
    newcomers = iter(player for player in active if player not in seated)
    return [[one if one in playing else next(newcomers) for one in table] for table in kept]


def _plans(rounds: Iterable[Round]) -> list[Plan]:
    return [[list(table) for table in tables] for tables in rounds]
