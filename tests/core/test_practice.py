"""The hands that practice deals."""

from itertools import islice
from statistics import median

import pytest

from mahjong_core import RulesError, load_ruleset, ruleset_names, score
from mahjong_core.analysis.prover import as_case
from mahjong_core.claims import check_count
from mahjong_core.practice import winning_hands


def dealt(rules, count, pattern=None, seed=1):
    rules = load_ruleset(rules) if isinstance(rules, str) else rules
    return list(islice(winning_hands(rules, seed, pattern and rules.pattern(pattern)), count))


def share(wins, holds):
    return sum(map(holds, wins)) / len(wins)


@pytest.mark.parametrize("name", [*ruleset_names(), "riichi:tenhou-3p"])
def test_hands_look_like_play_and_score_as_they_are_shown(name):
    wins = dealt(name, 30)
    for win in wins:
        again = score(**as_case(win))
        assert (again.win, again.total) == (True, win.total)
    assert len({win.hand for win in wins}) == len(wins)
    assert 0.3 < share(wins, lambda win: any(one.melded for one in win.hand.declared)) < 0.95
    assert check_count(wins[0], str(wins[0].total)).verdict == "correct"


@pytest.mark.parametrize(
    ("name", "most"), [("cof", 14), ("riichi", 7700), ("hk", 4), ("classical", 100)]
)
def test_scores_are_modest(name, most):
    assert median(win.total for win in dealt(name, 60)) <= most


def test_a_seed_repeats_its_hands():
    first, again, other = [list(map(as_case, dealt("riichi", 5, seed=n))) for n in (7, 7, 8)]
    assert first == again != other


def test_indicators_follow_the_kongs_and_the_riichi():
    for win in dealt("riichi", 80):
        kongs, given = sum(one.kind == "kong" for one in win.hand.declared), win.situation
        assert len(given.dora_kinds) == 1 + kongs
        assert len(given.ura_kinds) == (1 + kongs if "riichi" in given.flags else 0)


@pytest.mark.parametrize(
    ("name", "pattern"),
    [
        ("cof", "big-four-winds"),
        ("cof", "thirteen-orphans"),
        ("riichi", "pinfu"),
        ("riichi", "nagashi-mangan"),
        ("american", "quint-1"),
        ("hk", "heavenly-hand"),
    ],
)
def test_a_pattern_is_drilled_in_varied_hands(name, pattern):
    wins = dealt(name, 3, pattern)
    assert all(win.win and pattern in [line.id for line in win.patterns] for win in wins)
    assert len({win.hand for win in wins}) == 3


def test_a_house_rules_own_hand_is_drilled(tmp_path):
    path = tmp_path / "club.yaml"
    path.write_text(
        'extends: cof\npatterns:\n  dragons-run: {hand: "123456789a 0GR ZZ", value: 48}'
    )
    wins = dealt(load_ruleset(path), 3, "dragons-run")
    assert all("dragons-run" in [line.id for line in win.patterns] for win in wins)
    assert len({win.hand for win in wins}) == 3


def test_a_high_minimum_is_met():
    assert all(win.total >= 64 for win in dealt(load_ruleset("cof", {"minimum": 64}), 1))


def test_a_pattern_that_cannot_win_is_an_error():
    with pytest.raises(RulesError, match=r"no winning hand .* A winner has Four Blessings instead"):
        dealt("classical", 1, "big-four-winds")
