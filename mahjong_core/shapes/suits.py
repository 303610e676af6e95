"""Splitting the tiles of one suit into sets and at most one pair.

A suit is its packed counts. Since 16 = 1 (mod 3), `held % 3` is the number of tiles mod 3:
0 for sets alone, 2 for sets and a pair.
"""

from __future__ import annotations

from functools import cache, partial
from typing import Final

from mahjong_core.model.groups import CHOWS, PAIRS, PUNGS, Group
from mahjong_core.model.memo import SCATTER, Memo, scattered

Split = tuple[Group, ...]
_CHOW: Final = 0x111


def _split(suit: int, held: int) -> list[Split]:
    """The lowest tile is in the pair or not, in a pung or not, and the rest of it in chows."""
    if not held:
        return [()]
    ways: list[Split] = []
    if held % 3 == 1:
        return ways
    shift = ((held & -held).bit_length() - 1) & ~3
    tile = 9 * suit + (shift >> 2)
    count = held >> shift & 15
    most_chows = min(held >> shift + 4 & 15, held >> shift + 8 & 15) if suit < 3 else 0
    for alike in (3, 0, 2, 5) if held % 3 else (3, 0):
        chows = count - alike
        if 0 <= chows <= most_chows:
            first: Split = (PUNGS[tile],) if alike >= 3 else ()
            if alike % 3:
                first += (PAIRS[tile],)
            if chows:
                first += (CHOWS[tile],) * chows
            for rest in SPLITS[suit][(held - (alike + chows * _CHOW << shift)) * SCATTER]:
                ways.append(first + rest)
    return ways


SPLITS: Final = [scattered(partial(_split, suit), limit=40_000) for suit in range(4)]


def splits(suit: int, held: int) -> list[Split]:
    """Every way to split the packed counts of a suit: 0 to 3 for m, p, s and z."""
    return SPLITS[suit][held * SCATTER]


class SuitWaits:
    """`ranks[held]` masks the ranks that would finish a suit, a fifth copy being no bar."""

    def __init__(self, ranks: int, chows: int, most_sets: int) -> None:
        self.ones = [1 << 4 * rank for rank in range(ranks)]
        sets = [3 * one for one in self.ones] + [_CHOW * one for one in self.ones[:chows]]
        layer = {0}
        self.only_sets = {0}
        for _ in range(most_sets):
            layer = {held + another for held in layer for another in sets}
            self.only_sets |= layer
        self.ranks: Memo[int, int] = Memo(self._finishing, limit=40_000)

    def _finishing(self, held: int) -> int:
        ranks = 0
        if held % 3 == 2:
            pairs = [0]
        else:  # the pair is one that is held, or else the new tile makes it
            pairs = [2 * one for one in self.ones if held & 14 * one]
            for rank, one in enumerate(self.ones):
                if held & 15 * one and held - one in self.only_sets:
                    ranks |= 1 << rank
        for pair in pairs:
            for rank, one in enumerate(self.ones):
                if held - pair + one in self.only_sets:
                    ranks |= 1 << rank
        return ranks


@cache
def suit_waits(most_sets: int) -> list[SuitWaits]:
    """For each of m, p, s and z."""
    return [SuitWaits(9, 7, most_sets)] * 3 + [SuitWaits(7, 0, most_sets)]
