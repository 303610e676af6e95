"""Hong Kong, clause by clause. The figures are worked out from the rule text."""

from fractions import Fraction

import pytest

from mahjong_core import RulesError, Situation, SituationError, load_ruleset, score

PUNGS = "(222m) (555p) (777s) 33s 88p +8p"
CHOWS = "(234p) (345p) 678p 44z 23p +1p"
TWO_KONGS = "(2222m) (5555p) (777s) 33s 88p +8p"
CONCEALED = "234m 555p 777s 33s 88p +8p"
SEVEN_FLOWERS = "2356m 3468p 24578s 1234567f"
HIDDEN_PUNGS = "222m 555p 777s 888p 3s +3s"
HIDDEN_KONG = "[2222m] 555p 777s 888p 3s +3s"
GATES_ON_ONE_WAIT = "1112345567899m +9m"
ROBBED = "(222p) (555p) 44z 999p 67p +8p"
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
        ("nine-gates-wait", "any", GATES_ON_ONE_WAIT, {}, 9, 10),
        ("nine-gates-wait", "any-if-self-drawn", GATES_ON_ONE_WAIT, {}, 9, 9),
        ("nine-gates-wait", "any-if-self-drawn", GATES_ON_ONE_WAIT, DRAWN, 10, 11),
        ("nine-gates-wait", "any-if-self-drawn", "1112345678999m +5m", {}, 10, 10),
        ("concealed-pungs-claimed-pair", False, HIDDEN_PUNGS, {}, 9, 5),
        ("concealed-pungs-claimed-pair", False, HIDDEN_PUNGS, DRAWN, 10, 10),
        ("concealed-pungs-with-kongs", False, HIDDEN_KONG, {}, 9, 4),
        ("concealed-hand-with-kongs", True, "234m [5555p] 777s 33s 88p +8p", {}, 1, 2),
        ("concealed-hand-with-kongs", True, "234m (5555p) 777s 33s 88p +8p", {}, 1, 1),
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


@pytest.mark.parametrize(("bonus", "total"), [("", 3), ("15f", 4), ("1234f", 4), ("5678f", 4)])
def test_flowers_outside_the_minimum_are_paid_but_make_no_win(bonus, total):
    hand, options = f"234m 345p 678s 88p 23s {bonus} +4s", {"flowers-outside-minimum": True}
    short = score(hand, "hk", options=options)
    assert (short.win, short.total) == (False, total)
    assert short.reason.startswith("2 faan of the 3 needed; ")
    drawn = score(hand, "hk", options=options, **DRAWN)
    assert (drawn.win, drawn.total) == (True, total + 1)


def test_one_chow_exempts_nine_gates_on_the_wait_in_force():
    assert not score(GATES_ON_ONE_WAIT, "hk", options={"one-chow": True}).win
    assert score(GATES_ON_ONE_WAIT, "hk", options={"one-chow": True, "nine-gates-wait": "any"}).win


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
    ("hand", "total"),
    [
        ("(555z) (666z) (777z) 222z 3z 2f +3z", 12),
        ("1112345678999m 15f +3m", 10),
        ("1112345678999m 12345f +3m", 11),
        ("111m 999m 111p 999p 1s 15f +1s", 11),
    ],
)
def test_a_limit_hand_never_scores_less_than_its_ordinary_count(hand, total):
    assert score(hand, "hk").total == total


def test_a_limit_hand_is_named_where_the_cap_levels_it_with_the_ordinary_count():
    result = score("(555z) (666z) (777z) 222z 3z 2f +3z", "hk", options={"cap": 10})
    assert [one.id for one in result.patterns] == ["all-honours"]


