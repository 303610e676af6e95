"""The shapes that a winning hand can have."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations, permutations
from typing import Final

from mahjong_core.groups import KNITTED, PAIRS, PUNGS, SETS, SINGLES, Group
from mahjong_core.hand import ONE, Holding
from mahjong_core.suits import SPLITS, Split, finished_suits
from mahjong_core.tiles import ALL, HONOURS, KINDS, MAJORS, SUITS, mask_of, members, tile_set

# Pools of groups, and how many to take from each; a group may be taken more than once.
Recipe = Sequence[tuple[Sequence[Group], int]]
_NO_WAY: Final[list[Split]] = []
_ODD: Final = 0x111111111


class Shape:
    """One way for tiles to be complete.

    `split` gives every way to group the concealed tiles. `recipes` must cover every hand of the
    shape, for the prover. `waits` is a faster route to the mask of completing tiles, if any.
    """

    __slots__ = ("recipes", "split", "waits")

    def __init__(
        self,
        split: Callable[[Holding], list[Split]],
        recipes: Callable[[], Iterable[Recipe]],
        waits: Callable[[Holding], int] | None = None,
    ) -> None:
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
    suit = 0
    for held in holding.suits:
        if held:
            parts = SPLITS[suit][held]
            if not parts:
                return _NO_WAY
            if not ways:
                ways = parts
            elif len(ways) == 1 == len(parts):
                ways = [ways[0] + parts[0]]
            else:
                ways = [way + part for way in ways for part in parts]
        suit += 1  # noqa: SIM113 - enumerate costs a twentieth of a score
    # A pair in each of the four suits also leaves no tile over.
    return ways if ways and 3 * len(ways[0]) == holding.size + 1 else _NO_WAY


def _sets_and_pair_waits(holding: Holding, finished: list[frozenset[int]]) -> int:
    suits = holding.suits
    unfinished = [suit for suit in range(4) if suits[suit] not in finished[suit]]
    if len(unfinished) > 1 or suits[0] % 3 + suits[1] % 3 + suits[2] % 3 + suits[3] % 3 == 7:
        return 0
    waits = 0
    for suit in unfinished or range(4):
        held, complete = suits[suit], finished[suit]
        if held % 3:
            for kind in range(9 * suit, min(9 * suit + 9, KINDS)):
                if held + ONE[kind] in complete:
                    waits |= 1 << kind
    return waits


def standard(sets: int) -> Shape:
    """So many sets and a pair."""
    return Shape(
        _sets_and_pair,
        lambda: [[(SETS, sets), (PAIRS, 1)]],
        lambda holding: _sets_and_pair_waits(holding, finished_suits(sets)),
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

    return Shape(
        split, lambda: [[([PAIRS[kind] for kind in members(pool)], 7)] for pool in pools], waits
    )


def thirteen_orphans(sets: int) -> Shape:
    """One of each terminal and honour, and a second of any of them."""
    majors = members(MAJORS)

    def grouped(pair: int) -> Split:
        return tuple([(PAIRS if kind == pair else SINGLES)[kind] for kind in majors])

    def split(holding: Holding) -> list[Split]:
        if holding.kinds != MAJORS or holding.size != 14:
            return _NO_WAY
        return [grouped(kind) for kind in majors if holding.count(kind) == 2]

    shape = Shape(
        split,
        lambda: [exactly(grouped(pair)) for pair in majors],
        lambda holding: 0 if holding.kinds & ~MAJORS else shape.try_every_tile(holding),
    )
    return shape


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
        if holding.kinds.bit_count() >= 9:
            for nine, knitted in KNITTED_STRAIGHTS.items():
                if holding.kinds & nine == nine:
                    return [knitted + rest for rest in _sets_and_pair(holding.minus(members(nine)))]
        return _NO_WAY

    def waits(holding: Holding) -> int:
        if holding.kinds.bit_count() >= 8:
            for nine in KNITTED_STRAIGHTS:
                if (holding.kinds & nine).bit_count() >= 8:
                    return shape.try_every_tile(holding)
        return 0

    def recipes() -> list[Recipe]:
        rest = [(SETS, sets - 3), (PAIRS, 1)]
        return [[*exactly(knitted), *rest] for knitted in KNITTED_STRAIGHTS.values()]

    shape = Shape(split, recipes, waits)
    return shape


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

    shape = Shape(
        split,
        recipes,
        lambda holding: shape.try_every_tile(holding) if holding.kinds.bit_count() == 13 else 0,
    )
    return shape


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
