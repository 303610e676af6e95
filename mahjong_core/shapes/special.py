"""Shapes that many games share beside the usual one: seven pairs, orphans, knitted tiles."""

from __future__ import annotations

from itertools import combinations, permutations
from typing import Final

from mahjong_core.model.groups import KNITTED, PAIRS, SETS, SINGLES
from mahjong_core.model.holding import Holding
from mahjong_core.model.tile_classes import tile_class
from mahjong_core.model.tiles import ALL, HONOURS, MAJORS, SUITS, mask_of, members
from mahjong_core.shapes.shape import NO_WAY, Recipe, Shape, exactly
from mahjong_core.shapes.standard import sets_and_pair, sets_and_pair_waits
from mahjong_core.shapes.suits import Split, suit_waits

# These shapes are what they are whatever the number of sets.
_TILES: Final = 14
# The lowest bit of each rank's count.
_ODD: Final = 0x111111111


def pair_pools(tiles: str, one_suit: bool) -> list[int]:
    """Masks of kinds, one of which must hold all of seven pairs."""
    within = tile_class(tiles) if tiles else ALL
    return [within & (suit | HONOURS) for suit in SUITS] if one_suit else [within]


def seven_pairs(sets: int, distinct: bool = True, tiles: str = "", one_suit: bool = False) -> Shape:
    """Seven pairs; unless they must be `distinct`, four alike are two of them."""
    pools = pair_pools(tiles, one_suit)

    def split(holding: Holding) -> list[Split]:
        m, p, s, z = holding.suits
        if holding.size != _TILES or (m | p | s | z) & _ODD:
            return NO_WAY
        pairs = [PAIRS[kind] for kind in members(holding.kinds)]
        if len(pairs) < 7:
            if distinct:
                return NO_WAY
            pairs = [pair for pair in pairs for _ in range(holding.count(pair.tiles[0]) // 2)]
        for pool in pools:
            if not holding.kinds & ~pool:
                return [tuple(pairs)]
        return NO_WAY

    def waits(holding: Holding) -> int:
        m, p, s, z = holding.suits
        odd = m & _ODD | (p & _ODD) << 36 | (s & _ODD) << 72 | (z & _ODD) << 108
        if holding.size != _TILES - 1 or odd.bit_count() > 1:
            return 0
        kind = odd.bit_length() // 4
        return 1 << kind if split(holding.plus((kind,))) else 0

    def recipes() -> list[Recipe]:
        return [[([PAIRS[kind] for kind in members(pool)], 7)] for pool in pools]

    return Shape(
        split, recipes, waits, lambda size, kinds: size == _TILES and kinds <= 7, size=_TILES
    )


def thirteen_orphans(sets: int) -> Shape:
    """One of each terminal and honour, and a second of any of them."""
    majors = members(MAJORS)

    def grouped(pair: int) -> Split:
        return tuple([(PAIRS if kind == pair else SINGLES)[kind] for kind in majors])

    def split(holding: Holding) -> list[Split]:
        if holding.kinds != MAJORS or holding.size != _TILES:
            return NO_WAY
        return [grouped(kind) for kind in majors if holding.count(kind) == 2]

    def waits(holding: Holding) -> int:
        missing = MAJORS ^ holding.kinds
        if holding.size != _TILES - 1 or holding.kinds & ~MAJORS or missing.bit_count() > 1:
            return 0
        return missing or MAJORS

    def recipes() -> list[Recipe]:
        return [exactly(grouped(pair)) for pair in majors]

    return Shape(
        split, recipes, waits, lambda size, kinds: (size, kinds) == (_TILES, 13), size=_TILES
    )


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
                rests = sets_and_pair(holding.minus(members(nine)))
                return [KNITTED_STRAIGHTS[nine] + rest for rest in rests]
        return NO_WAY

    def waits(holding: Holding) -> int:
        found = 0
        for nine in KNITTED_STRAIGHTS:
            missing = nine & ~holding.kinds
            if not missing:
                found |= sets_and_pair_waits(holding.minus(members(nine)), suit_waits(sets))
            elif missing.bit_count() == 1 and split(holding.plus((missing.bit_length() - 1,))):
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
        if holding.kinds.bit_count() == _TILES == holding.size:
            for nine, knitted in KNITTED_STRAIGHTS.items():
                if not holding.kinds & ~(nine | HONOURS):
                    return [grouped(holding.kinds, knitted)]
        return NO_WAY

    def recipes() -> list[Recipe]:
        return [
            exactly(grouped(mask_of(kinds), knitted))
            for nine, knitted in KNITTED_STRAIGHTS.items()
            for kinds in combinations(members(nine | HONOURS), _TILES)
        ]

    def waits(holding: Holding) -> int:
        found = 0
        if not holding.kinds.bit_count() == _TILES - 1 == holding.size:
            return found
        for nine in KNITTED_STRAIGHTS:
            if not holding.kinds & ~(nine | HONOURS):
                found |= (nine | HONOURS) ^ holding.kinds
        return found

    return Shape(split, recipes, waits, lambda size, kinds: size == kinds == _TILES, size=_TILES)
