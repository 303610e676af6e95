"""Each quick way gives what the general way gives."""

import random
import re

import pytest
from dealing import cases, situation_of

from mahjong_core import Hand, HandError, Situation, SituationError, load_ruleset, parse_hand
from mahjong_core.notation import dialects, grammar
from mahjong_core.notation.canonical import quick_hand
from mahjong_core.scoring.arranging import plain_arrangement, with_own_tiles


def contents(hand):
    holding = hand.holding
    return {name: getattr(hand, name) for name in Hand.__slots__} | {
        "melds": [(meld.tiles, meld.group) for meld in hand.melds],
        "holding": (holding.suits, holding.kinds, holding.size, holding.declared),
        "spelt": str(hand),
    }


def test_the_quick_reader_agrees_with_the_grammar():
    rng, taken = random.Random(1), 0
    texts = ["0550m123p456s11z1p +1p", "[111m] 123456789p1z", "(111m] 123456789p1z", "+1p", "1f"]
    texts += ["[0550m] 123456789p1z", "m1234567899p123s", "1m 1m", "11111m123456p11z", "1m f"]
    for case in [*cases("riichi", 3, 300), *cases("cof", 3, 300)]:
        text = case["hand"]
        at = rng.randrange(len(text))
        slip = text[:at] + rng.choice(["", *"0589mpzf ()[]+"]) + text[at + rng.randrange(2) :]
        texts += [text, slip, text.partition(" +")[0], text.replace(" +", "")]
        texts += [re.sub("(?<=[mps])(?=[0-9])", " ", text), text.replace("5", "0", 2)]
    for text in texts:
        if (hand := quick_hand(text)) is not None:
            assert contents(hand) == contents(grammar.hand(*dialects.read(text, None))), text
            taken += 1
    assert taken > 2200


def test_more_copies_than_a_byte_counts_are_refused():
    with pytest.raises(HandError, match="301 copies of 1m"):
        parse_hand("1" * 301 + "m")


def test_red_fives_lie_where_the_general_way_puts_them():
    rules, compared = load_ruleset("cof"), 0
    dealt = [case["hand"] for case in cases("riichi", 4, 400)]
    for hand in [*dealt, "(340p) (345p) 3405m345s +5m", "(345p) (340p) 34p345s11z +0p"]:
        more_red = re.sub("5(?=5[1-9]*[mps])", "0", hand)
        for text in (hand, more_red, hand.partition("+")[0]):
            if (result := rules.score(text)).hand.reds:
                groups = result._explanation().groups
                general = [group.to_dict() for group in with_own_tiles(groups, result.hand, 1)]
                assert plain_arrangement(groups, result.hand) == general, text
                compared += 1
    assert compared > 200


def containers(data):
    if isinstance(data, list | dict):
        yield id(data)
        for part in data.values() if isinstance(data, dict) else data:
            yield from containers(part)


@pytest.mark.parametrize("name", ["riichi", "cof", "classical"])
def test_a_dict_has_the_results_lines_and_shares_nothing(name):
    rules, dicts = load_ruleset(name), []
    for case in cases(name, 6, 100):
        result = rules.score(case["hand"], Situation(**situation_of(case)))
        dicts += [result.to_dict(), result.to_dict()]
        assert dicts[-1]["patterns"] == [line.to_dict() for line in result.patterns]
        assert dicts[-1].get("fu_items", []) == [line.to_dict() for line in result.items]
        assert dicts[-1]["not_counted"] == [line.to_dict() for line in result.not_counted]
        assert dicts[-1]["arrangement"] == [group.to_dict() for group in result.arrangement]
    every = list(containers(dicts))
    assert len(set(every)) == len(every)


def test_flags_in_any_collection_are_read_as_they_are_now():
    flags = ["riichi"]
    assert Situation(flags=flags) == Situation(flags={"riichi"}) == Situation(flags=iter(flags))
    flags.append("ippatsu")
    assert Situation(flags=flags).flags == {"riichi", "ippatsu"}
    with pytest.raises(SituationError, match="list of names"):
        Situation(flags=iter([1]))
    with pytest.raises(SituationError, match="not a wind"):
        Situation(seat=["E"])
