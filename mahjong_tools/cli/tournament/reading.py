"""The commands that only read the event."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mahjong_tools import tournament
from mahjong_tools.cli.options import json_option
from mahjong_tools.cli.output import heading, print_json, show, table, warn
from mahjong_tools.cli.tournament.common import (
    FILE,
    counting_options,
    date_option,
    reads,
    round_option,
)
from mahjong_tools.cli.tournament.receipts import printable
from mahjong_tools.spreadsheets import SpreadsheetError, replacing
from mahjong_tools.spreadsheets.event_files import check_not_an_event
from mahjong_tools.tournament import (
    EXPORTS,
    Counting,
    Player,
    State,
    Table,
    Tournament,
    TournamentError,
)
from mahjong_tools.tournament.consequences import clash_report, seating_grid, waiting_for
from mahjong_tools.tournament.ranking import Standing, Total
from mahjong_tools.tournament.values import column, counted, figure

if TYPE_CHECKING:
    from rich.console import RenderableType


@click.command()
@reads
@round_option("Only this round.", required=False)
def seating(state: State, round_: int | None, as_json: bool) -> None:
    """Who sits where, and the clashes that remain."""
    state.check_scheduled()
    rounds = state.rounds if round_ is None else [state.round(round_)]
    if as_json:
        names = [_names_by_table(tables) for tables in rounds]
        clashes = asdict(tournament.clashes(state))
        print_json({"rounds": names, "seed": state.seed, "clashes": clashes})
        return
    parts: list[RenderableType] = []
    for tables in rounds:
        parts += [heading(f"Round {tables[0].round}"), table(*seating_grid(state, tables)), ""]
    if round_ is None:
        show(*parts, *printable(clash_report(state)))
    else:
        show(*parts[:-1])  # without the empty line


def _names_by_table(tables: Sequence[Table]) -> list[list[str]]:
    """A table that is not played has no names, so that those after it keep their numbers."""
    names = {one.number: [player.name for player in one.players] for one in tables}
    return [names.get(number, []) for number in range(1, max(names) + 1)]


@click.command()
@reads
@click.option("--player", required=True, metavar="NAME", help="An id, a name or a part of one.")
def find(state: State, player: str, as_json: bool) -> None:
    """A player's tables and results."""
    found = state.search(player) or [state.player(player)]
    if as_json:
        games = {one: [game.to_dict() for game in state.tables_of(one)] for one in found}
        print_json({"players": [asdict(one) | {"tables": games[one]} for one in found]})
        return
    parts = [part for one in found for part in ("", heading(one.name), _games(state, one))]
    show(*parts[1:])


def _games(state: State, player: Player) -> RenderableType:
    rows = []
    for game in state.tables_of(player):
        seat = game.players.index(player)
        outcome = []
        if game.result:
            outcome = [figure(game.placings[seat].score), figure(game.placings[seat].points)]
        rows.append(
            [str(game.day or game.round), str(game.number), state.seat_names[seat], *outcome]
        )
    where = ["Date", "Game"] if state.is_league else ["Round", "Table"]
    header = [*where, "Seat", "Score", state.ranking.points_name]
    return table(rows, header, right=[0, 1, 3, 4])


@click.command()
@reads
def status(state: State, as_json: bool) -> None:
    """The results that are still out, and the clock."""
    out = [[game.number for game in tables if not game.result] for tables in state.rounds]
    clock = state.clock
    if as_json:
        timed = None
        if clock:
            timed = {"round": clock.round, "ends": clock.ends.isoformat(timespec="seconds")}
        about = {"details": state.details, "ruleset": state.rules.name}
        print_json(about | {"round": state.current_round, "missing": out, "clock": timed})
        return
    lines = [heading(f"{state.title}: {state.rules.describe()}")]
    if state.is_league:
        lines.append(
            f"A league of {counted(len(state.players), 'member')}, {tournament.progress_of(state)}"
        )
    for number, tables in enumerate(state.rounds, 1):
        said = "not begun" if number > state.last_begun else waiting_for(tables)
        lines.append(f"Round {number}: {said}")
    if clock and out[clock.round - 1]:
        lines.append(f"The clock of round {clock.round} ends at {clock.ends.astimezone():%H:%M}.")
    show(*lines)


