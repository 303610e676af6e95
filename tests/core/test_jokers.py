"""Jokers, animals and flowers in the hand. Matching by counting equals trying every tile."""

import pickle
import random
from collections import Counter
from itertools import combinations_with_replacement, permutations

import pytest

from mahjong_core import (
    HandError,
    ImpossibleHandError,
    MahjongError,
    RulesError,
    Situation,
    compare,
    load_ruleset,
    parse_hand,
    score,
    waits,
)
from mahjong_core.analysis.prover import example_of
from mahjong_core.model.hand import Hand
from mahjong_core.model.meld import Meld
from mahjong_core.model.tiles import FLOWER, JOKER, members

DRAWN = Situation(self_draw=True, seat="S")
YEAR = "(777sJ) 99m19p5z JJ 12f +7p"


def with_jokers(rng, tiles, most):
    tiles = list(tiles)
    for at in rng.sample(range(len(tiles)), rng.randint(1, most)):
        tiles[at] = JOKER
    rng.shuffle(tiles)
    return tiles


def test_flies_score_as_the_best_tiles_that_they_could_be():
    rules, rng, wins = load_ruleset("malaysian", {"minimum": 0}), random.Random(16), 0
    kinds = members(rules.tile_set.kinds)
    sets = [[kind] * 3 for kind in kinds] + [[low, low + 1, low + 2] for low in range(9, 16)] * 2
    for _ in range(60):
        tiles = [tile for one in rng.sample(sets, 4) for tile in one] + [rng.choice(kinds)] * 2
        tiles[0] = rng.choice([tiles[0], tiles[0], rng.choice(kinds)])
        if max(Counter(tiles).values()) > 4:
            continue
        tiles = with_jokers(rng, tiles, 2)
        best = None
        for stand_ins in combinations_with_replacement(kinds, tiles.count(JOKER)):
            for order in set(permutations(stand_ins)) if tiles[0] == JOKER else [stand_ins]:
                spare = list(order)
                filled = [spare.pop() if tile == JOKER else tile for tile in tiles]
                if max(Counter(filled).values()) <= 4:
                    plain = rules.score(Hand((), filled[1:], filled[0], [FLOWER]), DRAWN)
                    if plain.complete:
                        best = max(best or 0, plain.total)
        result = rules.score(Hand((), tiles[1:], tiles[0], [FLOWER]), DRAWN)
        assert (result.total if result.complete else None) == best, result.hand
        wins += result.complete
    assert wins > 20


def lines_by_brute_force(by_tiles, concealed, exposed):
    """Every tile for each joker; then the line must have the exposure, and no joker in a pair."""
    natural = [tile for tile in concealed if tile != JOKER]
    found = set()
    for stand_ins in combinations_with_replacement(range(FLOWER + 1), concealed.count(JOKER)):
        for line in by_tiles.get(tuple(sorted([*natural, *stand_ins, *exposed])), ()):
            groups = [group.tiles for group in line.groups]
            small = Counter(tile for group in groups if len(group) < 3 for tile in group)
            fits = not exposed or (exposed in groups and not line.concealed)
            if fits and not small - Counter(natural):
                found.add(line.name)
    return found


def test_a_card_matches_the_lines_that_trying_every_tile_finds():
    rules, rng, matched = load_ruleset("american"), random.Random(16), 0
    lines, by_tiles = rules.scorer.jokers.card.lines, {}
    for line in lines:
        tiles = tuple(sorted(tile for group in line.groups for tile in group.tiles))
        by_tiles.setdefault(tiles, []).append(line)
    for _ in range(250):
        name = rng.choice(list(rules.scorer.shapes))
        groups = [
            one.tiles for one in rng.choice([one for one in lines if one.name == name]).groups
        ]
        exposed = groups.pop() if len(groups[-1]) > 2 and rng.random() < 0.4 else ()
        concealed = with_jokers(rng, [tile for group in groups for tile in group], 2)
        flowers = iter(range(FLOWER, FLOWER + 8))

        def written(tiles, flowers=flowers):
            return [next(flowers) if tile == FLOWER else tile for tile in tiles]

        melds = [Meld([*written(exposed[:3]), *[JOKER] * (len(exposed) - 3)])] if exposed else []
        first, *rest = written(concealed)
        try:
            result = rules.score(Hand(melds, rest, first, flowers_in_hand=True), DRAWN)
        except ImpossibleHandError:  # a quint with too few jokers
            continue
        expected = lines_by_brute_force(by_tiles, concealed, exposed)
        assert {one.patterns[0].id for one in result.alternatives()} == expected, result.hand
        matched += bool(expected)
    assert 50 < matched < 200


def test_a_result_says_what_each_joker_stood_for():
    result = score(YEAR, "american")
    assert sorted(result.jokers) == ["1f", "7s", "9m"]
    groups = {one["tiles"]: one.get("jokers") for one in result.to_dict()["arrangement"]}
    assert (groups["777sJ"], groups["99mJ"], groups["12fJ"], groups["1p"]) == (
        "7s",
        "9m",
        "1f",
        None,
    )
    assert pickle.loads(pickle.dumps(result)) == result


def test_a_chow_with_a_fly_is_read_the_better_way():
    result = score("(45pJ) (3333p) 789p11z22z 1f +1z", "malaysian")
    assert result.jokers == ["6p"]  # as 3p it would be a fifth copy


