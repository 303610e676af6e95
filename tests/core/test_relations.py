from itertools import combinations, combinations_with_replacement

import pytest

from mahjong_core.engine.facts import ROSTER_WIDTH, FactSheet
from mahjong_core.engine.relations import RosterReader, relate
from mahjong_core.groups import CHOWS
from mahjong_core.tiles import EAST, KINDS, mask_of

SPELLINGS = {
    "chow": ["123a", "123a 123a", "123a 456b 789c", "123a 123a + 123a 123a", "123a 234a 234a"],
    "pung": ["111a", "111a 111b", "111a 222b 333c", "111a 222a 333a 444a"],
}
ROSTERS = {
    "chow": lambda size: combinations_with_replacement(CHOWS, size),
    "pung": lambda size: combinations(range(EAST), size),
}


def by_brute_force(relation, tiles):
    for chosen in combinations(range(len(tiles)), relation.size):
        sets = tuple(tiles[index] for index in chosen)
        if sets in relation.members:
            place = mask_of(chosen) << KINDS if relation.roster == "chow" else mask_of(sets)
            yield 1 << relation.field.shift + relation.places.index(place)


@pytest.mark.parametrize("kind", SPELLINGS)
def test_related_sets_equal_a_brute_force_search(kind):
    sheet = FactSheet()
    relations = [relate(sheet, [spelling], 4) for spelling in SPELLINGS[kind]]
    reader, shift = RosterReader(sheet, kind, 4), sheet.rosters[kind].shift
    for size in range(5):
        for tiles in ROSTERS[kind](size):
            roster = sum(1 << shift + ROSTER_WIDTH[kind] * tile for tile in tiles)
            expected = sum(bit for one in relations for bit in by_brute_force(one, tiles))
            assert reader.read(roster) == expected, tiles
