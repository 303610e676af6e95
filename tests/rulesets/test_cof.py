"""Chinese Official, clause by clause. The figures are worked out from the rule text."""

import pytest

from mahjong_core import Situation, SituationError, load_ruleset, score

CHICKEN = "(234m) (888p) 567s 34p 44z +5p"
SEVEN_PAIRS = "2255m 3388p 44s 33z 7s +7s"
FIFTH_COPY_WAIT = "234m 2348888999s +7s"
KNITTED_PAIR_WAIT = "(555m) 369m 258p 1477s +7s"
KNITTED_EDGE_WAIT = "147m 258p 369s 12m 44z +3m"
ONE_KONG_OF_EACH = "(2222m) [8888p] 567s 34p 44z +5p"
FOUR_SHIFTED_CHOWS = "(123m) (234m) 345m 45m 99p +6m"
DRAWN = {"self_draw": True}


def fan(hand, rules="cof", **situation):
    lines = score(hand, rules, **situation).to_dict()["patterns"]
    return {line["id"]: line["count"] for line in lines}


# An option, its other value, a hand and its situation, and the total before and after.
OPTIONS = [
    ("flower-value", 2, "(234m) (888p) 567s 34p 44z 3f +5p", {}, 9, 10),
    ("two-concealed-kongs", 8, "[2222m] [8888p] 567s 34p 44z +5p", {}, 8, 10),
    ("melded-and-concealed-kong", 6, ONE_KONG_OF_EACH, {}, 5, 6),
    ("melded-and-concealed-kong", 0, ONE_KONG_OF_EACH, {}, 5, 3),
    ("concealed-kongs-add", True, "[2222m] (5555p) (7777s) 34m 44z +5m", {}, 32, 34),
    ("fully-concealed-adds", True, SEVEN_PAIRS, DRAWN, 25, 28),
    ("all-green-half-flush", True, "(234s) (666z) 234s 66s 88s +8s", {}, 91, 97),
    ("all-terminals-double-pung", True, "(111m) (999p) 111s 99m 99s +9s", {}, 64, 68),
    ("nine-gates-terminal-pung", False, "1112345678999m +5m", {}, 91, 90),
    ("seven-pairs-tile-hog", False, "111199m 1199p 119s +9s", {}, 90, 88),
    ("knitted-wait", "pair-only", KNITTED_EDGE_WAIT, {}, 15, 14),
    ("knitted-wait", "outside-straight", KNITTED_PAIR_WAIT, {}, 14, 13),
    ("fifth-copy-wait", False, FIFTH_COPY_WAIT, {}, 7, 8),
    ("wind-pung-adds", True, "(123m) (222z) 456p 78s 22p +9s", {"seat": "S"}, 10, 11),
]


@pytest.mark.parametrize(("option", "value", "hand", "situation", "before", "after"), OPTIONS)
def test_an_option_changes_the_total(option, value, hand, situation, before, after):
    assert score(hand, "cof", **situation).total == before
    assert score(hand, "cof", options={option: value}, **situation).total == after


def test_no_option_is_left_untested():
    apart = {"minimum", "base-payment", "spanning-links", "four-chows-all-chows"}
    game_flow = {"rounds", "table-points"}
    assert {row[0] for row in OPTIONS} | apart | game_flow == set(load_ruleset("cof").options)


def test_a_spanning_link_is_one_more_way_to_the_same_total():
    def links(rules):
        readings = score("(123m) 456m 789m 45m 44z +6m", rules).alternatives()
        return {line.pattern.id for one in readings if one.total == 23 for line in one.patterns}

    assert {"short-straight", "pure-double-chow"} <= links("cof")
    assert links("cof") - links(load_ruleset("cof", {"spanning-links": False})) == {
        "short-straight"
    }


def test_four_shifted_chows_take_all_chows_unless_switched_off():
    assert "all-chows" in fan(FOUR_SHIFTED_CHOWS)
    assert "all-chows" not in fan(FOUR_SHIFTED_CHOWS, options={"four-chows-all-chows": False})


def test_wmc_differs_in_eight_points():
    differences = load_ruleset("cof:wmc").options.items() - load_ruleset("cof").options.items()
    assert dict(differences) == {
        "two-concealed-kongs": 8,
        "melded-and-concealed-kong": 6,
        "fully-concealed-adds": True,
        "all-green-half-flush": True,
        "all-terminals-double-pung": True,
        "nine-gates-terminal-pung": False,
        "knitted-wait": "pair-only",
        "seven-pairs-tile-hog": False,
    }


@pytest.mark.parametrize(
    ("hand", "totals"),
    [
        (ONE_KONG_OF_EACH, [5, 6, 3]),
        (KNITTED_PAIR_WAIT, [14, 14, 13]),
        (KNITTED_EDGE_WAIT, [15, 14, 15]),
        ("(234m) (888p) 567s 34p 44z 37f +5p", [10, 10, 12]),
    ],
)
def test_the_presets_side_by_side(hand, totals):
    assert [score(hand, name).total for name in ("cof", "cof:wmc", "cof:o-matic")] == totals


# The five principles


def test_non_repeat_drops_a_terminal_pung_only_for_the_fans_own_sets():
    assert fan("(222z) (333z) (444z) 99m 55p +9m")["pung-of-terminals-or-honors"] == 1


