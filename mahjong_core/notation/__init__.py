"""From text to tiles. Each dialect's reader turns words into tokens; one grammar makes the hand."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from mahjong_core.errors import HandError, UnreadableHandError
from mahjong_core.model.hand import Hand
from mahjong_core.notation import grammar, mpsz
from mahjong_core.notation.tokens import Token

MAX_HAND_LENGTH = 1000

Built = TypeVar("Built")


def parse_hand(text: str, *, suit: str | None = None) -> Hand:
    """Read a hand, such as `(123m) [1111z] 23p55789s 15f +4p`, in any dialect that we know.

    With `suit`, a hand of bare digits is taken to be in that suit.
    """
    if suit not in (None, "m", "p", "s"):
        raise UnreadableHandError(f"the suit of bare digits is m, p or s, not {suit!r}")
    return _parse(text, suit, grammar.hand)


def parse_tiles(text: str) -> tuple[int, ...]:
    """Read plain tiles, such as indicators or discards, in the order written."""
    return _parse(text, None, grammar.tiles)


def _parse(
    text: str, suit: str | None, build: Callable[[list[Token], dict[str, Any] | None], Built]
) -> Built:
    if not isinstance(text, str):
        raise UnreadableHandError(f"tiles are written as text, not as {type(text).__name__}")
    if len(text) > MAX_HAND_LENGTH:
        raise UnreadableHandError(
            f"{len(text):,} characters; tiles take {MAX_HAND_LENGTH:,} at most"
        )
    try:
        return build(mpsz.plain(text), None)
    except HandError:
        pass  # another dialect, or a fault whose place the full reading will find
    from mahjong_core.notation import dialects  # plain hands do not pay for its patterns

    try:
        return build(*dialects.read(text, suit))
    except HandError as error:
        error.text = text
        raise
