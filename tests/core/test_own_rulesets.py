"""What the author of a ruleset meets: a valuation, the flow's options, and slips in the file."""

from fractions import Fraction

import pytest

from mahjong_core import MahjongError, RulesError, Situation, load_ruleset
from mahjong_core.kit import EXHAUSTIVE, Deal, Plugin, plain_sum
from mahjong_core.shapes.templates import NAMED_NUMBERS, Template

KITE = """unit: chips
units: {chips: {}, gems: {}}
seats: 3
shapes: {standard: {}}
payments: {discarder: 3, others: 1, self-draw: 2}
patterns: {win: {value: 3, when: always}}
"""
HAND = "(222z) 111m999p2345s +5s"


@pytest.fixture
def kite(tmp_path, monkeypatch):
    """Loads the game, with more text from line 7 on, and with a valuation."""

    def load(text="", value=plain_sum):
        plugin = Plugin("", value=value)
        monkeypatch.setattr("mahjong_core.scoring.ruleset.plugin_of", lambda family: plugin)
        path = tmp_path / "kite.yaml"
        path.write_text(KITE + text, "utf-8")
        return load_ruleset(path)

    return load


def staked(stake_of):
    def value(tally, rules):
        valued = plain_sum(tally, rules)
        valued.stake = stake_of(tally)
        return valued

    return value


@pytest.mark.parametrize(
    ("way", "received"),
    [
        ({"seat": "S", "discarder": "W"}, 12),
        ({"seat": "E", "discarder": "W"}, 24),
        ({"seat": "S", "self_draw": True}, 16),
        ({"seat": "E", "self_draw": True}, 32),
    ],
)
def test_a_called_total_is_paid_like_its_tiles(kite, way, received):
    def stake(tally):
        sums = tally["chips"] + tally.qualifying["gems"] + tally.bonus["chips"]
        return (sums + tally.self_draw) * (2 if tally.dealer else 1)

    rules, situation = kite(value=staked(stake)), Situation(**way)
    called = rules.pay(rules.called({"chips": 3}, situation))
    assert called == rules.score(HAND, situation).payments
    assert called[way["seat"]] == received


@pytest.mark.parametrize(
    ("value", "message"),
    [
        (lambda tally, rules: tally["chips"], "must return a Value, not 3"),
        (staked(lambda tally: 1.5), "the stake 1.5; .* an int or a Fraction"),
    ],
)
def test_a_valuation_that_we_cannot_use_is_named(kite, value, message):
    with pytest.raises(RulesError, match=message):
        kite(value=value).score(HAND)


def test_a_stake_may_be_a_fraction(kite):
    rules = kite(value=staked(lambda tally: Fraction(3, 2)))
    assert rules.score(HAND, Situation(discarder="W")).payments["W"] == Fraction(-9, 2)


def test_the_plain_flow_reads_its_options_without_a_warning(kite):
    rules = kite("options: {rounds: {default: 1}, dealer-repeats-on-draw: {default: true}}")
    assert rules.warnings == ()
    flow = rules.flow()
    assert flow.rounds == 1
    assert flow.dealer_stays(Deal(draw=EXHAUSTIVE))


def test_an_option_that_a_plugins_flow_ignores_still_gets_a_warning(club):
    (warning,) = club("options: {dealer-repeats-on-draw: {default: true}}").warnings
    assert "no rule reads it" in warning


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("rounds: {default: two}", "a whole number from 1 up, not 'two'"),
        ("rounds: {default: 0}", "a whole number from 1 up, not 0"),
        ("dealer-repeats-on-draw: {default: never}", "true or false, not 'never'"),
    ],
)
def test_a_flow_option_of_the_wrong_type_is_refused(kite, option, message):
    with pytest.raises(RulesError, match=f"line 7.*{message}"):
        kite(f"options: {{{option}}}")


@pytest.mark.parametrize(
    ("hands", "keys", "lowest"),
    [
        (("1a 22a 333a 4444a",), {"slide": NAMED_NUMBERS["any"]}, (1, 2, 3, 4, 5, 6)),
        (("111a 555a", "111a 333a"), {"slide": NAMED_NUMBERS["odd"]}, (1, 3, 5, 7)),
        (("1a XXXb",), {"slide": (3, 6, 9), "x": (4, 9)}, (3, 6)),
        (("111a 222a",), {}, ()),
    ],
)
def test_a_template_slides_only_as_far_as_nine(hands, keys, lowest):
    assert Template(hands, **keys).lowest_numbers() == lowest


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("{hand: FF X25 slide: any}", "the { on line 4 needs a comma"),
        ("{hand: FF X25, slide: any\n    - FF X30", "the { on line 4 needs .* a }"),
        ("{hand: FF, slide: any} X25", "nothing follows a closing bracket"),
        ("FF X25\n      slide: any", "go in braces"),
    ],
)
def test_a_slip_in_yaml_is_told_in_plain_words(club, line, advice):
    with pytest.raises(MahjongError, match=advice):
        club(f"card:\n  Runs:\n    - {line}", extends="american")