def test_non_separation_never_mixes_pungs_and_chows_of_the_same_tiles():
    counted = fan("333444555m 789p 4z +4z")
    assert "pure-shifted-pungs" in counted
    assert "pure-triple-chow" not in counted


def test_account_once_gives_four_chows_three_links_at_most():
    counted = fan("(123m) 456m 123p 45p 44z +6p")
    assert counted["mixed-double-chow"] + counted["short-straight"] == 3


def test_a_three_set_link_leaves_room_for_one_more():
    counted = fan("(123s) 123m 456p 78s 44z +9s")
    assert counted.pop("mixed-straight") == 1
    assert counted in ({"mixed-double-chow": 1}, {"two-terminal-chows": 1})


# Details


@pytest.mark.parametrize(
    ("rank", "total"), list(enumerate([106, 92, 89, 89, 91, 89, 89, 92, 106], 1))
)
def test_nine_gates_by_its_winning_tile(rank, total):
    assert score(f"1112345678999s +{rank}s", "cof").total == total


def test_a_claimed_tile_may_be_read_into_a_chow_to_keep_a_pung_concealed():
    assert "two-concealed-pungs" in fan("(678s) 33345m 777p 44z +3m")
    assert "two-concealed-pungs" not in fan("(678s) (345m) 33m 777p 44z +3m")


def test_a_second_winning_tile_spoils_a_wait():
    assert "single-wait" not in fan("(123m) (456p) (789s) 2345p +5p")


def test_last_tile_needs_no_flag_when_the_winners_melds_show_the_other_three():
    assert "last-tile" in fan("(555p) (234m) 567s 34p 44z +5p")


def test_last_tile_draw_combines_with_a_replacement_tile():
    hand, flags = "(234m) (8888p) 567s 34p 44z +5p", ["last-tile", "replacement"]
    assert score(hand, "cof", self_draw=True, flags=flags).total == 8 + 8 + 1


def test_flowers_neither_spoil_a_chicken_hand_nor_reach_the_minimum():
    assert fan("(234m) (888p) 567s 34p 44z 12f +5p") == {"chicken-hand": 1, "flower-tiles": 2}
    short = score("234m 2348888999s 12f +7s", "cof")
    assert (short.total, short.reason) == (9, "7 fan of the 8 needed, flowers aside")


def test_the_minimum_is_an_option():
    assert not score(FIFTH_COPY_WAIT, "cof").win
    assert score(FIFTH_COPY_WAIT, "cof", options={"minimum": 7}).win


@pytest.mark.parametrize(
    ("hand", "situation"),
    [
        (CHICKEN, {"self_draw": True, "flags": ["replacement"]}),
        ("(234m) (8888p) 567s 34p 44z +5p", {"flags": ["replacement"]}),
        (CHICKEN, {"self_draw": True, "flags": ["robbing-kong"]}),
        (SEVEN_PAIRS, {"flags": ["robbing-kong"]}),
        (SEVEN_PAIRS, {"flags": ["last-of-kind"]}),
        (CHICKEN, {"self_draw": True, "discarder": "S"}),
        (CHICKEN, {"seat": "S", "discarder": "S"}),
    ],
)
def test_impossible_situations_are_refused(hand, situation):
    with pytest.raises(SituationError):
        score(hand, "cof", **situation)


# Payments


def test_the_discarder_pays_the_fan_and_everyone_the_base():
    result = score(CHICKEN, "cof", seat="S", discarder="W")
    assert result.payments == {"E": -8, "S": 32, "W": -16, "N": -8}


def test_everyone_pays_the_fan_of_a_self_draw():
    assert score(SEVEN_PAIRS, "cof", **DRAWN).payments == {"E": 99, "S": -33, "W": -33, "N": -33}


def test_the_base_payment_is_an_option():
    result = score(CHICKEN, "cof", options={"base-payment": 5}, discarder="N")
    assert result.payments == {"E": 23, "S": -5, "W": -5, "N": -13}


def test_payments_wait_for_the_discarder():
    assert score(CHICKEN, "cof").payments is None


def test_points_pays_called_fan_up_to_the_highest_hand():
    rules = load_ruleset("cof")
    win = rules.called({"fan": 12}, Situation(seat="S", discarder="N"))
    assert rules.pay(win) == {"E": -8, "S": 36, "W": -8, "N": -20}
    assert rules.called({"fan": 332}, Situation()).value.total == 332
    with pytest.raises(SituationError, match="332"):
        rules.called({"fan": 333}, Situation())


@pytest.mark.parametrize("name", ["cof", "cof:wmc"])
def test_fouls_cost_more_each_time(name):
    schedule = load_ruleset(name).penalties
    fouls = [schedule[f"{nth}-foul"].deduction for nth in ("second", "third", "fourth", "fifth")]
    assert fouls == [5, 10, 20, 30]


def test_the_green_book_leaves_only_the_knitted_wait_unconfirmed():
    rules = load_ruleset("cof:wmc")
    assert [name for name, one in rules.declared_options.items() if one.unconfirmed] == [
        "knitted-wait"
    ]
    assert [id_ for id_, entry in rules.penalties.items() if entry.unconfirmed] == []
