"""Taiwanese counting, options, payments and game. The expected figures are model-labelled."""

from pathlib import Path

import pytest

from mahjong_core import Situation, SituationError, load_ruleset, score
from mahjong_core.analysis.prover import QUICK_STEPS, verify
from mahjong_core.claims import check
from mahjong_core.kit import Deal, GameState
from mahjong_tools.game import replay_file

SHEET = Path(__file__).parents[2] / "fixtures" / "games" / "taiwanese.yaml"
RULES = load_ruleset("taiwanese")
OPEN = "(111m) 456p 123s 456s 23p 55z +1p"
CLOSED = "111m 456p 123s 456s 23p 55z +1p"
ALL_MELDED = "(123m) (456m) (777p) (234s) (888s) 3z +3z"
FOUR_FLOWERS = "(111m) 456p 123s 456s 23p 55z 1234f +1p"
LITTLE_WINDS = "(111z) (222z) (333z) 456s 23p 44z +1p"
EIGHT_FLOWERS = "(777z) 258p 134679s 1234z 12345678f"
DRAWN = {"self_draw": True}


@pytest.mark.parametrize(
    ("option", "value", "hand", "situation", "usual", "changed"),
    [
        ("cap", 2, CLOSED, DRAWN, 3, 2),
        ("door", "W", "(111z) 456p 123s 456s 23p 55z 15f +1p", {"seat": "W"}, 1, 4),
        ("last-tile-claim", False, OPEN, {"flags": ["last-tile"]}, 1, 0),
        ("robbing-flower", False, EIGHT_FLOWERS, {"flags": ["flower-win"]}, 8, 0),
        ("any-wind", True, "(111z) 456p 123s 456s 23p 55z +1p", {}, 2, 1),
        ("any-flower", True, FOUR_FLOWERS, {}, 2, 6),
        ("all-chows-concealed", False, "123456m 567p 345s 23p 99s +4p", {}, 3, 1),
        ("all-chows-honours-and-flowers", True, "(123m) 456m 23567p 345s 44z 3f +4p", {}, 0, 2),
        ("fifth-copy-wait", True, "[1111m] 456p 123s 456s 23m 55z +4m", {}, 2, 1),
        ("flower-kong-adds-own", True, FOUR_FLOWERS, {}, 2, 3),
        ("melded-hand-adds-wait", True, ALL_MELDED, {}, 2, 3),
        ("little-four-winds-adds-winds", False, LITTLE_WINDS, {}, 10, 8),
        ("ready-adds-concealed", False, CLOSED, DRAWN | {"flags": ["earthly-ready"]}, 11, 9),
        ("flower-kong-tai", 1, FOUR_FLOWERS, {}, 2, 1),
        ("all-honours-tai", 8, "(222z) (333z) (555z) (666z) 44z 11z +4z", {}, 30, 22),
        ("earthly-ready-tai", 4, CLOSED, {"flags": ["earthly-ready"]}, 9, 5),
        ("heavenly-ready-tai", 8, CLOSED, {"flags": ["heavenly-ready"]}, 17, 9),
        ("human-hand-tai", 8, CLOSED, {"seat": "S", "flags": ["first-turn"]}, 16, 8),
        ("human-hand-tai", 0, CLOSED, {"seat": "S", "flags": ["first-turn"]}, 16, 1),
        ("heavenly-hand-tai", 32, CLOSED, DRAWN | {"flags": ["first-turn"]}, 25, 33),
    ],
)
def test_an_option_changes_the_count(option, value, hand, situation, usual, changed):
    assert score(hand, RULES, **situation).total == usual
    assert score(hand, RULES.with_options({option: value}), **situation).total == changed


def test_without_half_melded_its_wait_counts():
    def counted(rules):
        return {line.id for line in score(ALL_MELDED, rules, self_draw=True).patterns}

    assert counted(RULES) == {"self-draw", "half-melded"}
    assert counted(RULES.with_options({"half-melded": False})) == {"self-draw", "single-wait"}


def test_a_heavenly_hand_keeps_only_self_draw_of_how_it_was_won():
    flags = ["first-turn", "replacement", "heavenly-ready"]
    result = score("111m 456p 123s 456s 13p 55z 2f +2p", RULES, self_draw=True, flags=flags)
    assert {line.id for line in result.patterns} == {"heavenly-hand", "self-draw"}
    assert {line.id for line in result.not_counted} == {
        "concealed-hand", "fully-concealed", "single-wait", "kong-replacement", "heavenly-ready",
    }  # fmt: skip


