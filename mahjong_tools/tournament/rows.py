"""An organiser's spreadsheet, taken whole or not at all, with every faulty row named."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice

from mahjong_core.errors import MahjongError, quote
from mahjong_tools.people import spelling
from mahjong_tools.spreadsheets import Row, SpreadsheetError, read_spreadsheet, to_int
from mahjong_tools.spreadsheets.errors import Warn
from mahjong_tools.tournament.errors import TournamentError
from mahjong_tools.tournament.players import MOST_PLAYERS
from mahjong_tools.tournament.sources import Source, name_of
from mahjong_tools.tournament.state import MOST_ROUNDS
from mahjong_tools.tournament.values import counted

ROUND_AND_TABLE = {
    "round": ("session", "hanchan", "round number", "round no", "runde", "ronde", "轮次", "回戦"),
    "table": ("table number", "table no", "tisch", "tafel", "桌号", "卓"),
}  # fmt: skip
WIND_COLUMNS = {
    "east": ("e", "東", "東家", "player 1", "seat 1", "name 1", "east player", "east name"),
    "south": ("s", "南", "南家", "player 2", "seat 2", "name 2", "south player", "south name"),
    "west": ("w", "西", "西家", "player 3", "seat 3", "name 3", "west player", "west name"),
    "north": ("n", "北", "北家", "player 4", "seat 4", "name 4", "north player", "north name"),
}
_MOST_ROWS = MOST_PLAYERS * MOST_ROUNDS
_LABEL = re.compile(r"(round|session|table|r|t|#)\s*(?=[0-9])")
_TOTAL = re.compile(r"((grand |sub)?totals?|sum|合計|合计|总计):?")


@dataclass(frozen=True)
class Rows:
    """A file's good `rows`, the known `columns` of its header, and the rows it cannot give."""

    name: str
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    unreadable: tuple[SpreadsheetError, ...]


def read_rows(
    path: Source,
    columns: Mapping[str, Iterable[str]],
    *,
    warn: Warn,
    encoding: str | None,
    sheet: str | None,
) -> Rows:
    name = name_of(path)
    try:
        with read_spreadsheet(
            path, columns, warn=warn, encoding=encoding, sheet=sheet, dates=["date"]
        ) as spreadsheet:
            found = list(islice(spreadsheet.rows_and_errors(), _MOST_ROWS + 1))
    except SpreadsheetError as error:
        raise TournamentError(f"{name}: {error}") from None
    if len(found) > _MOST_ROWS:
        raise TournamentError(f"{name} has more than {_MOST_ROWS:,} rows")
    rows = []
    for row in found:
        if isinstance(row, Row) and _is_total(row):
            warn(f"line {row.line}: skipped, as a total")
        elif isinstance(row, Row):
            rows.append(row)
    errors = tuple(row for row in found if isinstance(row, SpreadsheetError))
    return Rows(name, spreadsheet.columns, tuple(rows), errors)


def _is_total(row: Row) -> bool:
    return any(
        _TOTAL.fullmatch(spelling(cell)) for cell in (*row.cells.values(), *row.extra.values())
    )


def read_ordinal(row: Row, column: str) -> int:
    """The number of a round or a table, written as `3`, `R3` or `Table 3`."""
    if column not in row.cells:
        raise TournamentError(f"the row has no {column}")
    text = spelling(row.cells[column])
    label = _LABEL.match(text)
    return to_int(text[label.end() :] if label else text, f"the {column}")


def carried_down(rows: Iterable[Row], columns: Iterable[str]) -> Iterator[Row]:
    """People write a round or a date once, and leave it blank on the rows below."""
    above: dict[str, str] = {}
    columns = list(columns)
    for row in rows:
        above |= {column: row.cells[column] for column in columns if column in row.cells}
        yield row._replace(cells=above | row.cells)


class Faults:
    """Gathers what is wrong with a file, so that one refusal names all of it."""

    def __init__(self, rows: Rows) -> None:
        self._name = rows.name
        self._found = [(error.line or 0, str(error)) for error in rows.unreadable]

    def __len__(self) -> int:
        return len(self._found)

    @contextmanager
    def at(self, *rows: Row) -> Iterator[None]:
        """A refusal inside the block is noted against these rows, and ends only the block."""
        try:
            yield
        except MahjongError as error:
            self.add(str(error), *rows)

    def add(self, fault: str, *rows: Row) -> None:
        lines = sorted(row.line for row in rows)
        if len(lines) > 1:
            together = lines[-1] - lines[0] == len(lines) - 1
            named = f"{lines[0]}-{lines[-1]}" if together else ", ".join(map(str, lines))
            fault = f"lines {named}: {fault}"
        elif lines:
            fault = f"line {lines[0]}: {fault}"
        self._found.append((lines[0] if lines else _MOST_ROWS, fault))

    def refuse_if_any(self) -> None:
        if self._found:
            listed = "".join(f"\n  {fault}" for _, fault in sorted(self._found))
            faults = counted(len(self._found), "fault")
            raise TournamentError(f"{self._name} has {faults}, so nothing is entered:{listed}")


def require_columns(rows: Rows, needed: Iterable[str]) -> None:
    if missing := [column for column in needed if column not in rows.columns]:
        found = ", ".join(map(quote, rows.columns))
        raise TournamentError(f"{rows.name} has no column {' or '.join(missing)}; found {found}")
