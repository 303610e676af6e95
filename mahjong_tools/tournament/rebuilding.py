"""From the log to the state: what each kind of event means.

An event names the events that it rests on, and is checked against them here. That is how an undo
that would leave nonsense is found. Old files pass through too, so no check may become stricter.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import fields, replace
from datetime import date

from mahjong_tools.tournament.errors import EventFileError, TournamentError
from mahjong_tools.tournament.players import Player
from mahjong_tools.tournament.state import (
    CARRIES,
    MOST_ROUNDS,
    Absence,
    Clock,
    Cut,
    Fine,
    Plan,
    RoundAndTable,
    State,
)
from mahjong_tools.tournament.store import Event, Log
from mahjong_tools.tournament.table import NO_ROUND
from mahjong_tools.tournament.values import restored

_NO_SUCH_PLAYER = "it names a player who would not be there"


class InconsistentEventError(TournamentError):
    """An event that makes no sense after those before it."""

    def __init__(self, event: Event, why: str) -> None:
        super().__init__(why)
        self.event = event


def rebuild_state(log: Log, earlier: State | None = None) -> State:
    """If the log has only grown since an `earlier` state, and by no undo, we go on from there."""
    known = len(earlier.log) if earlier else 0
    new = log[known:]
    if (
        earlier
        and log[known - 1 : known] == earlier.log[-1:]
        and all(e.kind != "undo" for e in new)
    ):
        # Shallow copies do, since no effect changes what lies inside a field's values.
        state = State(**{one.name: copy(getattr(earlier, one.name)) for one in fields(State)})
        state.log = log
    else:
        state, new = State(log, _undone(log)), log
    for event in new:
        if event.kind not in _EFFECTS:
            raise EventFileError(f"event {event.id} is from a newer version of mahjong-score")
        if event.id not in state.undone:
            _EFFECTS[event.kind](state, event)
    return state


def _undone(log: Log) -> dict[int, int]:
    """The id of each undone event, with the id of its undo.

    The log is read from its end, since an undo that is itself undone does nothing.
    """
    undone: dict[int, int] = {}
    for event in reversed(log):
        if event.kind == "undo" and event.id not in undone:
            target = event.data["event"]
            if target in undone:
                raise InconsistentEventError(
                    log[undone[target] - 1], f"event {target} would be undone twice"
                )
            undone[target] = event.id
    return undone


def _require(holds: object, event: Event, why: str) -> None:
    if not holds:
        raise InconsistentEventError(event, why)


def _last(events: Sequence[Event]) -> int | None:
    return events[-1].id if events else None


def _created(state: State, event: Event) -> None:
    _details(state, event)
    _seat(state, event)
    state.attendance += [(p.number, 1, True) for p in state.players.values() if not p.substitute]


def _details(state: State, event: Event) -> None:
    state.details |= event.data["details"]


def _enrol(state: State, event: Event) -> None:
    state.players |= {entry["number"]: Player(**entry) for entry in event.data["players"]}
    _check_players(state, event)


def _check_players(state: State, event: Event) -> None:
    names = {player.name for player in state.players.values()}
    ids = [player.id for player in state.players.values() if player.id]
    _require(len(names) == len(state.players), event, "two players would share a name")
    _require(len(set(ids)) == len(ids), event, "two players would share an id")


def _amendment(state: State, event: Event) -> None:
    player = event.data["player"]
    _require_player(state, event, player)
    state.players[player] = replace(state.players[player], **event.data["changes"])
    _check_players(state, event)


def _require_player(state: State, event: Event, player: int) -> None:
    _require(player in state.players, event, _NO_SUCH_PLAYER)


def _seat(state: State, event: Event) -> None:
    _enrol(state, event)
    for round_, plan in enumerate(event.data["rounds"], event.data["round"]):
        _require(round_ > state.last_begun, event, f"round {round_} would have begun before it")
        _move_penalties(state, event, round_, plan)
        state.plans[round_ - 1 : round_] = [plan]
        state.seated_by[round_] = event.id
        state.methods[round_] = event.data.get("method") or state.methods.get(round_, "draw")
        state.swaps = {where: swap for where, swap in state.swaps.items() if where[0] != round_}
        _check_seats(state, event, round_)
    state.last_seating = event.id


def _move_penalties(state: State, event: Event, round_: int, plan: Plan) -> None:
    """Penalties that were given in advance follow their players to the seats of a new plan."""
    tables = [where for where in state.penalties if where[0] == round_]
    given = [penalty for where in tables for penalty in state.penalties.pop(where)]
    new_seats = {one: (n, at) for n, table in enumerate(plan, 1) for at, one in enumerate(table)}
    for penalty in sorted(given, key=lambda penalty: penalty.id):
        player = penalty.data["player"]
        booked = state.plans[round_ - 1][penalty.data["table"] - 1]
        sitting = [state.stand_ins.get((round_, one), one) for one in booked]
        why = (
            f"event {penalty.id} is a penalty in round {round_} for a player who would have"
            " no seat there; undo it first"
        )
        _require(player in booked or player in sitting, event, why)
        old_seat = booked.index(player) if player in booked else sitting.index(player)
        _require(booked[old_seat] in new_seats, event, why)
        table, seat = new_seats[booked[old_seat]]
        data = {**penalty.data, "table": table}
        for key in "changes", "after_game":
            # The opponents all get the same, so only the offender's figure has to move.
            data[key] = figures = list(data[key])
            figures.insert(seat, figures.pop(old_seat))
        state.penalties.setdefault((round_, table), []).append(replace(penalty, data=data))


def _check_seats(state: State, event: Event, round_: int) -> None:
    seated = state.seated(round_)
    _require(state.players.keys() >= set(seated), event, _NO_SUCH_PLAYER)
    _require(len(set(seated)) == len(seated), event, "a substitute would have two seats")


def _reseated(state: State, event: Event) -> None:
    data = event.data
    builds_on = data["follows"], data.get("swaps", [])
    found = state.last_seating, state.swaps_from(data["round"])
    _require(builds_on == found, event, "it builds on another seating")
    _seat(state, event)


def _withdrawal(state: State, event: Event) -> None:
    _reseated(state, event)
    state.attendance.append((event.data["player"], event.data["round"], False))
    _absent(state, event, range(event.data["round"], MOST_ROUNDS + 1))


def _arrival(state: State, event: Event) -> None:
    _reseated(state, event)
    state.attendance.append((event.data["player"], event.data["round"], True))
    _absent(state, event, range(1, event.data["round"]))


def _absent(state: State, event: Event, rounds: range) -> None:
    """Format 1 has no `charge`: there, a missed game counts for nothing."""
    if "charge" in event.data:
        state.absences.append(Absence(event.data["player"], rounds, event.data["charge"]))


def _excuse(state: State, event: Event) -> None:
    _require_player(state, event, event.data["player"])
    round_ = event.data["round"]
    rounds = range(round_, round_ + 1) if round_ else range(1, MOST_ROUNDS + 1)
    state.absences.append(Absence(event.data["player"], rounds, 0))


def _removal(state: State, event: Event) -> None:
    """A disqualification or a strike. It has a seating if the player was still to play."""
    player = event.data["player"]
    _require_player(state, event, player)
    if "rounds" in event.data:
        _withdrawal(state, event)
    if event.kind == "disqualification":
        state.disqualified.add(player)
    if event.data["left_out"]:
        state.left_out.add(player)


def _reinstatement(state: State, event: Event) -> None:
    state.disqualified.discard(event.data["player"])
    state.left_out.discard(event.data["player"])


def _cut(state: State, event: Event) -> None:
    round_, through = event.data["round"], frozenset(event.data["through"])
    _reseated(state, event)
    for dropped in range(round_ + 1, len(state.plans) + 1):
        _move_penalties(state, event, dropped, [])
        del state.seated_by[dropped], state.methods[dropped]
    del state.plans[round_:]
    state.swaps = {where: swap for where, swap in state.swaps.items() if where[0] < round_}
    state.attendance += [
        (player, round_, player in through)
        for player in state.players
        if not state.players[player].substitute
    ]
    state.cuts.append(Cut(event.id, round_, through, CARRIES[event.data["carry"]]))


def _swap(state: State, event: Event) -> None:
    round_, (one, other) = event.data["round"], event.data["pair"]
    tables = [(round_, number) for number in event.data["tables"]]
    seatings = [state.seating_of(where) for where in tables]
    _require(event.data["seatings"] == seatings, event, f"round {round_} would be seated otherwise")
    for where in tables:
        begun = where in state.results or where in state.deals or where in state.penalties
        _require(not begun, event, f"table {where[1]} would have begun before it")
        state.swaps[where] = event.id
    exchanged = {one: other, other: one}
    plan = state.plans[round_ - 1]
    state.plans[round_ - 1] = [[exchanged.get(p, p) for p in table] for table in plan]


def _substitution(state: State, event: Event) -> None:
    round_, absent = event.data["round"], event.data["player"]
    _require(absent in state.seated(round_), event, "the absent player would have no seat")
    _enrol(state, event)
    state.stand_ins[round_, absent] = event.data["substitute"]
    if event.data.get("during_play"):
        state.came_in_late.add((round_, absent))
    _absent(state, event, range(round_, round_ + 1))
    _check_seats(state, event, round_)


def _where(state: State, event: Event) -> RoundAndTable:
    round_, _ = where = event.data["round"], event.data.get("table", 0)
    seating = state.seating_of(where)
    _require(event.data["seating"] == seating, event, f"round {round_} would be seated otherwise")
    return where


def _begin(state: State, event: Event) -> RoundAndTable:
    state.last_begun = max(state.last_begun, event.data["round"])
    return _where(state, event)


def _is_in_advance(state: State, round_: int) -> bool:
    """Whether an earlier round still waits for a result. Substitutes alone play no game."""
    return any(
        not state.players[state.stand_ins.get((earlier, one), one)].substitute
        for earlier, plan in enumerate(state.plans[: round_ - 1], 1)
        for number, booked in enumerate(plan, 1)
        if (earlier, number) not in state.results
        for one in booked
    )


def _game(state: State, event: Event) -> None:
    where = NO_ROUND, event.data["game"] or event.id
    before = state.results.get(where)
    why = "it would correct another result" if before else "it would have no game to correct"
    _require(event.data["replaces"] == (before.id if before else None), event, why)
    for player in event.data["seats"]:
        _require_player(state, event, player)
    if before and where in state.penalties:
        same = before.data["seats"] == event.data["seats"]
        _require(same, event, "the game has a penalty: undo that before its seats change")
    state.results[where] = event


def _result(state: State, event: Event) -> None:
    where, replaces = _begin(state, event), event.data["replaces"]
    before = state.results.get(where)
    why = "the table would have two results" if before else "it would have no result to correct"
    _require(replaces == (before.id if before else None), event, why)
    if "last_deal" in event.data:
        kept = _last(state.deals.get(where, []))
        _require(event.data["last_deal"] == kept, event, "it comes from the sheet as it stands")
    state.results[where] = event


def _deal(state: State, event: Event) -> None:
    where = _begin(state, event)
    deals = state.deals.get(where, [])
    _require(event.data["follows"] == _last(deals), event, "it would follow another deal")
    state.deals[where] = [*deals, event]


def _penalty(state: State, event: Event) -> None:
    if "game" in event.data:
        where = NO_ROUND, event.data["game"]
        game = state.results.get(where)
        same = game and game.data["seats"] == event.data["seats"]
        _require(same, event, "its game would be gone, or have other players")
    elif _is_in_advance(state, event.data["round"]):
        where = _where(state, event)
    else:
        where = _begin(state, event)
    state.penalties[where] = [*state.penalties.get(where, []), event]


def _fine(state: State, event: Event) -> None:
    player = event.data["player"]
    _require_player(state, event, player)
    points = restored(event.data["points"])
    day = date.fromisoformat(event.data["date"]) if "date" in event.data else None
    state.fines[player] = state.fines.get(player, 0) + points
    state.each_fine.append(Fine(event.id, player, points, day))


def _clock(state: State, event: Event) -> None:
    round_, _ = _begin(state, event)
    state.clock = Clock(round_, event.time, event.data["minutes"])


_EFFECTS: dict[str, Callable[[State, Event], None]] = {
    "creation": _created,
    "details": _details,
    "amendment": _amendment,
    "seating": _reseated,
    "withdrawal": _withdrawal,
    "arrival": _arrival,
    "swap": _swap,
    "cut": _cut,
    "excuse": _excuse,
    "disqualification": _removal,
    "strike": _removal,
    "reinstatement": _reinstatement,
    "joining": _enrol,
    "game": _game,
    "substitution": _substitution,
    "result": _result,
    "deal": _deal,
    "penalty": _penalty,
    "fine": _fine,
    "clock": _clock,
    "undo": lambda state, event: None,
}
