"""The tiles that a game is played with."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from mahjong_core.model.tiles import (
    ALL,
    COPIES,
    DRAGONS,
    FLOWER,
    FLOWERS,
    HONOURS,
    KINDS,
    SEASONS,
    SUITS,
    WIND_TILES,
    members,
    spell,
)

# An indicator points at the next tile of its own family, and the last at the first.
_FAMILIES = (*SUITS, WIND_TILES, DRAGONS)


@dataclass(frozen=True)
class Jokers:
    """A set's jokers: how many, the smallest group that may hold one, and whether one may be a
    fifth copy of its tile.
    """

    count: int = 0
    smallest_group: int = 1
    fifth_copy: bool = False


class TileSet(NamedTuple):
    """`kinds` masks the playing tiles, four of each. `red_fives` lists each red copy.

    Any set may have flowers and seasons; `extra_bonus` masks its other bonus tiles. With
    `flowers_in_hand` no tile is ever replaced: flowers and all four of a kong count in the hand.
    """

    kinds: int = ALL
    red_fives: tuple[int, ...] = ()
    extra_bonus: int = 0
    jokers: Jokers = Jokers()
    flowers_in_hand: bool = False

    @property
    def hand_kinds(self) -> int:
        """Masks the kinds that a group can be made of."""
        return self.kinds | 1 << FLOWER if self.flowers_in_hand else self.kinds

    def copies(self, kind: int) -> int:
        return (FLOWERS | SEASONS).bit_count() if kind == FLOWER else COPIES

    def successors(self) -> list[int]:
        """For each kind, the next one in this set: with no 2m to 8m, 9m follows 1m."""
        following = list(range(KINDS))
        for family in _FAMILIES:
            kinds = members(family & self.kinds)
            for kind, after in zip(kinds, kinds[1:] + kinds[:1], strict=True):
                following[kind] = after
        return following

    def __str__(self) -> str:
        masks = [suit & self.kinds for suit in (*SUITS, HONOURS)]
        parts = [spell(members(mask)) for mask in (*masks, self.extra_bonus) if mask]
        if self.jokers.count:
            parts.append(f"and {self.jokers.count} jokers")
        return " ".join(parts).replace("9999a", "9a")
