"""The flow of play under Chinese Official, Classical and Hong Kong rules."""

from fractions import Fraction

import pytest

from mahjong_core import load_ruleset
from mahjong_tools.game import SheetError, replay

DRAW = {"draw": "exhaustive"}


def play(ruleset, *deals, **options):
    return replay({"ruleset": ruleset, "options": options, "players": [*"ABCD"], "deals": deals})


def test_official_players_change_seats_between_rounds():
    game = play("cof", *[DRAW] * 16)
    seats = ["".join(deal["seats"].values()) for deal in game.to_dict()["deals"]]
    assert seats[::4] == ["ABCD", "BADC", "CDBA", "DCAB"]
    assert seats[4:8] == ["BADC", "ADCB", "DCBA", "CBAD"]
    assert game.finished
    assert play("cof", *[DRAW] * 4, rounds=1).finished


def test_an_official_dealer_never_repeats():
    assert play("cof", {"winner": "A", "self_draw": True, "fan": 8}).table.turn == 1


@pytest.mark.parametrize(
    ("scores", "points"),
    [
        ([9, 3, -4, -8], "4 2 1 0"),
        ([5, 5, -5, -5], "3 3 1/2 1/2"),
        ([-24, 8, 8, 8], "0 7/3 7/3 7/3"),
        ([24, -8, -8, -8], "4 1 1 1"),
        ([0, 0, 0, 0], "7/4 7/4 7/4 7/4"),
    ],
)
def test_table_points_are_shared_exactly(scores, points):
    placings = load_ruleset("cof").flow().placings(scores)
    assert [one.points for one in placings] == [Fraction(one) for one in points.split()]


def test_other_table_points_and_a_penalty_after_the_game():
    flow = load_ruleset("cof", {"table-points": "5/3/1/0"}).flow()
    assert flow.placings([9, 3, -4, -8], [10, 0, 0, 0])[:2] == [(-1, 1, 5), (3, 2, 3)]


@pytest.mark.parametrize(
    ("ruleset", "options", "turn"),
    [
        ("hk", {}, 1),
        ("hk", {"dealer-repeats-on-draw": True}, 0),
        ("classical", {}, 0),
        ("classical", {"dealer-repeats-on-draw": False}, 1),
    ],
)
def test_the_dealer_after_a_draw(ruleset, options, turn):
    assert play(ruleset, DRAW, **options).table.turn == turn


def test_hong_kong_fractions_stay_exact_and_the_dealer_repeats():
    game = play("hk", {"winner": "A", "self_draw": True, "faan": 0}, minimum=0)
    assert game.table.scores == (Fraction(3, 2), *[Fraction(-1, 2)] * 3)
    assert game.table.turn == 0


def test_hong_kong_money_adds_up_exactly():
    game = play("hk", *[{"winner": "A", "discarder": "B", "faan": 3}] * 3, stake="0.1")
    assert game.table.scores == (Fraction(24, 10), Fraction(-24, 10), 0, 0)
    assert game.to_dict()["deals"][-1]["scores"]["A"] == 2.4


@pytest.mark.parametrize(
    ("rule", "scores", "turn"),
    [("nearest", (0, -16, 0, 16), 1), ("all-win", (8, -24, 0, 16), 0)],
)
def test_several_hong_kong_claims_on_one_discard(rule, scores, turn):
    deal = {"wins": [{"winner": "A", "faan": 3}, {"winner": "D", "faan": 4}], "discarder": "B"}
    table = play("hk", deal, **{"several-claims": rule}).table
    assert (table.scores, table.turn) == (scores, turn)


def test_classical_losers_settle_and_east_doubles():
    game = play("classical", {"winner": "D", "scores": {"A": 4, "B": 8, "C": 8, "D": 32}})
    assert game.table.scores == (-80, -24, -24, 128)


@pytest.mark.parametrize(
    ("deal", "message"),
    [
        ({"winner": "D", "points": 32}, "lacks 'A', 'B', 'C'"),
        ({"winner": "D", "points": 32, "scores": {"D": 32}}, "given twice"),
        ({"winner": "D", "scores": {"A": 4, "B": 8, "C": 8, "D": 2000}}, "0 to the limit"),
    ],
)
def test_a_classical_deal_needs_four_possible_scores(deal, message):
    with pytest.raises(SheetError, match=message):
        play("classical", deal)


@pytest.mark.parametrize(
    ("ruleset", "run", "limit"), [("classical", 13, 1000), ("classical:dmjl", 9, 500)]
)
def test_easts_run_of_wins_scores_the_limit(ruleset, run, limit):
    win = {"winner": "A", "scores": {"A": 20, "B": 0, "C": 0, "D": 0}}
    assert play(ruleset, *[win] * run).table.scores[0] == 6 * (20 * (run - 1) + limit)
