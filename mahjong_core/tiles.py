"""Tiles as small integers, and sets of tiles as bit masks.

0-8 are characters, 9-17 dots, 18-26 bamboo, 27-30 winds, 31-33 dragons, 34-41 flowers and
seasons, 42-44 the red fives. A tile's *kind* is the tile itself, with a red five made plain.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Final

from mahjong_core.errors import RulesError, unknown

WINDS: Final = "ESWN"
WIND_NAMES: Final = {"E": "East", "S": "South", "W": "West", "N": "North"}
EAST: Final = 27
KINDS: Final = 34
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


def indicated(kind: int) -> int:
    """The dora that an indicator points at: the next tile, wrapping within its family."""
    first, size = (kind // 9 * 9, 9) if kind < 27 else (27, 4) if kind < 31 else (31, 3)
    return first + (kind - first + 1) % size


# Stand-ins for the tiles that depend on where one sits; `as_seated` fills them in.
_SEAT_WIND: Final = 1 << 45
_ROUND_WIND: Final = 1 << 46
_OWN_FLOWER: Final = 1 << 47
_OWN_SEASON: Final = 1 << 48
SEATED: Final = _SEAT_WIND | _ROUND_WIND | _OWN_FLOWER | _OWN_SEASON

ALL: Final = (1 << KINDS) - 1
SUITS: Final = (0x1FF, 0x1FF << 9, 0x1FF << 18)
HONOURS: Final = 0x7F << EAST
TERMINALS: Final = mask_of((0, 8, 9, 17, 18, 26))
MAJORS: Final = TERMINALS | HONOURS
_NAMED: Final = {
    "characters": SUITS[0],
    "dots": SUITS[1],
    "bamboo": SUITS[2],
    "suited": ALL & ~HONOURS,
    "winds": 0xF << EAST,
    "dragons": 0x7 << 31,
    "honours": HONOURS,
    "terminals": TERMINALS,
    "majors": MAJORS,
    "simples": ALL & ~MAJORS,
    "flowers": 0xF << FIRST_BONUS,
    "seasons": 0xF0 << FIRST_BONUS,
    "seat-wind": _SEAT_WIND,
    "round-wind": _ROUND_WIND,
    "own-flower": _OWN_FLOWER,
    "own-season": _OWN_SEASON,
}


def tile_set(text: str) -> int:
    """The union of names (`winds`), tiles (`23468s`) and ranks in any suit (`789`)."""
    mask = 0
    for word in text.split():
        if word in _NAMED:
            mask |= _NAMED[word]
        elif re.fullmatch(r"[1-9]+", word):
            mask |= mask_of(TILES[rank + suit] for rank in word for suit in "mps")
        elif re.fullmatch(r"([1-9]+[mps]|[1-7]+z|[1-8]+f)+", word):
            runs = re.findall(r"(\d+)(\D)", word)
            mask |= mask_of(TILES[rank + suit] for ranks, suit in runs for rank in ranks)
        else:
            raise RulesError(unknown("set of tiles", word, _NAMED))
    if not mask:
        raise RulesError("a set of tiles cannot be empty")
    return mask


def as_seated(mask: int, seat: int, round_wind: int) -> int:
    """A set of tiles for one seat in one round, each 0 (East) to 3 (North)."""
    if mask & _SEAT_WIND:
        mask |= 1 << EAST + seat
    if mask & _ROUND_WIND:
        mask |= 1 << EAST + round_wind
    if mask & _OWN_FLOWER:
        mask |= 1 << FIRST_BONUS + seat
    if mask & _OWN_SEASON:
        mask |= 1 << FIRST_BONUS + 4 + seat
    return mask & ~SEATED


# Unicode has its own order: winds, dragons from red, characters, bamboo, dots, bonus tiles.
GLYPHS: Final = "🀇🀈🀉🀊🀋🀌🀍🀎🀏🀙🀚🀛🀜🀝🀞🀟🀠🀡🀐🀑🀒🀓🀔🀕🀖🀗🀘🀀🀁🀂🀃🀆🀅🀄🀢🀣🀤🀥🀦🀧🀨🀩"


def glyphs(tiles: Iterable[int]) -> str:
    """Tiles as Unicode characters, which have no red five. The red dragon is asked for as text."""
    return "".join([GLYPHS[KIND[tile]] for tile in tiles]).replace("🀄", "🀄\ufe0e")
