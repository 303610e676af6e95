"""Corners of the engine and the payments that the rulesets' own hands do not reach."""

import pytest

from mahjong_core import ImpossibleHandError, RulesError, Situation, load_ruleset, score
from mahjong_core.analysis.prover import implies

GAME = """
unit: fan
units: {fan: {}}
shapes: {standard: {}}
"""
JOKERS = """
tiles: suited honours 9a
jokers: {count: 4}
patterns:
  three-jokers: {value: 5, when: {jokers: 3}}
"""


@pytest.fixture
def game(tmp_path):
    def load(text):
        path = tmp_path / "game.yaml"
        path.write_text(GAME + text, "utf-8")
        return load_ruleset(path)

    return load


@pytest.mark.parametrize("how", [{"self_draw": True}, {"discarder": "S"}])
def test_a_liable_player_pays_all_the_shares(game, how):
    rules = game(
        "uses: [liability]\n"
        "payments: {discarder: 4, others: 1, self-draw: 2}\n"
        "patterns: {any-win: {value: 5, when: always}}"
    )
    result = score("123456789m234p5s +5s", rules, liable="W", **how)
    assert result.payments == {"E": 30, "S": 0, "W": -30, "N": 0}


@pytest.mark.parametrize(
    ("hand", "total"),
    [
        ("123456789m2p5s JJ 1234f +5s", 0),
        ("123456789m2p5s JJ 9a +5s", 5),
        ("123456789m2p5s JJ 99a +5s", 5),
        ("123456789m234p5s 99a 1234f +5s", 0),
        ("123456789m234p5s 999a +5s", 5),
    ],
)
def test_jokers_in_the_hand_and_set_aside_count_together(game, hand, total):
    result = score(hand, game(JOKERS))
    assert (result.win, result.total) == (True, total)


def test_jokers_in_the_hand_and_set_aside_come_from_one_set(game):
    with pytest.raises(ImpossibleHandError, match="5 jokers; the set has 4"):
        score("123456789m2p5s JJ 999a +5s", game(JOKERS))


@pytest.mark.parametrize(("pair", "total"), [("2m +2m", 3), ("3m +3m", 0), ("4m +4m", 0)])
def test_a_pair_is_related_to_the_lowest_tile_of_a_chow(game, pair, total):
    rules = game("patterns: {footed: {value: 3, when: {sets: 123a 11a}}}")
    assert score(f"(234m) (777z) (111z) (222z) {pair}", rules).total == total


@pytest.mark.parametrize("suit", ["characters", "dots", "bamboo"])
def test_the_prover_finds_held_ranks_in_each_suit(game, suit):
    rules = game(
        "patterns:\n"
        "  gates: {value: 9, when: [nothing-declared, {holding: 1112345678999}]}\n"
        f"  elsewhere: {{value: 1, when: {{not: {{only: {suit}}}}}}}"
    )
    assert implies(rules, rules.pattern("gates"), rules.pattern("elsewhere")).status == "refuted"


def test_a_count_of_chows_cannot_say_which_groups_it_uses(game):
    with pytest.raises(RulesError, match="a link is made of `sets`"):
        game("patterns: {chows: {value: 1, when: {each: {kind: chow}}, link: true}}")


@pytest.mark.parametrize("hand", ["(111m) 23m456p789s55s +1m", "(999s) 78s456p789m55s +9s"])
def test_the_winners_own_pung_shows_the_other_three_copies(game, hand):
    rules = game("patterns: {last-copy: {value: 4, when: last-copy-shown}}")
    assert score(hand, rules).total == 4


@pytest.mark.parametrize(("hand", "total"), [("123456789m234p5s", 0), ("123456789m234p5s +5s", 2)])
def test_a_hand_without_a_winning_tile_did_not_win_on_any(game, hand, total):
    rules = game("patterns: {on-a-five: {value: 2, when: {winning: 5}, everyone: true}}")
    assert score(hand, rules).total == total


def test_on_tenhou_a_feeder_pays_all_of_two_yakuman_called_as_figures():
    rules = load_ruleset("riichi:tenhou")
    win = rules.called({"yakuman": 2}, Situation(seat="S", self_draw=True, liable="W"))
    assert rules.pay(win) == {"E": 0, "S": 64_000, "W": -64_000, "N": 0}


def test_each_counts_more_pairs_than_a_hand_has_sets(club):
    rules = club("patterns: {pair: {value: 1, when: {each: {kind: pair}}}}")
    result = score("1155m2277p3399s1z +1z", rules)
    assert [line.count for line in result.patterns if line.id == "pair"] == [7]
