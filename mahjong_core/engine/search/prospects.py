"""Tells quickly whether a target would win, from the facts of its one arrangement.

This is the scorer's own way through, without splitting the hand again, and with one answer kept
for all arrangements that show the same facts. A hand that wins passes in at least one of its
arrangements. One that passes may still be read better another way, so the scorer has the last word.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import prod
from typing import Final, NamedTuple

from mahjong_core.engine.measure import Measure
from mahjong_core.engine.run.counting import Candidate
from mahjong_core.engine.run.matching import Matcher
from mahjong_core.engine.run.scorer import Scorer, Setting
from mahjong_core.model.groups import Group
from mahjong_core.model.hand import Hand
from mahjong_core.model.holding import holding_of
from mahjong_core.model.memo import Memo
from mahjong_core.model.tiles import KIND
from mahjong_core.notation.situation import Situation
from mahjong_core.shapes.jokers import unpacked
from mahjong_core.shapes.suits import Split
from mahjong_core.shapes.targets import Target, Work, by_kind, size_of, tiles_of

# What each part of the work takes, in the steps of `targets.py`.
_STEPS_FOR_A_TARGET: Final = 25
_STEPS_FOR_A_VERDICT: Final = 30
_STEPS_FOR_A_MEASURE: Final = 12
# With more outcomes of the late measures than this, it is quicker to take the measures.
_MOST_OUTCOMES: Final = 8


class Prospect(NamedTuple):
    """A win on this `kind`, in the `way` of this index, that counts the matches in `counted`."""

    kind: int
    way: int
    counted: int


class _Outlook(NamedTuple):
    """For facts that may win: the `late` measures that decide, by index, and their verdicts."""

    late: list[int]
    verdicts: dict[int, int | None]


class _Sketch(Hand):
    """A target as a hand, for the measures to count. One sketch serves for all targets."""

    __slots__ = ("tiles",)
    tiles: int

    @property
    def concealed(self) -> tuple[int, ...]:  # type: ignore[override]
        return tuple(unpacked(self.tiles - (1 << 8 * self.winning_kind)))


class _Tables:
    """What holds for every hand under one program."""

    def __init__(self, scorer: Scorer) -> None:
        program = scorer.program
        # The late measures come with the facts here, so the matcher need not take them.
        self.matcher = Matcher(program, [Measure(lambda hand, given: 0)] * len(scorer.measures))
        self.reads = sum(program.shape_facts.values())
        for family in program.families:
            self.reads |= family.reads
        self.asking = [clause for clause in program.clauses if clause.ask]
        self.candidates = {shape: _candidates(scorer, shape) for shape in program.shapes}


def _candidates(scorer: Scorer, shape: str) -> Memo[int, list[Candidate]]:
    return Memo(lambda present: scorer.counting.candidates(shape, present))


_tables_of = lru_cache(maxsize=16)(_Tables)


def counted_in(scorer: Scorer, found: int, candidate: Candidate) -> int:
    """Masks the matches that count: those that stood the contest, and those outside it."""
    program = scorer.program
    matches = (1 << program.first_bar) - (1 << program.first_match)
    return found & matches & ~program.contested | candidate.counted


class Screen:
    """For one hand and its melds. The `ways` to win differ only in self-draw and flags."""

    def __init__(self, scorer: Scorer, hand: Hand, melds: Split, ways: Sequence[Situation]) -> None:
        self.scorer, self.program, self.tables = scorer, scorer.program, _tables_of(scorer)
        self.hand, self.ways = hand, ways
        self.settings = [scorer.setting(way) for way in ways]
        self.of_group = self.settings[0].of_group
        self.melded = sum(map(tiles_of, melds))
        self.sketch = _Sketch.__new__(_Sketch)
        for name in Hand.__slots__:
            if name != "concealed":
                setattr(self.sketch, name, getattr(hand, name))
        self.sketch.declared, self.sketch.size = melds, hand.size + (hand.winning is None)

        self.shared = sum([self.of_group[group.number] for group in melds])
        self.early = []
        for measure, (_, field) in zip(scorer.measures, self.program.measures, strict=True):
            if measure.reads == "flowers" and not measure.late:
                self.shared += measure.count(hand, ways[0]) << field.shift
            elif not measure.late:
                self.early.append((measure.count, field.shift))
        self._outlooks: list[dict[int, _Outlook | None]] = [{} for _ in ways]
        self._wins: Memo[Group, list[tuple[int, list[int]]]] = Memo(self._wins_in)

    def _wins_in(self, group: Group) -> list[tuple[int, list[int]]]:
        """For each of its kinds, and each way: the facts that a win there adds."""
        before = self.of_group[group.number]
        return [
            (
                kind,
                [
                    setting.facts - before + self.of_group[_won(group, kind, way).number]
                    for way, setting in zip(self.ways, self.settings, strict=True)
                ],
            )
            for kind in group.drawn
        ]

    def prospects(self, target: Target, last: int, jokers: int, work: Work) -> Iterator[Prospect]:
        """The first way to win on each of the `last` tiles, with so many jokers in all."""
        work.left -= _STEPS_FOR_A_TARGET
        facts = self.shared + self.program.shape_facts[target.shape]
        for group in target.groups:
            facts += self.of_group[group.number]
        facts = self.scorer.related(facts)
        sketch, may_be_last, reads = (
            self._sketched(target, jokers),
            by_kind(last),
            self.tables.reads,
        )
        for group in target.groups:
            for kind, by_way in self._wins[group]:
                if not may_be_last[kind]:
                    continue
                sketch.winning = sketch.winning_kind = kind
                measured = facts
                for count, shift in self.early:
                    if counted := count(sketch, self.ways[0]):
                        measured += counted << shift
                for way, added in enumerate(by_way):
                    shown, outlooks = measured + added & reads, self._outlooks[way]
                    if shown not in outlooks:
                        outlooks[shown] = self._outlook(target.shape, shown, way, work)
                    if outlook := outlooks[shown]:
                        verdict = self._decided(outlook, target.shape, shown, way, work)
                        if verdict is not None:
                            yield Prospect(kind, way, verdict)
                            break

    def _sketched(self, target: Target, jokers: int) -> Hand:
        sketch, concealed = self.sketch, by_kind(target.tiles)
        sketch.tiles, sketch.jokers = target.tiles, jokers
        sketch.counts = by_kind(target.tiles + self.melded)
        sketch.holding = holding_of(concealed, size_of(target.tiles))
        sketch.holding.declared = sketch.declared
        if self.hand.reds:
            sketch.reds = tuple([red for red in self.hand.reds if sketch.counts[KIND[red]]])
        return sketch

    def _outlook(self, shape: str, facts: int, way: int, work: Work) -> _Outlook | None:
        """None if these facts lose whatever the late measures say."""
        found = 0
        for family in self.tables.matcher.families:
            found += family.memo[facts & family.reads]
        asked = [clause for clause in self.tables.asking if found & clause.ask]
        late = sorted({index for clause in asked for index in clause.measures})
        outcomes = [
            [value << field.shift for value in range(count.most + 1)]
            for count, field in map(self.program.measures.__getitem__, late)
        ]
        outlook = _Outlook(late, {})
        if prod(map(len, outcomes)) > _MOST_OUTCOMES:
            return outlook
        for measured in map(sum, product(*outcomes)):
            outlook.verdicts[measured] = self._verdict(shape, facts + measured, way, work)
            if outlook.verdicts[measured] is not None:
                return outlook
        return None

    def _decided(
        self, outlook: _Outlook, shape: str, facts: int, way: int, work: Work
    ) -> int | None:
        measured = 0
        for index in outlook.late:
            work.left -= _STEPS_FOR_A_MEASURE
            counted = self.scorer.measures[index].count(self.sketch, self.ways[way])
            measured += counted << self.program.measures[index][1].shift
        if measured not in outlook.verdicts:
            outlook.verdicts[measured] = self._verdict(shape, facts + measured, way, work)
        return outlook.verdicts[measured]

    def _verdict(self, shape: str, facts: int, way: int, work: Work) -> int | None:
        """The matches that count in the best legal reading; None if there is no such reading."""
        work.left -= _STEPS_FOR_A_VERDICT
        found = self.tables.matcher.found(facts, self.sketch, self.ways[way])
        if found >> self.program.first_bar:
            return None
        best = self._best(shape, found, self.settings[way])
        return None if best is None else counted_in(self.scorer, found, best)

    def _best(self, shape: str, found: int, setting: Setting) -> Candidate | None:
        best, rank = None, None
        for candidate in self.tables.candidates[shape][found & self.program.contested]:
            value = setting.values[(found & candidate.keep) + candidate.amounts]
            # Where arrangements count together, the others may add what this one lacks.
            may_win = value.reason is None or self.program.unites_arrangements
            if may_win and (rank is None or value.rank > rank):
                best, rank = candidate, value.rank
        return best


def _won(group: Group, kind: int, way: Situation) -> Group:
    return (group.drawn if way.self_draw else group.claimed)[kind]
