"""The shapes that only the British special hands have."""

from __future__ import annotations

from itertools import combinations

from mahjong_core.kit import PAIRS, SINGLES, Group, Holding, Shape, exactly

_SUITS = (0, 9, 18)
_RANKS = range(9)
_WINDS = range(27, 31)
# One rank in two suits, by the suits; and one rank in all three.
_COUPLES = {
    (low, high): [Group("couple", (low + rank, high + rank)) for rank in _RANKS]
    for low, high in combinations(_SUITS, 2)
}
_ANY_COUPLE = [couple for pool in _COUPLES.values() for couple in pool]
_TRIOS = [Group("trio", tuple(suit + rank for suit in _SUITS)) for rank in _RANKS]


def _taken(holding: Holding, pool: list[Group]) -> list[Group]:
    """As many of each group as the tiles allow."""
    return [group for group in pool for _ in range(min(map(holding.count, group.tiles)))]


def knitting(sets: int) -> Shape:
    """Seven couples, all in the same two suits."""

    def split(holding: Holding) -> list[tuple[Group, ...]]:
        m, p, s, honours = holding.suits
        if honours or holding.size != 14 or len({m, p, s}) == 3:
            return []
        ways = [_taken(holding, pool) for pool in _COUPLES.values()]
        return [tuple(couples) for couples in ways if len(couples) == 7]

    return Shape(split, lambda: [[(pool, 7)] for pool in _COUPLES.values()], groups=_ANY_COUPLE)


def triple_knitting(sets: int) -> Shape:
    """Four trios and a couple."""

    def split(holding: Holding) -> list[tuple[Group, ...]]:
        m, p, s, honours = holding.suits
        if honours or holding.size != 14 or len({m, p, s}) == 3:
            return []
        trios = _taken(holding, _TRIOS)
        rest = _taken(holding.minus(tile for trio in trios for tile in trio.tiles), _ANY_COUPLE)
        return [(*trios, *rest)] if len(trios) == 4 and rest else []

    return Shape(split, lambda: [[(_TRIOS, 4), (_ANY_COUPLE, 1)]], groups=_TRIOS + _ANY_COUPLE)


def snake(sets: int) -> Shape:
    """1123456789 of one suit, and one of each wind."""
    snakes = [
        [PAIRS[suit], *(SINGLES[tile] for tile in (*range(suit + 1, suit + 9), *_WINDS))]
        for suit in _SUITS
    ]
    by_kinds = {sum(group.mask for group in groups): groups for groups in snakes}

    def split(holding: Holding) -> list[tuple[Group, ...]]:
        groups = by_kinds.get(holding.kinds)
        whole = groups and holding.size == 14 and holding.count(groups[0].tiles[0]) == 2
        return [tuple(groups)] if groups and whole else []

    return Shape(split, lambda: [exactly(groups) for groups in snakes])


SHAPES = {"knitting": knitting, "triple-knitting": triple_knitting, "snake": snake}
