"""The one grammar: melds in brackets, loose tiles, and a winning tile after `+`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from mahjong_core.errors import (
    AmbiguousHandError,
    FalseMeldError,
    ImpossibleHandError,
    UnreadableHandError,
)
from mahjong_core.model.hand import Hand
from mahjong_core.model.meld import Meld
from mahjong_core.model.tiles import COPIES, JOKER, JOKER_ASIDE, KIND, is_flower
from mahjong_core.notation.tokens import BONUS, Span, Token

_CLOSING = {"(": ")", "[": "]"}
_ONE_TILE = "+ is followed by one tile, the winning tile"
F_IS_GREEN = (
    "F was read as the green dragon, 6z. Flowers are 1f to 8f, so write four of them as 1234f"
)

# There are only a few hundred melds, and they are values.
_declared = lru_cache(maxsize=2048)(Meld)


class Bracket(NamedTuple):
    """Tiles that were written as a meld, whether or not they are one."""

    tiles: tuple[int, ...]
    exposed: bool


AnyMeld = TypeVar("AnyMeld", Meld, Bracket)


class Pieces(NamedTuple, Generic[AnyMeld]):
    """What a text holds, in the order written, before it is asked to be a hand.

    `marked` is the tile after `+`. For `doubtful` and `by_count`, see `Hand`.
    """

    melds: list[AnyMeld]
    concealed: list[int]
    marked: int | None
    bonus: list[int]
    stated: dict[str, Any] | None
    doubtful: bool
    by_count: bool
    ends_in_meld: bool


def pieces(
    tokens: list[Token],
    stated: dict[str, Any] | None,
    flowers_in_hand: bool,
    declare: Callable[[tuple[int, ...], bool], AnyMeld],
) -> Pieces[AnyMeld]:
    melds: list[AnyMeld] = []
    concealed: list[int] = []
    bonus: list[int] = []
    doubtful = by_count = False
    marked = None
    # A meld in round brackets after the loose tiles may hold the winning tile. One in square
    # brackets does not: it is a concealed kong, or GB's, where the last loose tile wins.
    ends_in_meld = False
    stream = iter(tokens)
    for token in stream:
        mark, tiles, span = token.mark, token.tiles, token.span
        if mark in _CLOSING:
            melds.append(_meld(token, stream, declare))
            ends_in_meld |= mark == "("
        elif mark == "+":
            if marked:
                raise UnreadableHandError("a hand has only one +", span=span)
            marked = _winning_tile(token, next(stream, None), flowers_in_hand)
        elif mark:
            raise UnreadableHandError(f"{mark} closes no bracket", span=span)
        elif not BONUS.isdisjoint(tiles) and not (flowers_in_hand and is_flower(tiles[0])):
            bonus += tiles
            doubtful |= token.doubtful
            by_count |= token.by_count
        elif marked and marked.span[1] == span[0]:
            raise UnreadableHandError(_ONE_TILE, span=(marked.span[0], span[1]))
        else:
            concealed += tiles
            ends_in_meld = False
    if not tokens:
        raise UnreadableHandError("the hand is empty")
    winning = marked.tiles[0] if marked else None
    return Pieces(melds, concealed, winning, bonus, stated, doubtful, by_count, ends_in_meld)


def hand(tokens: list[Token], stated: dict[str, Any] | None, flowers_in_hand: bool = False) -> Hand:
    written = pieces(tokens, stated, flowers_in_hand, _declared)
    melds, concealed, winning, bonus, _, doubtful, by_count, ends_in_meld = written
    if flowers_in_hand:
        doubtful = any(token.doubtful and not is_flower(token.tiles[0]) for token in tokens)
    in_melds = sum([len(meld.tiles) for meld in melds]) if flowers_in_hand else 0
    if winning is None and concealed and (len(concealed) + in_melds) % 3 == 2:
        if ends_in_meld:
            problem = "the last tile is in a meld, so the winning tile is unknown; mark it with +"
            last = next(token for token in reversed(tokens) if token.mark == ")")
            raise AmbiguousHandError(problem, span=last.span)
        winning = concealed.pop()
    try:
        return Hand(melds, concealed, winning, bonus, stated, doubtful, by_count, flowers_in_hand)
    except ImpossibleHandError as error:
        error.span = _copy_too_many(tokens)
        if doubtful and flowers_in_hand and error.span:
            raise ImpossibleHandError(f"{error}. {F_IS_GREEN}", span=error.span) from None
        raise


def tiles(tokens: list[Token], stated: dict[str, Any] | None) -> tuple[int, ...]:
    if stated:
        raise UnreadableHandError("a suffix after | has no place among tiles")
    found: tuple[int, ...] = ()
    for token in tokens:
        if token.mark:
            raise UnreadableHandError(f"{token.mark} has no place among tiles", span=token.span)
        found += token.tiles
    return found


def _meld(
    opening: Token, stream: Iterator[Token], declare: Callable[[tuple[int, ...], bool], AnyMeld]
) -> AnyMeld:
    inside: tuple[int, ...] = ()
    for token in stream:
        mark, claim = token.mark, token.claim
        if not mark:
            inside += token.tiles
            continue
        span = (opening.span[0], token.span[1])
        if mark != _CLOSING[opening.mark]:
            raise UnreadableHandError(f"{opening.mark} is not closed by {mark}", span=span)
        # Only four tiles in square brackets, with no number, are concealed.
        try:
            meld = declare(inside, mark == ")" or len(inside) != 4 or claim is not None)
        except FalseMeldError as error:
            error.span = span
            raise
        if claim not in (None, 1, 2, 3) and not (len(inside) == 4 and claim in (5, 6, 7)):
            problem = f"the number in a meld is 1 to 3, or 5 to 7 for an added kong, not {claim}"
            raise UnreadableHandError(problem, span=span)
        return meld
    raise UnreadableHandError(f"{opening.mark} is never closed", span=opening.span)


def _winning_tile(plus: Token, token: Token | None, flowers_in_hand: bool) -> Token:
    if token is None or len(token.tiles) != 1:
        raise UnreadableHandError(_ONE_TILE, span=(plus.span[0], (token or plus).span[1]))
    if token.tiles[0] in BONUS and not (flowers_in_hand and is_flower(token.tiles[0])):
        raise ImpossibleHandError("a bonus tile cannot be the winning tile", span=token.span)
    return token


def _copy_too_many(tokens: list[Token]) -> Span | None:
    seen: Counter[int] = Counter()
    for token in tokens:
        for tile in token.tiles:
            seen[KIND[tile]] += 1
            is_single = tile in BONUS and tile != JOKER_ASIDE
            if tile != JOKER and seen[KIND[tile]] > (1 if is_single else COPIES):
                return token.span
    return None
