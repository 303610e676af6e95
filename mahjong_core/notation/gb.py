"""The GB form: `[123m,1]` for a called meld, and a suffix such as `|ES1000|ae`."""

from __future__ import annotations

import re
from typing import Any

from mahjong_core.errors import AmbiguousHandError, UnreadableHandError, quote
from mahjong_core.notation.tokens import Token, reads, run, unreadable
from mahjong_core.tiles import WINDS

_FLOWERS = "abcdefgh"
_SUFFIX = re.compile(r"\|\s*+([^|]*?)\s*+(?:\|\s*+(.*?)\s*+)?\Z", re.DOTALL)


@reads(r"([0-9])\s*\]")
def claim(word: re.Match[str]) -> Token:
    return Token("]", (), word.span(), int(word[1]))


def read_suffix(text: str, start: int) -> tuple[dict[str, Any], list[Token]]:
    """What follows the first `|`: what `Situation.joined` takes, and the flowers."""
    suffix = _SUFFIX.match(text, start)
    assert suffix  # anything may follow the bar, and is judged below
    return _situation(suffix), _flowers(suffix) if suffix[2] else []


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


def _flowers(suffix: re.Match[str]) -> list[Token]:
    # Of the bare counts, only none and all say which flowers they are.
    letters = {"0": "", "8": _FLOWERS}.get(suffix[2], suffix[2])
    if re.fullmatch("[1-7]", letters):
        problem = (
            "a count does not say which flowers, and some rules score one's own; write their"
            f" letters, as |{_FLOWERS[: int(letters)]} (a-d are flowers, e-h seasons)"
        )
        raise AmbiguousHandError(problem, suffix.string, suffix.span(2))
    if letters.strip(_FLOWERS):
        problem = f"flowers after the second | are the letters a to h, not {quote(letters)}"
        raise UnreadableHandError(problem, suffix.string, suffix.span(2))
    ranks = [str(_FLOWERS.index(letter) + 1) for letter in letters]
    return [run(suffix, ranks, "f")._replace(span=suffix.span(2))] if ranks else []
