"""Our own answer is a correct claim, and one pattern more or fewer is not."""

from collections import Counter

import pytest
from dealing import SPECIAL_SHAPES, cases, situation_of

from mahjong_core import Situation, SituationError, load_ruleset, ruleset_names
from mahjong_core.registry import preset_names
from mahjong_tools.referee.claims import check
from mahjong_tools.referee.claims.catalogue import Catalogue
from mahjong_tools.referee.claims.wording import read_claim

HANDS = 15
RULESETS = [
    name
    for family in ruleset_names()
    for name in (family, *(f"{family}:{preset}" for preset in preset_names(family)))
]


def wins(rules, count):
    dealt = cases(rules.family if rules.family in SPECIAL_SHAPES else "cof", 8, count * 12)
    for case in dealt:
        situation = situation_of(case)
        try:
            result = rules.score(case["hand"], Situation(**situation))
        except SituationError:
            continue
        if result.win and count:
            count -= 1
            yield case["hand"], situation, result


def worded(counts):
    return ", ".join(f"{id_} x{times}" for id_, times in counts.items())


def only_doubles_are_left(counts, rules):
    """Naming only doubles is a whole claim, so the one line of points may be dropped."""
    return (
        counts
        and rules.family == "classical"
        and all(rules.patterns[id_].unit != "points" for id_ in counts)
    )


@pytest.mark.parametrize("name", RULESETS)
def test_our_own_answer_is_correct_and_no_neighbour_is(name, count=HANDS):
    rules, seen = load_ruleset(name), 0
    for hand, situation, result in wins(rules, count):

        def verdict(claim, hand=hand, situation=situation):
            return check(hand, rules, claim, **situation).verdict

        own = Counter({line.id: line.count for line in result.patterns})
        assert verdict(worded(own)) == "correct", hand
        assert verdict(str(result.total)) == "correct", hand
        for id_ in own:
            one = Counter([id_])
            assert verdict(worded(own + one)) == "overclaimed", (hand, id_)
            if not only_doubles_are_left(own - one, rules):
                assert verdict(worded(own - one)) == "underclaimed", (hand, id_)
        for line in result.not_counted:
            assert verdict(worded(own + Counter([line.id]))) == "overclaimed", (hand, line.id)
        seen += 1
    assert seen >= count // 2


@pytest.mark.parametrize("name", RULESETS)
def test_every_name_of_every_pattern_is_understood(name):
    rules = load_ruleset(name)
    catalogue = Catalogue(rules)
    for pattern in (one for one in rules.patterns.values() if not one.apart):
        names = [pattern.id, pattern.name, *pattern.names.values(), *pattern.entry.aliases]
        claim = read_claim(", ".join(names), catalogue, Situation())
        assert [named.ids[0] for named in claim.patterns] == [pattern.id] * len(names)
