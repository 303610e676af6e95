"""The commands that enter what happened at the tables."""

from __future__ import annotations

import re
import unicodedata
from pathlib import Path
from typing import Any

import click

from mahjong_core.errors import quote
from mahjong_core.model.seats import SEATS_IN_WORDS
from mahjong_core.play.payments import Amount, exact
from mahjong_core.rules.documents import read_document
from mahjong_tools.cli.tournament.common import FILE, player_option, round_option, writes
from mahjong_tools.game.sheet import SheetError, read_number
from mahjong_tools.tournament import ConflictError, Receipt, Tournament, TournamentError


def _read_scores(text: str, table_size: int) -> list[Amount]:
    """A table's scores, as `120,-30,-40,-50` or, with commas in them, as `31,000 29,000 ...`."""
    text = unicodedata.normalize("NFKC", text).strip(" ,")
    parts = re.split(r"\s*[;/]\s*|,?\s+", text)
    at_every_comma = re.split(r"\s*[,;/]\s*|\s+", text)
    # Scores for another size of table stay whole too, so that the refusal counts them right.
    other_size = len(parts) in SEATS_IN_WORDS and len(at_every_comma) != table_size
    if len(parts) != table_size and not other_size:
        parts = at_every_comma
    if not all(parts):
        raise TournamentError(f"a score is left blank in {quote(text)}")
    return [exact(read_number(part)) for part in parts]


def _in_sticks(amount: int, desk: Tournament) -> int:
    """Leftover sticks may be given by their worth: 2000 is two sticks of 1000."""
    worth = desk.state().flow.stick if amount else 0
    return amount // worth if worth and amount % worth == 0 else amount


@click.command()
@writes
@round_option()
@click.option("--table", type=int, required=True, help="The table, from 1.")
@click.option("--scores", metavar="E,S,W[,N]", help="Final scores before uma, in seating order.")
@click.option("--deductions", type=int, default=0, help="Penalties in them that nobody received.")
@click.option("--leftover-sticks", type=int, default=0, help="Those in no score, as 2 or 2000.")
@click.option("--sheet", type=FILE, help="A game sheet, in place of the scores.")
@click.option("--correct", is_flag=True, help="Replace the result that the table has.")
def result(
    desk: Tournament,
    scores: str | None,
    sheet: Path | None,
    deductions: int,
    leftover_sticks: int,
    **given: Any,
) -> Receipt:
    """Enter a table's result, or correct it."""
    try:
        if scores is not None and not sheet:
            sticks = _in_sticks(leftover_sticks, desk)
            amounts = _read_scores(scores, desk.state().table_size)
            return desk.enter_result(
                scores=amounts, deductions=deductions, leftover_sticks=sticks, **given
            )
        if sheet and scores is None and not (deductions or leftover_sticks):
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
@player_option
@round_option("The game that it belongs to.", required=False)
@click.option("--offence", metavar="ID", help="A line of the schedule; `schedule` lists them.")
@click.option("--times", type=int, default=1, help="The penalty so many times, as for minutes.")
@click.option("--to-each", type=int, default=0, help="Paid to each opponent.")
@click.option("--deduction", type=int, default=0, help="Off the score, before places are settled.")
@click.option("--after-game", type=int, default=0, help="Off the score, after places are settled.")
@click.option("--points", metavar="N", help="Off the points in the standings, outside any game.")
def penalty(
    desk: Tournament,
    player: str,
    round_: int | None,
    points: str | None,
    times: int,
    reason: str,
    **cost: Any,
) -> Receipt:
    """Penalise a player, by the schedule or by an amount.

    It comes on top of the table's result: leave out what the scores or the sheet include.
    """
    if points is None and round_ is not None:
        return desk.penalise(player, round_, times=times, reason=reason, **cost)
    if points is None or round_ is not None or times != 1 or any(cost.values()):
        raise TournamentError("give either --round with an offence or an amount, or --points alone")
    return desk.fine(player, read_number(points), reason=reason)


@click.command()
@writes
@round_option()
@click.option("--minutes", type=int, required=True)
def clock(desk: Tournament, **given: Any) -> Receipt:
    """Start a round's clock."""
    return desk.start_clock(**given)


@click.command()
@writes
@click.option("--event", "number", type=int, required=True, help="Its number in the log.")
def undo(desk: Tournament, number: int, reason: str) -> Receipt:
    """Cancel an event of the log, even an undo."""
    return desk.undo(number, reason=reason)
