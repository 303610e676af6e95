"""Rows from CSV and its kin.

The csv module will not do: it cannot tell a quoted space from padding, and one stray quote makes
it swallow the lines that follow.
"""

import re
from collections import deque
from collections.abc import Callable, Iterator
from itertools import chain

from .cells import Cell, RawRow, bare_cell, unguard
from .errors import SpreadsheetError, Warn
from .header import HEADER_ROWS, Columns, NoHeaderError
from .lines import LINE_LIMIT, Line

SEPARATORS = ",;\t|，"
ROW_LINES = 1000  # the most lines that one row's quoted cells may span
BLANK_LINES = 10_000  # the most lines above the header
_MOST_WRAPPED = 20  # possible headers with an open quote that are followed into the next line

_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\s*', re.IGNORECASE)
_OPENING = re.compile('[ \xa0\ufeff]*=?"')  # ="007" is how some programs keep a cell as text
_QUOTED = re.compile(r'((?>(?:[^"]+|"")*))"')
_FENCE = re.compile(r"```\w*\s*")  # around a table that was copied from a chat


class _OpenQuoteError(SpreadsheetError):
    """The text ends inside a quoted cell."""


def read_delimited(
    lines: Iterator[Line], columns: Columns, warn: Warn
) -> tuple[int, Iterator[RawRow]]:
    """The header's line, and all the rows."""
    seen: list[Line] = []
    try:
        line, separator = columns.find(_candidates(lines, seen))
    except NoHeaderError:
        unreadable = [text for _, text in seen if isinstance(text, SpreadsheetError)]
        if unreadable:
            raise unreadable[0] from None  # that may well have been the header
        raise
    return line, _Rows(chain(seen, lines), separator, warn).read(line)


def _candidates(
    lines: Iterator[Line], seen: list[Line]
) -> Iterator[tuple[tuple[int, str], int, list[Cell]]]:
    """The first lines, each as every separator would split it."""
    separators, filled = SEPARATORS, 0
    opened: list[tuple[int, str, str]] = []
    for number, text in lines:
        if isinstance(text, str) and not filled and (declared := _DECLARED.fullmatch(text)):
            separators = declared[1] + SEPARATORS
            continue
        seen.append((number, text))
        if isinstance(text, SpreadsheetError):
            filled += 1
        elif text.strip(SEPARATORS + ' "\r\n'):
            filled += 1
            wrapped = opened[-_MOST_WRAPPED:]
            starts = [(first, separator, start + text) for first, separator, start in wrapped]
            starts += [(number, separator, text) for separator in separators]
            opened = []
            for first, separator, start in starts:
                try:
                    yield (first, separator), first, split_row(start, separator, lambda: None)
                except _OpenQuoteError:  # a heading may be wrapped over lines
                    opened.append((first, separator, start))
                except SpreadsheetError:
                    continue
        if filled >= HEADER_ROWS or number >= BLANK_LINES:
            return


def split_row(text: str, separator: str, more: Callable[[], str | None]) -> list[Cell]:
    """A row's cells. `more` gives the next line, when a quoted cell runs on."""
    if '"' not in text:
        return [bare_cell(cell) for cell in text.split(separator)]
    cells: list[Cell] = []
    at = 0
    while at <= len(text):
        quoted = None
        if opening := _OPENING.match(text, at):
            while not (quoted := _QUOTED.match(text, opening.end())):
                if (line := more()) is None:
                    raise _OpenQuoteError('a quote (") is opened and never closed')
                text += line
            at = quoted.end()
        end = text.find(separator, at)
        end = len(text) if end < 0 else end
        bare = bare_cell(text[at:end])
        if quoted and bare:
            raise SpreadsheetError('a quote (") is left open, or does not enclose its whole cell')
        cells.append(unguard(quoted[1].replace('""', '"')) if quoted else bare)
        at = end + 1
    return cells


class _Rows:
    """Splits lines into rows. The later lines of a faulty row are read again, as rows."""

    def __init__(self, lines: Iterator[Line], separator: str, warn: Warn) -> None:
        self.lines, self.separator, self.warn = lines, separator, warn
        self.to_read_again: deque[Line] = deque()
        self.later_lines: list[Line] = []
        self.size = 0
        self.width = 0  # the header's cells
        self.spaced = False  # whether the header has a space after its separators

    def read(self, header_line: int) -> Iterator[RawRow]:
        while line := self._next():
            number, text = line
            if isinstance(text, SpreadsheetError):
                yield number, text
                continue
            if _FENCE.fullmatch(text):
                continue
            self.later_lines, self.size = [], len(text)
            try:
                cells = split_row(text, self.separator, self._more)
                if number == header_line:
                    self.width, self.spaced = len(cells), self.separator + " " in text
                elif self.width:
                    self._check(number, text, cells)
            except SpreadsheetError as error:
                self.to_read_again.extendleft(reversed(self.later_lines))
                yield number, SpreadsheetError(error.reason, number)
            else:
                yield number, cells

    def _next(self) -> Line | None:
        return self.to_read_again.popleft() if self.to_read_again else next(self.lines, None)

    def _more(self) -> str | None:
        if (
            len(self.later_lines) >= ROW_LINES
            or self.size > LINE_LIMIT
            or not (line := self._next())
        ):
            return None
        self.later_lines.append(line)
        if isinstance(text := line[1], SpreadsheetError):
            return None
        self.size += len(text)
        return text

    def _check(self, number: int, text: str, cells: list[Cell]) -> None:
        """Refuse a row whose cells seem to have slipped from their columns."""
        separator, gaps = self.separator, self.width - 1
        if len(cells) > self.width:
            # In `Smith, John,` the cell too many is empty, and only the space gives it away.
            prose = not self.spaced and re.search(f"{re.escape(separator)} \\w", text.split('"')[0])
            if prose or any(cells[self.width :]):
                raise SpreadsheetError(
                    f"the row has {len(cells)} cells and the header {self.width};"
                    f" put quotes around a cell that holds {separator!r}"
                )
        elif gaps and len(cells) == 1:
            for other in SEPARATORS:
                if str(cells[0]).count(other) >= gaps:
                    raise SpreadsheetError(
                        f"the row is one cell that holds {other!r};"
                        f" the header has {self.width}, separated by {separator!r}"
                    )
        if gaps and self.later_lines and text.count(separator) >= gaps:
            last, end = self.later_lines[-1]
            if str(end).count(separator) >= gaps:
                self.warn(f"lines {number} to {last} are one row, joined by quotes; is that meant?")
