"""Streams the items of a JSON list, or of objects that follow one another.

`ijson` finds where each item ends. The item goes on as text, to be read as strictly as a line of
JSON Lines. Each has a parser of its own, since a parser cannot go on after a fault.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

import ijson

from mahjong_tools.batch.entries import Entry, Unreadable
from mahjong_tools.batch.formats import is_comment
from mahjong_tools.spreadsheets import LINE_LIMIT, SpreadsheetError
from mahjong_tools.spreadsheets.lines import Line

# ijson reports no positions. Fed one such piece at a time, it ends an item at the end of a piece.
_PIECE = re.compile(r"[\[\]{},]|[^\[\]{},]+")
_DEPTH_BY_EVENT = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}
_DEPTH_BY_BRACKET = {"{": 1, "[": 1, "}": -1, "]": -1}
_PARSER_ERRORS = (ijson.JSONError, ValueError)


def json_items(lines: Iterable[Line]) -> Iterator[Entry]:
    """Each item, with the line on which it begins. A faulty item costs only itself."""
    list_line: int | None = None  # where the list opened, while it is open
    item: _Item | None = None
    for number, line in lines:
        if isinstance(line, SpreadsheetError):
            if item:
                item.unreadable = item.unreadable or (number, Unreadable(line.reason))
            else:
                yield number, Unreadable(line.reason)
            continue
        if item and line.startswith("{") and not item.text.rstrip().endswith(":"):
            yield item.finish()  # it was left open, and the next one begins here
            item = None
        if not item and is_comment(line):
            continue
        for piece in _PIECE.findall(line + "\n"):
            if item:
                item.add(piece)
            elif piece == "[" and not list_line:
                list_line = number
            elif piece == "]" and list_line:
                list_line = None
            elif piece != "," and not piece.isspace():
                item = _Item(number)
                item.add(piece)
            if item and item.is_whole():
                yield item.finish()
                item = None
    if item:
        yield item.finish()
    if list_line:
        raise SpreadsheetError("the list is never closed; is the file cut short?", list_line)


class _Item:
    """One item, while its pieces arrive."""

    def __init__(self, line: int) -> None:
        self.line = line
        self.text = ""
        self.unreadable: Entry | None = None  # a line within it that is not text
        self._depth = 0
        self._has_value = False
        self._broken = False
        self._events = ijson.sendable_list()
        self._parser = ijson.basic_parse_coro(self._events, use_float=True)

    def add(self, piece: str) -> None:
        if len(self.text) <= LINE_LIMIT:
            self.text += piece if self.text else piece.lstrip()
        else:
            self._broken = True
        if not self._broken:
            self._parse(piece)
        if self._broken:  # only its brackets can still show where it ends
            self._depth += _DEPTH_BY_BRACKET.get(piece, 0)

    def _parse(self, piece: str) -> None:
        try:
            self._parser.send(piece.encode())
        except _PARSER_ERRORS:
            self._broken = True
            return
        for event, _ in self._events:
            self._depth += _DEPTH_BY_EVENT.get(event, 0)
            self._has_value = True
        self._events.clear()

    def is_whole(self) -> bool:
        in_text = self.text.startswith('"') and not (self._has_value or self._broken)
        return self._depth <= 0 and not in_text

    def finish(self) -> Entry:
        with suppress(*_PARSER_ERRORS):  # the fault is named when the text is read
            self._parser.close()
        if self.unreadable:
            return self.unreadable
        if len(self.text) > LINE_LIMIT:
            return self.line, Unreadable(f"the case is longer than {LINE_LIMIT:,} characters")
        return self.line, self.text