@pytest.mark.parametrize(
    ("hand", "situation", "old_style", "hkma"),
    [
        ("19m 19p 19s 1234567z +1m", {}, 13, 10),
        (HIDDEN_PUNGS, {}, 9, 10),
        (HIDDEN_KONG, {}, 9, 4),
        ("(222z) (333z) (444z) 11z 23m 2f +4m", {}, 9, 10),
        (CONCEALED, DRAWN, 3, 2),
        (PUNGS, {"flags": ["last-tile"]}, 5, 4),
        (PUNGS, DRAWN | {"flags": ["last-tile"]}, 6, 6),
        ("1112345567899m 2f +9m", {}, 8, 7),
        ("1112345567899m 2f +9m", DRAWN, 9, 10),
        (TWO_KONGS, KONG_UPON_KONG, 6, 10),
        (SEVEN_FLOWERS, {}, 0, 0),
        ("2356m 3468p 24578s 12345678f", {}, 0, 10),
    ],
)
def test_the_associations_rules_against_old_style(hand, situation, old_style, hkma):
    assert score(hand, "hk", **situation).total == old_style
    assert score(hand, "hk:hkma", **situation).total == hkma


def test_the_association_counts_a_concealed_hand_only_without_flowers():
    result = score(CONCEALED, "hk:hkma", options={"flowers": False})
    assert [one.id for one in result.patterns] == ["concealed-hand"]


@pytest.mark.parametrize(
    ("flowers", "seat", "other_reading"),
    [
        ("菊", "N", "has 3 faan."),
        ("菊", "W", "has 4 faan."),
        ("竹", "W", "has 3 faan."),
        ("菊", "S", None),
        ("竹菊", "N", None),
        ("4f", "N", None),
    ],
)
def test_the_order_of_two_flowers_is_noted_only_where_it_matters(flowers, seat, other_reading):
    notes = score(f"(222m) (555p) (777s) 33s 88p {flowers} +8p", "hk", seat=seat).notes
    if other_reading:
        assert len(notes) == 1
        assert "菊 (chrysanthemum) as 4f" in notes[0]
        assert other_reading in notes[0]
    else:
        assert notes == []


def test_the_note_says_when_the_other_order_of_flowers_is_no_win():
    (note,) = score("234m 345p 678s 88p 23s 菊 +4s", "hk", seat="N").notes
    assert "2 faan and is no win" in note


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
        ({"liability": "self-draw"}, DRAWN | {"liable": "W"}, [0, 36, -36, 0]),
        ({"liability": "self-draw"}, {"discarder": "N", "liable": "W"}, [0, 24, 0, -24]),
        ({"robbed-kong": "self-draw"}, {"discarder": "N"}, [0, 24, 0, -24]),
        ({"stake": 0.25}, DRAWN, [-3, 9, -3, -3]),
        ({"stake": ".5", "table-scale": 4}, {"discarder": "N"}, [0, 48, 0, -48]),
    ],
)
def test_five_faan_for_south(options, situation, payments):
    assert paid(5, "hk", options, **{"seat": "S"} | situation) == payments


def test_a_liable_player_pays_whoever_discarded():
    assert score(PUNGS, "hk", liable="S").payments == {"E": 16, "S": -16, "W": 0, "N": 0}


def test_liability_that_does_not_hold_is_noted():
    assert "only for a self-draw" in score(PUNGS, "hk:hkma", liable="S", discarder="W").notes[0]
    assert score(PUNGS, "hk:hkma", liable="S", **DRAWN).notes == []


@pytest.mark.parametrize(("ruleset", "due"), [("hk", 24), ("hk:hkma", 144)])
def test_a_robbed_kong(ruleset, due):
    result = score(ROBBED, ruleset, seat="S", discarder="N", flags=["robbing-kong"])
    assert result.payments == {"E": 0, "S": due, "W": 0, "N": -due}
    assert score(ROBBED, ruleset, flags=["robbing-kong"]).payments is None


def test_money_stays_exact():
    result = score(PUNGS, "hk", options={"stake": "0.1"}, **DRAWN)
    assert result.payments["E"] == Fraction(36, 10)
    assert result.to_dict()["payments"] == {"E": 3.6, "S": -1.2, "W": -1.2, "N": -1.2}
    assert result.working == "24 in the table, at 0.1 a point"


@pytest.mark.parametrize("stake", ["0", "0.000", "-1", "0,25", "$1", "1/4", "1e3", "0.0001", ""])
def test_a_bad_stake_is_refused(stake):
    with pytest.raises(RulesError, match="stake"):
        load_ruleset("hk", {"stake": stake})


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
