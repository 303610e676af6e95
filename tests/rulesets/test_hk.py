"""Hong Kong, clause by clause. The figures are worked out from the rule text."""

from fractions import Fraction

import pytest

from mahjong_core import RulesError, Situation, SituationError, load_ruleset, score

PUNGS = "(222m) (555p) (777s) 33s 88p +8p"
CHOWS = "(234p) (345p) 678p 44z 23p +1p"
TWO_KONGS = "(2222m) (5555p) (777s) 33s 88p +8p"
CONCEALED = "234m 555p 777s 33s 88p +8p"
SEVEN_FLOWERS = "2356m 3468p 24578s 1234567f"
DRAWN = {"self_draw": True}
KONG_UPON_KONG = {"self_draw": True, "flags": ["replacement", "kong-upon-kong"]}


def paid(faan, rules="hk", options=None, **situation):
    rules = load_ruleset(rules, options)
    payments = rules.pay(rules.called({"faan": faan}, Situation(**situation)))
    return [payments[seat] for seat in "ESWN"]


@pytest.mark.parametrize(
    ("option", "value", "hand", "situation", "before", "after"),
    [
        ("cap", 8, "19m 19p 19s 1234567z +1m", {}, 13, 8),
        ("seven-pairs", True, "2255m 3388p 44s 22z 7s +7s", {}, 0, 5),
        ("seven-pairs", True, "1133446677889p +9p", {}, 0, 12),
        ("flowers", False, PUNGS, {}, 4, 3),
        ("flowers", False, "(222m) (555p) (777s) 33s 88p 15f +8p", {}, 5, 3),
        ("one-chow", True, CHOWS, {}, 5, 0),
        ("kong-upon-kong", True, TWO_KONGS, KONG_UPON_KONG, 6, 13),
        ("flower-wins", True, SEVEN_FLOWERS, {}, 0, 3),
    ],
)
def test_an_option_changes_the_faan(option, value, hand, situation, before, after):
    assert score(hand, "hk", **situation).total == before
    assert score(hand, "hk", options={option: value}, **situation).total == after


def test_flowers_count_towards_the_minimum():
    assert score("(234m) 345p 678s 88p 23s 15f +4s", "hk").win
    short = "(234m) 345p 678s 88p 23s 1f +4s"
    assert score(short, "hk").reason == "2 faan of the 3 needed"
    assert score(short, "hk", options={"minimum": 2}).win


def test_a_concealed_kong_spoils_a_concealed_hand():
    assert score("234m [5555p] 777s 33s 88p +8p", "hk").total == score(CONCEALED, "hk").total - 1


def test_a_limit_hand_replaces_the_table_but_keeps_the_circumstances():
    result = score("(222z) (333z) (555z) 66z 44z 1f +4z", "hk", **DRAWN)
    assert {one.pattern.id: one.value for one in result.patterns} == {
        "all-honours": 10,
        "self-draw": 1,
    }


def test_only_the_highest_limit_hand_counts():
    hand = "(111z) (222z) (333z) 44z 55z +4z"
    assert score(hand, "hk", options={"cap": 30}).total == 13


@pytest.mark.parametrize(
    ("hand", "situation", "old_style", "simple"),
    [
        ("(234m) 345p 888s 88p 23s 2f +4s", {}, 0, 0),
        ("(234p) (555p) 777p 11p 99p +9p", {}, 8, 7),
        ("(234m) (555z) (666z) 77z 88p +8p", {}, 6, 5),
        ("(234m) (555z) (666z) 77z 88p +7z", {}, 9, 10),
        ("(222m) (555p) (777s) 33s 88p 1234f +8p", {}, 5, 6),
        ("(111m) (999p) (444z) 11s 99s +9s", {}, 5, 4),
        ("19m 19p 19s 1234567z +1m", {}, 13, 10),
        (CONCEALED, {"seat": "S", "flags": ["first-turn"]}, 13, 1),
        (CONCEALED, DRAWN | {"seat": "S", "flags": ["first-turn"]}, 3, 10),
    ],
)
def test_the_simple_list_against_old_style(hand, situation, old_style, simple):
    assert score(hand, "hk", **situation).total == old_style
    result = score(hand, "hk:simple", **situation)
    assert (result.win, result.total) == (True, simple)


