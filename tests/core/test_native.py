"""The native kernel gives the Python engine's answers, whatever it is given."""

import gc
import os
import pickle
import random
import subprocess
import sys
import weakref
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from dealing import cases, situation_of, style_for
from engines import compare_engines, in_python, mixed_cases, random_house_rules

from mahjong_core import (
    Hand,
    Result,
    RulesError,
    Ruleset,
    Situation,
    is_native,
    load_ruleset,
    parse_hand,
    ruleset_names,
    score_many,
)
from mahjong_core.engine.native import kernel_for
from mahjong_core.scoring.installed import preset_names

pytestmark = pytest.mark.skipif(not is_native(), reason="the kernel is not built")

EVERY = [
    name
    for family in ruleset_names()
    for name in (family, *[f"{family}:{preset}" for preset in preset_names(family)])
]
# One unites its arrangements, and the other has flowers in the hand.
WITHOUT_KERNEL = ("chinitsu", "american")
# Python takes many of their hands: those with animals or jokers, and those that may be fishing.
OFTEN_UNDECIDED = ("singapore", "malaysian", "classical:bmja")
HOSTS = ("cof", "riichi", "classical", "hk", "zung-jung", "taiwanese", "riichi:tenhou-3p")


def fresh(name):
    """With empty memos."""
    return Ruleset(load_ruleset(name)._sources, {})


@pytest.mark.parametrize("name", EVERY)
def test_the_engines_agree_under_every_ruleset(name):
    rules = load_ruleset(name)
    decided = compare_engines(rules, mixed_cases(random.Random(name), rules, 300))
    if rules.family in WITHOUT_KERNEL:
        assert decided == 0
    else:
        assert decided > (0 if name in OFTEN_UNDECIDED else 0.5)


@pytest.mark.parametrize("name", HOSTS)
def test_the_engines_agree_under_random_house_rules(name, tmp_path):
    rng, path, shares = random.Random(name), tmp_path / "club.yaml", []
    while len(shares) < 2:
        path.write_text(random_house_rules(rng, load_ruleset(name)), "utf-8")
        with suppress(RulesError):
            rules = load_ruleset(path)
            shares.append(compare_engines(rules, mixed_cases(rng, rules, 150)))
    assert max(shares) > 0.5


def test_a_result_of_the_kernel_is_explained_and_pickled_as_any_other():
    rules = load_ruleset("riichi")
    for case in cases("riichi", 3, 40):
        result = rules.score(case["hand"], Situation(**situation_of(case)))
        assert pickle.loads(pickle.dumps(result)).to_dict() == in_python(rules, case).to_dict()


def test_threads_share_one_kernel_while_its_memos_fill():
    rules, dealt = fresh("cof"), cases("cof", 5, 600)

    def totals(_):
        return [rules.score(one["hand"], Situation(**situation_of(one))).total for one in dealt]

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            answers = list(pool.map(totals, range(4)))
    finally:
        sys.setswitchinterval(interval)
    assert answers == [[in_python(rules, case).total for case in dealt]] * 4


def test_rules_that_nobody_holds_are_freed():
    rules = fresh("hk")
    assert rules.score("123456789p123p5p +5p").win
    gone = weakref.ref(rules)
    del rules
    gc.collect()
    assert gone() is None


def test_scoring_keeps_no_reference_to_a_hand_or_a_value():
    rules, hand, situation = load_ruleset("cof"), parse_hand("1112223334445s +5s"), Situation()
    held = (hand, situation, rules.score(hand, situation).value, rules)
    before = [sys.getrefcount(one) for one in held]
    for _ in range(100):
        rules.score(hand, situation)
    assert [sys.getrefcount(one) for one in held] == before


JUNK = (None, True, -1, 33, 34, 255, 1 << 70, 1.5, "E", b"", b"\xff" * 64, b"\4" * 64, (), [], {})
JUNK += ((0,) * 6, (99,), (-1,), (None,), (0,) * 5, object())


@pytest.mark.parametrize("name", ["riichi:tenhou-3p", "cof", "classical", "taiwanese"])
def test_no_tampering_with_a_hand_or_a_situation_crashes_the_interpreter(name):
    rng, rules = random.Random(name), load_ruleset(name)
    kernel = kernel_for(rules.scorer, rules, lambda hand, situation: "undecided", Result)
    groups = [parse_hand(one["hand"]).declared for one in cases("cof", 1, 30)]
    dealt, seen = cases(style_for(rules), 2, 30), Counter()
    for case in dealt * 40:
        hand, situation = parse_hand(case["hand"]), Situation(**situation_of(case))
        victim = rng.choice((hand, hand, situation))
        slot = rng.choice(type(victim).__slots__)
        counts = bytes(rng.choices(range(5), (8, 2, 2, 1, 1), k=len(hand.counts)))
        setattr(victim, slot, rng.choice((*JUNK, counts, rng.choice(groups) * 2)))
        if rng.random() < 0.1:
            delattr(victim, slot)
        with suppress(AttributeError, TypeError, ValueError):
            seen[type(kernel.score(hand, situation))] += 1
    assert seen[Result] > 100 < seen[str]
    assert kernel.score(Hand.__new__(Hand), Situation()) == "undecided"
    assert kernel.score(dealt[0]["hand"], Situation.__new__(Situation)) == "undecided"


def test_garbled_text_in_a_column_is_read_as_python_reads_it():
    rng, rules = random.Random(8), load_ruleset("riichi")

    def garbled(text):
        for _ in range(rng.randint(1, 2)):
            at, put = rng.randrange(len(text) + 1), rng.choice([*"0123456789mpszf()[]+ aJ\0é", ""])
            text = text[:at] + put * rng.choice((1, 1, 1, 2, 30)) + text[at + rng.randrange(2) :]
        return text

    dealt = cases("riichi", 8, 500)
    changed = [case | {key: garbled(case[key])} for case in dealt for key in ("hand", "dora")]
    assert compare_engines(rules, changed) > 0.05


def test_a_column_that_shrinks_while_it_is_read_is_an_error():
    rules, seats = load_ruleset("cof"), ["E", "S", "W"]

    def code_of(cell):
        seats.clear()
        return 0

    with pytest.raises(IndexError):
        rules.kernel.score_rows(["11m"] * 3, [("setting", seats, code_of)], lambda key: None, print)
    assert score_many({"hand": ["123456789p123p5p +5p"]}, rules)["win"] == [True]


@pytest.mark.parametrize(("pure", "native"), [("1", False), ("0", True), ("", True)])
def test_the_environment_turns_the_kernel_off(pure, native):
    program = (
        "import sys, mahjong_core as m; m.score('123456789p123p5p +5p', 'hk');"
        "print(m.is_native(), 'mahjong_core.engine.native.kernel' in sys.modules)"
    )
    environment = os.environ | {"MAHJONG_SCORE_PURE": pure}
    said = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert said.split() == [str(native)] * 2
