"""The tiles that a game is played with."""

from __future__ import annotations

from dataclasses import dataclass

from mahjong_core.model.tiles import ALL, DRAGONS, HONOURS, KINDS, SUITS, WIND_TILES, members, spell

# An indicator points at the next tile of its own family, and the last at the first.
_FAMILIES = (*SUITS, WIND_TILES, DRAGONS)


@dataclass(frozen=True)
class TileSet:
    """`kinds` masks the playing tiles, four of each. `red_fives` lists each red copy."""

    kinds: int = ALL
    red_fives: tuple[int, ...] = ()

    def successors(self) -> list[int]:
        """For each kind, the next one in this set: with no 2m to 8m, 9m follows 1m."""
        following = list(range(KINDS))
        for family in _FAMILIES:
            kinds = members(family & self.kinds)
            for kind, after in zip(kinds, kinds[1:] + kinds[:1], strict=True):
                following[kind] = after
        return following

    def __str__(self) -> str:
        parts = [spell(members(suit & self.kinds)) for suit in (*SUITS, HONOURS)]
        return " ".join([part for part in parts if part])
