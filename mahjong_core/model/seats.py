"""The seats at the table, each named by its wind. East deals."""

from __future__ import annotations

from typing import Final
from unicodedata import normalize

from mahjong_core.errors import SituationError, quote

WINDS: Final = "ESWN"
WIND_NAMES: Final = {"E": "East", "S": "South", "W": "West", "N": "North"}
SEATS_IN_WORDS: Final = {3: "three", 4: "four"}
_WIND_SPELLINGS: Final = {
    spelling: wind
    for wind, characters in zip(WINDS, ("東东🀀", "南🀁", "西🀂", "北🀃"), strict=True)
    for spelling in (wind.lower(), WIND_NAMES[wind].lower(), *characters)
}


def read_wind(text: object, what: str = "wind") -> str:
    """`E`, `S`, `W` or `N`, from a letter, a word or a character."""
    if isinstance(text, str) and text in WIND_NAMES:
        return str(text)
    plain = normalize("NFKC", text).strip().lower() if isinstance(text, str) else ""
    wind = _WIND_SPELLINGS.get(plain.removesuffix(" wind").rstrip("风風家場场圈"))
    if wind is None:
        raise SituationError(f"{what}: {quote(text)} is not a wind; use E, S, W or N")
    return wind


def others(seat: str, seats: str = WINDS) -> list[str]:
    """The other seats, East first. Pass `rules.seats` where a table may have three."""
    return [wind for wind in seats if wind != seat]


def turns_after(first: str, seat: str) -> int:
    """Orders the seats as play reaches them from `first`, which is 0. An empty seat counts too."""
    return (WINDS.index(seat) - WINDS.index(first)) % len(WINDS)


def own_wind(seat: str, door: str, seats: str) -> int:
    """A seat's wind for scoring, from 0 (East) up, where the seat at the `door` counts as East."""
    return (seats.index(seat) - seats.index(door)) % len(seats)
