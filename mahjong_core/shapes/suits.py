"""Splitting the tiles of one suit into sets and at most one pair.

A suit is its packed counts. Since 16 = 1 (mod 3), `held % 3` is the number of tiles mod 3:
0 for sets alone, 2 for sets and a pair.
"""

from __future__ import annotations

from functools import cache, cached_property
from typing import Final

from mahjong_core.model.groups import CHOWS, PAIRS, PUNGS, Group
from mahjong_core.model.memo import Memo
from mahjong_core.model.tiles import EAST

Split = tuple[Group, ...]
_CHOW: Final = 0x111
# How many of the lowest tile may be outside chows: a pung, none, the pair, or both.
_ALIKE_IN_SETS: Final = (3, 0)
_ALIKE_WITH_PAIR: Final = (3, 0, 2, 5)


def _splitter(suit: int) -> Memo[int, tuple[Split, ...]]:
    def split(held: int) -> tuple[Split, ...]:
        """The lowest tile is in the pair or not, in a pung or not, and the rest of it in chows."""
        if not held:
            return ((),)
        ways: tuple[Split, ...] = ()
        if held % 3 == 1:
            return ways
        shift = ((held & -held).bit_length() - 1) & ~3
        tile, from_lowest = 9 * suit + (shift >> 2), held >> shift
        count, second, third = from_lowest & 15, from_lowest >> 4 & 15, from_lowest >> 8 & 15
        for alike in _ALIKE_WITH_PAIR if held % 3 else _ALIKE_IN_SETS:
            chows = count - alike
            if chows == 0 or (0 < chows <= second and chows <= third and tile < EAST):
                first: Split = (PUNGS[tile],) if alike >= 3 else ()
                if alike % 3:
                    first += (PAIRS[tile],)
                if chows:
                    first += (CHOWS[tile],) * chows
                for rest in known[from_lowest - alike - chows * _CHOW << shift]:
                    ways += (first + rest,)
        return ways

    known = Memo(split, limit=40_000)
    return known


SPLITS: Final = [_splitter(suit) for suit in range(4)]


def splits(suit: int, held: int) -> tuple[Split, ...]:
    """Every way to split the packed counts of a suit: 0 to 3 for m, p, s and z."""
    return SPLITS[suit][held]


class SuitWaits:
    """`ranks[held]` masks the ranks that would finish a suit, a fifth copy being no bar."""

    def __init__(self, ranks: int, chows: int, most_sets: int) -> None:
        self.ones = [1 << 4 * rank for rank in range(ranks)]
        self.chows, self.most_sets = chows, most_sets
        self.ranks: Memo[int, int] = Memo(self._finishing, limit=40_000)

    @cached_property
    def only_sets(self) -> set[int]:
        """All the packed counts that are sets and nothing else."""
        sets = [3 * one for one in self.ones] + [_CHOW * one for one in self.ones[: self.chows]]
        found, layer = {0}, {0}
        for _ in range(self.most_sets):
            layer = {held + another for held in layer for another in sets}
            found |= layer
        return found

    def _finishing(self, held: int) -> int:
        ranks, only_sets = 0, self.only_sets
        if held % 3 == 2:
            pairs = [0]
        else:  # the pair is one that is held, or else the new tile makes it
            pairs = [2 * one for one in self.ones if held & 14 * one]
            for rank, one in enumerate(self.ones):
                if held & 15 * one and held - one in only_sets:
                    ranks |= 1 << rank
        for pair in pairs:
            for rank, one in enumerate(self.ones):
                if held - pair + one in only_sets:
                    ranks |= 1 << rank
        return ranks


@cache
def suit_waits(most_sets: int) -> list[SuitWaits]:
    """For each of m, p, s and z."""
    return [SuitWaits(9, 7, most_sets)] * 3 + [SuitWaits(7, 0, most_sets)]
