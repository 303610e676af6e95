"""From each pattern and bar to its clauses: one for each price that it can have."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from mahjong_core.engine.compile.conditions import Detection, all_of, any_of, bits, negated
from mahjong_core.engine.compile.detectors import DetectorCompiler
from mahjong_core.engine.compile.facts import FactSheet
from mahjong_core.engine.program import LOSING_SHAPE, Clause, HandCount
from mahjong_core.errors import RulesError
from mahjong_core.rules.book import Pattern, RuleBook
from mahjong_core.rules.graph import removal_order
from mahjong_core.rules.schema import Detector
from mahjong_core.rules.stack import RuleStack

CLOSED_ONLY = "needs a closed hand"
COUNTS_ONCE = (
    "a detector that counts (such as `each`) is only true or false inside `any`, or after another"
    " that counts; give each its own pattern"
)
MOST_MATCHES = 20_000


class Priced(NamedTuple):
    """A clause of a pattern, its price in the unit's smallest parts, or why it is `void`."""

    clause: Clause
    pattern: Pattern
    parts: int
    void: str = ""


class ClauseCompiler:
    def __init__(
        self,
        stack: RuleStack,
        book: RuleBook,
        sheet: FactSheet,
        named: Mapping[str, HandCount],
        shapes: Collection[str],
    ) -> None:
        self.stack = stack
        self.book = book
        self.sheet = sheet
        self.detectors = DetectorCompiler(stack.merged, sheet, named, shapes, book.patterns)
        self.fishing: dict[str, int] = {}
        # Tried on a sheet of their own, so that one which no pattern uses costs nothing later.
        spare = FactSheet(sheet.most_groups)
        trial = DetectorCompiler(stack.merged, spare, named, shapes, book.patterns)
        for name in stack.own_detectors():
            with stack.at("detectors", name):
                trial.compile(stack.merged.detectors[name])

    def of_patterns(self) -> list[Priced]:
        """Each pattern's clauses, after those of all the patterns that it can remove."""
        patterns, edges = self.book.patterns, self.book.edges
        placed = {end for e in edges if e.scope == "groups" for end in (e.source, e.target)}
        found: list[Priced] = []
        matches = 0
        for id_ in reversed(removal_order(patterns, edges)):
            for priced in self._of_pattern(patterns[id_], id_ in placed):
                found.append(priced)
                matches += len(priced.clause.places)
            if matches > MOST_MATCHES:
                with self.stack.at("patterns"):
                    raise RulesError(
                        f"the patterns can occur in more than the limit of {MOST_MATCHES:,} ways"
                    )
        return found

    def of_bars(self) -> list[Clause]:
        return [
            Clause(any_of([self._compiled(bar.when, "bars", id_)]).condition, id_, bar.reason)
            for id_, bar in self.stack.in_force("bars", self.stack.merged.bars).items()
        ]

    def _of_pattern(self, pattern: Pattern, placed: bool) -> Iterator[Priced]:
        def priced(met: Detection, price: float, label: str = "", void: str = "") -> Priced:
            clause = Clause(met.condition, pattern.id, "", label, met.places, met.shows)
            return Priced(clause, pattern, round(price * pattern.parts), void)

        when = self.stack.merged.patterns[pattern.id].when or Detector()
        met = self._compiled(when, "patterns", pattern.id, placed, pattern.link)
        if pattern.link and not all(met.places):
            with self.stack.at("patterns", pattern.id, "link"):
                raise RulesError("a link is made of `sets`")
        losing = self.sheet.bit("shape", LOSING_SHAPE)
        if not pattern.everyone:
            met = all_of([met, bits(losing, 0)])
        if pattern.closed_only or pattern.open is not None:
            closed = self.detectors.compile(Detector.model_validate({"is": "closed"}))
            void = CLOSED_ONLY if pattern.closed_only else ""
            yield priced(all_of([met, negated(closed)]), pattern.open or 0, "open", void)
            met = all_of([met, closed])
        yield priced(met, pattern.value)
        if pattern.fishing is not None:
            bit = self.fishing[pattern.id] = self.sheet.bit("fishing", pattern.id)
            yield priced(bits(bit, bit), pattern.fishing, "fishing")

    def _compiled(
        self, when: Detector, section: str, id_: str, placed: bool = False, link: bool = False
    ) -> Detection:
        keys = (section, id_, "when")
        try:
            detection = self.detectors.compile(when, placed, link)
        except RulesError:
            with self.stack.at(*keys):
                raise
        if self.detectors.loses_a_count and section == "patterns":
            self.stack.warn(self.stack.last_to_mention(*keys), keys, COUNTS_ONCE)
        return detection
