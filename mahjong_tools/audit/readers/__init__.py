"""Tells a log's format by its contents, and reads it a game at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import IO, Protocol

from mahjong_core.errors import MahjongError
from mahjong_core.formats.strict_json import parse_json
from mahjong_tools.audit.events import LogError, Record
from mahjong_tools.audit.readers import botzone, mjai, tenhou_json, tenhou_xml
from mahjong_tools.audit.readers.values import check_ended, mark_broken

# Characters in what must be parsed at once: a line, or an XML or JSON document.
DOCUMENT_LIMIT = 8_000_000
NO_LOG = "this is no game log: neither Tenhou's XML or JSON, nor mjai, nor Botzone"

# The number of a line, and its text.
Line = tuple[int, str]
# A line's text or JSON, with its number; or a whole document, with None.
Item = tuple[int | None, object]


class GameReader(Protocol):
    """Reads one game of a format whose files may hold several."""

    record: Record

    def starts_another(self, item: object) -> bool: ...

    def add(self, item: object, line: int | None) -> None: ...

    def finish(self) -> None:
        """Refuses a game that lacks its end."""


def read_records(text: IO[str]) -> Iterator[Record]:
    """A game that cannot be read to its end is `broken`, and the next one is read."""
    lines = _lines(text)
    if (first := next(lines, None)) is None:
        raise LogError("the file is empty")
    number, start = first
    if start.startswith("<"):
        yield tenhou_xml.read(_document(start, text))
    elif start.startswith("Match"):
        yield from _games(botzone.TextReader, chain([first], lines))
    elif start.startswith(("{", "[")):
        try:
            data = parse_json(start)
        except MahjongError:  # the line may only open a document
            yield from _json_games(None, _whole_json(_document(start, text)), iter(()))
        else:
            yield from _json_games(number, data, lines)
    else:
        raise LogError(NO_LOG)


def _lines(text: IO[str]) -> Iterator[Line]:
    """Those that are not blank, without the space before them."""
    for number, line in enumerate(iter(lambda: text.readline(DOCUMENT_LIMIT + 1), ""), 1):
        _check_size(line)
        if line := line.lstrip("\ufeff \t\r\n"):
            yield number, line


def _document(start: str, text: IO[str]) -> str:
    document = start + text.read(DOCUMENT_LIMIT + 1)
    _check_size(document)
    return document


def _check_size(text: str) -> None:
    if len(text) > DOCUMENT_LIMIT:
        raise LogError(f"a document or a line is over the limit of {DOCUMENT_LIMIT:,} characters")


def _whole_json(document: str) -> object:
    try:
        return parse_json(document)
    except MahjongError as error:
        raise LogError(f"the file is cut off, or is no game log: {error}") from None


def _json_games(number: int | None, data: object, rest: Iterator[Line]) -> Iterator[Record]:
    items: Iterable[Item] = chain([(number, data)], _json_lines(rest))
    match data:
        case {"type": str()}:
            return _games(mjai.Reader, items)
        case [{"type": str()}, *_] if not next(rest, None):
            return _games(mjai.Reader, [(None, event) for event in data])
        case {"logs": list()} | {"log": [{"output": _}, *_]} | [{"output": _}, *_]:
            return _games(botzone.JsonReader, items)
        case {"log": list()}:
            return _games(tenhou_json.Reader, items)
    raise LogError(NO_LOG)


def _json_lines(lines: Iterator[Line]) -> Iterator[Item]:
    for number, line in lines:
        try:
            yield number, parse_json(line.rstrip())
        except MahjongError as error:
            raise LogError(f"line {number} is cut off or broken: {error}") from None


def _games(new_reader: Callable[[], GameReader], items: Iterable[Item]) -> Iterator[Record]:
    reader = new_reader()
    try:
        for count, (line, item) in enumerate(items):
            if count and reader.starts_another(item):
                yield _finished(reader)
                reader = new_reader()
            try:
                if not reader.record.broken:
                    reader.add(item, line)
            except MahjongError as error:
                mark_broken(reader.record, error, line)
    except LogError as error:  # the next line cannot be had
        mark_broken(reader.record, error)
    yield _finished(reader)


def _finished(reader: GameReader) -> Record:
    try:
        if not reader.record.broken:
            check_ended(reader.record)
            reader.finish()
    except LogError as error:
        mark_broken(reader.record, error)
    return reader.record