@pytest.mark.parametrize(
    ("hand", "wins"),
    [
        ("1111m 2255p 4466s 88s 44z +4z", True),
        ("(444z) 1133m 2255p 4466s 8s +8s", False),
        ("111333m 22555p 4466s 8s +8s", False),
    ],
)
def test_seven_pairs_and_a_pung_are_concealed_and_may_hold_four_alike(hand, wins):
    assert score(hand, RULES.with_options({"pairs-and-pung": True})).win == wins
    assert not score(hand, RULES).win


@pytest.mark.parametrize(
    ("situation", "payments"),
    [
        ({"seat": "S", "self_draw": True}, (-11, 27, -8, -8)),
        ({"seat": "S", "discarder": "E"}, (-11, 11, 0, 0)),
        ({"seat": "S", "discarder": "W"}, (0, 8, -8, 0)),
        ({"seat": "E", "discarder": "N"}, (11, 0, 0, -11)),
        ({"seat": "E", "self_draw": True}, (33, -11, -11, -11)),
    ],
)
def test_dealer_tai_go_only_with_easts_payments(situation, payments):
    win = RULES.called({"tai": 3}, Situation(honba=1, **situation))
    assert RULES.pay(win) == dict(zip("ESWN", payments, strict=True))


def test_the_minimum_and_the_cap_come_before_the_dealer_tai():
    assert not score(OPEN, RULES.with_options({"minimum": 1}), honba=2).win
    capped = score(CLOSED, RULES.with_options({"cap": 2}), self_draw=True, honba=2)
    assert capped.payments["S"] == -(5 + 2 + 5)


def test_a_win_by_flowers_is_8_tai_and_nothing_else():
    robbed = score(EIGHT_FLOWERS, RULES, seat="S", discarder="N", flags=["flower-win"])
    assert [line.id for line in robbed.patterns] == ["robbing-flower"]
    assert robbed.payments == {"E": 0, "S": 13, "W": 0, "N": -13}
    drawn = score(EIGHT_FLOWERS, RULES, self_draw=True, flags=["flower-win", "replacement"])
    assert (drawn.win, drawn.total) == (True, 8)


def test_eight_flowers_without_the_flag_do_not_win_and_say_how_to():
    result = score(EIGHT_FLOWERS, RULES, self_draw=True)
    assert not result.win
    assert result.notes == ["eight bonus tiles can win at once: give the flag flower-win"]


@pytest.mark.parametrize(
    ("hand", "flags", "message"),
    [
        ("(777z) 258p 134679s 1234z 1234567f", ["flower-win"], "all eight bonus tiles"),
        (f"{EIGHT_FLOWERS} +1z", ["flower-win"], "without a winning tile"),
        (OPEN, ["replacement"], "a kong or a bonus tile"),
        (OPEN, ["earthly-ready"], "a closed hand"),
        (CLOSED, ["earthly-ready", "heavenly-ready"], "cannot both hold"),
    ],
)
def test_an_impossible_flag_is_refused(hand, flags, message):
    with pytest.raises(SituationError, match=message):
        score(hand, RULES, self_draw=True, flags=flags)


@pytest.mark.parametrize(
    ("several", "scores"), [("nearest", (0, -6, 6, 0)), ("all-win", (7, -13, 6, 0))]
)
def test_several_claims_on_one_discard(several, scores):
    rules = RULES.with_options({"several-claims": several})
    wins = tuple(rules.called({"tai": 1}, Situation(seat=seat, discarder="S")) for seat in "EW")
    assert rules.flow().play(GameState((0, 0, 0, 0)), Deal(wins)).table.scores == scores


def test_every_implies_edge_is_proved():
    edges = [edge for edge in RULES.edges if edge.kind == "implies"]
    assert {verify(RULES, edge, QUICK_STEPS).status for edge in edges} == {"proved"}


def test_the_stored_sheet_agrees_with_its_written_scores():
    game = replay_file(SHEET)
    assert (game.state.scores, game.mistake) == ((160, 340, -130, -370), None)


@pytest.mark.parametrize("none", ["none", "None", None])
def test_the_cap_may_be_given_as_none(none):
    capped = load_ruleset("taiwanese", {"cap": 2})
    assert score(CLOSED, capped, options={"cap": none}, **DRAWN).total == 3


@pytest.mark.parametrize("claim", ["莊家, 門清自摸", "门清自摸 连一拉一", "自摸 連莊"])
def test_a_claim_that_names_the_dealer_tai_is_told_to_leave_them_out(claim):
    with pytest.raises(ValueError, match="Leave it out of the claim"):
        check(CLOSED, RULES, claim, **DRAWN)


def test_a_minimum_is_at_odds_only_with_a_cap_that_is_set():
    assert load_ruleset("taiwanese", {"minimum": 2}).warnings == ()
    assert load_ruleset("taiwanese", {"minimum": 2, "cap": 1}).warnings == (
        "no hand can win: minimum is 2, above cap, which is 1",
    )
