"""Tiles as small integers, and sets of tiles as bit masks.

0-8 are characters, 9-17 dots, 18-26 bamboo, 27-30 winds, 31-33 dragons, 34-41 flowers and
seasons, 42-44 the red fives. A tile's *kind* is the tile itself, with a red five made plain.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

EAST: Final = 27
WHITE: Final = 31
KINDS: Final = 34
COPIES: Final = 4
FIRST_BONUS: Final = 34
FIRST_RED: Final = 42

NAMES: Final = (
    *(f"{rank}{suit}" for suit in "mps" for rank in range(1, 10)),
    *(f"{rank}z" for rank in range(1, 8)),
    *(f"{rank}f" for rank in range(1, 9)),
    *("0m", "0p", "0s"),
)
TILES: Final = {name: tile for tile, name in enumerate(NAMES)}
KIND: Final = (*range(FIRST_RED), 4, 13, 22)
# A red five sorts just before the plain ones.
_ORDER: Final = tuple(2 * kind - (kind != tile) for tile, kind in enumerate(KIND))


def in_order(tiles: Iterable[int]) -> tuple[int, ...]:
    return tuple(sorted(tiles, key=_ORDER.__getitem__))


def spell(tiles: Iterable[int]) -> str:
    """Tiles in the order given, as in `340m77z`."""
    text = suit = ""
    for tile in tiles:
        name = NAMES[tile]
        text += name[0] if name[1] == suit else suit + name[0]
        suit = name[1]
    return text + suit


def mask_of(tiles: Iterable[int]) -> int:
    mask = 0
    for tile in tiles:
        mask |= 1 << tile
    return mask


def members(mask: int) -> list[int]:
    """The bits of a mask, lowest first."""
    found = []
    while mask:
        top = mask.bit_length() - 1
        found.append(top)
        mask ^= 1 << top
    found.reverse()
    return found


ALL: Final = (1 << KINDS) - 1
SUITS: Final = (0x1FF, 0x1FF << 9, 0x1FF << 18)
WIND_TILES: Final = 0xF << EAST
DRAGONS: Final = 0x7 << WHITE
HONOURS: Final = WIND_TILES | DRAGONS
FLOWERS: Final = 0xF << FIRST_BONUS
SEASONS: Final = 0xF0 << FIRST_BONUS
TERMINALS: Final = mask_of((0, 8, 9, 17, 18, 26))
MAJORS: Final = TERMINALS | HONOURS

# Unicode has its own order: winds, dragons from red, characters, bamboo, dots, bonus tiles.
GLYPHS: Final = "🀇🀈🀉🀊🀋🀌🀍🀎🀏🀙🀚🀛🀜🀝🀞🀟🀠🀡🀐🀑🀒🀓🀔🀕🀖🀗🀘🀀🀁🀂🀃🀆🀅🀄🀢🀣🀤🀥🀦🀧🀨🀩"


def glyphs(tiles: Iterable[int]) -> str:
    """Tiles as Unicode characters, which have no red five. The red dragon is asked for as text."""
    return "".join([GLYPHS[KIND[tile]] for tile in tiles]).replace("🀄", "🀄\ufe0e")
