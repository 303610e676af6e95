"""Hands with jokers and animals, beside a Riichi hand in pure Python.

    python benchmarks/jokers.py [--hands N] [--rounds N]

Jokers are always matched in Python, so the native kernel is turned off for every row. Every row of
every round runs in a fresh process, from cold memos, and takes turns with Riichi's hands.
"""

import argparse
import gc
import os
import platform
import random
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

os.environ["MAHJONG_SCORE_PURE"] = "1"
sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from dealing import cases, situation_of

from mahjong_core import Hand, MahjongError, Situation, load_ruleset

SEED = 2026
TARGET = 50
RIICHI_HANDS = 20_000
TURNS = 10
# The ruleset, the jokers in each hand (None: as they come), and whether a tile is spoilt. A
# Malaysian set has only four jokers.
ROWS = {
    "singapore": ("singapore", None, False),
    "malaysian, 0 to 3 jokers": ("malaysian", None, False),
    "malaysian, 4 jokers": ("malaysian", 4, False),
    "malaysian, 4 jokers, a wrong tile": ("malaysian", 4, True),
    "american, 0 to 4 jokers": ("american", None, False),
    "american, 8 jokers": ("american", 8, False),
    "american, 8 jokers, a wrong tile": ("american", 8, True),
}
# Hands with very many readings, and some that only just fail. All are self-drawn.
HARD = {
    "malaysian": (
        "3344556677p JJJ 1f +J",
        "2233445566p JJJ 1f +J",
        "3334445556p JJJ 1f +J",
        "2345678p111z JJJ 1f +J",
        "2344556678p JJJ 1f +J",
        "(45pJ) (56pJ) 334567p J 1f +J",
        "34455667p12z JJJ 1f +J",
        "3445566p123z JJJ 1f +J",
    ),
    "american": (
        "111222m JJJJJJJ +J",
        "5m5p5s JJJJJJJ 123f +J",
        "11z JJJJJJJ 1234f +J",
        "555m555p JJJJJJJ +J",
        "JJJJJJJ 123456f +J",
        "19m19p1s1z JJJJJJJ +J",
    ),
}


def prepared(family, count, jokers=None, spoilt=False):
    rules, rng, inputs = load_ruleset(family), random.Random(SEED), []
    kinds = [kind for kind in range(34) if rules.tile_set.kinds >> kind & 1]
    for case in cases(family, SEED, count, jokers):
        hand, situation = rules.parse(case["hand"]), Situation(**situation_of(case))
        if spoilt:
            hand = with_a_wrong_tile(hand, rng.choice(kinds))
            situation = situation.replace(flags=())
        inputs.append((hand, situation))
    return rules, inputs


def with_a_wrong_tile(hand, kind):
    """Its lowest concealed tile is changed, unless that would make a fifth copy."""
    concealed, held = [kind, *hand.concealed[1:]], hand.flowers_in_hand
    try:
        return Hand(hand.melds, concealed, hand.winning, hand.bonus_tiles, flowers_in_hand=held)
    except MahjongError:
        return hand


def seconds(rules, inputs):
    start = time.process_time()
    for hand, situation in inputs:
        rules.score(hand, situation).total  # noqa: B018 - this is the expression under test
    return time.process_time() - start


def dealt_round(row, count):
    """Microseconds for one of the row's hands and for one of Riichi's, and the share complete."""
    family, jokers, spoilt = ROWS[row]
    sides = [prepared(family, count, jokers, spoilt), prepared("riichi", RIICHI_HANDS)]
    gc.collect()
    gc.freeze()  # or one side would pay for a sweep of both sides' inputs
    spent = [0.0, 0.0]
    for turn in range(TURNS):
        for side, (rules, inputs) in enumerate(sides):
            spent[side] += seconds(rules, inputs[turn::TURNS]) / len(inputs) * 1e6
    rules, inputs = sides[0]
    return *spent, statistics.mean(rules.score(*one).complete for one in inputs)


def hard_round(family):
    """The slowest hand's microseconds, at first sight once the tables are built, and the hand."""
    rules, inputs = prepared(family, 20, 1)
    seconds(rules, inputs)
    drawn = Situation(seat="S", self_draw=True)
    return max((seconds(rules, [(rules.parse(one), drawn)]) * 1e6, one) for one in HARD[family])


def in_fresh_process(function, *arguments):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hands", type=int, default=2000)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    print(f"Python {platform.python_version()}, pure; the target for eight jokers is {TARGET}x")
    print(f"{options.hands:,} prebuilt hands a row, median of {options.rounds}")
    riichi = []
    for row in ROWS:
        rounds = [in_fresh_process(dealt_round, row, options.hands) for _ in range(options.rounds)]
        ours, theirs, complete = map(statistics.median, zip(*rounds, strict=True))
        ratio = statistics.median(one[0] / one[1] for one in rounds)
        riichi.append(theirs)
        print(f"  {row:<36}{ours:7.0f} us {ratio:6.1f}x  {complete:4.0%} complete", flush=True)
    usual = statistics.median(riichi)
    print(f"  {'riichi':<36}{usual:7.0f} us")
    print("The slowest of the hardest hands that we know")
    for family in HARD:
        rounds = [in_fresh_process(hard_round, family) for _ in range(options.rounds)]
        spent, hand = statistics.median_low(rounds)
        print(f"  {family:<36}{spent:7.0f} us {spent / usual:6.1f}x  {hand}")


if __name__ == "__main__":
    main()
