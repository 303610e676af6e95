"""Reads and writes spreadsheets: CSV, TSV and xlsx, as programs and people save them."""

from .cells import to_bool, to_int
from .errors import SpreadsheetError
from .files import open_source, replacing
from .lines import LINE_LIMIT, read_lines
from .reader import Row, Spreadsheet, read_spreadsheet
from .writer import write_spreadsheet, write_workbook

__all__ = [
    "LINE_LIMIT",
    "Row",
    "Spreadsheet",
    "SpreadsheetError",
    "open_source",
    "read_lines",
    "read_spreadsheet",
    "replacing",
    "to_bool",
    "to_int",
    "write_spreadsheet",
    "write_workbook",
]
