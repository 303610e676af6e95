"""Rows from an xlsx workbook, as its cells show them. Importing this loads openpyxl."""

import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import islice, repeat
from tempfile import TemporaryFile
from typing import IO, Any
from zipfile import ZipFile

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.utils.escape import unescape

from mahjong_core.errors import quote, unknown
from mahjong_core.formats.typed_values import trim

from .archive import blocks, inspect, spool
from .cells import INEXACT_FROM, Cell, DateCell, RawRow, UnreliableCell, number_text, unguard
from .errors import SpreadsheetError
from .header import HEADER_ROWS, Columns, NoHeaderError

SHEET_ROWS = 1_048_576  # the most that Excel allows

_FORMULA = re.compile(rb"<(?:\w+:)?f[ >]")
_MERGED = re.compile(rb'mergeCell ref="([A-Z]+\d+):[A-Z]+(\d+)"')
_LITERAL = r'"[^"]*"|\\.|[-/ ]'
_PADDED = re.compile(rf"(?:0|{_LITERAL})+")


def read_workbook(
    chunks: Iterable[bytes], columns: Columns, sheet: str | None, stack: ExitStack
) -> tuple[int, Iterator[RawRow]]:
    """The header's line and all the rows, of the sheet named or the only one with our columns."""
    with _parsing():
        file = stack.enter_context(TemporaryFile())  # noqa: SIM115
        spool(chunks, file)
        book = _Book(file, stack)
    found, faults = {}, []
    for title in book.titles(sheet):
        top = list(islice(book.raw_rows(title), HEADER_ROWS))
        try:
            if top:
                found[title] = columns.find((line, line, cells) for line, cells in top)
        except NoHeaderError as error:
            faults.append(NoHeaderError(f"{error.reason} (sheet {quote(title)})", error.line))
    if len(found) > 1:
        titles = ", ".join(map(quote, islice(found, 8)))
        raise SpreadsheetError(
            f"several sheets hold such a table ({titles}); choose one, or keep one"
        )
    if not found:
        raise faults[0] if faults else SpreadsheetError("the workbook is empty")
    title, line = found.popitem()
    return line, book.raw_rows(title)


@contextmanager
def _parsing() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # of features that we do not read
            yield
    except SpreadsheetError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        raise SpreadsheetError(
            f"the workbook is damaged or cut short: {quote(error, 80)}"
        ) from error


class _Book:
    def __init__(self, file: IO[bytes], stack: ExitStack) -> None:
        self.file, self.stack = file, stack
        self.archive = stack.enter_context(ZipFile(file))
        inspect(self.archive)
        reader = self._load(data_only=True)
        self.values = reader.wb
        self.sheet_paths = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
        self.formulas: Any = None
        self.surveys: dict[str, tuple[bool, dict[int, dict[int, int]]]] = {}

    def _load(self, data_only: bool) -> Any:
        """As `load_workbook`, but the reader also knows where each sheet lies in the archive."""
        reader = ExcelReader(self.file, read_only=True, data_only=data_only, keep_links=False)
        reader.read()
        self.stack.callback(reader.wb.close)
        return reader

    def titles(self, wanted: str | None) -> list[str]:
        sheets = self.values.worksheets
        if wanted is None:
            return [sheet.title for sheet in sheets if sheet.sheet_state == "visible"]
        titles = [sheet.title for sheet in sheets]
        if chosen := [title for title in titles if title.casefold() == wanted.casefold()]:
            return chosen
        raise SpreadsheetError(unknown("sheet", wanted, titles))

    def raw_rows(self, title: str) -> Iterator[tuple[int, list[Cell]]]:
        """The sheet's filled rows."""
        rows = self._rows(title)
        while True:
            with _parsing():
                batch = list(islice(rows, HEADER_ROWS))
            if not batch:
                return
            yield from batch

    def _rows(self, title: str) -> Iterator[tuple[int, list[Cell]]]:
        has_formulas, merges = self._survey(title)
        # openpyxl gives a formula or its value; only both tell a blank from a value never saved.
        if has_formulas and not self.formulas:
            self.formulas = self._load(data_only=False).wb
        sources = _all_rows(self.formulas[title]) if has_formulas else repeat(None)
        spans: dict[int, tuple[int, Cell]] = {}
        for line, (row, source) in enumerate(zip(_all_rows(self.values[title]), sources), 1):  # noqa: B905
            if line > SHEET_ROWS:
                raise SpreadsheetError(f"the sheet has more than {SHEET_ROWS:,} rows")
            cells = list(map(_cell, row, source or row))
            if any(cells):
                _fill_merged(cells, line, merges.get(line, {}), spans)
                yield line, cells

    def _survey(self, title: str) -> tuple[bool, dict[int, dict[int, int]]]:
        """Whether a sheet has formulas, and its merged cells as {row: {column: last row}}.

        openpyxl tells neither unless it holds the whole sheet in memory.
        """
        if title not in self.surveys:
            has_formulas = False
            merges: dict[int, dict[int, int]] = {}
            for block in blocks(self.archive, self.sheet_paths[title]):
                has_formulas = has_formulas or bool(_FORMULA.search(block))
                for corner, last in _MERGED.findall(block):
                    row, column = coordinate_to_tuple(corner.decode())
                    merges.setdefault(row, {})[column - 1] = int(last)
            self.surveys[title] = has_formulas, merges
        return self.surveys[title]


def _all_rows(sheet: Any) -> Iterable[Any]:
    sheet.reset_dimensions()  # some programs state a wrong size, which would cut the table short
    rows: Iterable[Any] = sheet.iter_rows()
    return rows


def _fill_merged(
    cells: list[Cell], line: int, starts: dict[int, int], spans: dict[int, tuple[int, Cell]]
) -> None:
    """A cell merged down several rows, such as a team beside its players, belongs to each."""
    for column, (last, cell) in list(spans.items()):
        if line > last:
            del spans[column]
        else:
            cells.extend([""] * (column + 1 - len(cells)))
            cells[column] = cell
    spans |= {
        column: (last, cells[column]) for column, last in starts.items() if column < len(cells)
    }


def _cell(cell: Any, source: Any) -> Cell:
    value = cell.value
    if value is None:
        if source.data_type == "f" and cell.data_type != "str":
            formula = str(getattr(source.value, "text", source.value))
            return UnreliableCell(
                formula, "a formula with no saved value; open the file and save it"
            )
        return ""
    if cell.data_type == "e":
        return UnreliableCell(value, "a spreadsheet's error")
    if isinstance(value, str):
        text = unescape(value)
        if text is not value:  # a character may be escaped as two halves
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return text if cell.style_array.quotePrefix else unguard(trim(text))
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, cell.number_format or "")
    moment = str(value).removesuffix(" 00:00:00")
    return DateCell(moment, "a date or time; format the column as text and type it again")


def _number(value: float, number_format: str) -> Cell:
    text = number_text(value)
    if abs(value) >= INEXACT_FROM:
        return UnreliableCell(
            text, "a number too long to keep its digits; format the column as text"
        )
    shape = number_format.partition(";")[0]
    if not (text.isdigit() and "00" in shape and _PADDED.fullmatch(shape)):
        return text
    # Under 000 or "P"000, the 7 that is stored is the id 007 or P007 that is seen.
    pieces = re.findall(f"0|{_LITERAL}", shape)
    places = pieces.count("0")
    text = text.zfill(places)
    spare = len(text) - places + 1
    digits = iter([text[:spare], *text[spare:]])
    return trim("".join(next(digits) if piece == "0" else piece.strip('"\\') for piece in pieces))
