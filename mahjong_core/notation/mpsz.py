"""Digits followed by a suit letter: `123m406p77z`, `4r6p`, `5pr`, `123M`, `123b`, and `ESWNPFC`."""

from __future__ import annotations

import re
from functools import cache

from mahjong_core.errors import AmbiguousHandError, quote
from mahjong_core.model.memo import Memo
from mahjong_core.model.tiles import JOKER
from mahjong_core.notation.tokens import Reader, Token, marks, reads, run, scan, unreadable

_HONOURS = "ESWNPFC"
_ENGLISH = {"b": "s", "c": "m", "d": "p"}


@reads(r"(?a)(?:[rR]*[0-9][0-9rR]*(?i:[mpszfabcd])|r+[mps])")
def digits(word: re.Match[str]) -> Token:
    ranks, suit = word[0][:-1].lower(), word[0][-1].lower()
    if "r5" in ranks or "5r" in ranks:
        problem = f"r beside a 5 may be one red five or two tiles; write 0{suit} for a red five"
        raise _ambiguous(word, problem)
    if re.fullmatch(r"0([1-9])\1[0]", ranks):
        kong = f"[{ranks[1] * 4}{suit}]"
        raise _ambiguous(word, f"0 is a red five, not a tile face down; a concealed kong is {kong}")
    if suit in _ENGLISH and re.search(r"(?a)[0-9r][mps]|[0-9][MPS]", word.string):
        problem = f"the suits b, c and d cannot be mixed with m, p and s, as {quote(word[0])} is"
        raise _ambiguous(word, problem)
    return run(word, ranks.replace("r", "0"), _ENGLISH.get(suit, suit))


@reads(r"(?a)([1-46-9]*)5((?i:[mps]))[rR](?![mps])")
def red_five(word: re.Match[str]) -> Token:
    """mjai's `5pr`. Among runs of digits, the r could also begin a run of another suit."""
    text, suit = word.string, word[2].lower()
    following = digits.pattern.match(text, word.end())
    if following and following[0][-1].lower() != suit and re.search("[0-9]{2}", text):
        problem = f"r may belong to 5{suit} or to the digits after it; write 0 for a red five"
        raise _ambiguous(word, problem)
    return run(word, word[1] + "0", suit)


@reads(f"[{_HONOURS}]")
def honour(word: re.Match[str]) -> Token:
    token = run(word, str(_HONOURS.index(word[0]) + 1), "z")
    return token._replace(doubtful=word[0] == "F")  # on an American card, F is a flower


@reads(r"(?:J++|j++)(?![0-9A-Za-z])|J++(?=[ESWNPFC])")
def jokers(word: re.Match[str]) -> Token:
    return Token("", (JOKER,) * len(word[0]), word.span())


@reads(r"[0-9]+")
def no_suit(word: re.Match[str]) -> Token:
    problem = f"{quote(word[0])} has no suit letter"
    if (letter := word.string[word.end() : word.end() + 1]).isalpha():
        problem += f": {quote(letter)} is none of m, p, s, z, f and a"
    raise unreadable(word, problem)


def _ambiguous(word: re.Match[str], problem: str) -> AmbiguousHandError:
    return AmbiguousHandError(problem, word.string, word.span())


def is_bare(text: str) -> bool:
    """Whether the text names no suit at all. One that names some must name them all."""
    return bool(re.fullmatch(r"[0-9()\[\]+,\s]*", text))


@cache
def bare_digits(suit: str) -> Reader:
    return reads("[0-9]+")(lambda word: run(word, word[0], suit))


# Batches are nearly all lower-case MPSZ, and their words repeat, so each is scanned only once.
_PLAIN_WORD = re.compile(r"[0-9]{1,18}[mpszfa]|J+[0-9]?|[^\s,]")
_PLAIN_TOKENS: Memo[str, Token] = Memo(
    lambda word: scan(word, (digits, marks, jokers))[0]._replace(span=(0, 0))
)


def plain(text: str) -> list[Token]:
    """The tokens of plain MPSZ, quickly. Any other text raises.

    All are in one place, so the grammar refuses whatever it could only accept by their places.
    """
    return list(map(_PLAIN_TOKENS.__getitem__, _PLAIN_WORD.findall(text)))
