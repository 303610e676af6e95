"""Which format an input has: by its name where that settles it, and else by its first lines."""

from __future__ import annotations

import re
from itertools import islice
from typing import IO, cast

from mahjong_core.case_spellings import FLAGS, KEYS, standard_key
from mahjong_tools.batch.intake import Intake
from mahjong_tools.spreadsheets import read_lines
from mahjong_tools.spreadsheets.encodings import ZIP, unicode_form
from mahjong_tools.spreadsheets.errors import TableError
from mahjong_tools.spreadsheets.header import HEADER_ROWS

REMARKS = ("#", "//", "```")  # comments, and the fence around what was copied from a chat
LOOK_AHEAD = 1 << 20  # bytes

_BY_SUFFIX = {
    ".jsonl": "jsonl", ".ndjson": "jsonl", ".yaml": "yaml", ".yml": "yaml",
    ".csv": "csv", ".tsv": "tsv", ".xlsx": "xlsx", ".xlsm": "xlsx",
}  # fmt: skip
_JSON = re.compile(r"\[\s*(\{|$)|\{$")
_YAML = re.compile(r"(---|%YAML|-)(\s|$)")
_HEADER = re.compile(r"""(?i)(^|[,;\t|，])[ \xa0"]*+(hand|ｈａｎｄ)[ \xa0":*]*+($|[,;\t|，])""")


def detect(intake: Intake, suffix: str, encoding: str | None) -> str:
    """Waits for one filled line at most, so that a pipe fed line by line is answered."""
    if suffix in _BY_SUFFIX and _BY_SUFFIX[suffix] != "jsonl":
        intake.rewind()
        return _BY_SUFFIX[suffix]
    try:
        _wait_for_a_line(intake, encoding)
    except TableError:
        if intake.rewind().startswith(ZIP):
            return "xlsx"
        raise
    lines = _first_lines(intake.rewind(), encoding)
    first = lines[0] if lines else ""
    if suffix in _BY_SUFFIX:
        return "json" if first in ("[", "{") else "jsonl"
    if _JSON.match(first) or (suffix == ".json" and first[:1] + first[-1:] != "{}"):
        return "json"
    if first.startswith("{"):
        return "jsonl"
    if _YAML.match(first) or _starts_with_a_key(first):
        return "yaml"
    tabular = any(_HEADER.search(line) for line in lines if not line.startswith(("{", "[")))
    return "csv" if tabular else "text"


def _starts_with_a_key(line: str) -> bool:
    """As `riichi: true`. The heading `Hand:` of a table or a text has no such value after it."""
    key, colon, value = line.partition(": ")
    if not colon:
        return line.removesuffix(":") in KEYS and line.endswith(":")
    return standard_key(key) in (*KEYS, *FLAGS) and not _HEADER.search(value)


def _wait_for_a_line(intake: Intake, encoding: str | None) -> None:
    for _, line in read_lines(cast("IO[bytes]", intake), encoding=encoding):
        if not isinstance(line, str) or _is_filled(line) or intake.position > LOOK_AHEAD:
            return


def _first_lines(head: bytes, encoding: str | None) -> list[str]:
    text = head.decode(unicode_form(head) or encoding or "utf-8", "replace").lstrip("\ufeff")
    return list(islice(map(str.strip, filter(_is_filled, text.splitlines())), HEADER_ROWS))


def _is_filled(line: str) -> bool:
    return bool(line.strip()) and not line.lstrip().startswith(REMARKS)
