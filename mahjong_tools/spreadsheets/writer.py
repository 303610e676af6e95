"""Writing spreadsheets that open with text as text and numbers as numbers."""

import os
import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import chain
from pathlib import Path
from typing import IO, Any

from mahjong_core.errors import unknown
from mahjong_core.formats.typed_values import trim

from .cells import INEXACT_FROM, guard, number_text
from .errors import SpreadsheetError
from .files import File, open_target

Value = str | int | float | Fraction | bool | None
Rows = Iterable[Sequence[Value]]

CELL_LIMIT = 32_767  # characters, in Excel
_TITLE_LIMIT = 31  # characters in the title of a sheet
_ROOM_FOR_NUMBER = 3
_NARROWEST, _WIDEST = 14, 40  # columns, in characters

_SEPARATORS = {"csv": ",", "tsv": "\t"}
_NEEDS_QUOTES = re.compile('[,;\t|，"\r\n`#]')
# What XML cannot hold or would alter, and an underscore that would be taken for such an escape.
_NEEDS_ESCAPE = re.compile("[\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")


def write_spreadsheet(
    target: File, header: Sequence[str], rows: Rows, kind: str | None = None
) -> None:
    """Write `csv`, `tsv` or `xlsx`: by default what the file's name says, and CSV to a stream."""
    if kind is None and isinstance(target, str | os.PathLike):
        kind = Path(target).suffix[1:]
    kind = (kind or "csv").lower()
    if kind == "xlsx":
        write_workbook(target, {"Table": (header, rows)})
    elif kind in _SEPARATORS:
        with open_target(target) as stream:
            _write_delimited(stream, chain([header], rows), _SEPARATORS[kind])
    else:
        raise SpreadsheetError(unknown("table format", kind, [*_SEPARATORS, "xlsx"]))


def _write_delimited(stream: IO[bytes], rows: Rows, separator: str) -> None:
    stream.write(BOM_UTF8)  # without it, Excel reads the machine's own code page
    for row in rows:
        stream.write(delimited_line(row, separator))


def delimited_line(row: Sequence[Value], separator: str) -> bytes:
    """One row of CSV or TSV, for a caller that writes rows as they come."""
    return (separator.join(map(_field, row)) + "\r\n").encode("utf-8", "backslashreplace")


def _field(value: Value) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if not isinstance(value, str):
        return number_text(value if isinstance(value, int) else float(value))
    text = guard(value)
    if _NEEDS_QUOTES.search(text) or text != trim(text):
        return '"' + text.replace('"', '""') + '"'
    return text


def write_workbook(target: File, sheets: Mapping[str, tuple[Sequence[str], Rows]]) -> None:
    """Write an xlsx workbook, from each sheet's title to its header and rows."""
    from openpyxl import Workbook

    book = Workbook(write_only=True)
    with open_target(target) as stream:
        for title, (header, rows) in sheets.items():
            sheet = book.create_sheet(_sheet_title(title, book.sheetnames))
            try:
                _write_sheet(sheet, header, rows)
            finally:
                sheet.close()
        book.save(stream)


def _sheet_title(title: str, taken: list[str]) -> str:
    """A title that Excel allows. openpyxl numbers a repeated one, which takes room."""
    title = re.sub(r"[\0-\x1f\\/*?:\[\]]", " ", title)[:_TITLE_LIMIT].strip("' ") or "Table"
    if title.lower() in map(str.lower, taken):
        return title[: _TITLE_LIMIT - _ROOM_FOR_NUMBER]
    return title


def _write_sheet(sheet: Any, header: Sequence[str], rows: Rows) -> None:
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.utils import get_column_letter

    from .workbook import SHEET_ROWS

    def cell(value: Value, line: int) -> object:
        if isinstance(value, Fraction):
            value = float(value)
        if not isinstance(value, str):
            if value is None or abs(value) < INEXACT_FROM:
                return value
            value = _field(value)  # as a number it would lose digits
        text = _NEEDS_ESCAPE.sub(lambda match: f"_x{ord(match[0]):04X}_", value)
        if len(text) > CELL_LIMIT:
            raise SpreadsheetError(
                f"a cell of xlsx holds {CELL_LIMIT:,} characters; write CSV", line
            )
        if guard(value) == trim(value) == value and not value.startswith("#"):
            return text
        typed = WriteOnlyCell(sheet, text)
        typed.data_type = "s"
        typed.quotePrefix = True  # it stays text even when someone edits the cell
        return typed

    sheet.freeze_panes = "A2"
    for index, heading in enumerate(header, 1):
        width = min(_WIDEST, max(_NARROWEST, len(heading) + 2))
        sheet.column_dimensions[get_column_letter(index)].width = width
    for line, row in enumerate(chain([header], rows), 1):
        if line > SHEET_ROWS:
            raise SpreadsheetError(f"a sheet of xlsx holds {SHEET_ROWS:,} rows; write CSV")
        sheet.append([cell(value, line) for value in row])
