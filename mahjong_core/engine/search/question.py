"""What a search looks for: an arrangement that meets one of some clauses, and none of others."""

from __future__ import annotations

from collections.abc import Sequence

from mahjong_core.engine.program import Match
from mahjong_core.engine.run.conditions import hits, may_hit
from mahjong_core.engine.run.scorer import Scorer


class Question:
    """`wanted` and `unwanted` are indexes of clauses; with `wanted` None, any hand may do.

    With `own_groups`, an unwanted match matters only within a wanted one's own groups. A hand that
    the rules bar is no answer, unless a bar is what is wanted.
    """

    def __init__(
        self,
        scorer: Scorer,
        wanted: Sequence[int] | None,
        unwanted: Sequence[int] = (),
        shapes: Sequence[str] = (),
        own_groups: bool = False,
    ) -> None:
        program = scorer.program
        clauses = program.clauses
        self.scorer = scorer
        self.shapes = [name for name in program.shapes if not shapes or name in shapes]
        self.own_groups = own_groups
        self.wanted = None if wanted is None else [clauses[index].condition for index in wanted]
        self.unwanted = [clauses[index].condition for index in unwanted]
        wants_a_bar = any(clauses[index].bar for index in wanted or ())
        self.bars = [] if wants_a_bar else [clause.condition for clause in clauses if clause.bar]
        self.sources = [match for match in program.matches if match.clause in (wanted or ())]
        self.targets = [match for match in program.matches if match.clause in unwanted]
        self.reads = 0
        for condition in (*(self.wanted or ()), *self.unwanted, *self.bars):
            self.reads |= condition.reads

    def is_open(self, facts: int, unknown: int, finished: bool = False) -> bool:
        """Whether an answer can have these facts, whatever the unknown ones turn out to be."""
        if self.wanted is not None and not any(may_hit(c, facts, unknown)[0] for c in self.wanted):
            return False
        if not all(may_hit(bar, facts, unknown)[1] for bar in self.bars):
            return False
        if not self.own_groups:
            return all(may_hit(one, facts, unknown)[1] for one in self.unwanted)
        if not finished or self.reads & unknown:
            return True
        return self.is_answer(self._met(self.sources, facts), self._met(self.targets, facts))

    def _met(self, matches: list[Match], facts: int) -> list[Match]:
        clauses = self.scorer.program.clauses
        return [
            one for one in matches if hits(clauses[one.clause].condition, facts) >> one.index & 1
        ]

    def is_answer(self, sources: list[Match], targets: list[Match]) -> bool:
        """Whether an arrangement with these wanted and unwanted matches answers the question."""
        if not self.own_groups:
            return bool(sources) and not targets
        return any(all(one.place & ~source.place for one in targets) for source in sources)
