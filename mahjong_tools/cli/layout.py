"""Styled text, tables and indents.

Each lays itself out, and has a form for rich, which takes longer to import than a hand
takes to score. So rich is left with tables that are too wide, and text that is hard to measure.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING
from unicodedata import category, east_asian_width

import click

if TYPE_CHECKING:
    import rich.padding
    import rich.table
    import rich.text
    from rich.console import RenderableType

# A text, and its style in rich's words, as "bold green".
Span = tuple[str, str]
Line = list[Span]

_INDENT = 2
_GAP = 2
_EFFECTS = ("bold", "dim", "italic", "underline", "reverse")


class NeedsRich(Exception):
    """Only rich can lay this out."""


class Text:
    def __init__(self, text: str = "", style: str = "") -> None:
        self.spans = [(text, style)]

    def append(self, text: str, style: str = "") -> None:
        self.spans.append((text, style))

    def __len__(self) -> int:
        return sum(len(text) for text, _ in self.spans)

    def lines(self, width: int) -> list[Line]:
        lines: list[Line] = [[]]
        for text, style in self.spans:
            first, *rest = text.split("\n")
            lines[-1].append((first, style))
            lines += [[(more, style)] for more in rest]
        return [part for line in lines for part in _wrapped(line, width)]

    def __rich__(self) -> rich.text.Text:
        from rich.text import Text

        return Text.assemble(*self.spans)


class Indented:
    def __init__(self, part: RenderableType) -> None:
        self.part = part

    def lines(self, width: int) -> list[Line]:
        inside = _lines_of(self.part, width - _INDENT)
        return [[(" " * _INDENT, ""), *line] for line in inside]

    def __rich__(self) -> rich.padding.Padding:
        from rich.padding import Padding

        return Padding(self.part, (0, 0, 0, _INDENT), expand=False)


class Columns:
    """Plain aligned columns; those in `right` hold numbers, and those `unbroken` never wrap."""

    def __init__(
        self,
        rows: Sequence[Sequence[RenderableType]],
        header: Sequence[str] = (),
        right: Sequence[int] = (),
        unbroken: Sequence[int] = (),
    ) -> None:
        self.rows, self.header, self.right, self.unbroken = rows, header, right, unbroken
        self.columns = range(max([len(header), *map(len, rows)]))

    def lines(self, width: int) -> list[Line]:
        headings = [[Text(name, "bold") for name in self.header]] if self.header else []
        rows = [[_one_line(cell, width) for cell in row] for row in (*headings, *self.rows)]
        rows = [row + [[]] * (len(self.columns) - len(row)) for row in rows]
        widths = [max(_width(row[column]) for row in rows) for column in self.columns]
        if not widths or 0 in widths or sum(widths) + _GAP * (len(widths) - 1) > width:
            raise NeedsRich
        lines = []
        for row in rows:
            line: Line = []
            for column, cell in enumerate(row):
                padding = (" " * (widths[column] - _width(cell)), "")
                line += [(" " * _GAP, "")] if column else []
                line += [padding, *cell] if column in self.right else [*cell, padding]
            lines.append(line)
        return lines

    def __rich__(self) -> rich.table.Table:
        from rich.table import Table

        grid = Table(box=None, show_header=bool(self.header), pad_edge=False, header_style="bold")
        for index in self.columns:
            grid.add_column(
                self.header[index] if self.header else "",
                justify="right" if index in self.right else "left",
                overflow="fold",
                no_wrap=index in self.unbroken,
            )
        for row in self.rows:
            grid.add_row(*row)
        return grid


def laid_out(part: RenderableType, width: int, coloured: bool) -> list[str]:
    """The part's lines, for a terminal of this width. It may raise `NeedsRich`."""
    lines = _lines_of(part, width)
    return ["".join(_styled(*span) if coloured else span[0] for span in line) for line in lines]


def _lines_of(part: RenderableType, width: int) -> list[Line]:
    if isinstance(part, str):
        return Text(part).lines(width)
    if isinstance(part, Text | Indented | Columns):
        return part.lines(width)
    raise NeedsRich


def _wrapped(line: Line, width: int) -> list[Line]:
    """Only plain words in one style are broken here."""
    if _width(line) <= width and width > 0:
        return [line]
    (text, style), *other_styles = line
    words = text.split(" ")
    if other_styles or not text.isascii() or not all(0 < len(word) <= width for word in words):
        raise NeedsRich
    from textwrap import wrap  # most lines fit

    return [[(part, style)] for part in wrap(text, width, break_on_hyphens=False)]


def _one_line(cell: RenderableType, width: int) -> Line:
    line, *more = _lines_of(cell, width)
    if more or "".join(text for text, _ in line).endswith(" "):
        raise NeedsRich
    return line


def _width(line: Line) -> int:
    return sum(_cells(character) for text, _ in line for character in text)


def _cells(character: str) -> int:
    """How wide it is in a terminal: letters, digits and punctuation are beyond doubt."""
    if not (" " <= character <= "~" or category(character) in ("Lu", "Ll", "Po", "Pd", "Ps", "Pe")):
        is_wide_letter = category(character)[0] == "L" and east_asian_width(character) == "W"
        if not is_wide_letter:
            raise NeedsRich
    return 2 if east_asian_width(character) in "WF" else 1


def _styled(text: str, style: str) -> str:
    if not (text and style):
        return text
    effects = {word: True for word in style.split() if word in _EFFECTS}
    colour = next((word for word in style.split() if word not in _EFFECTS), None)
    return click.style(text, fg=colour, **effects)
