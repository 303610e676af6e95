"""What the tournament commands share."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mahjong_tools.cli.options import Command, json_option
from mahjong_tools.cli.output import print_json, show, table
from mahjong_tools.tournament import Receipt, State, Table, Tournament, clashes, describe, entry
from mahjong_tools.tournament.values import column

if TYPE_CHECKING:
    from rich.console import RenderableType

FILE = click.Path(path_type=Path, readable=False)
_CLASHES = {
    "repeats": "Repeated opponents",
    "most_meetings": "Most meetings of one pair",
    "team": "Meetings of team-mates",
    "country": "Meetings of compatriots",
    "wind_spread": "Widest gap in starting winds",
    "same_table": "Returns to a table",
}

event_argument = click.argument("event", type=FILE)
player_option = click.option("--player", required=True, metavar="NAME", help="A name or an id.")


def round_option(about: str = "The round, from 1.", required: bool = True) -> Command:
    return click.option("--round", "round_", type=int, required=required, help=about)


def reads(command: Command) -> Command:
    """Adds EVENT and `--json`, and passes the `State`."""

    @event_argument
    @functools.wraps(command)
    def run(event: Path, **rest: Any) -> None:
        command(Tournament(event).state(), **rest)

    return json_option(run)


def writes(command: Command) -> Command:
    """Adds EVENT, `--reason` and `--json`, passes the `Tournament`, and reports the `Receipt`."""

    @event_argument
    @click.option("--reason", default="", metavar="TEXT", help="Why; it is kept in the log.")
    @json_option
    @functools.wraps(command)
    def run(event: Path, as_json: bool, **rest: Any) -> None:
        receipt: Receipt = command(Tournament(event), **rest)
        if as_json:
            print_json({"event": entry(receipt.state, receipt.event), "added": receipt.added})
        else:
            show(*_acknowledgement(receipt))

    return run


def _acknowledgement(receipt: Receipt) -> Iterator[RenderableType]:
    event, added, state = receipt
    said = f"Event {event.id}" if added else f"Entered already, as event {event.id}"
    yield f"{said}. {describe(state, event)}"
    if event.kind == "undo":
        yield f"  ({describe(state, state.log[event.data['event'] - 1])})"
    elif event.kind in ("result", "penalty"):
        game = state.table(event.data["round"], event.data["table"])
        yield _outcome(state, game) if game.result else "It counts once the table's result is in."
    elif event.kind == "seating":
        yield seating_table(state, state.round(event.data["round"]))
    elif event.kind in ("withdrawal", "arrival"):
        yield from _moves(receipt)


def _outcome(state: State, game: Table) -> RenderableType:
    rows = zip(
        state.seat_names,
        (player.name for player in game.players),
        column([placing.score for placing in game.placings]),
        column([placing.points for placing in game.placings]),
        strict=True,
    )
    return table(rows, ["", "", "Score", game.flow.ranking.points_name], right=[2, 3])


def _moves(receipt: Receipt) -> Iterator[RenderableType]:
    event, _, state = receipt
    if not event.data["rounds"]:
        yield "Every seated round has begun, so this holds only for rounds that are added."
    elif not event.data["redrawn"]:
        yield "The other players keep their seats."
    else:
        yield "The number of tables changes and players move: print the seating again."
        yield from clash_report(state)
    for game in state.tables_of(state.players[event.data["player"]]):
        if event.kind == "withdrawal" and not game.result:
            yield f"They still have a seat in {game}; `substitute` gives it away."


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
