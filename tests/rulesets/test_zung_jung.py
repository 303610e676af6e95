"""Zung Jung's counting, payments and game. The expected figures are model-labelled."""

from pathlib import Path

import pytest

from mahjong_core import Situation, SituationError, compare, load_ruleset, score
from mahjong_core.analysis.prover import QUICK_STEPS, verify
from mahjong_core.claims import check
from mahjong_tools.game import replay_file

SHEET = Path(__file__).parents[2] / "fixtures" / "games" / "zung-jung.yaml"
RULES = load_ruleset("zung-jung")
SEVENTY = "(222m) (555m) (333z) 7799m +9m"


def counted(result):
    return {line.id for line in result.patterns}


def test_of_a_series_only_the_highest_counts_and_other_series_add():
    result = score("222m 555p 777s 999p 3z +3z", RULES)
    assert counted(result) == {"four-concealed-pungs", "all-pungs", "concealed-hand"}
    assert {line.id: line.by.id for line in result.not_counted} == {
        "two-concealed-pungs": "four-concealed-pungs",
        "three-concealed-pungs": "four-concealed-pungs",
    }


def test_a_sum_stops_at_the_limit_and_its_patterns_keep_their_values():
    result = score("2223334445558s +8s", RULES, self_draw=True)
    assert (result.total, sum(line.value for line in result.patterns)) == (320, 445)


@pytest.mark.parametrize(
    ("hand", "total", "pattern"),
    [
        ("(111z) (222z) (333z) 4455z +4z", 400, "big-four-winds"),
        ("1111222233334p +4p", 480, "quadruple-chow"),
        ("1111m 9999p 11s 99s 9m +9m", 400, "all-terminals"),
        ("1122334455667z +7z", 320, "all-honours"),
    ],
)
def test_a_listed_limit_hand_counts_alone(hand, total, pattern):
    result = score(hand, RULES, flags=["last-tile"])
    assert (result.total, counted(result)) == (total, {pattern})


def test_an_irregular_hand_says_what_it_does_not_add():
    result = score("19m 19p 19s 1234567z +1m", RULES, flags=["last-tile"])
    assert counted(result) == {"thirteen-orphans", "last-tile-claim"}
    assert {line.id for line in result.not_counted} == {"concealed-hand", "mixed-terminals"}


@pytest.mark.parametrize(
    ("points", "options", "situation", "paid"),
    [
        (25, {}, {}, (25, 25, 25)),
        (30, {}, {"discarder": "N"}, (25, 25, 40)),
        (480, {}, {"discarder": "E"}, (1390, 25, 25)),
        (70, {}, {"self_draw": True}, (70, 70, 70)),
        (70, {}, {"discarder": "W", "flags": ["nobody-responsible"]}, (70, 70, 70)),
        (70, {"payoff": "uniform"}, {}, (70, 70, 70)),
    ],
)
def test_who_pays(points, options, situation, paid):
    rules = RULES.with_options(options)
    payments = rules.pay(rules.called({"points": points}, Situation(seat="S", **situation)))
    assert tuple(-payments[seat] for seat in "EWN") == paid
    assert payments["S"] == 3 * points


def test_above_25_points_the_payments_need_the_discarder():
    assert score(SEVENTY, RULES).payments is None


def test_a_flag_for_the_payments_is_checked_and_not_called_ignored():
    assert score(SEVENTY, RULES, flags=["nobody-responsible"]).notes == []
    with pytest.raises(SituationError, match="nobody-responsible needs a claimed tile"):
        score(SEVENTY, RULES, flags=["nobody-responsible"], self_draw=True)


@pytest.mark.parametrize("points", [0, 72, 325, 445])
def test_a_total_that_no_hand_has_is_refused(points):
    with pytest.raises(SituationError, match=f"no hand has {points} points"):
        RULES.called({"points": points}, Situation())


def test_house_rules_move_the_limit_and_the_totals_that_can_be_called(tmp_path):
    house = tmp_path / "house.yaml"
    house.write_text("extends: zung-jung\ncap: 400\npatterns: {all-chows: {value: 2}}\n")
    rules = load_ruleset(house)
    assert score("2223334445558s +8s", rules, self_draw=True).total == 400
    assert rules.called({"points": 72}, Situation()).value.total == 72


def test_the_world_series_bars_a_chicken_hand():
    result = score("(111m) 456p 234s 78s 33z +9s", "zung-jung:wsom")
    assert (result.win, result.total) == (False, 1)


def test_its_patterns_share_rows_with_other_rulesets():
    rows = compare("(777z) 123456p 78p 33z +9p", ["zung-jung", "cof"]).rows()
    assert {row.idea: [cell.value for cell in row.cells] for row in rows} == {
        "half-flush": [40, 6],
        "dragon-pung": [10, 2],
        "pure-straight": [40, 16],
    }


def test_every_implies_edge_is_proved():
    edges = [edge for edge in RULES.edges if edge.kind == "implies"]
    assert {verify(RULES, edge, QUICK_STEPS).status for edge in edges} == {"proved"}


def test_the_stored_sheet_agrees_with_its_written_scores():
    game = replay_file(SHEET)
    assert (game.state.scores, game.mistake) == ((120, -55, -65, 0), None)
    assert game.state.turn == 6  # the dealer won the first deal, and still passed it on


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [
        ("1.1, 1.2, 1.3, 5.1.1", "correct"),
        ("#1.1 #1.2 no terminals 5.1.1, 25 points", "correct"),
        ("1.1,1.2", "underclaimed"),
        ("1.1 + 1.2 + 1.3 + 5.1.2", "overclaimed"),
    ],
)
def test_a_claim_may_give_the_numbers_of_the_rule_book(claim, verdict):
    assert check("223344m234567p8s +8s", RULES, claim).verdict == verdict


def test_a_pattern_is_found_by_its_number_and_no_other_decimal_is_read():
    assert RULES.pattern("10.2").id == "seven-pairs"
    with pytest.raises(ValueError, match=r"'1\.4' is no count"):
        check(SEVENTY, RULES, "1.4")
