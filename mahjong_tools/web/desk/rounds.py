"""Where the room has got to: the round in play, and the results that the desk waits for."""

from __future__ import annotations

from datetime import UTC, datetime
from typing import Any

from mahjong_tools.tournament import State


def clock_in_use(state: State) -> dict[str, Any] | None:
    """The clock, until its round's results are in.

    It is given as seconds left, because a phone's time of day may be wrong.
    """
    clock = state.clock
    if not clock or all(table.result for table in state.round(clock.round)):
        return None
    return {"round": clock.round, "seconds": (clock.ends - datetime.now(UTC)).total_seconds()}


def round_in_play(state: State) -> int:
    """The round whose clock runs, or else the last in which there is play, or the next to come.

    A penalty is no sign of play: it may be given in advance.
    """
    clock = clock_in_use(state)
    if clock and clock["seconds"] > 0:
        return int(clock["round"])
    begun = [table.round for table in state.tables() if table.result or table.deals]
    if state.clock:
        begun.append(state.clock.round)
    last = max(begun, default=0)
    to_come = (table.round for table in state.tables() if table.round >= last and not table.result)
    return next(to_come, len(state.rounds))


def results_out(state: State) -> list[dict[str, Any]]:
    """The tables without a result: those of the round in play, and any left from earlier rounds."""
    now, rounds = round_in_play(state), []
    for number, tables in enumerate(state.rounds[:now], 1):
        out = [table.number for table in tables if not table.result]
        if out or number == now:
            rounds.append({"round": number, "out": out, "tables": len(tables)})
    return rounds
