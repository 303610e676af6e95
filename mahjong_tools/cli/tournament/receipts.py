"""What a command says once its change is stored."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from mahjong_tools.cli.output import table
from mahjong_tools.cli.tournament.seating_report import clash_report, seating_table
from mahjong_tools.tournament import Event, Receipt, State, Table, describe
from mahjong_tools.tournament.values import column, counted, figure

if TYPE_CHECKING:
    from rich.console import RenderableType

Lines = Iterator["RenderableType"]
_CHANGES_OF_FIELD = ("withdrawal", "arrival", "disqualification", "strike")


def acknowledgement(receipt: Receipt) -> Lines:
    event, _, state = receipt
    data = event.data
    if data.get("with_newcomers"):
        joining = state.log[event.id - 2]
        yield f"Event {joining.id}. {describe(state, joining)}"
    yield from _said(receipt)
    if event.kind in ("result", "penalty", "game"):
        game = _game_of(state, event)
        yield _outcome(state, game) if game.result else "It counts once the table's result is in."
    elif event.kind == "seating" and data["method"] == "file":
        yield from clash_report(state)
    elif event.kind in ("seating", "cut"):
        yield seating_table(state, state.round(data["round"]))
    elif event.kind == "swap":
        swapped = [one for one in state.round(data["round"]) if one.number in data["tables"]]
        yield seating_table(state, swapped)
    elif event.kind == "substitution":
        yield from _stand_in(state, event)
    elif event.kind in _CHANGES_OF_FIELD:
        yield from _moves(state, event)
    if data.get("charge") and (event.kind != "arrival" or data["round"] > 1):
        missed = state.prizes.missed(data["charge"])
        cost = figure(missed.points) if missed.points else f"{figure(missed.score)} in score"
        yield f"A missed game counts {cost}; `excuse` lifts that."


def acknowledgements(receipts: Sequence[Receipt]) -> Lines:
    """For several events of one command."""
    state = receipts[0].state
    for receipt in receipts:
        if receipt.added:
            yield from _said(receipt)
    if repeats := sum(not receipt.added for receipt in receipts):
        yield f"Entered already: {counted(repeats, 'game' if state.is_league else 'result')}."
    for round_ in sorted(
        {one.event.data["round"] for one in receipts if one.event.kind == "result"}
    ):
        yield f"Round {round_}: {waiting_for(state.round(round_))}"


def waiting_for(tables: Sequence[Table]) -> str:
    missing = [str(game.number) for game in tables if not game.result]
    if not missing:
        return "complete"
    return f"waiting for {'table' if len(missing) == 1 else 'tables'} {', '.join(missing)}"


def _said(receipt: Receipt) -> Lines:
    event, added, state = receipt
    said = f"Event {event.id}" if added else f"Entered already, as event {event.id}"
    yield f"{said}. {describe(state, event)}"
    if event.kind == "undo":
        yield f"  ({describe(state, state.log[event.data['event'] - 1])})"


def _game_of(state: State, event: Event) -> Table:
    if state.is_league:
        return state.game(event.data["game"] or event.id)
    return state.table(event.data["round"], event.data["table"])


def _outcome(state: State, game: Table) -> RenderableType:
    rows = zip(
        state.seat_names,
        (player.name for player in game.players),
        column([placing.score for placing in game.placings]),
        column([placing.points for placing in game.placings]),
        strict=True,
    )
    return table(rows, ["", "", "Score", state.ranking.points_name], right=[2, 3])


def _stand_in(state: State, event: Event) -> Lines:
    tables = state.tables_of(state.players[event.data["substitute"]])
    game = next((one for one in tables if one.round == event.data["round"]), None)
    if not game:
        yield "Only substitutes would sit at that table, so it is not played."
    elif game.result:
        yield "That table has its result, which no longer counts for the player; see `undo`."
        yield _outcome(state, game)


def _moves(state: State, event: Event) -> Lines:
    data = event.data
    if data.get("redrawn"):
        yield "The number of tables changes and players move: print the seating again."
        yield from clash_report(state)
    elif data.get("rounds"):
        yield "The other players keep their seats."
    elif event.kind in ("withdrawal", "arrival"):
        yield "Every seated round has begun, so this holds only for rounds that are added."
    for game in state.tables_of(state.players[data["player"]]):
        if event.kind != "arrival" and not game.result:
            yield f"They still have a seat in {game}; `substitute` gives it away."
