"""Seats, tile sets, melds and whole-hand templates, in a ruleset that is one YAML file."""

import dataclasses
import pickle
import random
from collections import Counter
from itertools import permutations

import pytest

from mahjong_core import (
    ImpossibleHandError,
    RulesError,
    Situation,
    SituationError,
    load_ruleset,
    score,
    waits,
)
from mahjong_core.analysis.prover import example_of, implies, verify
from mahjong_core.model.hand import Hand
from mahjong_core.model.tiles import TILES
from mahjong_core.scoring.installed import ruleset_names
from mahjong_tools.game import replay

TRIO = """
title: Trio
unit: fan
units: {fan: {}}
seats: 3
tiles: dots bamboo dragons 123z
melds: [pung, kong]
shapes: {standard: {}}
minimum: 1
cap: 10
payments: {discarder: 2, others: 1, self-draw: 2}
patterns:
  all-pungs: {value: 2, when: all-pungs}
  half-flush: {value: 3, when: half-flush}
  seat-wind: {value: 1, when: seat-wind}
  ladder: {value: 6, hand: "111a 22a 333a 4a 5a 0GR Z", slide: any}
edges:
  - {source: ladder, target: half-flush, kind: implies}
"""
LADDER = "(333p) 4455567p567z +2z"
RUN = 'patterns: {dragons-run: {hand: "123456789a 0GR ZZ", value: 1, unit: limit}}'


@pytest.fixture(scope="module")
def trio(tmp_path_factory):
    path = tmp_path_factory.mktemp("rules") / "trio.yaml"
    path.write_text(TRIO)
    return load_ruleset(path)


def test_a_template_wins_and_three_seats_pay(trio):
    result = score(LADDER, trio, seat="S", discarder="W")
    assert [(line.id, line.value) for line in result.patterns] == [("ladder", 6)]
    assert result.payments == {"E": -6, "S": 18, "W": -12}
    assert score(LADDER, trio, seat="S").payments is None
    assert score(LADDER, trio, self_draw=True).payments == {"E": 24, "S": -12, "W": -12}
    assert trio.warnings == ()
    assert pickle.loads(pickle.dumps(result)) == result


def test_the_minimum_and_the_cap_are_data(trio, club):
    assert trio.score("123456789p234s5s +5s").reason == "0 fan of the 1 needed"
    capped = club("cap: 2", "chinitsu").score("22334455667788")
    assert (capped.total, capped.working) == (2, "3 harmonies, capped")


@pytest.mark.parametrize(
    ("hand", "situation", "error", "message"),
    [
        ("123m456789p234s5s +5s", {}, ImpossibleHandError, "1m is not in the set"),
        ("123456789p234s4z +4z", {}, ImpossibleHandError, "4z is not in the set"),
        ("(123p) 456789p234s5s +5s", {}, ImpossibleHandError, "only a pung or a kong may be"),
        (LADDER, {"seat": "N"}, SituationError, "no North seat; these rules have 3"),
        (LADDER, {"discarder": "N"}, SituationError, "no North seat"),
        (LADDER, {"liable": "N"}, SituationError, "no North seat"),
    ],
)
def test_what_the_rules_lack_is_refused_by_name(trio, hand, situation, error, message):
    with pytest.raises(error, match=message):
        score(hand, trio, **situation)


def test_waits_keep_to_the_tile_set(trio):
    assert [wait.tile for wait in waits("(333p) 4455567p567z", trio).waits] == ["1z", "2z", "3z"]


def test_the_prover_keeps_to_the_rules(trio):
    assert verify(trio, trio.edges[0]).status == "proved"
    answer = implies(trio, trio.patterns["half-flush"], trio.patterns["all-pungs"])
    assert answer.status == "refuted"
    for pattern in trio.patterns.values():
        assert pattern.id in [line.id for line in example_of(trio, pattern).patterns]


def test_the_ledger_has_three_seats(trio):
    deals = [
        {"winner": "B", "discarder": "C", "hand": LADDER},
        {"winner": "A", "self_draw": True, "fan": 2},
    ]
    game = replay({"players": ["A", "B", "C"], "deals": deals}, trio).to_dict()
    assert game["scores"] == {"A": 2, "B": 14, "C": -16}
    assert [deal["dealer"] for deal in game["deals"]] == ["A", "B"]


def test_a_clubs_special_hand_needs_no_code(club):
    rules = club(RUN, "classical:bmja")
    result = rules.score("123456789s567z3z +3z")
    assert (result.win, result.total, rules.warnings) == (True, 1000, ())
    assert "Dragons Run: 1 limit" in result.picture().as_svg()
    assert not rules.score("(123s) 456789s567z3z +3z").win  # its numbers are single tiles
    assert [wait.tile for wait in waits("12345679m567z33z", rules).waits] == ["8m"]
    assert example_of(rules, rules.patterns["dragons-run"]).total == 1000


