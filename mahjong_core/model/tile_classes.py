"""Classes of tiles as a rule file names them, such as `winds` or `23468s 6z`, as bit masks."""

from __future__ import annotations

import re
from typing import Final

from mahjong_core.errors import RulesError, unknown
from mahjong_core.model.tiles import (
    ALL,
    ANIMALS,
    DRAGONS,
    EAST,
    FACES,
    FIRST_BONUS,
    FLOWERS,
    HONOURS,
    JOKERS_ASIDE,
    MAJORS,
    SEASONS,
    SUITS,
    TERMINALS,
    TILES,
    WIND_TILES,
    mask_of,
)

# Stand-ins for the tiles that depend on where one sits; `as_seated` fills them in.
_SEAT_WIND: Final = 1 << 58
_ROUND_WIND: Final = 1 << 59
_OWN_FLOWER: Final = 1 << 60
_OWN_SEASON: Final = 1 << 61
SEATED: Final = _SEAT_WIND | _ROUND_WIND | _OWN_FLOWER | _OWN_SEASON

_NAMED: Final = {
    "characters": SUITS[0],
    "dots": SUITS[1],
    "bamboo": SUITS[2],
    "suited": ALL & ~HONOURS,
    "winds": WIND_TILES,
    "dragons": DRAGONS,
    "honours": HONOURS,
    "terminals": TERMINALS,
    "majors": MAJORS,
    "simples": ALL & ~MAJORS,
    "flowers": FLOWERS,
    "seasons": SEASONS,
    "animals": ANIMALS,
    "faces": FACES,
    "9a": JOKERS_ASIDE,
    "seat-wind": _SEAT_WIND,
    "round-wind": _ROUND_WIND,
    "own-flower": _OWN_FLOWER,
    "own-season": _OWN_SEASON,
}


def tile_class(text: str) -> int:
    """The union of names (`winds`), tiles (`23468s`) and ranks in any suit (`789`)."""
    mask = 0
    for word in text.split():
        if word in _NAMED:
            mask |= _NAMED[word]
        elif re.fullmatch(r"[1-9]+", word):
            mask |= mask_of(TILES[rank + suit] for rank in word for suit in "mps")
        elif re.fullmatch(r"([1-9]+[mps]|[1-7]+z|[1-8]+[fa])+", word):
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
