"""From the log to the state: what each kind of event means.

An event names the events that it rests on, and is checked against them here. That is how an undo
that would leave nonsense is found. Old files pass through too, so no check may become stricter.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from mahjong_tools.tournament.errors import EventFileError, TournamentError
from mahjong_tools.tournament.players import Player
from mahjong_tools.tournament.state import Clock, RoundAndTable, State
from mahjong_tools.tournament.store import Event, Log
from mahjong_tools.tournament.values import restored


class InconsistentEventError(TournamentError):
    """An event that makes no sense after those before it."""

    def __init__(self, event: Event, why: str) -> None:
        super().__init__(why)
        self.event = event


def rebuild_state(log: Log) -> State:
    state = State(log, _undone(log))
    for event in log:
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
    _require(player in state.players, event, "it names a player who would not be there")


def _seat(state: State, event: Event) -> None:
    _enrol(state, event)
    for round_, plan in enumerate(event.data["rounds"], event.data["round"]):
        _require(round_ > state.last_begun, event, f"round {round_} would have begun before it")
        state.plans[round_ - 1 : round_] = [plan]
        state.seated_by[round_] = event.id
        _check_seats(state, event, round_)
    state.last_seating = event.id


def _check_seats(state: State, event: Event, round_: int) -> None:
    seated = state.seated(round_)
    for player in seated:
        _require_player(state, event, player)
    _require(len(set(seated)) == len(seated), event, "a substitute would have two seats")


def _reseated(state: State, event: Event) -> None:
    _require(event.data["follows"] == state.last_seating, event, "it builds on another seating")
    _seat(state, event)
    if event.kind != "seating":
        state.attendance.append(
            (event.data["player"], event.data["round"], event.kind == "arrival")
        )


def _substitution(state: State, event: Event) -> None:
    round_, absent = event.data["round"], event.data["player"]
    _require(absent in state.seated(round_), event, "the absent player would have no seat")
    _enrol(state, event)
    state.stand_ins[round_, absent] = event.data["substitute"]
    _check_seats(state, event, round_)


def _begin(state: State, event: Event) -> RoundAndTable:
    round_ = event.data["round"]
    seating = state.seated_by.get(round_)
    _require(event.data["seating"] == seating, event, f"round {round_} would be seated otherwise")
    state.last_begun = max(state.last_begun, round_)
    return round_, event.data.get("table", 0)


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
    deals = state.deals.setdefault(_begin(state, event), [])
    _require(event.data["follows"] == _last(deals), event, "it would follow another deal")
    deals.append(event)


def _penalty(state: State, event: Event) -> None:
    state.penalties.setdefault(_begin(state, event), []).append(event)


def _fine(state: State, event: Event) -> None:
    player = event.data["player"]
    _require_player(state, event, player)
    state.fines[player] = state.fines.get(player, 0) + restored(event.data["points"])


def _clock(state: State, event: Event) -> None:
    round_, _ = _begin(state, event)
    state.clock = Clock(round_, event.time, event.data["minutes"])


_EFFECTS: dict[str, Callable[[State, Event], None]] = {
    "creation": _created,
    "details": _details,
    "amendment": _amendment,
    "seating": _reseated,
    "withdrawal": _reseated,
    "arrival": _reseated,
    "substitution": _substitution,
    "result": _result,
    "deal": _deal,
    "penalty": _penalty,
    "fine": _fine,
    "clock": _clock,
    "undo": lambda state, event: None,
}