@pytest.mark.parametrize(
    ("keys", "wins", "loses"),
    [
        ("hand: 111a 111b 111c DDa NEW", "(111m) 111p111s55z13z +4z", "(111m) 111p111s55z12z +4z"),
        ("hand: 111a 111b 111c DDa NEW", "[1111m] 111p111s66z13z +4z", "111m111p111s56z13z +4z"),
        (
            "hand: 111a 111b 111c DDa NEW, concealed: true",
            "111m111p111s77z13z +4z",
            "(111m) 111p111s77z13z +4z",
        ),
        (
            "hand: 1111a 2222b 3333c ZZ, slide: odd",
            "3333s4444m5555p2z +2z",
            "2222s3333m4444p2z +2z",
        ),
        (
            "hand: 19a 19b 19c XXXa YYYa EE, x: even, y: [3]",
            "13338889m19p19s1z +1z",
            "13337779m19p19s1z +1z",
        ),
        (
            "hand: [123a + 456b = 789c NEWS R, 147a 258b 369c NEWS G]",
            "147s258m369p1234z +6z",
            "147s258m369p1234z +7z",
        ),
        ("hand: '123456789a ?* ?* ?* NE'", "1123456789m3p9s1z +4z", "1123456789m3p15z +4z"),
    ],
)
def test_the_words_of_a_template(club, keys, wins, loses):
    rules = club(f"patterns: {{ours: {{value: 8, {keys}}}}}", "hk")
    assert "ours" in [line.id for line in rules.score(wins).patterns]
    assert not rules.score(loses).complete


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("hand: 123456789a 0GR Z", "has 13 tiles; a hand has 14"),
        ("hand: 123456789m 0GR ZZ", "'123456789m': a template's suits are a, b and c"),
        ("hand: 123456789 0GR ZZ", "'123456789' needs a suit letter"),
        ("hand: 123456789a 0GRa ZZ", "'0GRa' has no suit"),
        ("hand: 123456789a XXXb ZZ", "say which numbers X may be"),
        ("hand: 123456789a FFF ZZ", "flowers lie beside the hand"),
    ],
)
def test_a_fault_in_a_template_names_its_line_and_word(club, keys, message):
    with pytest.raises(RulesError, match=f"club.yaml, line 2, patterns.ours.hand: .*{message}"):
        club(f"patterns: {{ours: {{value: 8, {keys}}}}}", "hk")


def is_knitting(counts):
    return any(
        all(counts[a + rank] == counts[b + rank] for rank in range(9))
        and sum(counts[a + rank] for rank in range(9)) == 7
        for a, b in permutations((0, 9, 18), 2)
    )


def test_knitting_and_its_waits_equal_a_plain_check():
    rules, rng, found = load_ruleset("classical:bmja"), random.Random(7), 0
    shape = rules.scorer.shapes["knitting"]
    for _ in range(400):
        suits = rng.sample((0, 9, 18), 2)
        tiles = [suit + rank for rank in rng.sample([*range(9)] * 3, 7) for suit in suits]
        tiles[rng.randrange(14)] = rng.choice([*tiles, *tiles, TILES["5s"]])
        rng.shuffle(tiles)
        held = Counter(tiles[1:])
        expected = [kind for kind in range(34) if is_knitting(held + Counter([kind]))]
        holding = Hand((), tiles[1:]).holding
        assert shape.waits(holding) == sum(1 << kind for kind in expected)
        assert bool(shape.split(holding.plus(tiles[:1]))) == (tiles[0] in expected)
        found += bool(expected)
    assert found > 30


def test_a_presets_template_serves_its_whole_ruleset(club):
    rules = club("shapes: {snake: {}}", "classical")
    assert rules.score("1123456789p 123z +4z").win
    assert not club("shapes: {snake: remove}", "classical:bmja").score("1123456789p123z +4z").win


def test_five_sets_need_seventeen_tiles(club):
    rules = club("sets: 5", "hk")
    with pytest.raises(ImpossibleHandError, match="15 tiles with the winning tile, 17 needed"):
        rules.score("123456789m234p55s +5s")
    pairs = club("sets: 5", "riichi").score("(123m) 1155m2277p3399s1z +1z")
    assert not pairs.complete


def test_an_indicator_points_to_the_next_tile_of_the_set(club):
    rules = club("tiles: 19m dots bamboo honours", "riichi")
    result = rules.score("999m123456p1z789s +1z", Situation(flags="riichi", dora="1m"))
    assert {line.id: line.value for line in result.patterns}["dora"] == 3


def plain(value):
    """Whether it is made of numbers, text and containers alone."""
    if dataclasses.is_dataclass(value):
        return all(plain(getattr(value, field.name)) for field in dataclasses.fields(value))
    if isinstance(value, dict):
        return all(map(plain, value.items()))
    if isinstance(value, tuple | list):
        return all(map(plain, value))
    return value is None or type(value) in (bool, int, float, str)


@pytest.mark.parametrize("name", [*ruleset_names(), "classical:bmja"])
def test_a_program_and_its_rule_book_are_plain_data(name):
    rules = load_ruleset(name)
    assert plain(rules.scorer.program)
    assert plain(rules.book)
    assert not plain(rules.scorer.code)