@click.command()
@reads
@click.option("--teams", is_flag=True, help="Show the teams, not the players.")
@counting_options
@date_option("--from", "first_day", about="Only games of this day or later.")
@date_option("--to", "last_day", about="Only games of this day or earlier.")
def standings(state: State, teams: bool, as_json: bool, **way: Any) -> None:
    """The standings of players and teams."""
    counting = Counting(**way)
    players = tournament.standings(state, counting)
    squads = tournament.team_standings(state, counting)
    unranked = tournament.unranked(state, counting)
    words = tournament.ranking_words(state, counting)
    if as_json:
        print_json(
            {
                "standings": [line.to_dict() for line in players],
                "unranked": [line.to_dict() | {"place": None} for line in unranked],
                "teams": [line.to_dict() for line in squads],
                "tie_break": words,
                "complete": state.current_round is None,
            }
        )
        return
    if teams and not squads:
        raise TournamentError("no player has a team")
    title = heading(f"{state.title}, {tournament.progress_of(state, counting)}")
    show(title, _totals(state, squads if teams else [*players, *unranked]), words)


def _totals(state: State, lines: Sequence[Total]) -> RenderableType:
    columns = [
        [str(line.place or "-") for line in lines],
        [line.name for line in lines],
        column([line.points for line in lines]),
        column([line.score for line in lines]),
        [str(line.games) for line in lines],
    ]
    header = ["", "", state.ranking.points_name, "Score", "Games"]
    notes = [line.note for line in lines if isinstance(line, Standing)]
    if any(notes):
        columns, header = [*columns, notes], [*header, ""]
    return table(zip(*columns, strict=True), header, right=[0, 2, 3, 4], unbroken=[0, 2, 3, 4])


@click.command()
@reads
def schedule(state: State, as_json: bool) -> None:
    """The penalty schedule of the event's rules."""
    lines = list(_schedule(state))
    if as_json:
        keys = ("id", "name", "cost", "unconfirmed")
        print_json({"penalties": [dict(zip(keys, line, strict=True)) for line in lines]})
        return
    if not lines:
        show(f"{state.rules.name} has no penalty schedule; give `penalty` an amount.")
        return
    rows = [
        [id_, name, f"{cost} (unconfirmed)" if unconfirmed else cost]
        for id_, name, cost, unconfirmed in lines
    ]
    show(table(rows, ["Offence", "", "Cost"], unbroken=[0]))


def _schedule(state: State) -> Iterator[tuple[str, str, str, bool]]:
    for id_, entry in state.rules.penalties.items():
        cost = state.rules.cost(entry, "E")
        amounts = {
            "to each": cost.payments["S"],
            "deducted": cost.deduction,
            "after the game": cost.after_game,
        }
        words = ", ".join(f"{figure(amount)} {how}" for how, amount in amounts.items() if amount)
        said = "depends on the dealer" if entry.reverse else words or "no points"
        yield id_, entry.name or id_, said, entry.unconfirmed


@click.command()
@reads
def log(state: State, as_json: bool) -> None:
    """Everything that was entered, with time and reason."""
    if as_json:
        print_json({"events": [tournament.entry(state, event) for event in state.log]})
        return
    rows = []
    for event in state.log:
        text = tournament.describe(state, event)
        if event.reason:
            text += f" ({event.reason})"
        if event.id in state.undone:
            text = f"[undone by {state.undone[event.id]}] {text}"
        rows.append([str(event.id), f"{event.time.astimezone():%d %b %H:%M}", text])
    show(table(rows, right=[0], unbroken=[0, 1]))


@click.command(
    epilog="\b\n" + "\n".join(f"{name:16}{about}" for name, about in EXPORTS.items()),
)
@click.argument("event", type=FILE)
@click.argument("names", nargs=-1, required=True, metavar="NAME...")
@round_option("Only this round's seating lists or score sheets.", required=False)
@click.option("--output", "-o", type=FILE, help="A folder, or a file for one export.")
@json_option
def export(
    event: Path, names: Sequence[str], round_: int | None, output: Path | None, as_json: bool
) -> None:
    """Write reports, and pages to print."""
    state, output = Tournament(event).state(), output or Path()
    if len(names) > 1 and not output.is_dir():
        raise TournamentError(f"there is no folder {output}")
    made = [tournament.export(state, name, round_) for name in names]
    files = {output / one.name if output.is_dir() else output: one.content for one in made}
    try:
        for path in files:  # before any is written
            check_not_an_event(path)
    except SpreadsheetError as error:
        raise TournamentError(str(error)) from None
    for path, content in files.items():
        with replacing(path) as stream:
            stream.write(content)
    if any(name.startswith("ema.") for name in names):
        _warn_of_gaps(state)
    if as_json:
        print_json({"files": [str(path) for path in files]})
    else:
        show(*(f"Wrote {path}" for path in files))


def _warn_of_gaps(state: State) -> None:
    if state.current_round:
        warn(f"round {state.current_round} still lacks results")
    if gaps := [key for key in ("city", "country", "start", "days") if key not in state.details]:
        warn(f"the EMA report lacks the event's {', '.join(gaps)}; `details` sets them")
