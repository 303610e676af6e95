"""The parts of loading the kernel that are plainer in Python: conditions by words, the tree of
related sets, and which shapes are built in.
"""

from __future__ import annotations

from functools import reduce
from operator import and_, or_
from typing import NamedTuple

from mahjong_core.engine.program import (
    CHOW_PLACES,
    LOSING_SHAPE,
    PAIR_PLACES,
    Condition,
    GroupTest,
    Program,
    place_by_tile,
)
from mahjong_core.engine.run.scorer import Scorer
from mahjong_core.model.hand import hand_size
from mahjong_core.shapes.named import SHAPES
from mahjong_core.shapes.special import pair_pools
from mahjong_core.shapes.template_shape import possible_layouts
from mahjong_core.shapes.templates import Layout

_SUITS = range(4)
_WORD = (1 << 64) - 1
_CHOWS = (1 << PAIR_PLACES) - (1 << CHOW_PLACES)


class WordCondition(NamedTuple):
    """A condition whose tests of bits each read the one word `at`. `late` masks measures."""

    kind: str
    at: int = 0
    mask: int = 0
    wanted: int = 0
    shift: int = 0
    most: int = 1
    late: int = 0
    parts: tuple[WordCondition, ...] = ()


class Gate(NamedTuple):
    """A clause is never met unless `(facts[at] & mask == wanted) != negated`."""

    at: int
    mask: int
    wanted: int
    negated: bool


_NEVER = WordCondition("bits", wanted=1)
_OPEN = Gate(0, 0, 0, False)


def classes_of(test: GroupTest) -> int:
    return test.within | test.touching | test.avoiding | test.beyond


class WordSplitter:
    def __init__(self, program: Program) -> None:
        measures = enumerate(program.measures)
        self.late = {1 << index: field.mask() for index, (count, field) in measures if count.late}
        self.late_facts = sum(self.late.values())
        self.losing = program.shape_facts[LOSING_SHAPE]

    def split(self, condition: Condition) -> WordCondition:
        """The same condition, but only as true or false, with what needs a late measure last."""
        kind, reads = condition.kind, condition.reads
        if kind == "bits":
            return _NEVER if condition.wanted & ~reads else self._bits(reads, condition.wanted)
        if not condition.parts:  # some bit of its field is set
            return _joined("not", [self._bits(reads, 0)])
        return _joined(kind, [self.split(part) for part in condition.parts])

    def lead(self, condition: Condition) -> WordCondition | None:
        """The part that says how often or where a condition is met, if it is not just once."""
        lead = condition.parts[0] if condition.kind == "all" else condition
        if lead.kind not in ("count", "each", "first"):
            return None
        at = lead.shift // 64
        mask = lead.reads >> 64 * at & _WORD
        return WordCondition(lead.kind, at, mask, 0, lead.shift, lead.most, self._late(lead.reads))

    def gates(
        self, condition: WordCondition, count: int
    ) -> tuple[list[Gate], WordCondition | None]:
        """So many of its tests of one word, the least likely to pass first; and what is left."""
        parts = list(condition.parts if condition.kind == "all" else (condition,))
        gates = []
        for part in parts:
            test = part.parts[0] if part.kind == "not" else part
            if test.kind == "bits" and not test.late:
                gates.append((Gate(test.at, test.mask, test.wanted, test is not part), part))
        gates.sort(key=lambda one: self._strictness(one[0]), reverse=True)
        for _, part in gates[:count]:
            parts.remove(part)
        padded = [gate for gate, _ in gates] + [_OPEN] * count
        return padded[:count], _joined("all", parts) if parts else None

    def _strictness(self, gate: Gate) -> tuple[bool, int, int]:
        """Facts are mostly clear, so a test that asks for one is stricter than one against it."""
        asks_for_any = gate.negated and not gate.wanted
        mask = gate.mask & ~(self.losing >> 64 * gate.at)
        return asks_for_any, 0 if gate.negated else gate.wanted.bit_count(), mask.bit_count()

    def _bits(self, reads: int, wanted: int) -> WordCondition:
        tests = []
        for mask in (reads & ~self.late_facts, reads & self.late_facts):
            while mask:
                at = (mask.bit_length() - 1) // 64
                own = mask >> 64 * at
                late = self._late(own << 64 * at)
                tests.append(WordCondition("bits", at, own, wanted >> 64 * at & own, late=late))
                mask ^= own << 64 * at
        return tests[0] if len(tests) == 1 else _joined("all", tests)

    def _late(self, reads: int) -> int:
        if not reads & self.late_facts:
            return 0
        return sum([bit for bit, facts in self.late.items() if facts & reads])


