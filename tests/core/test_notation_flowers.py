"""A hand remembers when its text left a doubt about which flowers it holds."""

import pickle

import pytest

from mahjong_core import HandError, load_ruleset, parse_hand, score, waits
from mahjong_core.model.tiles import TILES

WAITING = "[123m,1][345m,1]678p56sWW"
FULL = WAITING + "7s"


@pytest.mark.parametrize(
    ("flowers", "doubtful", "by_count"),
    [
        ("菊", True, False),
        ("梅竹春", True, False),
        ("🀥", True, False),
        ("🀢🀣", False, False),
        ("梅蘭", False, False),
        ("34f", False, False),
        ("|EE0000|cd", False, False),
        ("|EE0000|0", False, False),
        ("|EE0000|1", False, True),
        ("|EE0000|7", False, True),
        ("|EE0000|8", False, False),
        ("38f|EE0000|2", False, False),
    ],
)
def test_the_doubt_outlasts_a_new_winning_tile_and_pickling(flowers, doubtful, by_count):
    hand = parse_hand(WAITING + flowers)
    for one in (hand, hand.won_on(TILES["7s"]), pickle.loads(pickle.dumps(hand))):
        assert (one.doubtful_flowers, one.flowers_by_count) == (doubtful, by_count)


@pytest.mark.parametrize("count", range(9))
def test_a_count_is_enough_where_only_the_number_matters(count):
    assert score(f"{FULL}|EE0000|{count}", "cof").total == 8 + count


@pytest.mark.parametrize("ruleset", ["hk", "classical", "classical:bmja"])
def test_a_count_is_refused_where_ones_own_flower_scores(ruleset):
    with pytest.raises(HandError, match="flower"):
        score(f"{FULL}|EE0000|2", ruleset)
    assert score(f"{FULL}|EE0000|8", ruleset) == score(f"{FULL}|EE0000|abcdefgh", ruleset)


def test_waits_refuse_a_count_too():
    with pytest.raises(HandError, match="flower"):
        waits(f"{WAITING}|EE0000|2", "hk")


def test_the_refusal_follows_the_patterns_and_not_the_rulesets_name(tmp_path):
    path = tmp_path / "club.yaml"
    path.write_text(
        "extends: cof\n"
        "patterns:\n"
        "  own-flower: {name: Own Flower, value: 1, when: {bonus: own-flower}}\n"
    )
    rules = load_ruleset(str(path))
    assert rules.score(f"{FULL}|EE0000|a").total != rules.score(f"{FULL}|EE0000|b").total
    with pytest.raises(HandError, match="flower"):
        rules.score(f"{FULL}|EE0000|1")
