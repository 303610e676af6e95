"""Related sets, found through a tree, equal those that a plain search finds."""

import random
from itertools import combinations

import pytest

from mahjong_core import load_ruleset, score
from mahjong_core.engine.program import CHOW_PLACES, FIRST_SET, SET_LIST_WIDTH, place_by_tile
from mahjong_core.model.tiles import mask_of

SPELLINGS = {
    ("chow",): ["123a", "123a 123a", "123a 456b 789c", "123a 123a + 123a 123a", "123a 234a 234a"],
    ("pung",): ["111a", "111a 111b", "111a 222b 333c", "111a 222a 333a 444a"],
    ("pair",): ["11a 22a", "11a 11a", "11a 11b 11c"],
    ("chow", "pair"): ["123a 11a", "123a 234a 22b", "123a 123a + 11a"],
    ("pung", "pair"): ["111a 111b 11c", "111a 22a"],
    ("chow", "pung", "pair"): ["123a 111b 11c", "123a 234a 111b 22b"],
}


def rules_with(tmp_path, spellings):
    patterns = "".join(
        f"  p{n}: {{value: 1, when: {{sets: {one}}}}}\n" for n, one in enumerate(spellings)
    )
    path = tmp_path / "related.yaml"
    path.write_text(
        "unit: points\nunits: {points: {}}\nshapes: {standard: {}, seven-pairs: {}}\n"
        f"patterns:\n{patterns}"
    )
    return load_ruleset(path)


def by_brute_force(relation, sets):
    members = set(relation.members)
    places = set()
    for chosen in combinations(range(len(sets)), relation.size):
        member = tuple(sets[index] for index in chosen)
        if member in members:
            chows = mask_of(index for index in chosen if sets[index] < FIRST_SET["pung"])
            places.add(chows << CHOW_PLACES | place_by_tile(member))
    return sum(1 << relation.field.shift + relation.places.index(place) for place in places)


def dealt(rng, kinds):
    """Sets of nearby ranks, as (kind, tile), so that many are related."""
    low = rng.randrange(5)
    tiles = [9 * suit + low + step for suit in range(3) for step in range(3)]
    if rng.random() < 0.2:
        tiles = [9 * suit + rank for suit in range(3) for rank in (0, 3, 6)]
    sets = [("pair", tile) for tile in rng.sample(tiles * 2, 7 if kinds == ("pair",) else 1)]
    pungs = rng.randrange(5) if "chow" in kinds and "pung" in kinds else 4 * ("pung" in kinds)
    sets += [("pung", tile) for tile in rng.sample(tiles, pungs)]
    sets += [("chow", tile) for tile in rng.choices(tiles, k=4 - pungs)]
    return [(kind, tile) for kind, tile in sets if kind in kinds]


@pytest.mark.parametrize("kinds", SPELLINGS, ids="-".join)
def test_related_sets_equal_a_brute_force_search(kinds, tmp_path):
    scorer = rules_with(tmp_path, SPELLINGS[kinds]).scorer
    program, rng, related = scorer.program, random.Random(14), 0
    for _ in range(1500):
        sets = dealt(rng, kinds)
        listed = sum(1 << program.set_lists[k].shift + SET_LIST_WIDTH[k] * t for k, t in sets)
        numbers = sorted(FIRST_SET[kind] + tile for kind, tile in sets)
        expected = sum(by_brute_force(one, numbers) for one in program.relations)
        assert scorer.related(listed) - listed == expected, sets
        related += expected != 0
    assert related > 50


@pytest.mark.parametrize(
    ("spelling", "hand", "groups"),
    [
        ("111a 111b 11c", "(444m) 444p123789s4s +4s", ["(444m)", "444p", "44s"]),
        ("111a 111b 11c", "(444m) 444p123789s5s +5s", None),
        ("111a 111b 11c", "(444m) 444p123444s1z +1z", None),
        ("123a 789a 55b", "123789m5p222333z +5p", ["123m", "789m", "55p"]),
        ("123a 789a 55b", "1235789m222333z +5m", None),
        ("11a 22a 33a", "334455m1199p11s7z +7z", ["33m", "44m", "55m"]),
    ],
)
def test_sets_can_name_the_pair(tmp_path, spelling, hand, groups):
    result = score(hand, rules_with(tmp_path, [spelling]))
    shown = [[str(result.arrangement[at]) for at in line.groups[0]] for line in result.patterns]
    assert shown == ([groups] if groups else [])
