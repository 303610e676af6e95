"""Finding a table's header among its first rows."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import TypeVar
from unicodedata import normalize

from mahjong_core.errors import quote

from .cells import Cell
from .errors import TableError

HEADER_ROWS = 50  # how many filled rows are searched

Place = TypeVar("Place")


def _key(heading: str) -> str:
    plain = normalize("NFKC", heading).casefold()
    return "".join(filter(str.isalnum, plain)) or plain.strip()


class NoHeaderError(TableError):
    """No row names the columns that are needed."""


class Columns:
    """The columns that a caller knows, by every spelling."""

    def __init__(
        self, known: Mapping[str, Iterable[str]] | Iterable[str], required: Iterable[str]
    ) -> None:
        aliases = known if isinstance(known, Mapping) else dict.fromkeys(known, ())
        self.required = tuple(required)
        self._foremost = next(iter(aliases), "")
        self._names = {_key(alias): name for name in aliases for alias in aliases[name]}
        self._names |= {_key(name): name for name in (*aliases, *self.required)}
        self._lookup = lru_cache(4096)(self._known_as)

    def _known_as(self, heading: str) -> str | None:
        """`Player #` is the column `player number` if there is one, and otherwise `player`."""
        spelled_out = _key(heading.replace("#", "number"))
        return self._names.get(spelled_out) or self._names.get(_key(heading))

    def name(self, cell: Cell) -> str | None:
        """The known column that this cell would head."""
        return self._lookup(cell) if isinstance(cell, str) and 0 < len(cell) < 100 else None

    def fit(self, cells: Sequence[Cell]) -> int:
        """How many known columns a row names; none, if it lacks a required one."""
        names = set(map(self.name, cells)) - {None}
        return len(names) if names.issuperset(self.required) else 0

    def find(self, candidates: Iterator[tuple[Place, int, list[Cell]]]) -> Place:
        """The place of the header, among (place, line, cells).

        Two known names settle it. One alone may be a title, so the search goes on for a better.
        """
        seen = []
        for place, line, cells in candidates:
            if (fit := self.fit(cells)) > 1:
                return place
            seen.append(((fit, sum(map(bool, cells))), place, line, cells))
        if not seen:
            raise NoHeaderError("the file is empty")
        (fit, _), place, _, _ = max(seen, key=lambda candidate: candidate[0])
        if fit:
            return place
        _, _, line, cells = max(seen, key=lambda candidate: self._likeness(candidate[3]))
        raise NoHeaderError(self._lacking(cells), line)

    def _likeness(self, cells: list[Cell]) -> tuple[int, bool]:
        return sum(self.name(cell) is not None for cell in cells), sum(map(bool, cells)) > 1

    def _lacking(self, cells: list[Cell]) -> str:
        headings = [cell for cell in cells if isinstance(cell, str) and cell]
        if headings and headings[0].startswith(("<", "{", "[")):
            return f"this is not a table, but perhaps HTML, XML or JSON: {quote(headings[0])}"
        found = ", ".join(quote(text, 20) for text in headings[:8]) + ", ..." * (len(headings) > 8)
        missing = [name for name in self.required if name not in map(self.name, headings)]
        wanted = " and ".join(missing) or self._foremost
        spellings = {_key(text[:40]): text for text in headings[:100]}
        near = get_close_matches(wanted, spellings, n=1, cutoff=0.7)
        hint = f"; is {quote(spellings[near[0]])} meant to be {wanted}?" if near else ""
        return f"no header names the column {wanted}; this line has {found}{hint}"
