"""`mahjong-score compare`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from typing import TYPE_CHECKING

import click

from mahjong_tools.cli import options as shared
from mahjong_tools.cli.output import (
    console,
    heading,
    indented,
    language_shown,
    print_json,
    show,
    table,
    warn_of,
)

if TYPE_CHECKING:
    from rich.console import RenderableType
    from rich.text import Text

    from mahjong_core import Comparison, Result, Situation
    from mahjong_core.analysis.comparison import Cell, Row

# The least widths at which the names of the rows, and a column, still read well.
_NAME_WIDTH, _COLUMN_WIDTH = 16, 16


@click.command("compare")
@shared.hand_argument
@shared.ruleset_option("rulesets", multiple=True)
@click.option("--all", "every_family", is_flag=True, help="Every family that can hold the hand.")
@shared.settings_option
@shared.with_situation
@shared.language_option
@shared.json_option
def command(
    hand: str,
    rulesets: tuple[str, ...],
    every_family: bool,
    options: dict[str, str],
    situation: Situation,
    language: str,
    as_json: bool,
) -> None:
    """One hand under several rulesets or presets, with the same idea on one row.

    A ruleset that is named always has a column. --all adds one for each other family, and lists
    beneath the table those in which nobody could hold these tiles.

    \b
    Examples:
      mahjong-score compare '(222m) (555p) 777s99s33z +9s' --seat S
      mahjong-score compare '1155m2277p3399s1z +1z' --tsumo -r cof -r cof:wmc
      mahjong-score compare '123456789m234p5s +5s' --all
    """
    compared(hand, rulesets, options, situation, language, as_json, every_family)


def compared(
    hand: str,
    rulesets: Sequence[str],
    options: dict[str, str],
    situation: Situation,
    language: str,
    as_json: bool,
    every_family: bool = False,
) -> None:
    from mahjong_core.analysis.comparison import compare

    comparison = compare(
        hand, rulesets, every_family=every_family, options=options, **situation.to_dict()
    )
    for result in comparison:
        warn_of(result.rules)
    if as_json:
        print_json(comparison.to_dict())
    else:
        show(*_side_by_side(comparison, language_shown(language)))


def _side_by_side(comparison: Comparison, language: str) -> Iterator[RenderableType]:
    from mahjong_tools.cli.report import circumstances

    first = comparison[0]
    yield heading(f"Hand: {first.hand}")
    yield circumstances(first.situation, won=first.hand.winning is not None)
    rows = comparison.rows(language)
    for part in _in_tables(len(comparison), console().width):
        own_rows = [row._replace(cells=row.cells[part]) for row in rows]
        yield from ("", _table(comparison.results[part], own_rows, language))
    yield heading("A dash: these rules have no such pattern.", "dim")
    notes = [
        (result.rules.name, note)
        for result in comparison
        for note in result.notes
        if note not in result.rules.warnings
    ]
    for names, note in _gathered(notes):
        yield heading(f"Note on {names}: {note}", "yellow")
    if comparison.left_out:
        yield from ("", heading("The hand cannot be played in"))
        yield indented(table(_gathered(comparison.left_out.items())))


def _in_tables(columns: int, width: int) -> list[slice]:
    """The columns of each table: as few tables as fit the width, and of even size."""
    most = max((width - _NAME_WIDTH) // _COLUMN_WIDTH, 1)
    size = ceil(columns / ceil(columns / most))
    return [slice(start, start + size) for start in range(0, columns, size)]


def _gathered(remarks: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    """Each remark once, after the names of all the rulesets that make it."""
    names: dict[str, list[str]] = {}
    for name, remark in remarks:
        names.setdefault(remark, []).append(name)
    return [(", ".join(some), remark) for remark, some in names.items()]


def _table(results: list[Result], rows: list[Row], language: str) -> RenderableType:
    from rich import box
    from rich.table import Table

    from mahjong_core.analysis.comparison import is_refused

    grid = Table(box=box.HORIZONTALS, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for name in ["", *(result.rules.name for result in results)]:
        grid.add_column(name, overflow="fold")
    for _, pattern, cells in rows:
        if all(cell.value is None for cell in cells):
            continue  # it counts only in another table
        label = pattern.name_in(language)
        shown = [
            "" if is_refused(result) else _cell(cell, label, language)
            for result, cell in zip(results, cells, strict=True)
        ]
        grid.add_row(label, *shown)
    grid.add_section()
    grid.add_row("Wins", *(_wins(result) for result in results))
    grid.add_row("Total", *(_total(result) for result in results), style="bold")
    grid.add_row("Collects", *(_collects(result) for result in results))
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
    from mahjong_core.analysis.comparison import is_refused
    from mahjong_core.model.amounts import amount_of

    if is_refused(result):
        return ""
    working = result.working if result.figures else ""
    return f"{amount_of(result.total, result.unit)}\n{working}".strip()


def _collects(result: Result) -> str:
    from mahjong_core.analysis.comparison import collected
    from mahjong_core.play.payments import as_number

    return " or ".join(f"{as_number(amount):,}" for amount in collected(result)) or "-"
