"""A list with no header: one item a line of text, or a row of a workbook."""

from collections.abc import Iterator
from contextlib import ExitStack, suppress
from itertools import chain
from typing import IO

from .cells import Cell, RawRow
from .delimited import SEPARATORS, split_row
from .errors import SpreadsheetError, Warn
from .file_kinds import ZIP
from .header import Columns, NoHeaderError, Place
from .lines import decode_lines, read_chunks


class _FirstRow(Columns):
    """Takes any sheet that is not empty."""

    def find(self, candidates: Iterator[tuple[Place, int, list[Cell]]]) -> Place:
        place, _, _ = next(candidates)
        return place


def read_list(
    stream: IO[bytes], *, warn: Warn, encoding: str | None = None, sheet: str | None = None
) -> Iterator[tuple[int, str]]:
    """Each item, with its line. A row of several cells needs a header, and raises that error."""
    for line, cells in _raw_rows(stream, warn, encoding, sheet):
        if isinstance(cells, SpreadsheetError):
            raise cells
        filled = [cell for cell in cells if cell]
        if len(filled) > 1 or not all(isinstance(cell, str) for cell in filled):
            raise NoHeaderError("the row is not one item", line)
        if filled:
            yield line, str(filled[0])


def _raw_rows(
    stream: IO[bytes], warn: Warn, encoding: str | None, sheet: str | None
) -> Iterator[RawRow]:
    head, rest = read_chunks(stream)
    if head.startswith(ZIP):
        from .workbook import read_workbook

        with ExitStack() as stack:
            _, raw_rows = read_workbook(chain([head], rest), _FirstRow((), ()), sheet, stack)
            yield from raw_rows
    else:
        for line, text in decode_lines(head, rest, encoding=encoding, warn=warn):
            yield line, text if isinstance(text, SpreadsheetError) else _cells(text, line)


def _cells(text: str, line: int) -> list[Cell] | SpreadsheetError:
    """The line as split by the separator that it uses most."""
    splits: list[list[Cell]] = []
    for separator in SEPARATORS:
        with suppress(SpreadsheetError):  # its quotes do not fit this separator
            splits.append(split_row(text, separator, lambda: None))
    if not splits:
        return SpreadsheetError(
            'a quote (") is left open, or does not enclose its whole cell', line
        )
    return max(splits, key=len)
