"""From text to tiles. Each dialect's reader turns words into tokens; one grammar makes the hand."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from mahjong_core.errors import HandError, ImpossibleHandError, UnreadableHandError
from mahjong_core.model.hand import USUAL_SETS, Hand, hand_size
from mahjong_core.notation import grammar, mpsz
from mahjong_core.notation.canonical import quick_hand
from mahjong_core.notation.tokens import Token

MAX_HAND_LENGTH = 1000

Built = TypeVar("Built")
_WITH_FLOWERS = partial(grammar.hand, flowers_in_hand=True)


def parse_hand(text: str, *, suit: str | None = None, flowers_in_hand: bool | None = None) -> Hand:
    """Read a hand, such as `(123m) [1111z] 23p55789s 15f +4p`, in any dialect that we know.

    With `suit`, a hand of bare digits is taken to be in that suit. Flowers lie beside the hand,
    unless `flowers_in_hand` is true, or it is left open and only that makes a hand of the tiles.
    """
    if suit not in (None, "m", "p", "s"):
        raise UnreadableHandError(f"the suit of bare digits is m, p or s, not {suit!r}")
    if flowers_in_hand:
        return _parse(text, suit, _WITH_FLOWERS)
    if isinstance(text, str) and (hand := quick_hand(text)) is not None:
        return hand
    try:
        return _parse(text, suit, grammar.hand)
    except ImpossibleHandError:
        if flowers_in_hand is None and (hand := _whole_with_flowers(text, suit)):
            return hand
        raise


def _whole_with_flowers(text: str, suit: str | None) -> Hand | None:
    """The hand, if with its flowers and all of each meld it is one that such a game can have."""
    try:
        hand = _parse(text, suit, _WITH_FLOWERS)
    except HandError:
        return None
    has_the_size = hand_size(USUAL_SETS) - hand.size in (0, 1)
    are_exposures = all(group.melded and group.kind != "chow" for group in hand.declared)
    return hand if has_the_size and are_exposures else None


def parse_pieces(
    text: str, *, suit: str | None = None, flowers_in_hand: bool = False
) -> grammar.Pieces[grammar.Bracket]:
    """Read what may not be a hand yet, such as `一二三万 456筒`: no count or meld is checked."""
    build = partial(grammar.pieces, flowers_in_hand=flowers_in_hand, declare=grammar.Bracket)
    return _parse(text, suit, build)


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
