"""Patterns, prices and bars that no hand can have."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from mahjong_core.engine.run.scorer import Scorer
from mahjong_core.engine.search.hands import never_met
from mahjong_core.rules.book import Pattern, RuleBook
from mahjong_core.rules.idle import Doubt

# Loading must stay quick, so a search that runs long gives the benefit of the doubt.
STEPS_FOR_ONE = 10_000
STEPS_IN_ALL = 30_000


class Impossibilities:
    def __init__(self, scorer: Scorer, book: RuleBook) -> None:
        self.scorer = scorer
        self.book = book
        self.steps_left = STEPS_IN_ALL

    def among(self, patterns: Collection[str], bars: Collection[str]) -> Iterator[Doubt]:
        for id_ in patterns:
            if id_ in self.book.patterns:
                yield from self._of_pattern(self.book.patterns[id_])
        for index, clause in enumerate(self.scorer.program.clauses):
            if clause.bar and clause.pattern in bars and self._never_met([index]):
                yield ["bars", clause.pattern], "no complete hand is like this, so it bars none"

    def _of_pattern(self, pattern: Pattern) -> Iterator[Doubt]:
        if pattern.awarded or pattern.everyone:  # no complete hand needs to show these
            return
        program = self.scorer.program
        real = {one.clause for one in program.matches if one.pattern == pattern.id and not one.void}
        by_label = {program.clauses[index].label: index for index in real}
        by_label.pop("fishing", None)
        if self._never_met(sorted(by_label.values())):
            yield ["patterns", pattern.id], "no hand can have this pattern"
        elif "open" in by_label and self._never_met([by_label["open"]]):
            yield ["patterns", pattern.id, "open"], "no open hand can have this pattern"
        elif "open" in by_label and self._never_met([by_label[""]]):
            yield ["patterns", pattern.id, "value"], "no closed hand can have this pattern"

    def _never_met(self, clauses: list[int]) -> bool:
        program = self.scorer.program
        # A plugin's own detector may read what a search does not vary, such as the counters.
        counts = [
            program.measures[n][0] for index in clauses for n in program.clauses[index].pointing
        ]
        if self.steps_left <= 0 or any(count.kind == "plugin" for count in counts):
            return False
        never, steps = never_met(self.scorer, clauses, min(STEPS_FOR_ONE, self.steps_left))
        self.steps_left -= steps
        return never
