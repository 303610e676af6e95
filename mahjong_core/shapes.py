"""The shapes that a winning hand can have."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations, permutations
from typing import Final, TypeVar

from mahjong_core.groups import KNITTED, PAIRS, PUNGS, SETS, SINGLES, Group
from mahjong_core.hand import Holding
from mahjong_core.suits import Split, SuitWaits, splits, suit_waits
from mahjong_core.tiles import ALL, HONOURS, KINDS, MAJORS, SUITS, mask_of, members, tile_set

# Pools of groups, and how many to take from each; a group may be taken more than once.
Recipe = Sequence[tuple[Sequence[Group], int]]
T = TypeVar("T")
_NO_WAY: Final[list[Split]] = []
_ODD: Final = 0x111111111


class Shape:
    """One way for tiles to be complete.

    `split` gives every way to group the concealed tiles. `recipes` must cover every hand of the
    shape, for the prover. `waits` is a faster route to the mask of completing tiles, if any.
    `fits(size, kinds)` rules out concealed tiles by their number and their variety alone.
    `groups` lists any that the shape makes for itself, beyond those of `mahjong_core.groups`.
    """

    __slots__ = ("fits", "groups", "recipes", "split", "waits")

    def __init__(
        self,
        split: Callable[[Holding], list[Split]],
        recipes: Callable[[], Iterable[Recipe]],
        waits: Callable[[Holding], int] | None = None,
        fits: Callable[[int, int], bool] = lambda size, kinds: True,
        groups: Iterable[Group] = (),
    ) -> None:
        self.groups = tuple(groups)
        self.fits = fits
        self.split = split
        self.recipes = recipes
        self.waits: Callable[[Holding], int] = waits or self.try_every_tile

    def try_every_tile(self, holding: Holding) -> int:
        return mask_of([kind for kind in range(KINDS) if self.split(holding.plus((kind,)))])


def exactly(groups: Iterable[Group]) -> Recipe:
    """The recipe for these groups and no others."""
    return [((group,), 1) for group in groups]


def _sets_and_pair(holding: Holding) -> list[Split]:
    ways = _NO_WAY
    for suit, held in enumerate(holding.suits):
        if held:
            parts = splits(suit, held)
            if not parts:
                return _NO_WAY
            if not ways:
                ways = parts
            elif len(ways) == 1 == len(parts):
                ways = [ways[0] + parts[0]]
            else:
                ways = [way + part for way in ways for part in parts]
    # A pair in each of the four suits also leaves no tile over.
    return ways if ways and 3 * len(ways[0]) == holding.size + 1 else _NO_WAY


def _sets_and_pair_waits(holding: Holding, tables: list[SuitWaits]) -> int:
    """Either one suit is unfinished and must take the tile, or two suits each hold a pair."""
    waits = pairs = 0
    unfinished = -1
    for suit, held in enumerate(holding.suits):
        if held % 3 == 1 or not splits(suit, held):
            if unfinished >= 0:
                return 0
            unfinished = suit
        elif held % 3:
            pairs += 1
    if unfinished >= 0:
        held = holding.suits[unfinished]
        return tables[unfinished].ranks[held] << 9 * unfinished if held % 3 == pairs + 1 else 0
    for suit in range(4 if pairs == 2 else 0):
        if holding.suits[suit] % 3:
            waits |= tables[suit].ranks[holding.suits[suit]] << 9 * suit
    return waits


def standard(sets: int) -> Shape:
    """So many sets and a pair."""
    tables = suit_waits(sets)
    return Shape(
        _sets_and_pair,
        lambda: [[(SETS, sets), (PAIRS, 1)]],
        lambda holding: _sets_and_pair_waits(holding, tables),
    )


def seven_pairs(sets: int, distinct: bool = True, tiles: str = "", one_suit: bool = False) -> Shape:
    """Seven pairs; unless they must be `distinct`, four alike are two of them."""
    within = tile_set(tiles) if tiles else ALL
    pools = [within & (suit | HONOURS) for suit in SUITS] if one_suit else [within]

    def split(holding: Holding) -> list[Split]:
        m, p, s, z = holding.suits
        if holding.size != 14 or (m | p | s | z) & _ODD:
            return _NO_WAY
        kinds = members(holding.kinds)
        if (distinct and len(kinds) < 7) or all(holding.kinds & ~pool for pool in pools):
            return _NO_WAY
        return [tuple([PAIRS[kind] for kind in kinds for _ in range(holding.count(kind) // 2)])]

    def waits(holding: Holding) -> int:
        m, p, s, z = holding.suits
        odd = m & _ODD | (p & _ODD) << 36 | (s & _ODD) << 72 | (z & _ODD) << 108
        if holding.size != 13 or odd & odd - 1:
            return 0
        kind = odd.bit_length() // 4
        return 1 << kind if split(holding.plus((kind,))) else 0

    def recipes() -> list[Recipe]:
        return [[([PAIRS[kind] for kind in members(pool)], 7)] for pool in pools]

    return Shape(split, recipes, waits, lambda size, kinds: size == 14 and kinds <= 7)


def thirteen_orphans(sets: int) -> Shape:
    """One of each terminal and honour, and a second of any of them."""
    majors = members(MAJORS)

    def grouped(pair: int) -> Split:
        return tuple([(PAIRS if kind == pair else SINGLES)[kind] for kind in majors])

    def split(holding: Holding) -> list[Split]:
        if holding.kinds != MAJORS or holding.size != 14:
            return _NO_WAY
        return [grouped(kind) for kind in majors if holding.count(kind) == 2]

    def waits(holding: Holding) -> int:
        missing = MAJORS ^ holding.kinds
        if holding.size != 13 or holding.kinds & ~MAJORS or missing.bit_count() > 1:
            return 0
        return missing or MAJORS

    def recipes() -> list[Recipe]:
        return [exactly(grouped(pair)) for pair in majors]

    return Shape(split, recipes, waits, lambda size, kinds: (size, kinds) == (14, 13))


# 147, 258 and 369, each in its own suit: the nine tiles as a mask, and their three groups.
KNITTED_STRAIGHTS: Final = {
    KNITTED[m].mask | KNITTED[9 + p].mask | KNITTED[18 + s].mask: (
        KNITTED[m],
        KNITTED[9 + p],
        KNITTED[18 + s],
    )
    for m, p, s in permutations(range(3))
}


def knitted_straight(sets: int) -> Shape:
    """A knitted straight in the place of three sets."""

    def split(holding: Holding) -> list[Split]:
        for nine in KNITTED_STRAIGHTS:
            if holding.kinds & nine == nine:
                rests = _sets_and_pair(holding.minus(members(nine)))
                return [KNITTED_STRAIGHTS[nine] + rest for rest in rests]
        return _NO_WAY

    def waits(holding: Holding) -> int:
        found = 0
        for nine in KNITTED_STRAIGHTS:
            missing = nine & ~holding.kinds
            if not missing:
                found |= _sets_and_pair_waits(holding.minus(members(nine)), suit_waits(sets))
            elif not missing & missing - 1 and split(holding.plus((missing.bit_length() - 1,))):
                found |= missing
        return found

    def recipes() -> list[Recipe]:
        rest = [(SETS, sets - 3), (PAIRS, 1)]
        return [[*exactly(knitted), *rest] for knitted in KNITTED_STRAIGHTS.values()]

    return Shape(split, recipes, waits, lambda size, kinds: size >= 11 and kinds >= 9)


def honours_and_knitted(sets: int) -> Shape:
    """Fourteen different tiles from the honours and one knitted straight."""

    def grouped(kinds: int, knitted: Split) -> Split:
        whole = [group for group in knitted if kinds & group.mask == group.mask]
        loose = kinds - sum([group.mask for group in whole])
        return (*whole, *[SINGLES[kind] for kind in members(loose)])

    def split(holding: Holding) -> list[Split]:
        if holding.kinds.bit_count() == 14 == holding.size:
            for nine, knitted in KNITTED_STRAIGHTS.items():
                if not holding.kinds & ~(nine | HONOURS):
                    return [grouped(holding.kinds, knitted)]
        return _NO_WAY

    def recipes() -> list[Recipe]:
        return [
            exactly(grouped(mask_of(kinds), knitted))
            for nine, knitted in KNITTED_STRAIGHTS.items()
            for kinds in combinations(members(nine | HONOURS), 14)
        ]

    def waits(holding: Holding) -> int:
        found = 0
        for nine in KNITTED_STRAIGHTS if holding.kinds.bit_count() == 13 == holding.size else ():
            if not holding.kinds & ~(nine | HONOURS):
                found |= (nine | HONOURS) ^ holding.kinds
        return found

    return Shape(split, recipes, waits, lambda size, kinds: size == kinds == 14)


def _what_a_loser_holds(holding: Holding) -> list[Split]:
    groups = []
    for kind in members(holding.kinds):
        count = holding.count(kind)
        groups.append((SINGLES, PAIRS, PUNGS, PUNGS)[count - 1][kind])
        if count == 4:
            groups.append(SINGLES[kind])
    return [tuple(groups)]


# A hand that did not win: its triplets, its pairs, and loose tiles.
LOSING: Final = Shape(_what_a_loser_holds, list)

# By the name that a rule file uses. Each takes the number of sets, then the file's settings.
SHAPES: Final[dict[str, Callable[..., Shape]]] = {
    "standard": standard,
    "seven-pairs": seven_pairs,
    "thirteen-orphans": thirteen_orphans,
    "knitted-straight": knitted_straight,
    "honours-and-knitted": honours_and_knitted,
}


def by_variety(shapes: Sequence[tuple[Shape, T]], waiting: bool = False) -> list[list[list[T]]]:
    """`[size][kinds]`: what goes with each shape that such tiles could make, or could wait on."""
    more = [(1, 0), (1, 1)] if waiting else [(0, 0)]
    return [
        [
            [one for shape, one in shapes if any(shape.fits(size + a, kinds + b) for a, b in more)]
            for kinds in range(size + 1)
        ]
        for size in range(18)
    ]


def waits_of(shapes: Iterable[Shape]) -> Callable[[Holding], int]:
    """The function that masks the tiles which complete any of the shapes."""
    routes = by_variety([(shape, shape.waits) for shape in shapes], waiting=True)

    def waits(holding: Holding) -> int:
        found = 0
        for route in routes[holding.size][holding.kinds.bit_count()]:
            found |= route(holding)
        return found

    return waits
