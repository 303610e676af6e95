"""From the facts of an arrangement to the matches that it shows."""

from __future__ import annotations

from collections.abc import Sequence

from mahjong_core.engine.measure import Measure
from mahjong_core.engine.program import Clause, Program
from mahjong_core.engine.run.conditions import hits, may_hit
from mahjong_core.model.hand import Hand
from mahjong_core.model.memo import Memo
from mahjong_core.notation.situation import Situation


def _found_by(clause: Clause, facts: int) -> int:
    """The bits of the clause's matches, and their price if nothing can remove them."""
    met = hits(clause.condition, facts)
    return (met << clause.shift) + met.bit_count() * clause.amount if met else 0


class _Family:
    """A family's clauses, with a memo keyed by just the facts that they read."""

    __slots__ = ("clauses", "memo", "reads")

    def __init__(self, reads: int, clauses: list[Clause]) -> None:
        self.reads = reads
        self.clauses = clauses
        self.memo: Memo[int, int] = Memo(self.detect)

    def detect(self, facts: int) -> int:
        found = 0
        for clause in self.clauses:
            if facts & clause.mask == clause.wanted:
                if clause.sure:
                    found += clause.sure
                elif not clause.ask:
                    found += _found_by(clause, facts)
                elif may_hit(clause.condition, facts, clause.late)[0]:
                    found += clause.ask
        return found


class Matcher:
    def __init__(self, program: Program, measures: Sequence[Measure]) -> None:
        clauses = program.clauses
        self.families = [
            _Family(reads, [clauses[index] for index in indexes])
            for reads, indexes in program.families
        ]
        self.memos = [(family.reads, family.memo) for family in self.families]
        self.beyond_matches = 1 << program.first_bar
        # The clauses that wait for late measures, each with those and the shifts of their fields.
        self.asking = [
            (clause, [(measures[n].count, program.measures[n][1].shift) for n in clause.measures])
            for clause in clauses
            if clause.ask
        ]

    def found(self, facts: int, hand: Hand, situation: Situation) -> int:
        found = 0
        for reads, memo in self.memos:
            found += memo[facts & reads]
        if found >= self.beyond_matches:
            for clause, measures in self.asking:
                if found & clause.ask:
                    measured = facts
                    for count, shift in measures:
                        measured += count(hand, situation) << shift
                    found += _found_by(clause, measured) - clause.ask
        return found
