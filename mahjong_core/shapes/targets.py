"""The complete hands that lie a given number of tiles from what a player holds.

A *target* is the concealed groups of such a hand. A *plan* stands for many targets: it is a
shape's recipe, less the places that the hand's melds take. Tiles are counted as in `jokers.py`,
a byte for each kind.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Final, NamedTuple

from mahjong_core.model.groups import Group
from mahjong_core.model.hand import Hand
from mahjong_core.model.tile_set import TileSet
from mahjong_core.model.tiles import COPIES, FLOWER, JOKER, JOKERS_ASIDE
from mahjong_core.shapes.jokers import packed, packed_holding, taking
from mahjong_core.shapes.shape import Recipe
from mahjong_core.shapes.suits import Split

Pool = tuple[Group, ...]
Slot = tuple[Pool, int]
_HAND_KINDS: Final = range(FLOWER + 1)
_ONES: Final = packed(_HAND_KINDS)
_TOP_BITS: Final = 0x80 * _ONES
# 256 leaves 1 when divided by this, so packed counts leave their sum.
_SUM: Final = 255
# A step is one group tried in one place. Starting on a place takes as long as a few of them.
_STEPS_TO_ENTER: Final = 3


class Plan(NamedTuple):
    """Its targets have the `fixed` groups, whose `tiles` these are, and so many from each pool."""

    shape: str
    fixed: Split
    tiles: int
    slots: tuple[Slot, ...]


class Target(NamedTuple):
    shape: str
    groups: Split
    tiles: int


class Work:
    """The steps that a search may still take. They are counted, so that answers repeat."""

    __slots__ = ("left",)

    def __init__(self, steps: float) -> None:
        self.left = steps


@cache
def tiles_of(group: Group) -> int:
    return packed(group.tiles)


def by_kind(tiles: int) -> bytes:
    return tiles.to_bytes(len(_HAND_KINDS), "little")


def size_of(tiles: int) -> int:
    return tiles % _SUM


def beyond(tiles: int, others: int) -> int:
    """The tiles that the others do not cover."""
    difference = _TOP_BITS + tiles - others
    enough = difference & _TOP_BITS
    return difference & enough - (enough >> 7)


def plan_of(shape: str, slots: Iterable[Slot], fixed: Split = ()) -> Plan | None:
    """None if a place has no group to fill it."""
    free = []
    for pool, count in slots:
        if count and not pool:
            return None
        if len(pool) == 1:
            fixed += pool * count
        elif count:
            free.append((pool, count))
    return Plan(shape, fixed, sum(map(tiles_of, fixed)), tuple(free))


def _takes(pool: Sequence[Group], meld: Group, tile_set: TileSet) -> bool:
    if tile_set.flowers_in_hand:  # no tile is replaced, so a kong cannot stand for a pung
        return any(group.tiles == meld.tiles and not group.declared for group in pool)
    return meld in pool


def plans_of(shape: str, recipe: Recipe, melds: Split, tile_set: TileSet) -> Iterator[Plan]:
    """One for each way to place the melds."""
    lefts, in_set = [tuple([count for _, count in recipe])], tile_set.hand_kinds
    for meld in melds:
        slots = [slot for slot, (pool, _) in enumerate(recipe) if _takes(pool, meld, tile_set)]
        lefts = [taking(left, slot) for left in lefts for slot in slots if left[slot]]
    if not lefts:
        return
    # Where there is no choice, a joker may stand for a tile that the set lacks.
    pools = [
        tuple(
            [one for one in pool if not one.declared and (len(pool) == 1 or not one.mask & ~in_set)]
        )
        for pool, _ in recipe
    ]
    for left in dict.fromkeys(lefts):
        if plan := plan_of(shape, zip(pools, left, strict=True)):
            yield plan


def copies_left(hand: Hand, tile_set: TileSet, seen: Sequence[int] = ()) -> dict[int, int]:
    """For each kind and for the joker, the copies that are neither in the hand nor seen."""
    left = {
        kind: tile_set.copies(kind) - hand.counts[kind] if tile_set.hand_kinds >> kind & 1 else 0
        for kind in _HAND_KINDS
    }
    jokers = hand.jokers + (hand.bonus & JOKERS_ASIDE).bit_count()
    left[JOKER] = max(tile_set.jokers.count - jokers, 0)
    for kind in seen:
        left[kind] -= 1
    return left


class _Choice(NamedTuple):
    """A group, and how many of its tiles the player lacks even if no other group takes any."""

    lacking: int
    tiles: int
    group: Group


class _Place(NamedTuple):
    """`alike` more places of the same pool follow; those after them lack at least `later`."""

    choices: list[_Choice]
    alike: int
    later: int


class Stock:
    """What a player has and can still get: concealed tiles, concealed `jokers`, and copies `left`.

    `melds` are the hand's melds, each taken as one of the groups that it can be.
    """

    def __init__(
        self, hand: Hand, melds: Split, jokers: int, left: dict[int, int], tile_set: TileSet
    ) -> None:
        self.melds = melds
        self.jokers = jokers
        self.left = left
        self.smallest_group = tile_set.jokers.smallest_group
        self.held = packed_holding(hand.holding)
        self.natural = self.held + sum([left[kind] << 8 * kind for kind in _HAND_KINDS])
        # The most of each kind that a target can have.
        self.most = self.natural + (jokers + left[JOKER]) * _ONES
        if tile_set.jokers.count and not tile_set.jokers.fifth_copy:
            copies = COPIES * _ONES + (tile_set.copies(FLOWER) - COPIES << 8 * FLOWER)
            self.most -= beyond(self.most, beyond(copies, sum(map(tiles_of, melds))))
        self._choices: dict[Pool, list[_Choice]] = {}

    def lacking(self, tiles: int) -> int:
        return beyond(tiles, self.held)

    def without_jokers(self, groups: Split) -> int:
        """The tiles of those groups that are too small to hold a joker."""
        return sum([tiles_of(one) for one in groups if len(one.tiles) < self.smallest_group])

    def draws(self, target: Target) -> int | None:
        """The tiles to get, once the jokers have done what they can; None if there are too few."""
        lacking = size_of(self.lacking(target.tiles))
        if self.most == self.natural and not self.jokers:
            return lacking
        natural = self.without_jokers(target.groups)
        only_jokers = size_of(beyond(target.tiles, self.natural))
        if beyond(natural, self.natural) or only_jokers > self.jokers + self.left[JOKER]:
            return None
        return max(lacking - self.jokers, size_of(self.lacking(natural)))

    def at_least(self, plan: Plan) -> int:
        """No target of the plan lacks fewer tiles."""
        lacking = size_of(self.lacking(plan.tiles))
        for pool, count in plan.slots:
            lacking += count * self._cheapest_first(pool)[0].lacking
        return lacking

    def _cheapest_first(self, pool: Pool) -> list[_Choice]:
        if pool not in self._choices:
            choices = [
                _Choice(size_of(self.lacking(tiles_of(one))), tiles_of(one), one) for one in pool
            ]
            self._choices[pool] = sorted(choices, key=lambda choice: choice.lacking)
        return self._choices[pool]

    def _places(self, plan: Plan) -> list[_Place]:
        places: list[_Place] = []
        later = 0
        for pool, count in reversed(plan.slots):
            choices = self._cheapest_first(pool)
            places += [_Place(choices, alike, later) for alike in range(count)]
            later += count * choices[0].lacking
        return places[::-1]

    def targets(self, plan: Plan, lacking: int, work: Work) -> Iterator[Target]:
        """Those that lack exactly so many natural tiles. It stops early if the work runs out.

        Each pool is tried from its cheapest group up. Groups that share tiles only cost more, so
        a group's own cost bounds that of all the places still to fill.
        """
        if beyond(plan.tiles, self.most):
            return
        so_far = size_of(self.lacking(plan.tiles))
        if not plan.slots:
            if so_far == lacking:
                yield Target(plan.shape, plan.fixed, plan.tiles)
            return
        places, short_of_held = self._places(plan), _TOP_BITS - self.held
        past_the_most = _TOP_BITS - _ONES - self.most

        def fill(at: int, first: int, groups: Split, tiles: int, so_far: int) -> Iterator[Target]:
            choices, alike, later = places[at]
            is_last, allowed, index = at == len(places) - 1, lacking - later, first
            for index in range(first, len(choices)):
                own, added, group = choices[index]
                if so_far + own * (alike + 1) > allowed:
                    break
                # This is `beyond` and `size_of`, written out for the hottest loop.
                more = tiles + added
                difference = more + short_of_held
                enough = difference & _TOP_BITS
                now = (difference & enough - (enough >> 7)) % _SUM
                if now + own * alike > allowed or (more + past_the_most) & _TOP_BITS:
                    continue
                if not is_last:
                    if work.left <= 0:
                        return
                    yield from fill(at + 1, index if alike else 0, (*groups, group), more, now)
                elif now == lacking:
                    yield Target(plan.shape, (*groups, group), more)
            work.left -= index - first + _STEPS_TO_ENTER

        yield from fill(0, 0, plan.fixed, plan.tiles, so_far)
