"""The one grammar: melds in brackets, loose tiles, and a winning tile after `+`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from mahjong_core.errors import (
    AmbiguousHandError,
    FalseMeldError,
    ImpossibleHandError,
    UnreadableHandError,
)
from mahjong_core.hand import Hand, Meld
from mahjong_core.notation.tokens import Token
from mahjong_core.tiles import FIRST_BONUS, FIRST_RED, KIND

_CLOSING = {"(": ")", "[": "]"}


def hand(text: str, tokens: list[Token]) -> Hand:
    melds: list[Meld] = []
    concealed: list[int] = []
    bonus: list[int] = []
    winning = None
    ends_in_meld = False
    stream = iter(tokens)
    for token in stream:
        if token.mark in _CLOSING:
            melds.append(_meld(text, token, stream))
            ends_in_meld = True
        elif token.mark == "+":
            if winning is not None:
                raise UnreadableHandError("a hand has only one +", text, token.span)
            winning = _winning_tile(text, token, next(stream, None))
        elif token.mark:
            raise UnreadableHandError(f"{token.mark} closes no bracket", text, token.span)
        for tile in token.tiles:
            if FIRST_BONUS <= tile < FIRST_RED:
                bonus.append(tile)
            else:
                concealed.append(tile)
                ends_in_meld = False
    if not tokens:
        raise UnreadableHandError("the hand is empty")
    if winning is None and len(concealed) % 3 == 2:
        if ends_in_meld:
            problem = "the last tile is in a meld, so the winning tile is unknown; mark it with +"
            raise AmbiguousHandError(problem, text, tokens[-1].span)
        winning = concealed.pop()
    try:
        return Hand(melds, concealed, winning, bonus)
    except ImpossibleHandError as error:
        error.text, error.span = text, _copy_too_many(tokens)
        raise


def tiles(text: str, tokens: list[Token]) -> tuple[int, ...]:
    for token in tokens:
        if token.mark:
            raise UnreadableHandError(f"{token.mark} has no place among tiles", text, token.span)
    return tuple(tile for token in tokens for tile in token.tiles)


def _meld(text: str, opening: Token, stream: Iterator[Token]) -> Meld:
    inside: list[int] = []
    for token in stream:
        if not token.mark:
            inside += token.tiles
            continue
        span = (opening.span[0], token.span[1])
        if token.mark != _CLOSING[opening.mark]:
            raise UnreadableHandError(f"{opening.mark} is not closed by {token.mark}", text, span)
        try:
            return Meld(inside, exposed=opening.mark == "(")
        except FalseMeldError as error:
            error.text, error.span = text, span
            raise
    raise UnreadableHandError(f"{opening.mark} is never closed", text, opening.span)


def _winning_tile(text: str, plus: Token, token: Token | None) -> int:
    if token is None or len(token.tiles) != 1:
        span = (plus.span[0], (token or plus).span[1])
        raise UnreadableHandError("+ is followed by one tile, the winning tile", text, span)
    if FIRST_BONUS <= token.tiles[0] < FIRST_RED:
        raise ImpossibleHandError("a bonus tile cannot be the winning tile", text, token.span)
    return token.tiles[0]


def _copy_too_many(tokens: list[Token]) -> tuple[int, int] | None:
    seen: Counter[int] = Counter()
    for token in tokens:
        for tile in token.tiles:
            seen[KIND[tile]] += 1
            if seen[KIND[tile]] > (1 if FIRST_BONUS <= tile < FIRST_RED else 4):
                return token.span
    return None
