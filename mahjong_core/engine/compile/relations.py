"""Related sets, such as a straight or a triple pung: from `123a 456a 789a` to every instance."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, permutations, product
from typing import NamedTuple

from mahjong_core.engine.compile.facts import FactSheet
from mahjong_core.engine.program import CHOW_PLACES, FIRST_SET, Relation, place_by_tile
from mahjong_core.errors import RulesError, quote
from mahjong_core.model.tiles import EAST, mask_of

MOST_CHOICES = 12_000
MOST_PLACES = 3_000
MOST_CHOICES_IN_ALL = 50_000
MOST_SPELLINGS = 50

_WORD = re.compile(
    r"(?:(?P<chow>123|234|345|456|567|678|789)|(?P<pung>([1-9])\3\3)|(?P<pair>([1-9])\5))[abc]"
)


class _Word(NamedTuple):
    kind: str
    rank: int
    letter: int


def relate(sheet: FactSheet, spellings: Sequence[str], sets: int) -> Relation:
    """The relation that any of the spellings describes, given a field on the sheet."""
    if len(spellings) > MOST_SPELLINGS:
        raise RulesError(f"`sets` lists more than the limit of {MOST_SPELLINGS} alternatives")
    ways = [_spelled(spelling, sets) for spelling in spellings]
    if len({kinds for kinds, _ in ways}) > 1:
        raise RulesError("the alternatives of `sets` must have the same number and kind of sets")
    kinds = ways[0][0]
    members = tuple(sorted({member for _, found in ways for member in found}))
    # Pungs and pairs are placed by their tiles, and chows by their order in the arrangement.
    by_tile = sorted(set(map(place_by_tile, members))) or [1]  # with no member it never holds
    by_order = [
        mask_of(one) << CHOW_PLACES for one in combinations(range(sets), kinds.count("chow"))
    ]
    places = tuple([tiles | chows for tiles in by_tile for chows in by_order])
    if len(places) > MOST_PLACES:
        raise RulesError(_too_many(spellings[0], MOST_PLACES))
    field, new = sheet.field(("sets", kinds, members), len(places))
    relation = Relation(tuple(dict.fromkeys(kinds)), len(kinds), members, field, places)
    if new:
        for kind in relation.kinds:
            sheet.list_sets(kind)
        sheet.relations.append(relation)
        if sum([len(one.members) for one in sheet.relations]) > MOST_CHOICES_IN_ALL:
            raise RulesError(
                f"all `sets` together stand for more than the limit of {MOST_CHOICES_IN_ALL:,}"
                " choices"
            )
    return relation


def _too_many(spelling: str, limit: int) -> str:
    return (
        f"{quote(spelling)} stands for more than the limit of {limit:,} choices of sets; to count"
        " unrelated sets, use `groups` with `min`"
    )


@lru_cache(maxsize=256)
def _spelled(spelling: str, sets: int) -> tuple[tuple[str, ...], set[tuple[int, ...]]]:
    """The kind of each set, and the instances. Parts joined by `+` are free of each other."""
    parts = [[_word(text) for text in part.split()] for part in spelling.split("+")]
    kinds = [word.kind for part in parts for word in part if word]
    is_readable = all(part and all(part) for part in parts)
    if not is_readable or len(kinds) - kinds.count("pair") > sets:
        raise RulesError(
            f"cannot read the sets {quote(spelling)}: write up to {sets} chows or pungs, and the"
            " pair if it matters, as `123a 234b` or `111a 111b 11c`"
        )
    limit = MOST_CHOICES if "chow" in kinds else MOST_PLACES
    found: set[tuple[int, ...]] = {()}
    for part in parts:
        instances = _instances([word for word in part if word])
        joined = {tuple(sorted(earlier + later)) for earlier, later in product(found, instances)}
        found = set(filter(_has_tiles_enough, joined))
        if len(found) > limit:
            raise RulesError(_too_many(spelling, limit))
    return tuple(sorted(kinds, key=FIRST_SET.__getitem__)), found


def _word(text: str) -> _Word | None:
    found = _WORD.fullmatch(text)
    if found is None:
        return None
    kind = next(kind for kind in FIRST_SET if found[kind])
    return _Word(kind, int(text[0]), "abc".index(text[-1]))


def _instances(words: list[_Word]) -> set[tuple[int, ...]]:
    """The words in every choice of suits, slid to every rank at which they fit."""
    lowest = min(word.rank for word in words)
    highest = max(word.rank + 2 if word.kind == "chow" else word.rank for word in words)
    return {
        tuple(
            [FIRST_SET[kind] + 9 * suits[letter] + rank + slide - 1 for kind, rank, letter in words]
        )
        for suits in permutations(range(3))
        for slide in range(1 - lowest, 9 - highest + 1)
    }


def _has_tiles_enough(member: tuple[int, ...]) -> bool:
    """A pung leaves too few copies of its tile for another pung, or for a pair."""
    alike = [number % EAST for number in member if number >= FIRST_SET["pung"]]
    pungs = [number % EAST for number in member if FIRST_SET["pung"] <= number < FIRST_SET["pair"]]
    return all(alike.count(tile) == 1 for tile in pungs)
