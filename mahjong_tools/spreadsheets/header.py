"""Finding a spreadsheet's header among its first rows."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import TypeVar

from mahjong_core.errors import quote
from mahjong_core.notation.names import folded

from .cells import Cell
from .errors import SpreadsheetError

HEADER_ROWS = 50  # how many filled rows are searched
_LONGEST_HEADING = 100  # characters
_HEADINGS_SHOWN = 8  # in a message

Place = TypeVar("Place")


class NoHeaderError(SpreadsheetError):
    """No row names the columns that are needed."""


class Columns:
    """The columns that a caller knows, by every spelling."""

    def __init__(
        self, known: Mapping[str, Iterable[str]] | Iterable[str], required: Iterable[str]
    ) -> None:
        aliases = known if isinstance(known, Mapping) else dict.fromkeys(known, ())
        self.required = tuple(required)
        self._first_known = next(iter(aliases), "")
        self._names = {folded(alias): name for name in aliases for alias in aliases[name]}
        self._names |= {folded(name): name for name in (*aliases, *self.required)}
        self._lookup = lru_cache(maxsize=4096)(self._known_as)

    def _known_as(self, heading: str) -> str | None:
        """`Player #` is the column `player number` if there is one, and otherwise `player`."""
        if "#" in heading and (name := self._names.get(folded(heading.replace("#", "number")))):
            return name
        return self._names.get(folded(heading))

    def name(self, cell: Cell) -> str | None:
        """The known column that this cell would head."""
        return (
            self._lookup(cell)
            if isinstance(cell, str) and 0 < len(cell) < _LONGEST_HEADING
            else None
        )

    def fit(self, cells: Sequence[Cell]) -> int:
        """How many known columns a row names; none, if it lacks a required one."""
        names = set(map(self.name, cells)) - {None}
        return len(names) if names.issuperset(self.required) else 0

    def find(self, candidates: Iterator[tuple[Place, int, list[Cell]]]) -> Place:
        """Which of the candidate rows is the header. Each is (place, line, cells).

        The first row with two known columns is taken at once. A row with only one may be a
        title, so it is taken only if no later row is better.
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
        _, _, line, cells = max(seen, key=lambda candidate: self._resemblance(candidate[3]))
        raise NoHeaderError(self._why_no_header(cells), line)

    def _resemblance(self, cells: list[Cell]) -> tuple[int, bool]:
        return sum(self.name(cell) is not None for cell in cells), sum(map(bool, cells)) > 1

    def _why_no_header(self, cells: list[Cell]) -> str:
        headings = [cell for cell in cells if isinstance(cell, str) and cell]
        if headings and headings[0].startswith(("<", "{", "[")):
            return f"this is not a table, but perhaps HTML, XML or JSON: {quote(headings[0])}"
        found = ", ".join(quote(text, 20) for text in headings[:_HEADINGS_SHOWN])
        if len(headings) > _HEADINGS_SHOWN:
            found += ", ..."
        missing = [name for name in self.required if name not in map(self.name, headings)]
        wanted = " and ".join(missing) or self._first_known
        spellings = {folded(text[:40]): text for text in headings[:100]}
        near = get_close_matches(folded(wanted), spellings, n=1, cutoff=0.7)
        hint = f"; is {quote(spellings[near[0]])} meant to be {wanted}?" if near else ""
        return f"no header names the column {wanted}; this line has {found}{hint}"
