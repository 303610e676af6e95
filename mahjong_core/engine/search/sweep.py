"""The first pass: every outline of a hand, with groups that look alike taken as one.

An outline is ruled out only when the real conditions, given its facts, cannot answer the
question. What is left goes on to be dealt as real hands.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from mahjong_core.engine.program import Relation
from mahjong_core.engine.search.facts_read import FactsRead
from mahjong_core.engine.search.question import Question
from mahjong_core.engine.search.scenes import Scene
from mahjong_core.model.groups import Group
from mahjong_core.model.tiles import mask_of
from mahjong_core.shapes.shape import Recipe


class Lookalikes(NamedTuple):
    """Groups that give the question the same facts."""

    facts: int
    groups: tuple[Group, ...]
    # If all of them are pungs or kongs, their tiles: a hand has room for only one of each.
    pungs: int


class Outline(NamedTuple):
    scene: Scene
    facts: int
    slots: tuple[Lookalikes, ...]


class Sweep:
    def __init__(self, question: Question, read: FactsRead, scene: Scene, shape: str) -> None:
        self.question = question
        self.read = read
        self.scene = scene
        self.shape = shape
        self.scorer = question.scorer
        self.sorted: dict[tuple[tuple[Group, ...], bool], list[Lookalikes]] = {}

    def outlines(self) -> Iterator[Outline | None]:
        """Those that may hold a witness. None marks a step of work."""
        start = self.scene.facts + self.scorer.program.shape_facts[self.shape]
        everything = self.read.of_groups | self.read.of_hand
        if not self.question.is_open(
            start, everything | sum(r.field.mask() for r in self.read.relations)
        ):
            return
        for recipe in self.scorer.shapes[self.shape].recipes():
            playable = [(list(filter(self._is_playable, pool)), count) for pool, count in recipe]
            for pools in self._with_a_winner(playable):
                yield from self._fill(pools, start, (), 0)

    def _is_playable(self, group: Group) -> bool:
        """Its tiles are in the set and, if it was claimed, that is allowed."""
        program = self.scorer.program
        if group.melded and group.kind not in program.melds:
            return False
        return not group.mask & ~program.tile_set.kinds

    def _with_a_winner(self, recipe: Recipe) -> Iterator[list[list[Lookalikes]]]:
        """A pool for each group of the hand, the first being the one that the win completes."""
        winners = range(len(recipe))
        for winner in winners if self._minds_the_winning_tile(recipe) else winners[-1:]:
            pools = [self._lookalikes(recipe[winner][0], won=True)]
            for index, (pool, count) in enumerate(recipe):
                pools += [self._lookalikes(pool, won=False)] * (count - (index == winner))
            if recipe[winner][1]:
                yield pools

    def _minds_the_winning_tile(self, recipe: Recipe) -> bool:
        """If it changes no fact that is read, it may as well complete the last group."""
        of_group, seen = self.scene.of_group, self.read.of_groups
        if self.read.measures or self.scene.situation.flags or not recipe[-1][1]:
            return True
        return any(group.declared for group in recipe[-1][0]) or any(
            (of_group[group.number] ^ of_group[form.number]) & seen
            for pool, _ in recipe
            for group in pool
            for form in self.scene.won(group)
        )

    def _lookalikes(self, pool: Sequence[Group], won: bool) -> list[Lookalikes]:
        key = (tuple(pool), won)
        if key not in self.sorted:
            kinds: dict[tuple[int, bool, bool], list[Group]] = {}
            # Flags ask what is declared, and so does dealing, which starts with the rest.
            strict = bool(self.scene.demands or self.read.measures)
            for group in [form for one in pool for form in self.scene.won(one)] if won else pool:
                facts = self.scene.of_group[group.number] & self.read.of_groups
                look = (facts, strict and group.melded, strict and group.kind == "kong")
                kinds.setdefault(look, []).append(group)
            self.sorted[key] = [_alike(look[0], same) for look, same in kinds.items()]
        return self.sorted[key]

    def _fill(
        self, pools: list[list[Lookalikes]], facts: int, slots: tuple[Lookalikes, ...], first: int
    ) -> Iterator[Outline | None]:
        depth = len(slots)
        left = len(pools) - depth
        known = self.scorer.related(facts) if self.read.relations else facts
        if not self.question.is_open(known, self._unknown(known, left), finished=not left):
            yield None
        elif not left:
            declared = [slot.groups[0] for slot in slots if slot.groups[0].declared]
            yield Outline(self.scene, known, slots) if self.scene.allows(declared) else None
        else:
            # From one pool, groups are taken in order: each choice is then met only once.
            repeats = left > 1 and pools[depth + 1] is pools[depth]
            # The same group again comes last, as such hands are the least likely to be legal.
            for index in (*range(first + 1, len(pools[depth])), first)[: len(pools[depth])]:
                slot = pools[depth][index]
                more = (*slots, slot)
                if not slot.pungs or _has_room(more, slot.pungs):
                    start = index if repeats else 0
                    yield from self._fill(pools, facts + slot.facts, more, start)

    def _unknown(self, facts: int, left: int) -> int:
        """The facts that the groups still to come, or the tiles themselves, could change."""
        read = self.read
        unknown = read.of_hand
        if left:
            unknown |= (facts + left * read.ones) & ~facts & read.tops
            unknown |= sum(field for field in read.lists if not facts & field)
            for relation in read.relations:
                sets = self.scorer.finders[relation.kinds].sets(facts)
                needed = max(relation.size - left, 0)
                if facts & relation.field.mask():
                    continue
                if not self._beginnings(relation, needed).isdisjoint(combinations(sets, needed)):
                    unknown |= relation.field.mask()
        return unknown

    def _beginnings(self, relation: Relation, size: int) -> frozenset[tuple[int, ...]]:
        """Every choice of so many sets from which the relation can still be completed."""
        known = self.read.beginnings
        if (relation.field, size) not in known:
            parts = [part for sets in relation.members for part in combinations(sets, size)]
            known[relation.field, size] = frozenset(parts)
        return known[relation.field, size]


def _alike(facts: int, groups: list[Group]) -> Lookalikes:
    only_pungs = all(group.kind in ("pung", "kong") for group in groups)
    pungs = mask_of(group.tiles[0] for group in groups) if only_pungs else 0
    return Lookalikes(facts, tuple(groups), pungs)


def _has_room(slots: Sequence[Lookalikes], tiles: int) -> bool:
    """Whether there are tiles enough for the pungs that must be of these tiles."""
    return sum(slot.pungs != 0 and not slot.pungs & ~tiles for slot in slots) <= tiles.bit_count()
