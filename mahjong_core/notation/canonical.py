"""A short cut for hands in our own spelling, as nearly all of a large file's hands are.

It takes only what the grammar takes, to mean the same, and leaves every fault for that to word.
"""

from __future__ import annotations

import re
from functools import lru_cache

from mahjong_core.errors import HandError
from mahjong_core.model.hand import Hand
from mahjong_core.model.meld import Meld
from mahjong_core.model.tiles import TILES

# Two zeros around a pair are left out, since they may mean the face-down tiles of a kong.
_RANKS = r"(?!0[1-9]{2}0)[0-9]{1,18}+"
_HAND = re.compile(
    rf"((?:[(\[]{_RANKS}[mpsz][)\]] ){{0,5}})"
    rf"(?:({_RANKS})m ?)?(?:({_RANKS})p ?)?(?:({_RANKS})s ?)?(?:([1-7]{{1,18}}+)z ?)?"
    r"(?:([1-8]{1,8}+)f ?)?(?:\+([0-9][mps]|[1-7]z))?"
)


def _table(suit: str) -> bytes:
    """For `bytes.translate`, from a digit to its tile."""
    return bytes([TILES.get(f"{chr(code)}{suit}", 0) for code in range(256)])


_M, _P, _S, _Z, _F = map(_table, "mpszf")


def quick_hand(text: str) -> Hand | None:
    """None for a hand that is written in another way, or that has a fault."""
    if not (match := _HAND.fullmatch(text)):
        return None
    melds, m, p, s, z, f, marked = match.groups("")
    concealed = (
        m.encode().translate(_M)
        + p.encode().translate(_P)
        + s.encode().translate(_S)
        + z.encode().translate(_Z)
    )
    if not concealed:
        return None
    winning = TILES[marked] if marked else None
    if winning is None and len(concealed) % 3 == 2:
        concealed, winning = concealed[:-1], concealed[-1]
    try:
        return Hand(map(_meld, melds.split()), concealed, winning, f.encode().translate(_F))
    except (HandError, KeyError):
        return None


@lru_cache(maxsize=2048)
def _meld(word: str) -> Meld:
    exposed = {"()": True, "[]": False}[word[0] + word[-1]]
    return Meld([TILES[rank + word[-2]] for rank in word[1:-2]], exposed)