def _joined(kind: str, parts: list[WordCondition]) -> WordCondition:
    if kind == "all":
        parts = [one for part in parts for one in (part.parts if part.kind == "all" else (part,))]
    late = 0
    for part in parts:
        late |= part.late
    return WordCondition(kind, late=late, parts=tuple(sorted(parts, key=lambda one: one.late > 0)))


def relation_tree(program: Program) -> list[tuple[list[int], list[int], int]]:
    """Each branch, the root first: the first bit of each relation that its sets make, the sets
    that may follow, in order, and the index of the branch for the first of those.
    """
    bits: dict[tuple[int, ...], list[int]] = {}
    following: dict[tuple[int, ...], set[int]] = {}
    for relation in program.relations:
        first_bit: dict[int, int] = {}
        for bit, place in enumerate(relation.places):
            first_bit.setdefault(place & ~_CHOWS, relation.field.shift + bit)
        for member in relation.members:
            bits.setdefault(member, []).append(first_bit[place_by_tile(member)])
            for length, number in enumerate(member):
                following.setdefault(member[:length], set()).add(number)
    paths: list[tuple[int, ...]] = [()]
    branches = []
    for path in paths:  # which grows as it goes
        numbers = sorted(following.get(path, ()))
        branches.append((bits.get(path, []), numbers, len(paths)))
        paths += [(*path, number) for number in numbers]
    return branches


class Outline(NamedTuple):
    """What any hand of one layout of a template is like. It has the kinds `needs`, none outside
    `within`, and from `fewest` to `most` tiles of each suit, a kong counting as three.
    """

    needs: int
    within: int
    fewest: tuple[int, ...]
    most: tuple[int, ...]


def outline_of(layout: Layout) -> Outline:
    needs, within, fewest, most = 0, 0, [0] * len(_SUITS), [0] * len(_SUITS)
    for pool, count in layout:
        needs |= reduce(and_, [group.mask for group in pool])
        within |= reduce(or_, [group.mask for group in pool])
        for suit in _SUITS:
            sizes = [sum([tile // 9 == suit for tile in group.tiles]) for group in pool]
            fewest[suit] += count * min(sizes)
            most[suit] += count * max(sizes)
    return Outline(needs, within, tuple(fewest), tuple(most))


class SortedShapes(NamedTuple):
    """The shapes that the kernel has, each with the settings of seven pairs; the outlines of the
    templates; and each number of concealed tiles and of kinds that fits a plugin's shape.
    """

    built_in: list[tuple[str, bool, list[int]]]
    outlines: set[Outline]
    fitting: set[tuple[int, int]]


def sort_shapes(scorer: Scorer) -> SortedShapes:
    program, found = scorer.program, SortedShapes([], set(), set())
    for name, rule in program.shapes.items():
        if rule.template:
            layouts = possible_layouts(rule.template, program.tile_set)
            found.outlines.update(map(outline_of, layouts))
        elif scorer.code.shapes[name] is SHAPES.get(name):
            settings = rule.settings
            pools = pair_pools(str(settings.get("tiles", "")), bool(settings.get("one_suit")))
            found.built_in.append((name, bool(settings.get("distinct", True)), pools))
        else:
            fits = scorer.shapes[name].fits
            for size in range(hand_size(program.sets) + 1):
                found.fitting.update(
                    [(size, kinds) for kinds in range(size + 1) if fits(size, kinds)]
                )
    return found
