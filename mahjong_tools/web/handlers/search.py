"""The rule book's search: by a name in any script, by another ruleset's name, or by definition."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from mahjong_core import Ruleset
from mahjong_core.claims.vocabulary import key_of, short_vowels, vocabulary
from mahjong_core.errors import MahjongError
from mahjong_tools.web.handlers.offered import OfferedRulesets
from mahjong_tools.web.handlers.sent import Sent

LONGEST_SEARCH = 200


def find_patterns(sent: Sent, offered: OfferedRulesets) -> dict[str, Any]:
    """The ids of the patterns that `q` finds: as a part of a name, or each word by itself."""
    text = sent.text("q")
    if len(text) > LONGEST_SEARCH:
        raise MahjongError(f"{len(text):,} characters; a search takes {LONGEST_SEARCH} at most")
    whole, words = _key(text), _keys_of_words(text)
    found = [
        id_
        for id_, known in _searched(offered.chosen(sent)).items()
        if whole in known or all(word in known for word in words)
    ]
    return {"found": found}


@lru_cache(maxsize=16)
def _searched(rules: Ruleset) -> dict[str, str]:
    """For each pattern, the keys of all its names and of the words about it, joined by spaces."""
    keys = {
        id_: [
            *map(_key, (id_, pattern.name, *pattern.names.values(), *pattern.aliases)),
            *_keys_of_words(f"{pattern.about} {pattern.section or ''}"),
        ]
        for id_, pattern in rules.patterns.items()
        if not pattern.apart
    }
    # Whatever a player may call it in a claim, which includes the names that other rules give it.
    for key, named in vocabulary(rules, "E", False, borrow=True).names.items():
        for id_ in keys.keys() & named.ids:
            keys[id_].append(short_vowels(key))
    return {id_: " ".join(known) for id_, known in keys.items()}


def _key(text: str) -> str:
    return short_vowels(key_of(text).replace(",", ""))


def _keys_of_words(text: str) -> list[str]:
    return [_key(word) for word in text.split()]
