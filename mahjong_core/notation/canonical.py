"""A short cut for hands in our own spelling, as nearly all of a large file's hands are.

It takes only what the grammar takes, to mean the same, and leaves every fault for that to word.
"""

from __future__ import annotations

import re
from typing import Any, Final

from mahjong_core.errors import HandError
from mahjong_core.model.hand import Hand
from mahjong_core.model.holding import Holding
from mahjong_core.model.meld import Meld
from mahjong_core.model.memo import Memo
from mahjong_core.model.tiles import ALL, FIRST_RED, FLOWER, KIND, KINDS, NAMES, TILES, in_order

_LONGEST: Final = 80
_IN_ORDER: Final = in_order([tile for tile, kind in enumerate(KIND) if kind < KINDS])
_WINNING: Final = {NAMES[tile]: tile for tile in _IN_ORDER}

# One sum counts the tiles in both of a hand's ways: the holding has four bits for each kind, and
# above that `Hand.counts` has a byte for each.
_COUNTS_AT: Final = 4 * 36
_SUIT: Final = (1 << 36) - 1
_IN_MELD: Final = {tile: 1 << _COUNTS_AT + 8 * KIND[tile] for tile in _IN_ORDER}
_LOOSE: Final = {tile: counted + (1 << 4 * KIND[tile]) for tile, counted in _IN_MELD.items()}
# With three more of each kind, a fifth copy makes eight.
_THREE_OF_EACH: Final = int.from_bytes(b"\x03" * KINDS) << _COUNTS_AT
_EIGHT_OR_MORE: Final = int.from_bytes(b"\xf8" * KINDS) << _COUNTS_AT

# By each character that may come next: the steps after it, and what it adds to the sum, to the
# mask of tiles and to the tiles themselves.
_Steps = dict[str, tuple[Any, int, int, tuple[int, ...]]]


def _steps_backwards() -> _Steps:
    """For reading concealed tiles from their end, where a suit comes before its digits.

    There is no step for a tile that is out of order.
    """
    letters: _Steps = {}
    for suit in "mpsz":
        lower_suits = {**letters, " ": (letters.copy(), 0, 0, ())}
        digits: _Steps = {}
        for tile in _IN_ORDER:
            if NAMES[tile][1] == suit:
                after = lower_suits.copy()
                digits[NAMES[tile][0]] = after, _LOOSE[tile], 1 << tile | 1 << KIND[tile], (tile,)
                after |= digits
        letters[suit] = digits, 0, 0, ()
    return letters


def _meld(word: str) -> tuple[Meld, int, tuple[int, ...]]:
    """The meld, what it adds to the sum, and its red fives."""
    # Two zeros around a pair may mean the face-down tiles of a kong.
    if not re.fullmatch(
        r"\((?!0..0)[0-9]{3,4}[mpsz]\)|\[(?!0..0)[0-9]{4}[mps]\]|\[[1-7]{4}z\]", word
    ):
        raise KeyError(word)
    meld = Meld([TILES[rank + word[-2]] for rank in word[1:-2]], exposed=word[0] == "(")
    if meld.text != word:
        raise KeyError(word)
    reds = tuple([tile for tile in meld.tiles if tile >= FIRST_RED])
    return meld, sum([_IN_MELD[tile] for tile in meld.tiles]), reds


def _flowers(word: str) -> int:
    if not re.fullmatch("(?!f)1?2?3?4?5?6?7?8?f", word):
        raise KeyError(word)
    return sum([1 << TILES[f"{rank}f"] for rank in word[:-1]])


_FROM_THE_END: Final = _steps_backwards()
_MELDS: Final = Memo(_meld)
_FLOWERS: Final = Memo(_flowers)


def quick_hand(text: str) -> Hand | None:
    """None for a hand that is written in another way, or that has a fault."""
    try:
        return _read(text) if len(text) <= _LONGEST else None
    except (LookupError, HandError):
        return None


def _read(text: str) -> Hand | None:
    """It fills in the hand itself, because the constructor would sort and count all over again."""
    hand = Hand.__new__(Hand)
    word, plus, marked = text.partition(" +")
    total = kinds = hand.bonus = 0
    hand.melds = hand.declared = hand.reds = ()
    while word[0] in "([":
        first, _, word = word.partition(" ")
        meld, counted, reds = _MELDS[first]
        hand.melds += (meld,)
        hand.declared += (meld.group,)
        hand.reds += reds
        total += counted
    if word[-1] == "f":
        word, _, last = word.rpartition(" ")
        hand.bonus = _FLOWERS[last]

    steps = _FROM_THE_END
    concealed: tuple[int, ...] = ()
    for character in word[::-1]:
        steps, counted, bits, tile = steps[character]
        total += counted
        kinds |= bits
        concealed = tile + concealed
    if word[0] in " mpsz":
        return None
    hand.spelt = "" if " " in word else text

    loose = concealed
    if plus:
        winning = hand.winning = _WINNING[marked]
        kind = hand.winning_kind = KIND[winning]
        total += _LOOSE[winning]
        kinds |= 1 << winning | 1 << kind
        loose += (winning,)
    elif len(loose) % 3 == 2:
        hand.winning, hand.winning_kind = loose[-1], KIND[loose[-1]]
        concealed, hand.spelt = loose[:-1], ""
    else:
        hand.winning, hand.winning_kind = None, -1
    size = len(loose)
    if size % 3 != (1 if hand.winning is None else 2) or total + _THREE_OF_EACH & _EIGHT_OR_MORE:
        return None
    if kinds > ALL:
        kinds &= ALL
        hand.reds = tuple([tile for tile in loose if tile >= FIRST_RED]) + hand.reds

    suits = [total & _SUIT, total >> 36 & _SUIT, total >> 72 & _SUIT, total >> 108 & _SUIT]
    hand.holding = Holding(suits, kinds, size, hand.declared)
    hand.counts = (total >> _COUNTS_AT).to_bytes(FLOWER + 1, "little")
    hand.concealed, hand.size = concealed, size + 3 * len(hand.melds)
    hand.is_plain, hand.jokers, hand.stated = True, 0, None
    hand.doubtful_flowers = hand.flowers_by_count = hand.flowers_in_hand = False
    return hand
