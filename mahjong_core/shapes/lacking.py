"""How many tiles a holding lacks for each built-in shape, without a search.

Each function takes the holding and its *room*: all the tiles that the concealed part of the hand
could hold, which is four of each kind in the set, less those in the hand's own melds.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import product
from typing import Final

from mahjong_core.model.holding import Holding
from mahjong_core.model.tiles import HONOURS, MAJORS, members
from mahjong_core.shapes import special
from mahjong_core.shapes.standard import standard

Lacking = Callable[[Holding, Holding], int]
# More than any hand has: the shape cannot be made.
OUT_OF_REACH: Final = 18
_SPECIAL_SIZE: Final = 14
_MOST_SETS: Final = 5

# The *reach* of some tiles has a bit for each true statement of the form "with at most so many
# more tiles, these make so many sets and so many pairs". One more set, pair or tile is a shift by
# the distances below, which leave space for the sum of two reaches.
_SET: Final = 1
_PAIR: Final = 2 * _MOST_SETS + 1
_TILE: Final = 3 * _PAIR
_NO_GROUPS: Final = sum([1 << more * _TILE for more in range(OUT_OF_REACH)])
_IN_A_HAND: Final = sum(
    [_NO_GROUPS << sets * _SET + pair * _PAIR for sets in range(_MOST_SETS + 1) for pair in (0, 1)]
)
# Three equal chows are also three pungs, so no more than two need start at one rank.
_CHOWS: Final = range(3)
_PUNG_AND_PAIR: Final = ((0, 0), (3, _SET), (2, _PAIR))
# A reach for each number of chows that come from two ranks below, and from one rank below.
_Reaches = tuple[int, ...]
_PAST_THE_END: Final[_Reaches] = (_NO_GROUPS, *[0] * 8)


@cache
def _uses_of_a_rank(held: int, room: int, has_chows: bool) -> list[tuple[int, int, int]]:
    """For each use: the reach that it adds to, the one above that it extends, and the shift."""
    uses = []
    for ending, passing, starting in product(_CHOWS if has_chows else (0,), repeat=3):
        for alike, group in _PUNG_AND_PAIR:
            used = ending + passing + starting + alike
            if used <= room:
                shift = starting * _SET + group + max(used - held, 0) * _TILE
                uses.append((3 * ending + passing, 3 * passing + starting, shift))
    return uses


@lru_cache(maxsize=50_000)
def _with_rank_below(above: _Reaches, held: int, room: int, has_chows: bool) -> _Reaches:
    """The reaches of some ranks, from those of all but the lowest."""
    reaches = [0] * len(above)
    for own, extended, shift in _uses_of_a_rank(held, room, has_chows):
        reaches[own] |= above[extended] << shift
    return tuple([reach & _IN_A_HAND for reach in reaches])


@lru_cache(maxsize=50_000)
def _of_suit(held: int, room: int, has_chows: bool) -> _Reaches:
    if not room:
        return _PAST_THE_END
    above = _of_suit(held >> 4, room >> 4, has_chows)
    return _with_rank_below(above, held & 15, room & 15, has_chows)


@lru_cache(maxsize=50_000)
def _together(one: int, other: int) -> int:
    """The reach of two suits. Many holdings share a reach, so few of these are ever worked out."""
    reach = 0
    for cheapest in members(one & ~(one << _TILE)):
        reach |= other << cheapest
    return reach & _IN_A_HAND


def _for_sets_and_pair(holding: Holding, room: Holding, sets: int) -> int:
    m, p, s, z = holding.suits
    m_room, p_room, s_room, z_room = room.suits
    reach = _together(
        _together(_of_suit(m, m_room, True)[0], _of_suit(p, p_room, True)[0]),
        _together(_of_suit(s, s_room, True)[0], _of_suit(z, z_room, False)[0]),
    )
    return OUT_OF_REACH - (reach >> sets * _SET + _PAIR & _NO_GROUPS).bit_count()


def _standard(sets: int) -> Lacking:
    return lambda holding, room: _for_sets_and_pair(holding, room, sets - len(holding.declared))


@lru_cache(maxsize=64)
def _lowest_bits(kinds: int) -> int:
    """For each of these kinds, the lowest bit of its count in `_counts`."""
    return sum([1 << 4 * kind for kind in members(kinds)])


def _counts(holding: Holding) -> int:
    m, p, s, z = holding.suits
    return m | p << 36 | s << 72 | z << 108


def _seven_pairs(
    sets: int, distinct: bool = True, tiles: str = "", one_suit: bool = False
) -> Lacking:
    pools = special.pair_pools(tiles, one_suit)
    fewest_kinds = 7 if distinct else 4

    def lacking(holding: Holding, room: Holding) -> int:
        fewest = OUT_OF_REACH
        if holding.declared:
            return fewest
        counts = _counts(holding)
        for pool in pools:
            kinds = pool & room.kinds
            if kinds.bit_count() < fewest_kinds:
                continue
            ones = _lowest_bits(kinds)
            twos, fours = (counts >> 1 & ones).bit_count(), (counts >> 2 & ones).bit_count()
            if distinct:
                pairs = twos + fours
                singles = (holding.kinds & kinds).bit_count() - pairs
            else:
                pairs, singles = twos + 2 * fours, (counts & ones).bit_count()
            fewest = min(fewest, _SPECIAL_SIZE - 2 * pairs - min(singles, 7 - pairs))
        return fewest

    return lacking


def _thirteen_orphans(sets: int) -> Lacking:
    ones = _lowest_bits(MAJORS)
    two_or_more = ones << 1 | ones << 2

    def lacking(holding: Holding, room: Holding) -> int:
        if holding.declared or MAJORS & ~room.kinds:
            return OUT_OF_REACH
        pair = 1 if _counts(holding) & two_or_more else 0
        return _SPECIAL_SIZE - (holding.kinds & MAJORS).bit_count() - pair

    return lacking


def _knitted_straight(sets: int) -> Lacking:
    def lacking(holding: Holding, room: Holding) -> int:
        fewest, other_sets = OUT_OF_REACH, sets - 3 - len(holding.declared)
        for nine in special.KNITTED_STRAIGHTS if other_sets >= 0 else ():
            missing = (nine & ~holding.kinds).bit_count()
            if missing < fewest and not nine & ~room.kinds:
                rest = _less_one_of_each(holding, nine), _less_one_of_each(room, nine)
                fewest = min(fewest, missing + _for_sets_and_pair(*rest, other_sets))
        return fewest

    return lacking


def _less_one_of_each(holding: Holding, kinds: int) -> Holding:
    """Only its `suits` are kept up."""
    taken = kinds & holding.kinds
    suits = [
        held - _lowest_bits(taken >> 9 * suit & 0x1FF) for suit, held in enumerate(holding.suits)
    ]
    return Holding(suits, 0, 0)


def _honours_and_knitted(sets: int) -> Lacking:
    def lacking(holding: Holding, room: Holding) -> int:
        fewest = OUT_OF_REACH
        for nine in () if holding.declared else special.KNITTED_STRAIGHTS:
            kinds = (nine | HONOURS) & room.kinds
            if kinds.bit_count() >= _SPECIAL_SIZE:
                fewest = min(fewest, _SPECIAL_SIZE - (holding.kinds & kinds).bit_count())
        return fewest

    return lacking


# By the function that makes the shape. Each takes the same arguments as that function.
LACKING: Final[dict[object, Callable[..., Lacking]]] = {
    standard: _standard,
    special.seven_pairs: _seven_pairs,
    special.thirteen_orphans: _thirteen_orphans,
    special.knitted_straight: _knitted_straight,
    special.honours_and_knitted: _honours_and_knitted,
}