def test_a_pair_has_first_choice_of_the_natural_tiles(club):
    rules = club("card: {Ours: {one: 22a 222a 3333a 4444a F X25}}", "american")
    result = rules.score("2m33334444m JJJ 1f +2m")
    assert {"22m", "JJJ"} <= {str(group) for group in result.arrangement}


def test_jokerless_is_worth_the_line_again():
    result = score("(7777s) 999m19p5z 123f +7p", "american")
    assert [(line.id, line.value) for line in result.patterns] == [
        ("year-1", 25),
        ("jokerless", 25),
    ]


@pytest.mark.parametrize(
    "text",
    [
        YEAR,
        "(55pJ) 1239p11666z J 14f159a +9p",
        "(123fJ) 222246666m +J",
        "222244466688m 1f +8m",
        "2222444666888m +1f",
        "(555z) 123m456p2345s 15f1399a +5s",
    ],
)
def test_the_canonical_spelling_reads_as_itself(text):
    hand = parse_hand(text)
    assert str(hand) == text
    assert pickle.loads(pickle.dumps(hand)) == hand


def test_a_hand_read_without_its_rules_is_counted_by_them():
    hand = parse_hand("2222444666888m 1f")  # to most games, a waiting hand and a bonus tile
    assert (score(hand, "american").total, score(hand, "hk").complete) == (50, False)
    assert [one.win for one in compare("222244466688m 1f +8m", ["american", "hk"])] == [True, False]


def test_botzones_j_is_still_a_dragon():
    assert str(parse_hand("W1W2W3 B4B5B6 T7T8T9 J1J1J1 F1F1")) == "123m456p789s1777z +1z"
    with pytest.raises(HandError):
        parse_hand("123m456p789s1z J1z777z")


@pytest.mark.parametrize(
    ("ruleset", "hand", "message"),
    [
        ("cof", "123456789m23p5s J +5s", "play without jokers"),
        ("hk", "123456789m234p5s 1a +5s", "1a is not in the set"),
        ("cof", "(123f) 123456789m5s +5s", "is not a chow, pung or kong"),
        ("malaysian", "(555pJ) 123789p1555z +1z", "never in a kong"),
        ("malaysian", "(555z) 12355p11z JJJ 99a +1z", "5 jokers; the set has 4"),
        ("american", "(7777s) 99m179p5z 123f +J", "discarded joker"),
        ("american", "(JJJ) 19p7777s5z 123f +7p", "needs a natural tile"),
        ("american", "[7777s] 999m19p5z 123f +7p", "no concealed kong"),
        ("american", "(7777s) 999m19p5z 1234f +7p", "15 tiles with the winning tile, 14 needed"),
        ("american", "(7777s) 999m19p5z 122f +7p", "2f appears twice"),
    ],
)
def test_what_cannot_be_is_refused_by_name(ruleset, hand, message):
    with pytest.raises(MahjongError, match=message):
        score(hand, ruleset)


def test_waits_with_jokers_and_flowers():
    assert [one.tile for one in waits("(777sJ) 99m19p5z JJ 12f", "american").waits] == ["7p"]
    (flower,) = waits("2222444666888m", "american").waits
    assert (flower.tile, flower.left, flower.discard.total) == ("1f", 8, 50)
    flies = waits("(555z) (666z) (111z) 45p9p J 1f", "malaysian").waits
    assert [one.tile for one in flies] == ["3p", "6p", "9p"]


def test_the_nearest_lines_are_those_with_the_fewest_tiles_lacking():
    rules = load_ruleset("american")
    (pattern, lacks), *rest = rules.nearest(rules.parse("(777sJ) 99m19p5z JJ 12f +3z"), 100)
    assert (pattern.id, lacks) == ("year-1", [15])
    assert all(len(more) > 1 for _, more in rest)
    assert "pairs-1" not in [other.id for other, _ in rest]  # it is concealed


def test_every_line_of_the_card_has_an_example():
    rules = load_ruleset("american")
    for pattern in rules.patterns.values():
        assert pattern.id in [line.id for line in example_of(rules, pattern).patterns]


def test_a_card_replaces_the_one_beneath(club):
    rules = club(
        "card:\n  Runs:\n    run-2: {hand: 111a 222b 333c 4444a Da C 30, slide: any}", "american"
    )
    assert (list(rules.patterns), rules.warnings) == (["run-2", "jokerless"], ())
    assert rules.score("2225555m333p444s +7z").total == 60
    assert not rules.score("(222m) 5555m333p444s +7z").win


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("b: FFF 1907a 999b 777c X25", r"line 5, card.Ours.b: .*has 13 tiles"),
        ("b: FFF 1907a 999b 7777q X25", r"line 5, card.Ours.b: cannot read the word '7777q'"),
        ("b: FFF 1907a 999b 7777c", r"line 5, card.Ours.b: end the line .* X25"),
        ("b: 11a 11a 11a 2222b 3333c X25", r"line 5, card.Ours.b: no hand can make"),
        ("b: {hand: FFF 1907a 999b 7777c, vaule: 5}", r"line 5, card.Ours.b.vaule: .*'value'"),
        ("b: FFF 1907a 999b 7777c X25\n  More:\n    a: 1a X1", r"line 7, .*taken, by .*line 4"),
    ],
)
def test_a_fault_in_a_card_names_its_line_and_word(club, line, message):
    with pytest.raises(RulesError, match=message):
        club(f"card:\n  Ours:\n    a: FFF 1907a 999b 7777c X25\n    {line}", "american")
