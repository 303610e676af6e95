"""Splitting a hand that has jokers. A joker is a count that a group may draw on.

Nothing here tries each tile for each joker: the natural tiles choose the groups, and the jokers
make up what those lack.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator

from mahjong_core.model.groups import Group
from mahjong_core.model.holding import Holding
from mahjong_core.model.tile_set import TileSet
from mahjong_core.model.tiles import mask_of, members
from mahjong_core.shapes.shape import Recipe
from mahjong_core.shapes.suits import Split

Places = tuple[int, ...]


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


def stand_ins(split: Split, holding: Holding, tile_set: TileSet) -> list[int] | None:
    """The kinds that the concealed jokers are in a split, or None if the rules do not allow it."""
    needed, natural = needs_of(split, tile_set.jokers.smallest_group)
    if any(count > holding.count(kind) for kind, count in natural.items()):
        return None
    if not tile_set.jokers.fifth_copy:
        in_all = needed + Counter([tile for group in holding.declared for tile in group.tiles])
        if any(count > tile_set.copies(kind) for kind, count in in_all.items()):
            return None
    return [kind for kind in sorted(needed) for _ in range(needed[kind] - holding.count(kind))]


class JokerRecipe:
    """Fills the places of a shape's recipe with some natural tiles and some jokers."""

    def __init__(self, recipe: Recipe, in_set: int) -> None:
        self.places = tuple([count for _, count in recipe])
        self.pools = [pool for pool, _ in recipe]
        # Where there is a choice, a joker is a tile of the set. Where there is none, it is the
        # only way to a tile that the set lacks.
        self.concealed = [
            [one for one in pool if not one.declared and (len(pool) == 1 or not one.mask & ~in_set)]
            for pool in self.pools
        ]
        self.with_tile: dict[int, list[tuple[int, Group]]] = {}
        for slot, pool in enumerate(self.concealed):
            for group in pool:
                for tile in members(group.mask):
                    self.with_tile.setdefault(tile, []).append((slot, group))
        self.kinds = mask_of(self.with_tile)

    def splits(self, holding: Holding, jokers: int) -> list[Split]:
        if holding.kinds & ~self.kinds:
            return []
        lefts = [self.places]
        for meld in holding.declared:
            slots = [slot for slot, pool in enumerate(self.pools) if meld in pool]
            lefts = [taking(left, slot) for left in lefts for slot in slots if left[slot]]
        known: dict[object, set[Split]] = {}
        found = {split for left in lefts for split in self._fill(holding, jokers, left, known)}
        return sorted(found, key=lambda split: [group.order for group in split])

    def _fill(
        self, holding: Holding, jokers: int, left: Places, known: dict[object, set[Split]]
    ) -> set[Split]:
        if not any(left):
            return set() if holding.size or jokers else {()}
        key = (*holding.suits, left)
        if key not in known:
            found = set()
            for slot, group in self._next_groups(holding, left):
                short = lacking(holding, group)
                if len(short) <= jokers:
                    rest = holding.plus(short).minus(group.tiles)
                    for others in self._fill(rest, jokers - len(short), taking(left, slot), known):
                        found.add(tuple(sorted((group, *others), key=_smallest_first)))
            known[key] = found
        return known[key]

    def _next_groups(self, holding: Holding, left: Places) -> Iterator[tuple[int, Group]]:
        """Those that hold the lowest natural tile or, with none left, any for the next place."""
        if holding.size:
            return ((slot, one) for slot, one in self.with_tile[lowest(holding)] if left[slot])
        slot = next(slot for slot, count in enumerate(left) if count)
        return ((slot, group) for group in self.concealed[slot])


def lowest(holding: Holding) -> int:
    return (holding.kinds & -holding.kinds).bit_length() - 1


def taking(left: Places, slot: int) -> Places:
    """The places that are left once one of this slot is filled."""
    return (*left[:slot], left[slot] - 1, *left[slot + 1 :])


def lacking(holding: Holding, group: Group) -> list[int]:
    """The tiles of the group that are not held."""
    if group.mask.bit_count() > 1:  # different tiles, one of each
        return members(group.mask & ~holding.kinds)
    return list(group.tiles[holding.count(group.tiles[0]) :])


def _smallest_first(group: Group) -> tuple[int, tuple[int, ...]]:
    return len(group.tiles), group.tiles
