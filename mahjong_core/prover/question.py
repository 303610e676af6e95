"""What the prover looks for: a reading that shows one pattern and not another."""

from __future__ import annotations

from collections.abc import Sequence

from mahjong_core.engine.conditions import Condition
from mahjong_core.engine.matches import Match
from mahjong_core.engine.scorer import Reading
from mahjong_core.result import Result
from mahjong_core.rulebook.patterns import Pattern
from mahjong_core.ruleset import Ruleset

# How good a witness is: the premise is in some arrangement; it counts in the best; that one wins.
PRESENT, COUNTED, WINNING = 1, 2, 3


class Question:
    """With no `target`, any hand that shows the premise is a witness.

    With `own_groups`, the target must lie within the premise's own groups.
    """

    def __init__(
        self,
        rules: Ruleset,
        premise: Pattern,
        target: Pattern | None,
        shapes: Sequence[str] = (),
        own_groups: bool = False,
    ) -> None:
        self.rules = rules
        self.premise = premise
        self.target = target
        self.shapes = [name for name in rules.shapes if not shapes or name in shapes]
        self.any_shape = not shapes
        self.own_groups = own_groups
        self.tables = rules.scorer.tables
        self.wanted = self._conditions(premise)
        self.unwanted = self._conditions(target) if target else None
        self.bars = [probe.condition for probe, _ in self.tables.bars]
        # Some patterns follow from the whole count, which any fact may change.
        self.is_exact = self.wanted is not None and (target is None or self.unwanted is not None)
        self.reads = 0
        for condition in (*(self.wanted or ()), *(self.unwanted or ()), *self.bars):
            self.reads |= condition.reads

    def _follows_from_count(self, pattern: Pattern) -> bool:
        """No tiles show such a pattern: it is what remains, or what the tally earns."""
        tier = self.tables.by_pattern[pattern.id][0].tier
        return pattern.when.is_ == "awarded" or 0 <= tier < self.tables.counting.ordinary

    def _conditions(self, pattern: Pattern) -> list[Condition] | None:
        if self._follows_from_count(pattern):
            return None
        clauses = [one for one in self.tables.clauses if one.pattern is pattern]
        return [one.condition for one in clauses if not one.void and one.label != "fishing"]

    def is_open(self, facts: int, unknown: int, finished: bool = False) -> bool:
        """Whether a witness can have these facts, whatever the unknown ones turn out to be."""
        if self.wanted is not None and not any(c.may_hit(facts, unknown)[0] for c in self.wanted):
            return False
        if not all(bar.may_hit(facts, unknown)[1] for bar in self.bars):
            return False
        if not self.own_groups:
            return all(one.may_hit(facts, unknown)[1] for one in self.unwanted or ())
        if not finished or self.reads & unknown:
            return True
        return self._is_witnessed(
            self._matches(self.premise, facts), self._matches(self.target, facts)
        )

    def _matches(self, pattern: Pattern | None, facts: int) -> list[Match]:
        matches = self.tables.by_pattern[pattern.id] if pattern else []
        return [m for m in matches if not m.void and m.clause.condition.hits(facts) >> m.index & 1]

    def _is_witnessed(self, sources: list[Match], targets: list[Match]) -> bool:
        if not self.own_groups:
            return bool(sources) and not targets
        return any(all(one.place & ~source.place for one in targets) for source in sources)

    def _shown(self, pattern: Pattern | None, reading: Reading) -> list[Match]:
        if pattern is None:
            return []
        matches = self.tables.by_pattern[pattern.id]
        if pattern.id in reading.value.awarded:
            return matches
        present = reading.candidate.counted if self._follows_from_count(pattern) else reading.found
        return [match for match in matches if match.bit & present and not match.void]

    def _answers(self, reading: Reading) -> bool:
        if reading.bar or not (self.any_shape or reading.shape in self.shapes):
            return False
        return self._is_witnessed(
            self._shown(self.premise, reading), self._shown(self.target, reading)
        )

    def grade(self, result: Result) -> int:
        """How good a witness a scored hand is, or 0 if it is none."""
        if self._answers(result.reading) and any(
            line.pattern is self.premise for line in result.patterns
        ):
            return WINNING if result.win else COUNTED
        return PRESENT if any(map(self._answers, result.readings)) else 0
