"""Why a pattern that was present did not count."""

from __future__ import annotations

from operator import attrgetter
from typing import Any

from mahjong_core.engine.program import Match
from mahjong_core.engine.run.counting import Candidate, Counting
from mahjong_core.engine.run.reading import Reading
from mahjong_core.model.memo import Memo
from mahjong_core.rules.book import RuleBook
from mahjong_core.scoring.lines import NotCounted

ACCOUNT_ONCE = "its sets are already used: a set joins the others only once"
_POSITION = attrgetter("pattern.position")


class Reasons:
    """`standing` masks the matches that count, and `lost` those that are present and do not."""

    def __init__(self, counting: Counting, book: RuleBook) -> None:
        self.counting, self.book = counting, book
        program = counting.program
        # A tier below the ordinary one stands in when nothing else does, so it is not "present".
        self.worth_naming = sum(
            one.bit
            for one in program.matches
            if not (book.patterns[one.pattern].apart or 0 <= one.tier < program.ordinary)
        )
        self.telling = self.worth_naming
        for match in program.matches:
            for reach in match.reaches:
                self.telling |= reach.matches
        self._known = Memo(self._whatever_else_stands)

    def lines(self, shape: str, candidate: Candidate, standing: int, lost: int) -> list[NotCounted]:
        if not lost & self.worth_naming:
            return []
        stand, named = (
            self.counting.listed(standing),
            self.counting.listed(lost & self.worth_naming),
        )
        causes = self.counting.causes(shape, stand, lost)
        lines = [self._why_not(match, causes.get(match), candidate, stand) for match in named]
        return sorted(dict.fromkeys(lines), key=_POSITION)

    def as_data(self, reading: Reading, standing: int, lost: int) -> list[dict[str, Any]]:
        shape, candidate = reading.shape, reading.candidate
        known = self._known[shape, candidate, lost & self.telling]
        if known is None:
            return [line.to_dict() for line in self.lines(shape, candidate, standing, lost)]
        return [line.copy() for line in known]

    def _whatever_else_stands(self, key: tuple[str, Candidate, int]) -> list[dict[str, Any]] | None:
        """None if a line may name the dearest of the lowest tier, which need not be contested."""
        shape, candidate, lost = key
        lines = self.lines(shape, candidate, candidate.counted, lost)
        if candidate.tier == 0 and any(line.cause == "outranked" for line in lines):
            return None
        return [line.to_dict() for line in lines]

    def _why_not(
        self,
        match: Match,
        cause: tuple[Match, int] | None,
        candidate: Candidate,
        standing: list[Match],
    ) -> NotCounted:
        patterns = self.book.patterns
        pattern = patterns[match.pattern]
        if match.void:
            return NotCounted(pattern, None, "void", match.void)
        if cause is not None:
            by, edge = patterns[cause[0].pattern], self.book.edges[cause[1]]
            if edge.kind == "implies":
                return NotCounted(pattern, by, "implied")
            return NotCounted(pattern, by, "excluded", edge.why)
        if match.bit & candidate.left_out:
            return NotCounted(pattern, None, "account-once", ACCOUNT_ONCE)
        leaders = [one for one in standing if one.tier == candidate.tier]
        if match.tier > candidate.tier or not leaders:
            return NotCounted(
                pattern, None, "outranked", "it stands alone, and the rest scores more"
            )
        leader = max(leaders, key=lambda one: one.parts)
        return NotCounted(pattern, patterns[leader.pattern], "outranked")
