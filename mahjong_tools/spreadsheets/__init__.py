"""The one reader and writer of tables: CSV, TSV and xlsx, as spreadsheets and people save them."""

from .cells import to_bool, to_int
from .errors import TableError
from .files import open_source, replacing
from .lines import LINE_LIMIT, read_lines
from .reader import Row, Table, read_table
from .writer import write_table, write_workbook

__all__ = [
    "LINE_LIMIT",
    "Row",
    "Table",
    "TableError",
    "open_source",
    "read_lines",
    "read_table",
    "replacing",
    "to_bool",
    "to_int",
    "write_table",
    "write_workbook",
]
