"""Chinese Classical, clause by clause. The figures are worked out from the rule text."""

import pytest

from mahjong_core import MahjongError, Situation, SituationError, load_ruleset, score
from mahjong_core.analysis.settlement import settle_deal

PLAIN = "(234m) (555p) (777s) 33s 88p +8p"
TWO_CHOWS = "(234m) (345p) (777s) 33s 88p +8p"
WONDERS = "19m 19p 19s 1234567z +1m"
GATES = "1112345678999m +3m"
ONE_KONG = "(234m) (5555p) (777s) 33s 88p +8p"
DRAWN = {"self_draw": True}
REPLACEMENT = {"self_draw": True, "flags": ["replacement"]}


def counted(result):
    return {line.pattern.id for line in result.patterns}


def settled(*entries, winner=None, **situation):
    deal = settle_deal(load_ruleset("classical"), entries, winner, Situation(**situation))
    return [deal.payments[seat] for seat in "ESWN"]


def test_points_are_doubled_and_then_held_at_the_limit():
    hand = "(234m) (555z) (666z) 77z 88p +7z"
    assert score(hand, "classical").figures == {"base": 32, "doubles": 5}
    assert score(hand, "classical").total == 1000
    assert score(hand, "classical", options={"limit": 2000}).total == 1024


def test_a_limit_hand_is_exactly_the_limit():
    hand = "19m 19p 19s 1234567z 15f +1m"
    assert score(hand, "classical", options={"limit": 300}).total == 300


def test_a_double_wind_earns_both_as_a_pair_and_as_a_set():
    assert score("(234m) (555p) (777s) 11z 88p +8p", "classical").total == 26 + 4
    assert score("(234m) (111z) (777s) 33s 88p +8p", "classical").total == 28 * 4


def test_a_pair_completed_by_a_claim_is_exposed():
    hand = "234m 555p 777s 888p 3s +3s"
    assert "concealed-hand" in counted(score(hand, "classical", **DRAWN))
    assert "concealed-hand" not in counted(score(hand, "classical"))


def test_only_place_ignores_a_kind_that_lies_wholly_in_declared_groups():
    assert "only-place" in counted(score("(1111m) (555p) (777s) 33s 23m +4m", "classical"))
    assert "only-place" not in counted(score("(111m) (555p) (777s) 33s 23m +4m", "classical"))


def test_the_last_tile_stacks_with_a_loose_tile():
    assert score(ONE_KONG, "classical", **DRAWN, flags=["replacement", "last-tile"]).total == 136


def test_the_moon_is_drawn_and_never_claimed():
    assert score("(222m) (777s) (888m) 33s 23p +1p", "classical", flags=["last-tile"]).total == 52


def test_a_self_drawn_nine_gates_is_called_nine_gates():
    assert counted(score(GATES, "classical", **DRAWN)) == {"nine-gates"}


@pytest.mark.parametrize(
    ("hand", "total"),
    [
        ("(234m) 55z 66z 11z 2468s", 2 + 2 + 4),
        ("(234m) (555p) 77s 8p 5555z", (2 + 8) * 2),
        ("222p 555p 777p 1349p", 12 * 2),
        ("(234m) 5678p 234567s 15f", 8 * 2),
        ("1112345678999m", 16),
    ],
)
def test_losing_hands(hand, total):
    result = score(hand, "classical")
    assert (result.win, result.total) == (False, total)


def test_one_chow():
    assert score(TWO_CHOWS, "classical").win
    assert score(PLAIN, "classical", options={"one-chow": True}).win
    assert score(TWO_CHOWS, "classical", options={"one-chow": True}).reason == "more than one chow"


def test_dealt_hands_only():
    dealt = load_ruleset("classical", {"dealt-hands-only": True})
    assert not score(WONDERS, dealt).win
    assert score(GATES, dealt).total == 28 * 8
    for hand in (WONDERS, GATES):
        assert score(hand, dealt, seat="W", discarder="S", flags=["first-turn"]).total == 1000


@pytest.mark.parametrize(
    ("hand", "situation"),
    [
        (PLAIN, {"flags": ["easts-thirteenth-win"], "seat": "S"}),
        (ONE_KONG, DRAWN | {"flags": ["kong-upon-kong"]}),
        (PLAIN, REPLACEMENT),
        (PLAIN, DRAWN | {"flags": ["first-turn"]}),
        (PLAIN, {"flags": ["robbing-kong"]}),
    ],
)
def test_impossible_situations_are_refused(hand, situation):
    with pytest.raises(SituationError):
        score(hand, "classical", **situation)


