"""Which readers a text needs. Every step keeps its length, so that a span fits it as typed."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from typing import Any

from mahjong_core.model.memo import Memo
from mahjong_core.notation import botzone, characters, english, foreign, gb, mpsz
from mahjong_core.notation.tokens import Reader, Token, marks, scan

# Dialects that cannot be mistaken for each other, and so may share a hand.
_MIXED = (
    *foreign.LOOKALIKES,
    marks,
    english.honour,
    foreign.joined_dragon,
    mpsz.red_five,
    mpsz.digits,
    mpsz.honour,
    mpsz.jokers,
    gb.claim,
    characters.glyph,
    characters.suited,
    characters.named,
    characters.joker,
    mpsz.no_suit,
    characters.no_suit,
    *foreign.LEFTOVERS,
)

_PUNCTUATION = dict(zip("【】〔〕、“”‘’", "[][],\"\"''", strict=True))
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060"
_QUOTED = re.compile(r"""\s*(["'])[^"']*\1\s*\Z""")
_MJAI_LIST = re.compile(r"""\s*\[(?:\s*+(["'])[^"'\[\]|]*+\1\s*+,?)+\s*\](?=\s*(?:[+|]|\Z))""")


def read(typed: str, bare_suit: str | None) -> tuple[list[Token], dict[str, Any] | None]:
    """The tokens of a text in any dialect, and what it states of the situation."""
    foreign.refuse_print(typed)
    text = _unwrapped(typed.translate(_NARROW))
    tiles, bar, _ = text.partition("|")
    tokens = scan(tiles, _readers(tiles, bare_suit))
    if not bar:
        return tokens, None
    stated, flowers = gb.read_suffix(text, len(tiles), tokens)
    return tokens + flowers, stated


def _readers(text: str, bare_suit: str | None) -> Sequence[Reader]:
    if bare_suit and mpsz.is_bare(text):
        return marks, mpsz.bare_digits(bare_suit)
    return (marks, botzone.code) if botzone.is_used(text) else _MIXED


def _narrow(code: int) -> str:
    """A character's ordinary form. Signs such as ² and ㊀ only look like digits, and stay."""
    char = chr(code)
    if char in _INVISIBLE:
        return " "
    plain = unicodedata.normalize("NFKC", char)
    if len(plain) > 1 or unicodedata.category(char) == "No":
        return char
    return _PUNCTUATION.get(plain, plain)


_NARROW = Memo(_narrow, limit=2000)


def _unwrapped(text: str) -> str:
    """Blanks out the punctuation of an mjai list, or the quotes that a Windows shell leaves on."""
    if listed := _MJAI_LIST.match(text):
        return re.sub(r"""["'\[\]]""", " ", listed[0]) + text[listed.end() :]
    if quoted := _QUOTED.match(text):
        return text.replace(quoted[1], " ")
    return text
