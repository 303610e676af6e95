"""The entries of an input, whatever its format."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import IO, NamedTuple

from mahjong_core.errors import quote
from mahjong_core.formats.case_spellings import KEYS, standard_key
from mahjong_core.rules.documents import MOST_BYTES, parse_document
from mahjong_tools.batch import columns
from mahjong_tools.batch.entries import Cells, Entry, ParsedCase, Unreadable
from mahjong_tools.batch.formats import is_comment
from mahjong_tools.spreadsheets import Spreadsheet, SpreadsheetError, read_lines, read_spreadsheet
from mahjong_tools.spreadsheets.errors import Warn
from mahjong_tools.spreadsheets.lines import Line

JSON_LINE_LIMIT = 20_000_000  # characters: a program may write a whole list on one line


class Source(NamedTuple):
    """An open input. Its cases may have these `keys`; the `extra` columns are only copied."""

    entries: Iterator[Entry]
    keys: tuple[str, ...] = KEYS
    extra: tuple[str, ...] = ()


@contextmanager
def open_cases(
    stream: IO[bytes], kind: str, name: str, encoding: str | None, sheet: str | None, warn: Warn
) -> Iterator[Source]:
    if kind in ("csv", "tsv", "xlsx"):
        with read_spreadsheet(
            stream, columns.KNOWN, required=["hand"], warn=warn, encoding=encoding, sheet=sheet
        ) as spreadsheet:
            if spreadsheet.extra:
                warn(columns.carried_through(spreadsheet.extra))
            yield Source(_rows(spreadsheet), spreadsheet.columns, spreadsheet.extra)
    elif kind == "json":
        from mahjong_tools.batch.json_items import json_items

        yield Source(json_items(read_lines(stream, encoding=encoding, limit=JSON_LINE_LIMIT)))
    elif kind == "yaml":
        lines = read_lines(stream, encoding=encoding, limit=MOST_BYTES, warn=warn)
        yield Source(_yaml_items(_whole_text(lines), name))
    elif kind == "text":
        entries = _lines(read_lines(stream, encoding=encoding, warn=warn))
        yield Source(map(_hand_unless_json, entries))
    else:
        yield Source(_lines(read_lines(stream, encoding=encoding)))


def _lines(lines: Iterable[Line]) -> Iterator[Entry]:
    for number, line in lines:
        if not isinstance(line, str):
            yield number, Unreadable(line.reason)
        elif (text := line.strip()) and not is_comment(text):
            yield number, text


def _hand_unless_json(entry: Entry) -> Entry:
    """No hand begins with a brace, so JSON Lines survive being taken for text."""
    number, content = entry
    if isinstance(content, str) and not content.startswith("{"):
        return number, ParsedCase({"hand": content})
    return entry


def _rows(spreadsheet: Spreadsheet) -> Iterator[Entry]:
    for row in spreadsheet.rows_and_errors():
        cells = Cells(row.cells, row.extra)
        yield (
            row.line or 0,
            Unreadable(row.reason, cells) if isinstance(row, SpreadsheetError) else cells,
        )


def _whole_text(lines: Iterable[Line]) -> str:
    kept, size = [], 0
    for _, line in lines:
        if isinstance(line, SpreadsheetError):
            raise line
        kept.append(line)
        if (size := size + len(line) + 1) > MOST_BYTES:
            raise SpreadsheetError(
                f"YAML is read up to {MOST_BYTES:,} characters; use JSON Lines or CSV"
            )
    return "\n".join(kept)


def _yaml_items(text: str, name: str) -> Iterator[Entry]:
    document = parse_document(text, name)
    as_typed = parse_document(text, name, typed=False).data
    if isinstance(document.data, list):
        for index, (item, typed) in enumerate(zip(document.data, as_typed, strict=True)):
            yield document.lines[index,], _yaml_case(item, typed)
    elif isinstance(document.data, dict):
        yield min(document.lines.values(), default=1), _yaml_case(document.data, as_typed)
    elif document.data is not None:
        raise SpreadsheetError(f"YAML holds a case or a list of cases, not {quote(document.data)}")


def _yaml_case(item: object, as_typed: object) -> ParsedCase:
    if isinstance(as_typed, str):
        return ParsedCase({"hand": as_typed})
    if isinstance(item, dict) and isinstance(as_typed, dict):
        for key, value in item.items():
            if isinstance(value, float) and standard_key(key) == "id":
                return ParsedCase(item | {key: as_typed[key]})  # deal 1.10 is not deal 1.1
    return ParsedCase(item)
