"""Splitting a hand that has jokers. A joker is a count that a group may draw on.

Nothing here tries each tile for each joker: the natural tiles choose the groups, and the jokers
make up what those lack.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Final

from mahjong_core.model.groups import Group
from mahjong_core.model.hand import Hand
from mahjong_core.model.holding import Holding
from mahjong_core.model.tile_set import TileSet
from mahjong_core.model.tiles import COPIES, KINDS, mask_of, members
from mahjong_core.shapes.shape import Recipe
from mahjong_core.shapes.suits import Split

Places = tuple[int, ...]
Indexes = tuple[int, ...]
_MOST_REMEMBERED: Final = 8192


def needs_of(groups: Iterable[Group], smallest_group: int) -> tuple[Counter[int], Counter[int]]:
    """By kind, how many tiles these groups need, and how many of those must be natural."""
    needed: Counter[int] = Counter()
    natural: Counter[int] = Counter()
    for group in groups:
        for tile in group.tiles:
            needed[tile] += 1
            if len(group.tiles) < smallest_group:
                natural[tile] += 1
    return needed, natural


def fewest_jokers(groups: Iterable[Group], tile_set: TileSet) -> int | None:
    """The jokers without which the set cannot make these groups; None if it cannot at all."""
    jokers = tile_set.jokers
    needed, natural = needs_of(groups, jokers.smallest_group)
    beyond = sum([max(count - tile_set.copies(kind), 0) for kind, count in needed.items()])
    if beyond > (jokers.count if jokers.fifth_copy else 0):
        return None
    return None if any(count > tile_set.copies(kind) for kind, count in natural.items()) else beyond


def packed(kinds: Iterable[int]) -> int:
    """Counts of tiles in one integer, a byte for each kind, so that they add and subtract."""
    return sum([1 << 8 * kind for kind in kinds])


def packed_holding(holding: Holding) -> int:
    return sum([holding.count(kind) << 8 * kind for kind in members(holding.kinds)])


def unpacked(counts: int) -> list[int]:
    """The kinds, lowest first, each as often as it is counted."""
    kinds = []
    while counts:
        kinds.append(kind := _lowest_kind(counts))
        counts -= 1 << 8 * kind
    return kinds


def _lowest_kind(counts: int) -> int:
    return ((counts & -counts).bit_length() - 1) // 8


@cache
def _packed_group(group: Group) -> int:
    return packed(group.tiles)


# A count of five or more, with this added, reaches the top bit of its byte.
_UP_TO_FIVE: Final = (0x80 - COPIES - 1) * packed(range(KINDS))
_TOP_BITS: Final = 0x80 * packed(range(KINDS))


class StandIns:
    """What one hand's concealed jokers are, in each split that its natural tiles fit."""

    def __init__(self, holding: Holding, tile_set: TileSet) -> None:
        self.holding = holding
        self.jokers = tile_set.jokers
        self.held = packed_holding(holding)
        self.declared = sum(map(_packed_group, holding.declared))

    def of(self, split: Split) -> int | None:
        """Their kinds, packed; None if the rules do not allow the split."""
        needed = sum(map(_packed_group, split))
        if not self.jokers.fifth_copy and (needed + self.declared + _UP_TO_FIVE) & _TOP_BITS:
            return None
        if self.jokers.smallest_group > 1:
            _, natural = needs_of(split, self.jokers.smallest_group)
            if any(count > self.holding.count(kind) for kind, count in natural.items()):
                return None
        return needed - self.held


class JokerRecipe:
    """Fills the places of a shape's recipe with some natural tiles and some jokers.

    While it works, a group is its index in `groups`, since integers sort and hash quickly.
    """

    def __init__(self, recipe: Recipe, in_set: int) -> None:
        self.places = tuple([count for _, count in recipe])
        self.pools = [pool for pool, _ in recipe]
        # Where there is a choice, a joker is a tile of the set. Where there is none, it is the
        # only way to a tile that the set lacks.
        concealed = [
            [one for one in pool if not one.declared and (len(pool) == 1 or not one.mask & ~in_set)]
            for pool in self.pools
        ]
        self.groups = sorted({group for pool in concealed for group in pool}, key=_smallest_first)
        self.in_slot = [[self.groups.index(group) for group in pool] for pool in concealed]
        # For each tile of each group: one of it, packed, and the mask of its count.
        self.steps = [
            [(1 << 8 * tile, 0xFF << 8 * tile) for tile in group.tiles] for group in self.groups
        ]
        self.with_tile: dict[int, list[tuple[int, int]]] = {}
        for slot, indexes in enumerate(self.in_slot):
            for index in indexes:
                for tile in members(self.groups[index].mask):
                    self.with_tile.setdefault(tile, []).append((slot, index))
        self.kinds = mask_of(self.with_tile)
        # The last few tiles of one hand are those of many others.
        self._filled = lru_cache(_MOST_REMEMBERED)(self._fill)

    def splits(self, holding: Holding, jokers: int) -> list[Split]:
        if holding.kinds & ~self.kinds:
            return []
        lefts = [self.places]
        for meld in holding.declared:
            slots = [slot for slot, pool in enumerate(self.pools) if meld in pool]
            lefts = [taking(left, slot) for left in lefts for slot in slots if left[slot]]
        held = packed_holding(holding)
        found = {split for left in lefts for split in self._fill(held, jokers, left)}
        return [tuple(map(self.groups.__getitem__, split)) for split in sorted(found)]

    def _fill(self, held: int, jokers: int, left: Places) -> set[Indexes]:
        if not any(left):
            return set() if held or jokers else {()}
        found = set()
        for slot, index in self._next_groups(held, left):
            rest, spare = held, jokers
            for one, count in self.steps[index]:
                if rest & count:
                    rest -= one
                else:
                    spare -= 1
            if spare >= 0:
                for others in self._filled(rest, spare, taking(left, slot)):
                    found.add(tuple(sorted((index, *others))))
        return found

    def _next_groups(self, held: int, left: Places) -> list[tuple[int, int]]:
        """Those that hold the lowest natural tile or, with none left, any for the next place."""
        if held:
            return [one for one in self.with_tile[_lowest_kind(held)] if left[one[0]]]
        slot = next(slot for slot, count in enumerate(left) if count)
        return [(slot, index) for index in self.in_slot[slot]]


def concealed_jokers(hand: Hand) -> int:
    """With the winning tile, if that is one."""
    return hand.jokers - sum([meld.jokers for meld in hand.melds])


def lowest(holding: Holding) -> int:
    return (holding.kinds & -holding.kinds).bit_length() - 1


@cache
def taking(left: Places, slot: int) -> Places:
    """The places that are left once one of this slot is filled."""
    return (*left[:slot], left[slot] - 1, *left[slot + 1 :])


def lacking(holding: Holding, group: Group) -> list[int]:
    """The tiles of the group that are not held."""
    if group.mask.bit_count() > 1:  # different tiles, one of each
        return members(group.mask & ~holding.kinds)
    return list(group.tiles[holding.count(group.tiles[0]) :])


def _smallest_first(group: Group) -> tuple[int, tuple[int, ...], str]:
    return len(group.tiles), group.tiles, group.kind
