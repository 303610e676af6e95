"""What the lines of a result say before they point at the groups and tiles of any one hand."""

from __future__ import annotations

from itertools import groupby
from operator import attrgetter
from typing import Any

from mahjong_core.engine.program import Match
from mahjong_core.engine.run.scorer import Scorer
from mahjong_core.model.amounts import tidy
from mahjong_core.model.memo import Memo
from mahjong_core.rules.book import Pattern, RuleBook
from mahjong_core.scoring.lines import Counted


class Line:
    """A pattern that counts, by these matches.

    `data` is the plain form of its `Counted`, up to the groups. `grouped` are the matches that can
    point at groups, and `pointing` the measures that can point at tiles.
    """

    __slots__ = ("data", "grouped", "id", "label", "pointing", "value")

    def __init__(self, pattern: Pattern, matches: list[Match], scorer: Scorer) -> None:
        clauses, parts = scorer.program.clauses, len(matches) * matches[-1].parts
        self.id = pattern.id
        self.value = parts if pattern.parts == 1 else tidy(parts / pattern.parts)
        self.data: dict[str, Any] = Counted(pattern, len(matches), self.value, []).to_dict()
        self.grouped = tuple([one for one in matches if one.place or clauses[one.clause].shows])
        first = clauses[matches[0].clause]
        self.label = first.label
        self.pointing = tuple(filter(None, [scorer.measures[at].tiles for at in first.pointing]))


# The mask of its matches, whether it is listed apart, and its lines by the matches that count.
Section = tuple[int, bool, Memo[int, tuple[Line, ...]]]


class Listing:
    """The patterns in order, in *sections* of one kind, such as yaku, dora and fu.

    Hands differ as wholes, but section by section they soon repeat.
    """

    def __init__(self, scorer: Scorer, book: RuleBook) -> None:
        self.scorer, self.patterns = scorer, book.patterns
        self._line: Memo[int, Line] = Memo(self._line_of)
        self._of_pattern = dict.fromkeys(book.patterns, 0)
        for match in scorer.program.matches:
            self._of_pattern[match.pattern] |= match.bit
        in_order = sorted(book.patterns.values(), key=attrgetter("position"))
        self.sections: list[Section] = [
            (sum([self._of_pattern[one.id] for one in run]), apart, Memo(self._lines_of))
            for (apart, *_), run in groupby(in_order, attrgetter("apart", "unit", "bonus"))
        ]

    def _lines_of(self, counted: int) -> tuple[Line, ...]:
        counting, found = self.scorer.counting, {}
        while counted:
            pattern = counting.matches[counted.bit_length() - counting.first].pattern
            own = counted & self._of_pattern[pattern]
            found[self.patterns[pattern].position] = self._line[own]
            counted ^= own
        return tuple([found[position] for position in sorted(found)])

    def _line_of(self, counted: int) -> Line:
        matches = sorted(self.scorer.counting.listed(counted), key=attrgetter("order"))
        return Line(self.patterns[matches[0].pattern], matches, self.scorer)
