"""Narrows a shape's plans to the targets that may show a pattern, or that no bar forbids.

A compiled condition says which facts must be there and which must not. The table of what each
group adds to the facts turns that into groups to take and groups to leave.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement
from typing import Final, NamedTuple

from mahjong_core.engine.program import FIRST_SET, SET_LIST_OF, Condition, Field, Program, Relation
from mahjong_core.model.groups import CHOWS, PAIRS, PUNGS, Group
from mahjong_core.model.tiles import EAST, members
from mahjong_core.shapes.suits import Split
from mahjong_core.shapes.targets import Plan, Pool, Slot, plan_of

# Past these, a condition is taken to ask less than it does, which only widens the search.
_MOST_AIMS: Final = 24
_MOST_PLANS: Final = 200
_LISTED: Final = {
    FIRST_SET[group.kind] + group.tiles[0]: group
    for group in (*CHOWS.values(), *PUNGS[:EAST], *PAIRS[:EAST])
}


class Aim(NamedTuple):
    """One way to meet a condition: bits of fact to have and to avoid, and fields to fill."""

    wanted: int = 0
    avoided: int = 0
    filled: int = 0


_ANYTHING: Final = [Aim()]


def aims_at(condition: Condition, met: bool = True) -> list[Aim]:
    """Whatever meets the condition, or fails it if not `met`, follows one of these."""
    kind, reads, wanted = condition.kind, condition.reads, condition.wanted
    if kind == "not":
        return aims_at(condition.parts[0], not met)
    if kind == "bits":
        if wanted & ~reads:  # never met
            return [] if met else _ANYTHING
        if met:
            return [Aim(wanted, reads & ~wanted)]
        return [Aim(1 << bit & ~wanted, 1 << bit & wanted) for bit in members(reads)]
    if not condition.parts:
        return [Aim(filled=reads)] if met else _ANYTHING
    parts = [aims_at(part, met) for part in condition.parts]
    if (kind == "all") == met:
        return all_together(parts)
    return [aim for part in parts for aim in part]


def all_together(parts: Iterable[list[Aim]]) -> list[Aim]:
    aims = _ANYTHING
    for part in parts:
        joined = [
            Aim(one.wanted | other.wanted, one.avoided | other.avoided, one.filled | other.filled)
            for one in aims
            for other in part
        ]
        possible = [aim for aim in dict.fromkeys(joined) if not aim.wanted & aim.avoided]
        if len(possible) <= _MOST_AIMS:
            aims = possible
    return aims


class Narrower:
    """For one hand's melds, in one seat. `circumstances` are the facts of any way to win."""

    def __init__(self, program: Program, of_group: list[int], melds: Split, circumstances: int):
        self.program = program
        self.of_group = of_group
        self.melds = melds
        self.shapes = sum(program.shape_facts.values())
        self.never = sum([one.bit for one in program.circumstances]) & ~circumstances
        self.never |= sum(program.fishing.values())
        self._parted: dict[tuple[Pool, Field, bool], tuple[Pool, Pool]] = {}
        self._read: dict[int, list[Field]] = {}

    def unbarred(self, plans: list[Plan]) -> list[Plan]:
        """Plans that have every target of these which no bar forbids, and fewer of the rest."""
        bars = [one.condition for one in self.program.clauses if one.bar]
        aims = all_together([self._possible(aims_at(bar, met=False)) for bar in bars])
        found: list[Plan] = []
        for plan in plans:
            narrowed = [one for aim in aims for one in self._avoiding(plan, aim)]
            found += [plan] if plan in narrowed else dict.fromkeys(narrowed)
        return found

    def showing(self, condition: Condition, plans: list[Plan]) -> list[Plan]:
        """Plans whose targets are likely to meet the condition. They may miss some that do."""
        found: list[Plan] = []
        for aim in self._possible(aims_at(condition)):
            narrowed = [one for plan in plans for one in self._avoiding(plan, aim)]
            for relation in self.program.relations:
                if relation.field.mask() & aim.filled:
                    narrowed = [one for plan in narrowed for one in self._related(plan, relation)]
            for plan in narrowed[:_MOST_PLANS]:
                found += self._having(plan, aim)
        return found

    def _possible(self, aims: list[Aim]) -> list[Aim]:
        return [aim for aim in aims if not aim.wanted & self.never]

    def _counters(self, facts: int) -> list[Field]:
        """The counters of groups that these facts lie in."""
        if facts not in self._read:
            fields = [counter.field for counter in self.program.counters]
            self._read[facts] = [field for field in fields if field.mask() & facts]
        return self._read[facts]

    def _count(self, field: Field, groups: Split) -> int:
        facts = self.program.bias + sum([self.of_group[group.number] for group in groups])
        return (facts & field.mask()) >> field.shift

    def _part(self, pool: Pool, field: Field, surely: bool) -> tuple[Pool, Pool]:
        """The groups that a counter counts, `surely` or if the win falls right; and the others."""
        key, mask = (pool, field, surely), field.mask()
        if key not in self._parted:
            test = all if surely else any
            counted = {
                group: None
                for group in pool
                if test(self.of_group[form.number] & mask for form in group.forms())
            }
            self._parted[key] = tuple(counted), tuple([one for one in pool if one not in counted])
        return self._parted[key]

    def _avoiding(self, plan: Plan, aim: Aim) -> list[Plan]:
        """Leaves out only targets that are sure to have a fact which the aim avoids."""
        shape = self.program.shape_facts[plan.shape]
        if aim.avoided & shape or aim.wanted & self.shapes & ~shape:
            return []
        plans = [plan]
        for field in self._counters(aim.avoided) if plan.slots else ():
            allowed = (1 << field.width - 1) - 1 - self._count(field, self.melds)
            narrowed = [one for wider in plans for one in self._at_most(wider, field, allowed)]
            if len(narrowed) <= _MOST_PLANS:
                plans = narrowed
        return plans

    def _at_most(self, plan: Plan, field: Field, allowed: int) -> Iterator[Plan]:
        ways: list[tuple[list[Slot], int]] = [([], allowed)] if allowed >= 0 else []
        for pool, count in plan.slots:
            counted, others = self._part(pool, field, surely=True)
            ways = [
                ([*slots, (counted, taken), (others, count - taken)], left - taken)
                for slots, left in ways
                for taken in range(min(count, left) + 1 if counted else 1)
            ]
        for slots, _ in ways:
            if narrowed := plan_of(plan.shape, slots, plan.fixed):
                yield narrowed

    def _related(self, plan: Plan, relation: Relation) -> Iterator[Plan]:
        """One plan for each choice of sets that are so related."""
        laid = [
            FIRST_SET[SET_LIST_OF[group.kind]] + group.tiles[0]
            for group in (*self.melds, *plan.fixed)
            if group.kind in SET_LIST_OF and group.tiles[0] < EAST
        ]
        slot_of = {group: slot for slot, (pool, _) in enumerate(plan.slots) for group in pool}
        for member in relation.members:
            numbers, counts = list(member), [count for _, count in plan.slots]
            for number in laid:
                if number in numbers:
                    numbers.remove(number)
            groups = tuple([_LISTED[number] for number in numbers])
            if _take_places(groups, slot_of, counts):
                slots = [(pool, count) for (pool, _), count in zip(plan.slots, counts, strict=True)]
                if narrowed := plan_of(plan.shape, slots, plan.fixed + groups):
                    yield narrowed

    def _having(self, plan: Plan, aim: Aim) -> list[Plan]:
        """Gives each group that the aim wants a place of its own."""
        ways: list[tuple[list[Slot], list[Slot]]] = [([], list(plan.slots))]
        for field in self._counters(aim.wanted | aim.filled):
            count = self._count(field, self.melds + plan.fixed)
            missing = (
                (1 << field.width - 1) - count if field.mask() & aim.wanted else int(not count)
            )
            if missing > 0:
                ways = [one for way in ways for one in self._reserving(*way, field, missing)]
        plans = [plan_of(plan.shape, [*taken, *free], plan.fixed) for taken, free in ways]
        return [one for one in plans[:_MOST_PLANS] if one]

    def _reserving(
        self, taken: list[Slot], free: list[Slot], field: Field, missing: int
    ) -> Iterator[tuple[list[Slot], list[Slot]]]:
        counted = [self._part(pool, field, surely=False)[0] for pool, _ in free]
        slots = [slot for slot, pool in enumerate(counted) if pool]
        for chosen in combinations_with_replacement(slots, missing):
            rest = [(pool, count - chosen.count(slot)) for slot, (pool, count) in enumerate(free)]
            if all(count >= 0 for _, count in rest):
                yield taken + [(counted[slot], chosen.count(slot)) for slot in slots], rest


def _take_places(groups: Split, slot_of: dict[Group, int], counts: list[int]) -> bool:
    """Whether the slots have a place for each group. It lowers their `counts`."""
    for group in groups:
        if group not in slot_of or not counts[slot_of[group]]:
            return False
        counts[slot_of[group]] -= 1
    return True
