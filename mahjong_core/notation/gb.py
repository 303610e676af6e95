"""The GB form: `[123m,1]` for a called meld, and a suffix such as `|ES1000|ae`."""

from __future__ import annotations

import re
from typing import Any

from mahjong_core.errors import AmbiguousHandError, UnreadableHandError, quote
from mahjong_core.model.seats import WINDS
from mahjong_core.model.tiles import FIRST_BONUS, is_flower
from mahjong_core.notation.tokens import Token, reads, unreadable

_FLOWERS = "abcdefgh"
_SUFFIX = re.compile(r"\|\s*+([^|]*?)\s*+(?:\|\s*+(.*?)\s*+)?\Z", re.DOTALL)


@reads(r"([0-9])\s*\]")
def claim(word: re.Match[str]) -> Token:
    return Token("]", (), word.span(), int(word[1]))


def read_suffix(text: str, start: int, tokens: list[Token]) -> tuple[dict[str, Any], list[Token]]:
    """What follows the first `|`: what `Situation.joined` takes, and the flowers that it adds.

    `tokens` are those before the bar.
    """
    suffix = _SUFFIX.match(text, start)
    assert suffix  # anything may follow the bar, and is judged below
    return _situation(suffix), _flowers(suffix, tokens) if suffix[2] else []


def _situation(suffix: re.Match[str]) -> dict[str, Any]:
    winds, bits = suffix[1][:2], suffix[1][2:]
    if not re.fullmatch("[01]{4}", bits):
        problem = "after | come the round wind, the seat wind and four bits, as |ES1000"
        raise unreadable(suffix, problem)
    for at, wind in enumerate(winds, suffix.start(1)):
        if wind not in WINDS + WINDS.lower():
            problem = f"{quote(wind)} in the suffix is not a wind; use E, S, W or N"
            raise UnreadableHandError(problem, suffix.string, (at, at + 1))
    self_draw, *holds = [bit == "1" for bit in bits]
    flags = ("last-of-kind", "last-tile", "replacement" if self_draw else "robbing-kong")
    return {
        "round": winds[0].upper(),
        "seat": winds[1].upper(),
        "self_draw": self_draw,
        "flags": [flag for flag, held in zip(flags, holds, strict=True) if held],
        "denied": [flag for flag, held in zip(flags, holds, strict=True) if not held],
    }


def _flowers(suffix: re.Match[str], tokens: list[Token]) -> list[Token]:
    letters = suffix[2]
    if re.fullmatch("[0-8]", letters):
        return _counted_flowers(suffix, tokens)
    if letters.strip(_FLOWERS):
        problem = (
            "flowers after the second | are the letters a to h or a count from 0 to 8,"
            f" not {quote(letters)}"
        )
        raise UnreadableHandError(problem, suffix.string, suffix.span(2))
    tiles = tuple([FIRST_BONUS + _FLOWERS.index(letter) for letter in letters])
    return [Token("", tiles, suffix.span(2))]


def _counted_flowers(suffix: re.Match[str], tokens: list[Token]) -> list[Token]:
    """The first bonus tiles stand in for a bare count, unless the hand itself names its own."""
    count = int(suffix[2])
    named = sum(is_flower(tile) for token in tokens for tile in token.tiles)
    if count in (0, named):
        return []
    if named:
        problem = f"the suffix gives the number of flowers as {count}, but the hand shows {named}"
        raise AmbiguousHandError(problem, suffix.string, suffix.span(2))
    tiles = tuple(range(FIRST_BONUS, FIRST_BONUS + count))
    # All eight leave no doubt which they are.
    return [Token("", tiles, suffix.span(2), by_count=count < len(_FLOWERS))]
