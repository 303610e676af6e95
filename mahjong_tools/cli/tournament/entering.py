"""The commands that enter what happened at the tables."""

from __future__ import annotations

import re
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Any

import click

from mahjong_core.errors import quote
from mahjong_core.rules.documents import read_document
from mahjong_tools.cli.output import warn
from mahjong_tools.cli.tournament.common import (
    FILE,
    date_option,
    new_option,
    newcomers,
    player_option,
    round_option,
    spreadsheet_options,
    writes,
)
from mahjong_tools.cli.tournament.scores import deduction_options, read_names_and_scores
from mahjong_tools.game.sheet import SheetError
from mahjong_tools.tournament import (
    ConflictError,
    Receipt,
    Tournament,
    TournamentError,
    read_results,
)
from mahjong_tools.tournament.consequences import changed_rows, near_members
from mahjong_tools.tournament.results import in_sticks
from mahjong_tools.tournament.typed import DATE_ORDERS, read_points
from mahjong_tools.tournament.values import whole


@click.command()
@writes
@round_option()
@click.option("--table", type=int, help="The table, from 1. Names can stand for it.")
@click.option("--scores", metavar="E,S,W[,N]", help="Before uma: by seat, or as Ann=120,Bo=-30,…")
@click.option("--player", "players", multiple=True, metavar="NAME", help="Whose they are, in turn.")
@deduction_options
@click.option("--sheet", type=FILE, help="A game sheet, in place of the scores.")
@click.option("--correct", is_flag=True, help="Replace the result that the table has.")
def result(
    desk: Tournament,
    scores: str | None,
    players: Sequence[str],
    sheet: Path | None,
    deductions: int,
    leftover_sticks: int,
    **given: Any,
) -> Receipt:
    """Enter a table's result, or correct it."""
    state = desk.state()
    state.check_scheduled()
    if given["table"] is None and not (players or "=" in (scores or "")):
        raise TournamentError("give the --table, or the players' names with their scores")
    try:
        if scores is not None and not sheet:
            names, amounts = read_names_and_scores(scores, players, state)
            given |= {
                "deductions": deductions,
                "leftover_sticks": in_sticks(state, leftover_sticks),
            }
            if names:
                return desk.enter_by_name(scores=zip(names, amounts, strict=True), **given)
            return desk.enter_result(scores=amounts, **given)
        if sheet and scores is None and not (players or deductions or leftover_sticks):
            return desk.enter_sheet(sheet=read_document(sheet, typed=False).data, **given)
    except SheetError as error:
        raise TournamentError(f"{sheet}: {error}") from None
    except ConflictError as error:
        if given["correct"]:
            raise
        raise ConflictError(f"{error} (--correct)") from None
    raise TournamentError("give either --scores, with any deductions and sticks, or --sheet alone")


@click.command()
@writes
@click.option("--from", "source", type=FILE, required=True, help="CSV, TSV or xlsx.")
@round_option("Only this round, which the file then need not name.", required=False)
@click.option("--correct", is_flag=True, help="Replace the results that differ.")
@date_option("--date", "day", about="A league: the day of games that have none.")
@click.option("--date-order", type=click.Choice(DATE_ORDERS), help="For dates such as 03/04/2026.")
@new_option
@spreadsheet_options
def results(
    desk: Tournament,
    source: Path,
    round_: int | None,
    correct: bool,
    day: date | None,
    date_order: str | None,
    new: Sequence[str],
    reason: str,
    **reading: Any,
) -> list[Receipt]:
    """Enter a spreadsheet of results: all, or none.

    \b
    A row for each player:  round, table, name, score
    A row for each table:   round, table, east, south, west, north (the scores)
    A league's games:       date, name, score; or date, east, east score, ...
    """
    before, rows = desk.state(), read_results(source, warn=warn, **reading)
    if not before.is_league:
        if day or date_order or new:
            before.check_league("--date, --date-order or --new")
        return desk.enter_results(rows, round_, correct=correct, reason=reason)
    if round_ is not None or correct:
        raise TournamentError("a league has no rounds, and `game --correct` mends one of its games")
    receipts = desk.enter_games(
        rows, day=day, date_order=date_order, new=newcomers(new), reason=reason
    )
    for doubt in (*near_members(before, receipts[0].state), *changed_rows(before, receipts)):
        warn(doubt)
    return receipts


@click.command()
@writes
@player_option
@round_option("The game that it belongs to.", required=False)
@click.option("--game", type=int, help="In a league, the number of that game.")
@click.option("--offence", metavar="ID", help="A line of the schedule; `schedule` lists them.")
@click.option("--times", type=int, default=1, help="The penalty so many times, as for minutes.")
@click.option("--to-each", type=int, default=0, help="Paid to each opponent.")
@click.option("--deduction", type=int, default=0, help="Off the score, before places are settled.")
@click.option("--after-game", type=int, default=0, help="Off the score, after places are settled.")
@click.option("--points", metavar="N", help="Off the points in the standings, outside any game.")
@date_option("--date", "day", about="In a league, the day of --points.  [default: today]")
def penalty(
    desk: Tournament,
    player: str,
    round_: int | None,
    game: int | None,
    points: str | None,
    day: date | None,
    times: int,
    reason: str,
    **cost: Any,
) -> Receipt:
    """Penalise a player, by the schedule or by an amount.

    It comes on top of the table's result: leave out what the scores or the sheet include.
    """
    state = desk.state()
    if game is not None:
        state.check_league("--game")
    if round_ is not None:
        state.check_scheduled()
    number, option = (game, "--game") if state.is_league else (round_, "--round")
    if points is None and number is not None and not day:
        return desk.penalise(player, number, times=times, reason=reason, **cost)
    if points is None or number is not None or times != 1 or any(cost.values()):
        raise TournamentError(
            f"give either {option} with an offence or an amount, or --points alone"
        )
    return desk.fine(player, read_points(points), day=day, reason=reason)


@click.command()
@writes
@round_option()
@click.option("--minutes", type=int, required=True)
def clock(desk: Tournament, **given: Any) -> Receipt:
    """Start a round's clock."""
    return desk.start_clock(**given)


@click.command()
@writes
@click.option(
    "--event", "numbers", required=True, metavar="N", help="Its number in the log, or 5-9."
)
def undo(desk: Tournament, numbers: str, reason: str) -> Receipt | list[Receipt]:
    """Cancel an event of the log, even an undo."""
    if not (found := re.fullmatch(r"\s*([0-9]{1,9})(?:\s*[-–]\s*([0-9]{1,9}))?\s*", numbers)):
        raise TournamentError(f"--event takes a number, or a run such as 5-9, not {quote(numbers)}")
    first = int(found[1])
    if not found[2]:
        return desk.undo(first, reason=reason)
    last = whole(int(found[2]), "the run's last event", first, max(first, len(desk.state().log)))
    return desk.undo_all(range(first, last + 1), reason=reason)