# Presets


@pytest.mark.parametrize(
    ("preset", "hand", "situation", "default", "total"),
    [
        ("twins", "1122334455667z +7z", {}, 8, 1000),
        ("twins", "44z 33446677889p 26f +9p", {}, 8, 500),
        ("twins", "(555z) (666z) (222m) 77z 88p +8p", {}, 544, 1000),
        ("twins", "(234p) (555p) (777p) 11p 88p 15f +8p", {}, 544, 1000),
        ("twins", "(234p) (555p) (777p) 11p 88p +8p", {"flags": ["last-tile"]}, 416, 416),
        ("twins", "(555z) (666z) (777z) 23m 88p", {}, 384, 384),
        ("dmjl", WONDERS, {}, 1000, 500),
        ("dmjl", ONE_KONG, REPLACEMENT, 68, 72),
        ("dmjl", PLAIN, {"flags": ["original-call"]}, 52, 26),
        ("bmja", "(555p) (777s) (888p) 234m 3s +3s", {}, 30, 26),
        ("bmja", "(234m) (555p) (777s) 33s 88p 15f +8p", {}, 68, 136),
        ("bmja", "(234m) (555p) (777s) 33s 88p 1234f +8p", {}, 84, 168),
        ("bmja", "234m 555p 777s 33s 88p +8p", DRAWN, 136, 34),
        ("bmja", "(234s) (444s) (666z) 33s 88s +8s", {}, 1000, 112),
        ("bmja", "222p 555p 777p 44z 99p +9p", {}, 288, 1000),
        ("bmja", "1199m 1199p 11s 22z 3z 46f +3z", {"seat": "N"}, 8, 516),
        ("bmja", "1112345567899m +9m", {}, 1000, 1000),
    ],
)
def test_a_preset_against_the_default(preset, hand, situation, default, total):
    assert score(hand, "classical", **situation).total == default
    assert score(hand, f"classical:{preset}", **situation).total == total


def test_dmjl_lets_three_great_scholars_have_a_chow():
    result = score("(234m) (555z) (666z) 77z 88p +7z", "classical:dmjl")
    assert counted(result) == {"three-great-scholars"}


def test_four_alike_are_no_twins():
    assert not score("1111p 44p 66p 77p 99p 4z +4z", "classical:twins").win


@pytest.mark.parametrize(
    ("hand", "pattern", "total"),
    [
        ("(222p) (555p) (777p) 11p 88p", "purity", 6 * 8),
        ("1199m 1199p 11s 22z 3z", "all-pair-honours", 200),
        ("1199m 1199p 11s 22z 3z 15f", "all-pair-honours", 200 + 8 * 4),
        ("1245789m 124578p", "knitting", 200),
        ("13579m 13579p 135s", "triple-knitting", 200),
        ("222p 555p 777p 44z 99p", "buried-treasure", 400),
        ("1112345678999m", "gates-of-heaven", 400),
        ("1123456789p 123z", "wriggling-snake", 400),
        ("(222s) (444s) (666z) 33s 88s", "imperial-jade", 400),
        ("(222z) (333z) (555z) 66z 44z", "all-honours", 400),
        ("(111m) (999p) (999m) 11s 99s", "heads-and-tails", 400),
        ("(555z) (666z) (222m) 77z 88p", "three-great-scholars", 400),
        ("(111z) (222z) (333z) 44z 55m", "four-blessings", 400),
        ("(2222m) (5555p) (7777s) [8888p] 3s", "four-kongs", 400),
        ("19m 19p 19s 1234567z", "thirteen-unique-wonders", 400),
    ],
)
def test_bmja_fishing(hand, pattern, total):
    result = score(hand, "classical:bmja")
    assert (result.win, result.total) == (False, total)
    assert pattern in counted(result)


def test_nobody_fishes_for_a_fifth_copy():
    assert "heads-and-tails" not in counted(
        score("(111m) (999p) (999m) (111s) 1s", "classical:bmja")
    )


def test_an_ordinary_count_above_the_fishing_score_stands():
    result = score("[5555z] [6666z] (777z) 11p 88m", "classical:bmja")
    assert result.total == (32 + 32 + 4) * 8


def test_the_last_discard_doubles_purity_and_its_bonus_tiles_once_each():
    result = score("(222p) (555p) (777p) 11p 88p 1f +8p", "classical:bmja", flags=["last-tile"])
    assert result.total == 28 * 16 + 4 * 4


