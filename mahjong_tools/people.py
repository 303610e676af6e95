"""Finding which of some people a typed name means.

`folded` forgives accents, punctuation and script, so it finds Søren from `soren`. But José and
Jose may be two players, so what tells people apart is their `spelling`.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from mahjong_core.errors import MahjongError, nearest, quote
from mahjong_core.notation.names import folded


class AmbiguousNameError(MahjongError):
    """A name that fits several people equally well."""


@lru_cache(maxsize=4096)  # each player of a list is compared with all the others
def spelling(name: str) -> str:
    """A name's letters, accents and signs, without regard to case, width or extra spaces.

    Stored events hold names that differ only this much, so it must never drop more.

    >>> spelling(" JOSÉ  O’Brien")
    "josé o'brien"
    """
    visible = "".join(one for one in name if unicodedata.category(one) != "Cf").replace("’", "'")
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())


def find_name(typed: str, names: Iterable[str], *, loosely: bool = True) -> str | None:
    """The one of `names` that is meant, or None.

    The exact text wins, then the same `spelling`, then, if `loosely`, the same `folded` form, and
    last the same words in another order. Several that fit equally well raise
    `AmbiguousNameError`, which lists them.

    >>> find_name("soren", ["Søren", "Ann"])
    'Søren'
    >>> find_name("jose", ["José", "Jose"])
    'Jose'
    >>> find_name("ROUX, Emile", ["Émile Roux", "Ann"])
    'Émile Roux'
    """
    names = list(dict.fromkeys(names))
    if typed in names:
        return typed
    found = [name for name in names if spelling(name) == spelling(typed)]
    # All names without a letter or digit fold to nothing, which does not make them alike.
    if not found and loosely and (key := folded(typed)):
        found = [name for name in names if _folded(name) == key]
        found = found or [name for name in names if _words(name) == _words(typed)]
    if len(found) > 1:
        choices = " or ".join(map(quote, found))
        raise AmbiguousNameError(f"{quote(typed)} could be {choices}; which one is meant?")
    return found[0] if found else None


_folded = lru_cache(maxsize=4096)(folded)  # each row of a file is compared with all the names


@lru_cache(maxsize=4096)
def _words(name: str) -> list[str]:
    return sorted(filter(None, map(folded, spelling(name).replace(",", " ").split())))


def near_names(typed: str, names: Iterable[str]) -> list[str]:
    """The name that a mistyped one is nearest to, with any that differ from it only in accents.

    >>> near_names("emil ruox", ["Émile Roux", "Ann"])
    ['Émile Roux']
    """
    names = list(names)
    key = nearest(folded(typed), map(_folded, names))
    return [name for name in names if _folded(name) == key]


def fits_search(typed: str, name: str) -> bool:
    """Whether what is typed begins the name, or each of its words is a part of the name.

    >>> fits_search("roux emi", "Émile Roux"), fits_search("山田太", "山田 太郎")
    (True, True)
    """
    if folded(typed) and folded(name).startswith(folded(typed)):
        return True
    words = spelling(typed).split()
    return bool(words) and all(_is_part_of(word, name) for word in words)


def _is_part_of(word: str, name: str) -> bool:
    if key := folded(word):
        return any(key in folded(part) for part in name.split())
    return word in spelling(name)
