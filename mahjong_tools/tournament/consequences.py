"""What follows from a change, in sentences and grids, for the terminal and for the pages."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mahjong_tools.people import near_names
from mahjong_tools.tournament.league import KnownGames
from mahjong_tools.tournament.lineup import clashes
from mahjong_tools.tournament.logbook import Receipt
from mahjong_tools.tournament.state import State
from mahjong_tools.tournament.store import Event
from mahjong_tools.tournament.table import Table
from mahjong_tools.tournament.values import column, counted, figure

_CHANGES_OF_FIELD = ("withdrawal", "arrival", "disqualification", "strike")
_CLASHES = {
    "repeats": "Repeated opponents",
    "most_meetings": "Most meetings of one pair",
    "team": "Meetings of team-mates",
    "country": "Meetings of compatriots",
    "wind_spread": "Widest gap in starting winds",
    "same_table": "Returns to a table",
}


class Grid(NamedTuple):
    """The columns in `right` hold numbers, and those `unbroken` never wrap."""

    rows: Sequence[Sequence[str]]
    header: Sequence[str]
    right: Sequence[int] = ()
    unbroken: Sequence[int] = ()


Parts = Iterator[str | Grid]


def consequences(receipt: Receipt) -> Parts:
    """What the organiser should know of one event, beyond its line in the log."""
    event, _, state = receipt
    data = event.data
    if event.kind in ("result", "penalty", "game"):
        game = _game_of(state, event)
        yield _outcome(state, game) if game.result else "It counts once the table's result is in."
    elif event.kind == "seating" and data["method"] == "file":
        yield from clash_report(state)
    elif event.kind in ("seating", "cut"):
        yield seating_grid(state, state.round(data["round"]))
    elif event.kind == "swap":
        swapped = [one for one in state.round(data["round"]) if one.number in data["tables"]]
        yield seating_grid(state, swapped)
    elif event.kind == "substitution":
        yield from _stand_in(state, event)
    elif event.kind in _CHANGES_OF_FIELD:
        yield from _moves(state, event)
    if data.get("charge") and (event.kind != "arrival" or data["round"] > 1):
        missed = state.prizes.missed(data["charge"])
        cost = figure(missed.points) if missed.points else f"{figure(missed.score)} in score"
        yield f"A missed game counts {cost}; `excuse` lifts that."


def summary(receipts: Sequence[Receipt]) -> Iterator[str]:
    """After a file of results: how many were known, and what each round still waits for."""
    state = receipts[0].state
    if repeats := sum(not receipt.added for receipt in receipts):
        yield f"Entered already: {counted(repeats, 'game' if state.is_league else 'result')}."
    rounds = {one.event.data["round"] for one in receipts if one.event.kind == "result"}
    for round_ in sorted(rounds):
        yield f"Round {round_}: {waiting_for(state.round(round_))}"


def waiting_for(tables: Sequence[Table]) -> str:
    missing = [str(game.number) for game in tables if not game.result]
    if not missing:
        return "complete"
    return f"waiting for {'table' if len(missing) == 1 else 'tables'} {', '.join(missing)}"


def sizes_of(state: State) -> dict[str, int]:
    """How many players, substitutes, tables and rounds a new tournament has."""
    substitutes = sum(player.substitute for player in state.players.values())
    return {
        "player": len(state.players) - substitutes,
        "substitute": substitutes,
        "table": len(state.plans[0]),
        "round": len(state.plans),
    }


def outline(state: State) -> str:
    """A new event in one line."""
    if state.is_league:
        return f"A league, with {counted(len(state.players), 'member')} so far"
    sizes = ", ".join(counted(size, thing) for thing, size in sizes_of(state).items() if size)
    return f"{sizes}; seed {state.seed}"


def seating_grid(state: State, tables: Sequence[Table]) -> Grid:
    rows = [[str(one.number), *(player.name for player in one.players)] for one in tables]
    return Grid(rows, ["Table", *state.seat_names], right=[0], unbroken=[0])


def clash_report(state: State) -> Parts:
    counts = vars(clashes(state))
    repeats = counts["repeats"]
    for label in ("team", "country"):
        if not any(getattr(player, label) for player in state.players.values()):
            counts = {key: count for key, count in counts.items() if key != label}
    rows = [[_CLASHES[key], str(one.found), str(one.bound)] for key, one in counts.items()]
    yield Grid(rows, ["Seating", "Found", "Lower bound"], right=[1, 2])
    if repeats.bound:
        yield "With so few players for so many rounds, repeated opponents cannot be avoided."


def seating_lost(before: State, receipt: Receipt) -> Iterator[str]:
    """The seating and the swaps that this event does away with."""
    event, _, after = receipt
    if event.kind in ("seating", "cut"):
        seated = [n for n in before.seated_by if after.seated_by.get(n) == event.id]
        if seated:
            yield f"This replaces the seating of {_rounds(seated)}."
        if dropped := [n for n in before.seated_by if n not in after.seated_by]:
            yield f"This drops {_rounds(dropped)}."
        if swaps := set(before.swaps.values()) - set(after.swaps.values()):
            yield f"{counted(len(swaps), 'swap')} will be lost."


def near_members(before: State, after: State) -> Iterator[str]:
    """A newcomer may be someone who is known, mistyped."""
    known = [player.name for player in before.players.values() if not player.substitute]
    new = [player for number, player in after.players.items() if number not in before.players]
    role = "member" if before.is_league else "player"
    for player in new:
        if not player.substitute and (near := near_names(player.name, known)):
            yield f"{player.name} joins as a new {role}, and is not {near[0]}"


def same_game(before: State, game: Event) -> Event | None:
    """A game with the same day, players and scores, which this one does not correct."""
    return None if game.data["game"] else KnownGames(before).recognise(game.data)


def changed_rows(before: State, receipts: Sequence[Receipt]) -> Iterator[str]:
    """A file that is sent again may have had a row mended, which would count as a second game."""
    in_file = {receipt.event.id for receipt in receipts}
    others = {
        (str(one.day), frozenset(player.number for player in one.players)): one
        for one in before.games
        if one.result and one.result.id not in in_file
    }
    for event, added, _ in receipts:
        if not added or event.kind != "game":
            continue
        if other := others.get((event.data["date"], frozenset(event.data["seats"]))):
            yield (
                f"game {event.id} has the day and players of {other}, which the file lacks;"
                " if they are one game, undo the wrong one"
            )


def _rounds(run: Sequence[int]) -> str:
    return f"round {run[0]}" if len(run) == 1 else f"rounds {min(run)}-{max(run)}"


def _game_of(state: State, event: Event) -> Table:
    if state.is_league:
        return state.game(event.data["game"] or event.id)
    return state.table(event.data["round"], event.data["table"])


def _outcome(state: State, game: Table) -> Grid:
    rows = zip(
        state.seat_names,
        (player.name for player in game.players),
        column([placing.score for placing in game.placings]),
        column([placing.points for placing in game.placings]),
        strict=True,
    )
    return Grid(list(rows), ["", "", "Score", state.ranking.points_name], right=[2, 3])


def _stand_in(state: State, event: Event) -> Parts:
    tables = state.tables_of(state.players[event.data["substitute"]])
    game = next((one for one in tables if one.round == event.data["round"]), None)
    if not game:
        yield "Only substitutes would sit at that table, so it is not played."
    elif game.result:
        yield "That table has its result, which no longer counts for the player; see `undo`."
        yield _outcome(state, game)


def _moves(state: State, event: Event) -> Parts:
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
