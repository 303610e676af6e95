"""What the scorer and the rule book ask, without a browser."""

import subprocess
import sys

import pytest

from mahjong_core import load_ruleset
from mahjong_core.errors import MahjongError
from mahjong_tools.web.handlers import answer
from mahjong_tools.web.handlers.offered import OfferedRulesets


def ask(route, **body):
    return answer(route, body, OfferedRulesets())


@pytest.mark.parametrize(
    "text",
    ["一二三万 456筒", "一二三萬四五六餅", "１２３万４５６饼", "🀇🀈🀉🀜🀝🀞", "W1 W2 W3 B4 B5 B6"],
)
def test_an_unfinished_hand_is_read_in_any_notation(text):
    hand = ask("read", ruleset="cof", hand=text)["hand"]
    assert (" ".join(hand["concealed"]), hand["winning"]) == ("1m 2m 3m 4p 5p 6p", None)


@pytest.mark.parametrize(
    ("ruleset", "text", "winning"),
    [
        ("cof", "123m456pEE", None),
        ("cof", "123m456pE +E", "1z"),
        ("cof", "EE123456789s[345m,1]", "9s"),
        ("cof", "EE123456789s(345m)", None),
        ("taiwanese", "EE123456789s345m", None),
        ("taiwanese", "EE123456789s345m789p", "9p"),
        ("american", "(EEEE) 123456789s 1f", "1f"),
        ("chinitsu", "11123456789995", "5m"),
    ],
)
def test_the_last_tile_wins_only_a_full_hand(ruleset, text, winning):
    assert ask("read", ruleset=ruleset, hand=text)["hand"]["winning"] == winning


def test_a_count_of_flowers_leaves_the_animals_named():
    hand = ask("read", ruleset="singapore", hand="123m 1a|EE0000|2")["hand"]
    assert (hand["bonus"], hand["unnamed"]) == (["1a"], 2)


def test_a_tile_too_many_is_ruled_on_with_unnamed_flowers_too():
    ruling = ask("check", ruleset="cof", hand="123456789m234p155s", unnamed_flowers=2)
    assert ruling["false_win"]["kind"] == "too-many-tiles"


def test_counters_bring_what_the_discarder_makes_of_them():
    case = {"hand": "123456789m234567p1s +1s", "seat": "S", "honba": 2}
    take = ask("result", ruleset="taiwanese", **case)["result"]["take"]
    two_tai_for_each = 2 * 2 * load_ruleset("taiwanese").options["tai-value"]
    assert take[1] == {"name": "Counters", "count": 2, "amounts": [0, two_tai_for_each]}
    ignored = ask("result", ruleset="cof", hand="123456789m234p1s +1s", honba=2)
    assert ignored["result"]["take"] == []


@pytest.mark.parametrize(
    ("ruleset", "names", "pattern"),
    [
        ("riichi", ["対々和", "對對和", "对对", "といとい", "ﾄｲﾄｲ", "toi-toi", "碰碰和"], "toitoi"),
        ("riichi", ["suuankou", "sūankō", "suanko", "Four Concealed Pungs"], "suuankou"),
        ("cof", ["toitoi", "トイトイ", "對對糊", "all triplets", "PUNGS all"], "all-pungs"),
        ("cof", ["ittsū", "ittsu", "一気通貫", "清龍"], "pure-straight"),
        ("hk", ["chinitsu", "chin'itsu", "清一色"], "full-flush"),
    ],
)
def test_a_pattern_is_found_in_any_script_and_by_the_names_of_other_rules(ruleset, names, pattern):
    for name in names:
        found = ask("find", ruleset=ruleset, q=name)["found"]
        assert pattern in found, name
        assert len(found) < 12, name


def test_a_search_may_find_nothing_or_be_too_long():
    assert ask("find", ruleset="cof", q="ippatsu")["found"] == []
    with pytest.raises(MahjongError, match="200 at most"):
        ask("find", ruleset="cof", q="x" * 201)


def test_a_search_needs_no_pydantic_once_the_rules_are_compiled():
    program = """
import sys
from mahjong_tools.web.handlers import answer
from mahjong_tools.web.handlers.offered import OfferedRulesets
assert answer("find", {"ruleset": "cof", "q": "トイトイ"}, OfferedRulesets())["found"]
print(sorted({"pydantic", "yaml", "networkx"} & sys.modules.keys()))
"""
    command = [sys.executable, "-c", program]
    subprocess.run(command, capture_output=True, check=True)  # fills the cache
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout == "[]\n"
