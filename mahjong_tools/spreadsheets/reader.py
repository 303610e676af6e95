"""A spreadsheet's rows under the caller's column names, whatever file they came in."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from itertools import chain, count
from typing import NamedTuple

from mahjong_core.errors import quote

from .cells import Cell, DateCell, RawRow, UnreliableCell
from .delimited import read_delimited
from .errors import SpreadsheetError, Warn
from .file_kinds import ZIP
from .files import File, open_source
from .header import Columns
from .lines import decode_lines, read_chunks


class Row(NamedTuple):
    """`cells` has the known columns that are filled in; `extra` has every other column."""

    line: int
    cells: dict[str, str]
    extra: dict[str, str]


@contextmanager
def read_spreadsheet(
    source: File,
    columns: Mapping[str, Iterable[str]] | Iterable[str],
    *,
    required: Iterable[str] = (),
    warn: Warn,
    encoding: str | None = None,
    sheet: str | None = None,
    dates: Iterable[str] = (),
) -> Iterator["Spreadsheet"]:
    """Open a CSV, TSV or xlsx file; its contents, not its name, tell which.

    `columns` are the names that the caller knows, or a mapping from each to its aliases. Those
    `required` must be in the header and filled in every row. `warn` hears of whatever was skipped
    or assumed, for the user to see. Outside the columns of `dates`, a workbook's date is a fault.
    """
    known = Columns(columns, required)
    with ExitStack() as stack:
        head, rest = read_chunks(stack.enter_context(open_source(source)))
        if head.startswith(ZIP):
            from .workbook import read_workbook

            line, raw_rows = read_workbook(chain([head], rest), known, sheet, stack)
        else:
            lines = decode_lines(head, rest, encoding=encoding, warn=warn, keep_ends=True)
            line, raw_rows = read_delimited(lines, known, warn)
        yield Spreadsheet(raw_rows, line, known, warn, dates)


class Spreadsheet:
    """Rows to read once. `columns` are the known names in the header, `extra` the others."""

    def __init__(
        self,
        raw_rows: Iterator[RawRow],
        line: int,
        known: Columns,
        warn: Warn,
        dates: Iterable[str] = (),
    ) -> None:
        self._raw_rows, self._known, self._warn = raw_rows, known, warn
        self._dates = frozenset(dates)
        self._header = self._skip_to(line)
        self._named: dict[int, str] = {}
        self._other: dict[int, str] = {}
        self._headless: set[int] = set()
        for index, heading in enumerate(self._header):
            self._add_column(index, heading, line)
        self.columns = tuple(self._named.values())
        self.extra = tuple(self._other.values())

    def __iter__(self) -> Iterator[Row]:
        """The rows; a bad one raises."""
        for row in self.rows_and_errors():
            if isinstance(row, SpreadsheetError):
                raise row
            yield row

    def rows_and_errors(self) -> Iterator[Row | SpreadsheetError]:
        """The rows, with an error in place of each bad one. A fault that spoils the rest raises."""
        for line, cells in self._raw_rows:
            if isinstance(cells, SpreadsheetError):
                yield cells
            elif any(map(_filled, cells)) and not self._is_header(line, cells):
                yield self._row(line, cells)

    def _skip_to(self, header_line: int) -> list[Cell]:
        titles: list[int] = []
        for line, cells in self._raw_rows:
            if line == header_line and not isinstance(cells, SpreadsheetError):
                if titles:
                    self._warn(f"skipped what stands above the header, from line {titles[0]}")
                return cells
            if line >= header_line:
                break
            if isinstance(cells, SpreadsheetError) or any(cells):
                titles.append(line)
        raise SpreadsheetError('the header lies inside a quote (") opened above it', header_line)

    def _add_column(self, index: int, cell: Cell, line: int) -> None:
        if name := self._known.name(cell):
            if name in self._named.values():
                raise SpreadsheetError(f"two columns are both {name}; remove or rename one", line)
            self._named[index] = name
        elif _filled(cell):
            heading, taken = _text(cell), set(self._other.values())
            spellings = chain([heading], (f"{heading} ({n})" for n in count(2)))
            self._other[index] = next(text for text in spellings if text not in taken)

    def _is_header(self, line: int, cells: list[Cell]) -> bool:
        """Whether the header is repeated here, as on each page or in files that were joined."""
        name = self._known.name
        if all(i < len(cells) and name(cells[i]) == known for i, known in self._named.items()):
            return len(self._named) > 1 or _without_case(cells) == _without_case(self._header)
        if self._known.fit(cells) > 1:
            raise SpreadsheetError("a second table starts here, with other columns; keep one", line)
        return False

    def _row(self, line: int, cells: list[Cell]) -> Row | SpreadsheetError:
        known, extra, fault = {}, dict.fromkeys(self.extra, ""), None
        for index, cell in enumerate(cells):
            if not cell:
                continue
            if index in self._other:
                extra[self._other[index]] = _text(cell)
            elif index not in self._named:
                self._note_headless(line, index, cell)
            elif isinstance(cell, DateCell) and self._named[index] in self._dates:
                known[self._named[index]] = cell.text
            elif isinstance(cell, UnreliableCell):
                fault = fault or f"{self._named[index]} holds {quote(cell.text)}, {cell.why}"
            elif not cell.isspace():
                known[self._named[index]] = cell
        for name in self._known.required:
            if name not in known:
                fault = fault or f"the row has no {name}"
        return SpreadsheetError(fault, line, known, extra) if fault else Row(line, known, extra)

    def _note_headless(self, line: int, index: int, cell: Cell) -> None:
        if index not in self._headless:
            self._headless.add(index)
            sample = quote(_text(cell))
            self._warn(f"line {line}: column {index + 1} has no header, and is left out: {sample}")


def _text(cell: Cell) -> str:
    return cell.text if isinstance(cell, UnreliableCell) else cell


def _filled(cell: Cell) -> bool:
    return bool(_text(cell).strip())


def _without_case(cells: list[Cell]) -> list[str]:
    return [_text(cell).casefold() for cell in cells if cell]