def test_flowers_cannot_win_without_flowers():
    assert not score(SEVEN_FLOWERS, "hk", options={"flowers": False, "flower-wins": True}).win


def test_kong_upon_kong_is_a_replacement_tile_where_the_option_is_off():
    assert score(TWO_KONGS, "hk", self_draw=True, flags=["kong-upon-kong"]).total == 6


def test_no_kong_can_be_robbed_before_the_first_call():
    with pytest.raises(SituationError):
        score("555p 777s 888p 33s 45m +3m", "hk", seat="S", flags=["first-turn", "robbing-kong"])


# Points and payments


@pytest.mark.parametrize(
    ("table", "points"),
    [
        ("half-spicy", [1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384]),
        ("full-spicy", [2**faan for faan in range(14)]),
        ("banded", [1, 2, 4, 8, 16, 16, 16, 32, 32, 32, 64, 64, 64, 64]),
        ("1,3,9", [1, 3, *[9] * 12]),
    ],
)
def test_tables(table, points):
    options = {"table": table, "minimum": 0}
    assert [paid(faan, "hk", options, discarder="S")[0] for faan in range(14)] == points


def test_house_rules_can_name_a_table(tmp_path):
    club = tmp_path / "club.yaml"
    club.write_text("extends: hk\ntables: {club: [0, 0, 0, 10, 25]}\noptions: {table: club}\n")
    assert paid(4, club, discarder="S") == [25, -25, 0, 0]


@pytest.mark.parametrize("table", ["mild", "1,2,x", "1,-2", ""])
def test_a_bad_table_is_refused(table):
    with pytest.raises(RulesError, match="table"):
        load_ruleset("hk", {"table": table})


@pytest.mark.parametrize(
    ("options", "situation", "payments"),
    [
        ({}, {"discarder": "N"}, [0, 24, 0, -24]),
        ({}, DRAWN, [-12, 36, -12, -12]),
        ({"discarder-pays": "half"}, {"discarder": "N"}, [-6, 24, -6, -12]),
        ({"discarder-pays": "equal"}, {}, [-6, 18, -6, -6]),
        ({"table-scale": 4}, {"discarder": "N"}, [0, 96, 0, -96]),
        ({"east-doubles": True}, DRAWN, [-24, 48, -12, -12]),
        ({"east-doubles": True}, DRAWN | {"seat": "E"}, [72, -24, -24, -24]),
        ({}, DRAWN | {"liable": "W"}, [0, 36, -36, 0]),
        ({}, {"discarder": "N", "liable": "W"}, [0, 24, -24, 0]),
    ],
)
def test_five_faan_for_south(options, situation, payments):
    assert paid(5, "hk", options, **{"seat": "S"} | situation) == payments


def test_a_liable_player_pays_whoever_discarded():
    assert score(PUNGS, "hk", liable="S").payments == {"E": 16, "S": -16, "W": 0, "N": 0}


def test_fractions_stay_exact():
    shares = paid(0, "hk", {"minimum": 0, "discarder-pays": "half"}, discarder="S")
    assert shares == [1, Fraction(-1, 2), Fraction(-1, 4), Fraction(-1, 4)]
    assert not any(isinstance(share, float) for share in shares)


@pytest.mark.parametrize("faan", [5, 6])
@pytest.mark.parametrize(
    ("situation", "payments"),
    [
        pytest.param(DRAWN | {"seat": "W"}, [-32, -32, 96, -32], id="West draws"),
        pytest.param({"seat": "W", "discarder": "N"}, [-16, -16, 64, -32], id="West from North"),
        pytest.param({"seat": "E", "discarder": "N"}, [64, -16, -16, -32], id="East from North"),
    ],
)
def test_the_simple_lists_three_payment_examples(faan, situation, payments):
    assert paid(faan, "hk:simple", **situation) == payments
