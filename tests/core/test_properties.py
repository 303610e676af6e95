"""What holds for every hand under every ruleset."""

import pickle
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from dealing import cases, situation_of, style_for
from hypothesis import given, settings
from hypothesis import strategies as st

from mahjong_core import Situation, compare, load_ruleset, parse_hand, score, waits
from mahjong_core.analysis.settlement import settle_deal
from mahjong_core.scoring.installed import preset_names

FAMILIES = ("cof", "riichi", "classical", "hk")
NAMES = [n for f in FAMILIES for n in (f, *(f"{f}:{preset}" for preset in preset_names(f)))]


def scored(name, count=250, seed=3):
    for case in cases(style_for(load_ruleset(name)), seed, count):
        yield score(case["hand"], name, **situation_of(case))


@settings(max_examples=300)
@given(st.sampled_from(FAMILIES), st.integers(0, 10**6), st.randoms(use_true_random=False))
def test_neither_tile_order_nor_meld_order_changes_a_result(family, seed, rng):
    (case,) = cases(family, seed, 1)
    *words, winning = case["hand"].split()
    pieces = [word for word in words if word[0] in "(["]
    for word in (word for word in words if word[0].isdigit()):
        pieces += [d + suit for digits, suit in re.findall(r"(\d+)(\D)", word) for d in digits]
    rng.shuffle(pieces)
    plain, shuffled = (
        score(text, family, **situation_of(case)).to_dict() | {"hand": None}
        for text in (case["hand"], " ".join([*pieces, winning]))
    )
    assert plain == shuffled


@settings(max_examples=400)
@given(st.sampled_from(NAMES), st.integers(0, 10**6), st.integers(0, 5), st.integers(0, 4))
def test_payments_sum_to_the_sticks_collected(name, seed, honba, sticks):
    (case,) = cases(style_for(load_ruleset(name)), seed, 1)
    result = score(case["hand"], name, honba=honba, sticks=sticks, **situation_of(case))
    if result.win:
        assert sum(result.payments.values()) == (1000 * sticks if "riichi" in name else 0)
        assert result.payments[case["seat"]] > 0
    else:
        assert result.payments is None


@given(
    st.lists(st.integers(20, 1000), min_size=4, max_size=4), st.permutations("ESWN"), st.booleans()
)
def test_every_settlement_sums_to_zero(scores, seats, cannon):
    situation = Situation(liable=seats[1] if cannon else None)
    deal = settle_deal(load_ruleset("classical"), scores, seats[0], situation)
    assert sum(deal.payments.values()) == 0
    assert deal.payments[seats[0]] == deal.scores[seats[0]] * (6 if seats[0] == "E" else 4)


@settings(max_examples=300)
@given(
    st.sampled_from([n for n in NAMES if n.startswith(("classical", "hk"))]), st.integers(0, 10**6)
)
def test_no_score_passes_the_limit_or_the_cap(name, seed):
    (result,) = scored(name, 1, seed)
    assert 0 <= result.total <= (result.rules.options.get("limit") or result.rules.options["cap"])


@pytest.mark.parametrize("name", NAMES)
def test_the_explanation_adds_up_to_the_score(name):
    """The total comes from packed sums, and the lines from bits: they must never part."""
    for result in scored(name):
        lines = {}
        for line in result.patterns + result.items:
            lines[line.pattern.unit] = lines.get(line.pattern.unit, 0) + line.value
        figures = result.figures
        if "han" in figures:
            assert lines.get("han", 0) == figures["han"]
            assert 0 <= figures["fu"] - lines.get("fu", 0) < 10
        elif "base" in figures:
            if result.reading.candidate.tier == 0:
                assert (lines.get("points", 0), lines.get("doubles", 0)) == tuple(figures.values())
        else:
            assert min(sum(lines.values()), result.rules.options.get("cap", 999)) == result.total
        counted = {line.id for line in result.patterns}
        assert all(line.by is None or line.by.id in counted for line in result.not_counted)
        assert all(other.total <= result.total for other in result.alternatives() if other.win)


def test_each_column_of_a_comparison_is_that_rulesets_own_answer():
    for case in [case for family in FAMILIES for case in cases(family, 8, 250)]:
        given = situation_of(case)
        columns = compare(case["hand"], **given).to_dict()["results"]
        assert columns == [score(case["hand"], name, **given).to_dict() for name in FAMILIES]


@pytest.mark.parametrize("family", FAMILIES)
def test_a_winning_tile_is_among_the_waits_with_its_own_score(family):
    for case in cases(family, 9, 60):
        hand, given = parse_hand(case["hand"]), situation_of(case)
        if hand.winning == hand.winning_kind:
            found = {one.tile: one for one in waits(hand.won_on(None), family, **given).waits}
            wait = found[case["hand"][-2:]]
            own = wait.self_draw if case["self_draw"] else wait.discard
            assert own.total == score(hand, family, **given).total


@pytest.mark.parametrize("name", ["cof:wmc", "riichi:ema", "classical:bmja", "hk"])
def test_rulesets_and_results_pickle(name):
    results = [other for one in scored(name, 20) for other in (one, *one.alternatives())]
    assert [one.to_dict() for one in pickle.loads(pickle.dumps(results))] == [
        one.to_dict() for one in results
    ]


def test_threads_can_share_a_cold_ruleset():
    rules, dealt = load_ruleset("cof").with_options({}), cases("cof", 11, 1000)

    def total(case):
        return rules.score(case["hand"], Situation(**situation_of(case))).total

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(total, dealt)) == [one.total for one in scored("cof", 1000, 11)]
