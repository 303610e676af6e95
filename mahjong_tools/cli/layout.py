"""Styled text, tables and indents.

Each lays itself out as it is, and has a form for rich, which takes longer to import than a hand
takes to score. So rich is left with the text that must be wrapped, or is hard to measure.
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

    def lines(self) -> list[Line]:
        lines: list[Line] = [[]]
        for text, style in self.spans:
            first, *rest = text.split("\n")
            lines[-1].append((first, style))
            lines += [[(more, style)] for more in rest]
        return lines

    def __rich__(self) -> rich.text.Text:
        from rich.text import Text

        return Text.assemble(*self.spans)


class Indented:
    def __init__(self, part: RenderableType) -> None:
        self.part = part

    def lines(self) -> list[Line]:
        return [[(" " * _INDENT, ""), *line] for line in _lines_of(self.part)]

    def __rich__(self) -> rich.padding.Padding:
        from rich.padding import Padding

        return Padding(self.part, (0, 0, 0, _INDENT), expand=False)


class Table:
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

    def lines(self) -> list[Line]:
        headings = [[Text(name, "bold") for name in self.header]] if self.header else []
        rows = [[_one_line(cell) for cell in row] for row in (*headings, *self.rows)]
        rows = [row + [[]] * (len(self.columns) - len(row)) for row in rows]
        widths = [max(_width(row[column]) for row in rows) for column in self.columns]
        if not widths or 0 in widths:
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
    """The part's lines as they are. Raises `NeedsRich` unless all of them fit the width."""
    lines = _lines_of(part)
    if any(_width(line) > width for line in lines):
        raise NeedsRich
    return ["".join(_styled(*span) if coloured else span[0] for span in line) for line in lines]


def _lines_of(part: RenderableType) -> list[Line]:
    if isinstance(part, str):
        return Text(part).lines()
    if isinstance(part, Text | Indented | Table):
        return part.lines()
    raise NeedsRich


def _one_line(cell: RenderableType) -> Line:
    line, *more = _lines_of(cell)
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
    return click.style(text, fg=colour, **effects)  # type: ignore[arg-type]
