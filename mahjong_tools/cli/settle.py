"""`mahjong-score settle`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from mahjong_core.errors import MahjongError
from mahjong_tools.cli import options as shared
from mahjong_tools.cli.output import heading, indented, print_json, show, table

if TYPE_CHECKING:
    from mahjong_core import Ruleset, Situation


@click.command("settle")
@click.argument("players", nargs=-1, metavar="EAST SOUTH WEST NORTH")
@shared.with_rules(default="classical")
@click.option("--scores", metavar="E,S,W,N", help="The scores, in place of the arguments.")
@click.option("--winner", metavar="WIND", help="The seat that won, unless its hand shows it.")
@click.option(
    "--losing-call",
    "losing_calls",
    multiple=True,
    metavar="WIND",
    help="A loser who made an Original Call, where the rules double that hand.",
)
@shared.with_situation
@shared.json_option
def command(
    players: tuple[str, ...],
    rules: Ruleset,
    scores: str | None,
    winner: str | None,
    losing_calls: tuple[str, ...],
    situation: Situation,
    as_json: bool,
) -> None:
    """Who pays whom after a deal. Each player, East first, is a hand or a score.

    The switches describe the win; --round holds for everyone.

    \b
    Examples:
      mahjong-score settle 4 8 8 32 --winner N
      mahjong-score settle 4 8 '(789m) (222p) 678m222s6z +6z' 16 --liable E
    """
    from mahjong_core.analysis.settlement import settle_deal
    from mahjong_core.model.seats import WIND_NAMES
    from mahjong_tools.cli.report import payment_lines

    if scores and players:
        raise MahjongError("give the players as arguments or as --scores, not both")
    entries = scores.split(",") if scores else players
    deal = settle_deal(rules, entries, winner, situation, losing_calls)
    if as_json:
        print_json(deal.to_dict())
        return
    rows = []
    for seat, score in deal.scores.items():
        result = deal.results.get(seat)
        detail = ""
        if result:
            detail = f"{result.hand}\n{', '.join(line.title() for line in result.patterns)}".strip()
        outcome = "wins" if seat == deal.winner else ""
        rows.append((WIND_NAMES[seat], f"{score:,}", outcome, detail))
    transfers = [
        (WIND_NAMES[payer], "pays", WIND_NAMES[payee], f"{amount:,}")
        for payer, payee, amount in deal.transfers
    ]
    notes = [
        f"Note ({WIND_NAMES[seat]}): {note}"
        for seat, result in deal.results.items()
        for note in result.notes
        if note not in rules.warnings
    ]
    show(
        heading(rules.describe()),
        indented(table(rows, right=[1], unbroken=[0, 1, 2])),
        "",
        heading("Payments"),
        indented(table(transfers, right=[3])),
        "",
        heading("In all"),
        payment_lines(deal.payments),
        *notes,
    )
