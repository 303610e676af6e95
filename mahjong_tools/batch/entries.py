"""A case as it stands in the input. Entries are cheap to cut and to send to another process."""

from __future__ import annotations

from typing import Any, NamedTuple


class Cells(NamedTuple):
    """A spreadsheet's row: the columns that we know, and those that are carried through."""

    known: dict[str, str]
    extra: dict[str, str]


class ParsedCase(NamedTuple):
    """A case that needs no more parsing."""

    case: Any


class Unreadable(NamedTuple):
    """What stands in the place of a case that could not be read."""

    reason: str
    cells: Cells = Cells({}, {})


# A line number, and what begins on that line. Text is JSON that has yet to be parsed.
Entry = tuple[int, str | Cells | ParsedCase | Unreadable]


def size_of(entry: Entry) -> int:
    """Roughly how many characters an entry holds."""
    content = entry[1]
    return len(content if isinstance(content, str) else str(content))
