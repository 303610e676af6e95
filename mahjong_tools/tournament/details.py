"""What is known of the event and its players, and the mending of it."""

from __future__ import annotations

from dataclasses import asdict, replace
from typing import Any

from mahjong_tools.tournament.counting import Counting
from mahjong_tools.tournament.errors import TournamentError
from mahjong_tools.tournament.players import checked_player
from mahjong_tools.tournament.state import State
from mahjong_tools.tournament.values import one_line, whole

Data = dict[str, Any]
_MOST_DAYS = 366


def amendment(state: State, player: str, **values: str | None) -> Data:
    given, old = _given(values), state.player(player)
    new = checked_player(replace(old, **given), (p for p in state.players.values() if p != old))
    changes = {key: value for key, value in asdict(new).items() if key in given}
    return {"player": old.number, "name": old.name, "changes": changes}


def details(state: State, counting: Counting | None, **values: Any) -> Data:
    if counting and counting != Counting():
        state.check_league("a way of counting games")
        values |= {"by": counting.by, "best": counting.best, "min_games": counting.min_games}
    given = _given(values)
    for key, value in given.items():
        if key == "days":
            whole(value, "the days", 1, _MOST_DAYS)
        elif key == "start":
            given[key] = f"{value:%Y-%m-%d}"
        elif key in ("title", "city", "country"):
            given[key] = one_line(str(value), key)
    return {"details": given}


def _given(values: Data) -> Data:
    if given := {key: value for key, value in values.items() if value is not None}:
        return given
    raise TournamentError(f"nothing to change; give one of {', '.join(values)}")
