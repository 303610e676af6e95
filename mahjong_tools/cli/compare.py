"""`mahjong-score compare`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import click

from mahjong_tools.cli import options as shared
from mahjong_tools.cli.output import heading, language_shown, print_json, show, warn_of

if TYPE_CHECKING:
    from rich.console import RenderableType
    from rich.text import Text

    from mahjong_core import Comparison, Result, Situation
    from mahjong_core.analysis.comparison import Cell

MOST_COLUMNS = 4


@click.command("compare")
@shared.hand_argument
@shared.ruleset_option("rulesets", multiple=True)
@shared.settings_option
@shared.with_situation
@shared.language_option
@shared.json_option
def command(
    hand: str,
    rulesets: tuple[str, ...],
    options: dict[str, str],
    situation: Situation,
    language: str,
    as_json: bool,
) -> None:
    """One hand under several rulesets or presets, with the same idea on one row.

    \b
    Examples:
      mahjong-score compare '(222m) (555p) 777s99s33z +9s' --seat S
      mahjong-score compare '1155m2277p3399s1z +1z' --tsumo -r cof -r cof:wmc
    """
    compared(hand, rulesets, options, situation, language, as_json)


def compared(
    hand: str,
    rulesets: Sequence[str],
    options: dict[str, str],
    situation: Situation,
    language: str,
    as_json: bool,
) -> None:
    from mahjong_core.analysis.comparison import compare

    comparison = compare(hand, rulesets, options=options, **situation.to_dict())
    for result in comparison:
        warn_of(result.rules)
    if as_json:
        print_json(comparison.to_dict())
    else:
        show(*_side_by_side(comparison, language_shown(language)))


def _side_by_side(comparison: Comparison, language: str) -> Iterator[RenderableType]:
    from mahjong_core.analysis.comparison import Comparison
    from mahjong_tools.cli.report import circumstances

    first = comparison[0]
    yield heading(f"Hand: {first.hand}")
    yield circumstances(first.situation, won=first.hand.winning is not None)
    for start in range(0, len(comparison), MOST_COLUMNS):
        yield from ("", _table(Comparison(comparison[start : start + MOST_COLUMNS]), language))
    yield heading("A dash: these rules have no such pattern.", "dim")
    for result in comparison:
        for note in result.notes:
            if note not in result.rules.warnings:
                yield heading(f"Note on {result.rules.name}: {note}", "yellow")


def _table(comparison: Comparison, language: str) -> RenderableType:
    from rich import box
    from rich.table import Table

    grid = Table(box=box.HORIZONTALS, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for name in ["", *(result.rules.name for result in comparison)]:
        grid.add_column(name, overflow="fold")
    for _, pattern, cells in comparison.rows(language):
        label = pattern.name_in(language)
        grid.add_row(label, *(_cell(cell, label, language) for cell in cells))
    grid.add_section()
    grid.add_row("Wins", *(_wins(result) for result in comparison))
    grid.add_row("Total", *(_total(result) for result in comparison), style="bold")
    grid.add_row("Collects", *(_collects(result) for result in comparison))
    return grid


def _cell(cell: Cell, label: str, language: str) -> Text:
    from rich.text import Text

    from mahjong_core.model.amounts import amount_of

    if not cell.patterns:
        return Text("-", "dim")
    if cell.value is None or cell.unit is None:
        return Text(cell.why or "", "dim")
    wanted = "romaji" if language == "en" else language
    names = [name for one in cell.patterns if (name := one.name_in(wanted)) != label]
    return Text.assemble(
        (amount_of(cell.value, cell.unit), "bold"), *(f"\n{name}" for name in names)
    )


def _wins(result: Result) -> RenderableType:
    return heading("yes", "green") if result.win else heading(f"no: {result.reason}", "red")


def _total(result: Result) -> str:
    working = result.working if result.figures else ""
    return f"{result.total:,} {result.unit}\n{working}".strip()


def _collects(result: Result) -> str:
    from mahjong_core.analysis.comparison import collected
    from mahjong_core.play.payments import as_number

    return " or ".join(f"{as_number(amount):,}" for amount in collected(result)) or "-"
