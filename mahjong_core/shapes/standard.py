"""The usual shape: so many sets and a pair."""

from __future__ import annotations

from mahjong_core.model.groups import PAIRS, SETS
from mahjong_core.model.holding import Holding
from mahjong_core.shapes.shape import NO_WAY, Shape
from mahjong_core.shapes.suits import SPLITS, Split, SuitWaits, splits, suit_waits

_CHARACTERS, _DOTS, _BAMBOO, _HONOURS = SPLITS


def sets_and_pair(holding: Holding) -> list[Split]:
    m, p, s, z = holding.suits
    ways = []
    for characters in _CHARACTERS[m]:
        for dots in _DOTS[p]:
            for bamboo in _BAMBOO[s]:
                for honours in _HONOURS[z]:
                    ways.append(characters + dots + bamboo + honours)
    # A pair in each of the four suits also leaves no tile over.
    return ways if ways and 3 * len(ways[0]) == holding.size + 1 else NO_WAY


def sets_and_pair_waits(holding: Holding, tables: list[SuitWaits]) -> int:
    """Either one suit is unfinished and must take the tile, or two suits each hold a pair."""
    waits = pairs = 0
    unfinished = -1
    for suit, held in enumerate(holding.suits):
        if held % 3 == 1 or not splits(suit, held):
            if unfinished >= 0:
                return 0
            unfinished = suit
        elif held % 3:
            pairs += 1
    if unfinished >= 0:
        held = holding.suits[unfinished]
        return tables[unfinished].ranks[held] << 9 * unfinished if held % 3 == pairs + 1 else 0
    if pairs == 2:
        for suit, held in enumerate(holding.suits):
            if held % 3:
                waits |= tables[suit].ranks[held] << 9 * suit
    return waits


def standard(sets: int) -> Shape:
    """So many sets and a pair."""
    tables = suit_waits(sets)
    return Shape(
        sets_and_pair,
        lambda: [[(SETS, sets), (PAIRS, 1)]],
        lambda holding: sets_and_pair_waits(holding, tables),
    )