def test_the_last_discard_does_not_double_another_special_hand():
    assert score("1245789m 124578p +9p", "classical:bmja", flags=["last-tile"]).total == 500


@pytest.mark.parametrize(
    ("ruleset", "options", "loser", "winner"),
    [
        ("classical", {}, 4, 52),
        ("classical:bmja", {}, 8, 52),
        ("classical:bmja", {"original-call-twice": True}, 8, 104),
    ],
)
def test_original_call(ruleset, options, loser, winner):
    def total(hand):
        return score(hand, ruleset, options=options, flags=["original-call"]).total

    assert total(PLAIN.removesuffix(" +8p")) == loser
    assert total(PLAIN) == winner


@pytest.mark.parametrize(
    ("hand", "default", "british"),
    [
        ("2222m 5555p 777s 19s", 12 * 2, 16 + 16 + 4),
        ("(234m) (555p) 77s 8p 5555z", (2 + 8) * 2, (2 + 32) * 2),
        ("(234m) (555p) 7777s 18p 4z +2z", 2 + 4, 2 + 16),
    ],
)
def test_a_british_losers_four_alike_are_a_concealed_kong(hand, default, british):
    assert score(hand, "classical").total == default
    assert score(hand, "classical:bmja").total == british


def test_a_british_winners_four_alike_are_no_kong():
    assert score("(555p) (777s) 33s 22223m +4m", "classical:bmja").total == 28


@pytest.mark.parametrize(
    ("ruleset", "bonus", "noted"),
    [("classical", "菊", False), ("classical", "菊 冬", True), ("classical:bmja", "菊", True)],
)
def test_the_order_of_two_flowers_is_noted_only_where_it_matters(ruleset, bonus, noted):
    result = score(f"(234m) (555p) (777s) 33s 88p {bonus}", ruleset, seat="N")
    assert any("菊" in note for note in result.notes) == noted


# Settlement


def test_a_british_loser_settles_with_an_original_call():
    entries, rules = [0, "(222z) 123m 456p 78s 99s", PLAIN, 0], load_ruleset("classical:bmja")
    assert settle_deal(rules, entries, None, Situation(), ["south"]).scores["S"] == 4 * 4
    for seat in "EW":
        with pytest.raises(SituationError, match="needs a losing hand"):
            settle_deal(rules, entries, None, Situation(), [seat])
    with pytest.raises(SituationError, match="earns nothing"):
        settle_deal(load_ruleset("classical"), entries, None, Situation(), ["S"])


def test_losers_settle_among_themselves_and_east_doubles():
    assert settled(4, 8, 8, 32, winner="N") == [-80, -24, -24, 128]
    assert settled(32, 4, 8, 20, winner="E") == [192, -84, -72, -36]


def test_east_doubles_after_the_limit():
    assert score(WONDERS, "classical").payments == {"E": 6000, "S": -2000, "W": -2000, "N": -2000}


def test_a_liable_player_pays_for_all_and_losers_do_not_settle():
    assert settled(4, 8, 100, 32, winner="N", liable="S") == [0, -128, 0, 128]
    assert settled(32, 8, 100, 4, winner="E", liable="S") == [192, -192, 0, 0]


def test_hands_are_scored_for_their_own_seats():
    # West wins 26. South's wind pung is 4 points, doubled.
    assert settled(0, "(222z) 1589m 147p 159s", PLAIN, 0) == [-68, -2, 104, -34]


@pytest.mark.parametrize(
    ("entries", "winner"),
    [
        ((4, 8, 8, 32), None),
        ((4, 8, 32), "E"),
        ((4, 8, 8, 1001), "N"),
        ((4, -8, 8, 32), "N"),
        ((PLAIN, 8, 8, 32), "N"),
        ((PLAIN, "(555p) 1589m 147p 159s", 8, 8), None),
        ((4, 8, 8, 0), "N"),
    ],
)
def test_an_impossible_deal_is_refused(entries, winner):
    with pytest.raises(MahjongError):
        settled(*entries, winner=winner)


def test_points_doubles_called_figures():
    rules = load_ruleset("classical")
    win = rules.called({"points": 30, "doubles": 2}, Situation(seat="S"))
    assert rules.pay(win) == {"E": -240, "S": 480, "W": -120, "N": -120}


def test_points_refuses_less_than_going_out_earns():
    with pytest.raises(SituationError):
        load_ruleset("classical").called({"points": 3, "doubles": 1}, Situation())
