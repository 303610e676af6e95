"""From text to tiles. A reader turns the text into tokens; one grammar makes the hand."""

from __future__ import annotations

from mahjong_core.errors import UnreadableHandError
from mahjong_core.hand import Hand
from mahjong_core.notation import grammar, mpsz

MAX_HAND_LENGTH = 1000


def parse_hand(text: str, *, suit: str | None = None) -> Hand:
    """Read a hand, such as `(123m) [1111z] 23p55789s 15f +4p`.

    With `suit`, a hand of bare digits is taken to be in that suit.
    """
    _check(text)
    return grammar.hand(text, mpsz.read(text, suit))


def parse_tiles(text: str) -> tuple[int, ...]:
    """Read plain tiles, such as indicators or discards, in the order written."""
    _check(text)
    return grammar.tiles(text, mpsz.read(text, None))


def _check(text: object) -> None:
    if not isinstance(text, str):
        raise UnreadableHandError(f"tiles are written as text, not as {type(text).__name__}")
    if len(text) > MAX_HAND_LENGTH:
        raise UnreadableHandError(
            f"{len(text):,} characters; tiles take {MAX_HAND_LENGTH:,} at most"
        )
