"""Cuts a JSON list, or objects one after another, into items without parsing them.

So a list of any length streams, and a faulty item costs only itself.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from mahjong_tools.batch.entries import Entry, Fault
from mahjong_tools.batch.formats import REMARKS
from mahjong_tools.spreadsheets import LINE_LIMIT, TableError
from mahjong_tools.spreadsheets.lines import Line

# All up to the next bracket or comma that is not in a string, and that mark.
_STEP = re.compile(r'(?:[^"\[\]{},]++|"(?:[^"\\]++|\\.?)*+"?)*+([\[\]{},]|\Z)')


def json_items(lines: Iterable[Line]) -> Iterator[Entry]:
    cutter = _Cutter()
    for number, line in lines:
        if isinstance(line, TableError):
            yield from cutter.spoil(number, line.reason)
        elif cutter.depth or not line.lstrip().startswith(REMARKS):
            yield from cutter.feed(number, line)
    yield from cutter.cut()
    if cutter.list_line:
        raise TableError("the list is never closed; is the file cut short?", cutter.list_line)


class _Cutter:
    def __init__(self) -> None:
        self.list_line = 0  # where the list of cases opened, while it is open
        self.depth = 0  # within the item
        self.item_line = 0
        self.text = ""
        self.fault: Entry | None = None

    def spoil(self, number: int, reason: str) -> Iterator[Entry]:
        """A line that is not text costs the item that it lies in."""
        self.fault = self.fault or (number, Fault(reason))
        if not self.depth:
            yield from self.cut()

    def feed(self, number: int, line: str) -> Iterator[Entry]:
        if line.startswith("{") and not self.text.rstrip().endswith(":"):
            yield from self.cut()  # the item before it was left open
        for step in _STEP.finditer(line):
            mark = step[1]
            if self.depth or mark == "{" or (mark == "[" and self.list_line):
                self.keep(number, step[0])
                self.depth += (mark in ("[", "{")) - (mark in ("]", "}"))
            elif mark == "}" or (mark == "]" and not self.list_line):
                self.keep(number, step[0])  # it closes nothing, as the parser will say
            else:
                self.keep(number, step[0].removesuffix(mark))
                self.list_line = {"[": number, "]": 0}.get(mark, self.list_line)
            if not self.depth:
                yield from self.cut()
        self.keep(number, "\n")

    def keep(self, number: int, text: str) -> None:
        if not self.text:
            self.item_line, text = number, text.lstrip()
        if len(self.text) <= LINE_LIMIT:
            self.text += text

    def cut(self) -> Iterator[Entry]:
        text, self.text, self.depth = self.text, "", 0
        fault, self.fault = self.fault, None
        if fault:
            yield fault
        elif len(text) > LINE_LIMIT:
            yield self.item_line, Fault(f"the case is longer than {LINE_LIMIT:,} characters")
        elif text:
            yield self.item_line, text
