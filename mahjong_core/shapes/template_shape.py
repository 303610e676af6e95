"""The shape that a template describes: its splits, its waits and the prover's hands."""

from __future__ import annotations

from functools import cached_property, lru_cache

from mahjong_core.model.groups import DECLARED, PUNGS, Group
from mahjong_core.model.holding import Holding
from mahjong_core.model.tile_set import TileSet
from mahjong_core.model.tiles import KINDS, mask_of, members
from mahjong_core.shapes.jokers import Places, fewest_jokers, lacking, lowest, taking
from mahjong_core.shapes.shape import NO_WAY, Recipe, Shape
from mahjong_core.shapes.suits import Split
from mahjong_core.shapes.templates import Layout, Template, layouts, size_of

_RULED_OUT = -1


@lru_cache(maxsize=512)
def possible_layouts(template: Template, tile_set: TileSet) -> list[Layout]:
    """Those that the set has the tiles for, its jokers included."""
    found, in_set = [], tile_set.hand_kinds
    for layout in layouts(template):
        slots = tuple([(tuple([g for g in pool if not g.mask & ~in_set]), n) for pool, n in layout])
        fixed = [pool[0] for pool, n in slots if len(pool) == 1 for _ in range(n)]
        if all(pool for pool, _ in slots) and fewest_jokers(fixed, tile_set) is not None:
            found.append(slots)
    return found


def template_shape(template: Template, tile_set: TileSet) -> Shape:
    matcher = _Matcher(possible_layouts(template, tile_set), template.concealed)
    groups = {group: None for one in matcher.fillings for pool in one.pools for group in pool}
    size = size_of(template.hands[0])
    return Shape(matcher.split, matcher.recipes, matcher.waits, groups=groups, size=size)


class _Matcher:
    def __init__(self, layouts: list[Layout], concealed: bool) -> None:
        self.concealed = concealed
        self.fillings = [_Filling(layout) for layout in layouts]
        # A layout without free words has exactly its kinds, so a hand's kinds look it up.
        self.by_kinds: dict[int, list[_Filling]] = {}
        self.free: list[_Filling] = []
        for filling in self.fillings:
            if all(len(pool) == 1 for pool in filling.pools):
                self.by_kinds.setdefault(filling.kinds, []).append(filling)
            else:
                self.free.append(filling)

    def _kinds_of(self, holding: Holding) -> int:
        """The kinds of the whole hand, or all bits if its melds rule the template out."""
        kinds = holding.kinds
        for meld in holding.declared:
            if meld.kind == "chow" or (self.concealed and meld.melded):
                return _RULED_OUT
            kinds |= meld.mask
        return kinds

    def split(self, holding: Holding) -> list[Split]:
        kinds = self._kinds_of(holding)
        ways: list[Split] = []
        for filling in self.by_kinds.get(kinds, []) + self.free:
            if not kinds & ~filling.kinds:
                for left in filling.after_melds(holding.declared):
                    ways += [way for way in filling.ways(holding, left, {}) if way not in ways]
        return ways

    def waits(self, holding: Holding) -> int:
        kinds, found = self._kinds_of(holding), 0
        for filling in self.fillings:
            if not kinds & ~filling.kinds:
                for left in filling.after_melds(holding.declared):
                    found |= filling.waits(holding, left, {})
        return found

    def recipes(self) -> list[Recipe]:
        return [
            [
                ([form for group in pool for form in self._or_declared(group)], count)
                for pool, count in zip(filling.pools, filling.places, strict=True)
            ]
            for filling in self.fillings
        ]

    def _or_declared(self, group: Group) -> list[Group]:
        """A pung of the template may lie on the table, as a pung or as a kong."""
        if group.kind != "pung" or group.tiles[0] >= KINDS:
            return [group]
        kong = group.tiles + group.tiles[:1]
        exposed = [] if self.concealed else [DECLARED[group.tiles, True], DECLARED[kong, True]]
        return [group, *exposed, DECLARED[kong, False]]


class _Filling:
    """Puts tiles in the places of one layout, the lowest tile first."""

    def __init__(self, layout: Layout) -> None:
        self.pools = [pool for pool, _ in layout]
        self.places = tuple([count for _, count in layout])
        self.kinds = mask_of([tile for pool in self.pools for one in pool for tile in one.tiles])

    @cached_property
    def with_tile(self) -> dict[int, list[tuple[int, Group]]]:
        """For each tile, the groups that have it, each with the index of its slot."""
        found: dict[int, list[tuple[int, Group]]] = {}
        for slot, pool in enumerate(self.pools):
            for group in pool:
                for tile in members(group.mask):
                    found.setdefault(tile, []).append((slot, group))
        return found

    def after_melds(self, melds: tuple[Group, ...]) -> list[Places]:
        """The places that can be left, when each meld takes that of a pung."""
        lefts = [self.places]
        for meld in melds:
            slots = [slot for slot, pool in enumerate(self.pools) if PUNGS[meld.tiles[0]] in pool]
            lefts = [taking(left, slot) for left in lefts for slot in slots if left[slot]]
        return lefts

    def ways(self, holding: Holding, left: Places, known: dict[object, list[Split]]) -> list[Split]:
        """Every way to fill the places that are left with exactly these tiles."""
        if not holding.size:
            return NO_WAY if any(left) else [()]
        key = (*holding.suits, left)
        if key not in known:
            found: dict[Split, None] = {}
            for slot, group in self.with_tile[lowest(holding)]:
                if left[slot] and not group.mask & ~holding.kinds and not lacking(holding, group):
                    for rest in self.ways(holding.minus(group.tiles), taking(left, slot), known):
                        found[tuple(sorted((group, *rest), key=_longest_first))] = None
            known[key] = list(found)
        return known[key]

    def waits(self, holding: Holding, left: Places, known: dict[object, int]) -> int:
        """Masks each tile with which these would fill the places that are left."""
        if not holding.size:
            last = self.pools[left.index(1)] if sum(left) == 1 else ()
            return mask_of([group.tiles[0] for group in last if len(group.tiles) == 1])
        key = (*holding.suits, left)
        if key not in known:
            found = 0
            for slot, group in self.with_tile[lowest(holding)]:
                if not left[slot] or len(short := lacking(holding, group)) > 1:
                    continue
                rest, then = holding.plus(short).minus(group.tiles), taking(left, slot)
                if not short:
                    found |= self.waits(rest, then, known)
                elif self.ways(rest, then, {}):
                    found |= mask_of(short)
            known[key] = found
        return known[key]


def _longest_first(group: Group) -> tuple[int, tuple[int, ...]]:
    return -len(group.tiles), group.tiles
