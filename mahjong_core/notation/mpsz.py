"""Digits followed by a suit letter: `123m406p77z`."""

from __future__ import annotations

import re

from mahjong_core.errors import UnreadableHandError, quote
from mahjong_core.notation.tokens import Token
from mahjong_core.tiles import TILES

_WORD = re.compile(r"([0-9]+)([a-z]?)|([()\[\]+])|([^\s,])")


def read(text: str, bare_suit: str | None) -> list[Token]:
    tokens = []
    for word in _WORD.finditer(text):
        digits, suit, mark, stray = word.groups()
        if stray:
            raise UnreadableHandError(f"cannot read {quote(stray)}", text, word.span())
        if mark:
            tokens.append(Token(mark, [], word.span()))
            continue
        suit = suit or bare_suit
        if not suit:
            raise UnreadableHandError(f"{quote(digits)} has no suit letter", text, word.span())
        try:
            tokens.append(Token("", [TILES[digit + suit] for digit in digits], word.span()))
        except KeyError as missing:
            raise UnreadableHandError(f"{missing} is not a tile", text, word.span()) from None
    return tokens
