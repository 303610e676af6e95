"""Notations that we know and refuse, because they clash with ours. Each message shows ours."""

from __future__ import annotations

import re

from mahjong_core.errors import AmbiguousHandError, quote
from mahjong_core.notation.tokens import Reader, Token, reads, unreadable

_CIRCLED = re.compile("[①-⑨❶-❾➀-➈]+")


def refuse_print(text: str) -> None:
    """Japanese print is looked for first, since its other digits would only seem to lack suits."""
    if circled := _CIRCLED.search(text):
        problem = (
            "circled digits are Japanese print, where the shape of a digit is its suit;"
            " write 123m 123p 123s"
        )
        raise AmbiguousHandError(problem, text, circled.span())


def _refusing(pattern: str, problem: str) -> Reader:
    def refuse(word: re.Match[str]) -> Token:
        raise unreadable(word, f"cannot read {quote(word[0])}: {word.expand(problem)}")

    return reads(pattern)(refuse)


# These come before the readers that would take their first characters for something else.
LOOKALIKES = (
    _refusing(
        r"\([pks]([0-9])([mpsz])[0-9]?\)",
        r"write out a meld's tiles, as (\1\1\1\2), (\1\1\1\1\2) or, concealed, [\1\1\1\1\2]",
    ),
    _refusing(r"([0-9]+)[hH]", r"h may be honours or flowers; write \1z or \1f"),
    _refusing(
        # The end of [WWW1] or [FFF2] is no code: it is GB's, an honour and then who gave it.
        r"(?!(?<=WW|FF)[WF][0-9]\s*\])[WBTFJH][0-9](?![^\s,()\[\]+])",
        "Botzone's codes are read only when every tile is one; otherwise digits come first, as 1m",
    ),
)
# Comes before the honour letters, which would take the W of Wh for West.
joined_dragon = _refusing(
    r"(?a)(?i:white|green|red|wh|[wgr]d)|G(?![0-9])|R(?![Rr]*[0-9mps])",
    "an English dragon is a word of its own, as R R R, G G or Wh Wh; a red five is 0m, 0p or 0s",
)
LEFTOVERS = (
    _refusing("🀫", "a tile's back does not say which it is; a concealed kong is [1111z]"),
    _refusing(r"J+[0-9]+[mpszfa]", "a space goes between a joker and a digit, as J 1m"),
    _refusing(r"[A-Za-z][0-9]+", "digits come before their suit, as 123m 456p 789s"),
    _refusing(r"d[rgwb]|w[eswn]", "honours are 1z to 7z, or the capitals E S W N P F C"),
    _refusing(r"[eswnpfc]", "a suit follows digits, and honours are the capitals E S W N P F C"),
    _refusing(r"[rR]", "a red five is 0m, 0p or 0s, and the red dragon is R or 7z"),
    _refusing(r"g", "the green dragon is G or 6z"),
    _refusing(r"[\"']", 'quotes belong to one flat list of tiles, as ["1m", "5pr", "E"]'),
)
