"""A round's tables and a seating's clashes, for the terminal."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mahjong_tools.cli.output import table
from mahjong_tools.tournament import State, Table, clashes

if TYPE_CHECKING:
    from rich.console import RenderableType

_CLASHES = {
    "repeats": "Repeated opponents",
    "most_meetings": "Most meetings of one pair",
    "team": "Meetings of team-mates",
    "country": "Meetings of compatriots",
    "wind_spread": "Widest gap in starting winds",
    "same_table": "Returns to a table",
}


def seating_table(state: State, tables: list[Table]) -> RenderableType:
    rows = [[str(one.number), *(player.name for player in one.players)] for one in tables]
    return table(rows, ["Table", *state.seat_names], right=[0], unbroken=[0])


def clash_report(state: State) -> Iterator[RenderableType]:
    counts = vars(clashes(state))
    repeats = counts["repeats"]
    for label in ("team", "country"):
        if not any(getattr(player, label) for player in state.players.values()):
            counts = {key: count for key, count in counts.items() if key != label}
    rows = [[_CLASHES[key], str(one.found), str(one.bound)] for key, one in counts.items()]
    yield table(rows, ["Seating", "Found", "Lower bound"], right=[1, 2])
    if repeats.bound:
        yield "With so few players for so many rounds, repeated opponents cannot be avoided."
