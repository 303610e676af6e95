"""Flowers that a pasted hand only counts, as GB's `|EE0000|2` does.

The core spells such a hand with stand-ins, `12f`, which read back as real flowers. So the scorer
page never gets them: it holds a number of unnamed flowers beside the hand, and sends both.
"""

from __future__ import annotations

from collections.abc import Sequence

from mahjong_core import Hand, Ruleset
from mahjong_core.errors import AmbiguousHandError, ImpossibleHandError
from mahjong_core.model.tiles import spell
from mahjong_core.notation import parse_pieces, parse_tiles

BONUS_TILES = parse_tiles("12345678f")


def with_stand_ins(hand: Hand, unnamed: int) -> Hand:
    """The hand with `unnamed` more flowers, marked so that rules which need names refuse it."""
    if not unnamed:
        return hand
    return Hand(
        hand.melds,
        hand.concealed,
        hand.winning,
        [*hand.bonus_tiles, *_stand_ins(hand.bonus_tiles, unnamed)],
        stated=hand.stated,
        flowers_by_count=True,
    )


def text_to_score(text: str, unnamed: int, rules: Ruleset) -> str:
    """The hand's text with `unnamed` more flowers, for rules where only their number matters."""
    if not unnamed:
        return text
    if rules.tells_flowers_apart:
        raise AmbiguousHandError(
            f"under {rules.name} it matters which flowers are held: tap each of them on the keypad"
        )
    return f"{spell(_stand_ins(parse_pieces(text).bonus, unnamed))} {text}"


def _stand_ins(named: Sequence[int], unnamed: int) -> list[int]:
    free = [tile for tile in BONUS_TILES if tile not in named]
    if unnamed > len(free):
        held = len(named) + unnamed
        raise ImpossibleHandError(f"{held} flowers and seasons; a set has {len(BONUS_TILES)}")
    return free[:unnamed]
