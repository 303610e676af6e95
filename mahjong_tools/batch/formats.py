"""Which format an input has: by its name where that settles it, and else by its first lines."""

from __future__ import annotations

import re
from itertools import islice
from typing import IO, cast

from mahjong_core.formats.case_spellings import FLAGS, KEYS, standard_key
from mahjong_tools.batch.input_stream import InputStream
from mahjong_tools.spreadsheets import read_lines
from mahjong_tools.spreadsheets.decoding import Decoder
from mahjong_tools.spreadsheets.errors import SpreadsheetError
from mahjong_tools.spreadsheets.file_kinds import ZIP
from mahjong_tools.spreadsheets.header import HEADER_ROWS

LOOK_AHEAD = 1_048_576  # bytes

_BY_SUFFIX = {
    ".jsonl": "jsonl", ".ndjson": "jsonl", ".yaml": "yaml", ".yml": "yaml",
    ".csv": "csv", ".tsv": "tsv", ".xlsx": "xlsx", ".xlsm": "xlsx",
}  # fmt: skip
_JSON = re.compile(r"\[\s*(\{|$)|\{$")
_YAML = re.compile(r"(---|%YAML|-)(\s|$)")
_HEADER = re.compile(r"""(?i)(^|[,;\t|，])[ \xa0"]*+(hand|ｈａｎｄ)[ \xa0":*]*+($|[,;\t|，])""")


def detect(stream: InputStream, suffix: str, encoding: str | None) -> str:
    """The input's format. It waits for one filled line at most, so that a pipe is not held up."""
    if suffix in _BY_SUFFIX and _BY_SUFFIX[suffix] != "jsonl":
        stream.rewind()
        return _BY_SUFFIX[suffix]
    try:
        _wait_for_a_line(stream, encoding)
    except SpreadsheetError:
        if stream.rewind().startswith(ZIP):
            return "xlsx"
        raise
    lines = _first_lines(stream.rewind(), encoding)
    first = lines[0] if lines else ""
    if suffix in _BY_SUFFIX:
        return "json" if first in ("[", "{") else "jsonl"
    whole_object = first.startswith("{") and first.endswith("}")
    if _JSON.match(first) or (suffix == ".json" and not whole_object):
        return "json"
    if first.startswith("{"):
        return "jsonl"
    if _YAML.match(first) or _starts_with_a_key(first):
        return "yaml"
    tabular = any(_HEADER.search(line) for line in lines if not line.startswith(("{", "[")))
    return "csv" if tabular else "text"


def _starts_with_a_key(line: str) -> bool:
    """Whether this is a line of YAML, as `riichi: true`, and not a heading that ends in a colon."""
    key, colon, value = line.partition(": ")
    if not colon:
        return line.removesuffix(":") in KEYS and line.endswith(":")
    return standard_key(key) in (*KEYS, *FLAGS) and not _HEADER.search(value)


def _wait_for_a_line(stream: InputStream, encoding: str | None) -> None:
    for _, line in read_lines(cast("IO[bytes]", stream), encoding=encoding):
        if not isinstance(line, str) or _is_filled(line) or stream.position > LOOK_AHEAD:
            return


def _first_lines(head: bytes, encoding: str | None) -> list[str]:
    text = "".join(Decoder(encoding, warn=None).decode(head, ())).lstrip("\ufeff")
    return list(islice(map(str.strip, filter(_is_filled, text.splitlines())), HEADER_ROWS))


def is_comment(line: str) -> bool:
    """Also the fence around what was copied from a chat."""
    return line.lstrip().startswith(("#", "//", "```"))


def _is_filled(line: str) -> bool:
    return bool(line.strip()) and not is_comment(line)
