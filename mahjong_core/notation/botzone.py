"""Botzone's codes: `W1 B2 T3 F4 J1 H8`. Their letters clash with ours, so they never mix."""

from __future__ import annotations

import re

from mahjong_core.errors import AmbiguousHandError, quote
from mahjong_core.notation.tokens import Token, reads, run, unreadable

# Each letter's suit, and our rank for each of its own from 1 up.
_CODES = {
    "W": ("m", "123456789"),
    "B": ("p", "123456789"),
    "T": ("s", "123456789"),
    "F": ("z", "1234"),
    "J": ("z", "765"),
    "H": ("f", "56781234"),  # the seasons come first
}
_CODE = "([WBTFJH])([0-9])"
_WHOLE = re.compile(rf"(?:{_CODE}|[()\[\]+,\s])+")


def is_used(text: str) -> bool:
    return bool(_WHOLE.fullmatch(text))


@reads(_CODE)
def code(word: re.Match[str]) -> Token:
    (suit, ranks), number = _CODES[word[1]], int(word[2])
    if not re.search("[WTFJH]", word.string):
        problem = f"B is dots in Botzone and bamboo in English; write {number}p or {number}s"
        raise AmbiguousHandError(problem, word.string, word.span())
    if not 1 <= number <= len(ranks):
        known = f"{word[1]}1 to {word[1]}{len(ranks)}"
        raise unreadable(word, f"{quote(word[0])} is not a tile; Botzone has {known}")
    return run(word, ranks[number - 1], suit)
