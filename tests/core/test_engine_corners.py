"""Corners of the engine and the payments that the rulesets' own hands do not reach."""

import pytest

from mahjong_core import ImpossibleHandError, RulesError, load_ruleset, score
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
