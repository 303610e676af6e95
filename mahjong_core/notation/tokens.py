"""What every reader hands to the grammar, and the loop that runs the readers."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from mahjong_core.errors import UnreadableHandError, quote
from mahjong_core.model.tiles import FIRST_BONUS, JOKER, TILES

Span = tuple[int, int]
BONUS = frozenset(range(FIRST_BONUS, JOKER))


class Token(NamedTuple):
    """A run of tiles (`mark` is empty) or one of `( ) [ ] +`, with its place in the text.

    A closing bracket has a `claim` when a number before it says how the meld was called.
    Flowers, and an F that may mean one, can be `doubtful` or given `by_count`: see `Hand`.
    """

    mark: str
    tiles: tuple[int, ...]
    span: Span
    claim: int | None = None
    doubtful: bool = False
    by_count: bool = False


Read = Callable[[re.Match[str]], Token]


class Reader(NamedTuple):
    """One kind of word: how it looks, and the token that it makes or the error that it raises."""

    pattern: re.Pattern[str]
    read: Read


def reads(pattern: str) -> Callable[[Read], Reader]:
    return lambda read: Reader(re.compile(pattern), read)


@reads(r"[()\[\]+]")
def marks(word: re.Match[str]) -> Token:
    return Token(word[0], (), word.span())


_GAP = re.compile(r"[\s,]*")
_RANKS = {
    "z": "honours are 1z to 7z",
    "f": "flowers and seasons are 1f to 8f",
    "a": "animals and faces are 1a to 9a",
}


def scan(text: str, readers: Sequence[Reader]) -> list[Token]:
    """Each word goes to the first reader that knows it. Nothing is ever skipped."""
    tokens = []
    at = 0
    while (gap := _GAP.match(text, at)) and (at := gap.end()) < len(text):
        for pattern, read in readers:
            if word := pattern.match(text, at):
                tokens.append(read(word))
                at = word.end()
                break
        else:
            raise UnreadableHandError(f"cannot read {quote(text[at])}", text, (at, at + 1))
    return tokens


def run(word: re.Match[str], ranks: Iterable[str], suit: str) -> Token:
    """The token for a word that means these ranks of one suit."""
    try:
        return Token("", tuple([TILES[rank + suit] for rank in ranks]), word.span())
    except KeyError as missing:
        raise unreadable(word, f"{missing} is not a tile; {_RANKS[suit]}") from None


def unreadable(word: re.Match[str], problem: str) -> UnreadableHandError:
    return UnreadableHandError(problem, word.string, word.span())
