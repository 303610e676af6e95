"""Decomposition and waits, against searches too simple to be wrong."""

from collections import Counter
from itertools import combinations, permutations

import pytest
from dealing import cases
from hypothesis import given, settings
from hypothesis import strategies as st

from mahjong_core import load_ruleset, parse_hand
from mahjong_core.model.holding import NOTHING
from mahjong_core.model.tiles import members
from mahjong_core.shapes.named import SHAPES

HONOURS = set(range(27, 34))
MAJORS = {0, 8, 9, 17, 18, 26} | HONOURS
NINES = [
    {base + first + step for first, base in enumerate(bases) for step in (0, 3, 6)}
    for bases in permutations((0, 9, 18))
]


def is_set(a, b, c):
    return a == b == c or (c < 27 and a // 9 == c // 9 and (b, c) == (a + 1, a + 2))


def brute_sets(tiles):
    if not tiles:
        return {()}
    found = set()
    for i, j in combinations(range(1, len(tiles)), 2):
        group = (tiles[0], tiles[i], tiles[j])
        if is_set(*group):
            rest = [tile for n, tile in enumerate(tiles) if n not in (0, i, j)]
            found |= {tuple(sorted((group, *way))) for way in brute_sets(rest)}
    return found


def brute_standard(tiles):
    found = set()
    for pair in {tile for tile in tiles if tiles.count(tile) >= 2}:
        rest = sorted((Counter(tiles) - Counter([pair, pair])).elements())
        found |= {tuple(sorted(((pair, pair), *way))) for way in brute_sets(rest)}
    return found


def brute_complete(tiles):
    counts, whole = Counter(tiles), len(tiles) == 14
    return {
        "standard": bool(brute_standard(tiles)),
        "seven-pairs": list(counts.values()) == [2] * 7,
        "thirteen-orphans": whole and set(tiles) == MAJORS,
        "knitted-straight": any(
            nine <= set(tiles) and brute_standard(list((counts - Counter(nine)).elements()))
            for nine in NINES
        ),
        "honours-and-knitted": len(counts) == 14 and any(set(tiles) <= n | HONOURS for n in NINES),
    }


@st.composite
def crowded(draw):
    """Sets and a pair from a few neighbouring tiles, sometimes with one tile changed."""
    first = draw(st.integers(0, 28))
    near = st.integers(first, first + 5)
    tiles = [draw(near)] * 2
    for _ in range(draw(st.integers(0, 5))):
        low = draw(near)
        chow = [low, low + 1, low + 2]
        tiles += chow if is_set(*chow) and draw(st.booleans()) else [low] * 3
    if draw(st.integers(0, 4)) == 0:
        tiles[draw(st.integers(0, len(tiles) - 1))] = draw(near)
    return sorted(tiles)


@settings(max_examples=500)
@given(crowded().filter(lambda tiles: max(Counter(tiles).values()) <= 4))
def test_decomposition_equals_a_brute_force_search(tiles):
    splits = SHAPES["standard"](5).split(NOTHING.plus(tiles))
    ours = [tuple(sorted(group.tiles for group in split)) for split in splits]
    assert sorted(ours) == sorted(brute_standard(tiles))


def test_four_pairs_are_not_sets_and_a_pair():
    assert not load_ruleset("hk").score("(123m) (456m) 99m11p11s1z +1z").complete


@pytest.mark.parametrize("name", SHAPES)
def test_every_shape_and_its_waits_equal_a_brute_force_search(name):
    shape, complete = SHAPES[name](4), 0
    dealt = [parse_hand(case["hand"]) for case in cases("cof", 5, 1500)]
    own = [hand for hand in dealt if brute_complete(sorted([*hand.concealed, hand.winning]))[name]]
    for hand in dealt[:30] + own[:15]:
        held = list(hand.concealed)
        waits = [kind for kind in range(34) if brute_complete(sorted([*held, kind]))[name]]
        assert members(shape.waits(NOTHING.plus(held))) == waits
        assert bool(shape.split(hand.holding)) == (hand.winning in waits)
        if hand.winning in waits:
            complete += 1
            assert shape.fits(hand.holding.size, hand.holding.kinds.bit_count())
    assert complete >= 5


def test_the_winning_tile_is_tried_in_every_place():
    result = load_ruleset("riichi").score("(777z) 1233345m456p +3m")
    waits = {group.wait for other in result.alternatives() for group in other.arrangement}
    assert waits == {"", "edge", "two-sided", "pair"}
