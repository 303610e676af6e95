"""`shanten` beside PyPI `mahjong`'s, and the time that `advise` takes under each ruleset.

    python benchmarks/advice.py [--hands N] [--advised N] [RULESET…]

All is pure Python, in CPU time. Every row runs in a fresh process, from cold memos. Hands
"in play" are complete ones, melds and all, with two to seven tiles changed.
"""

import argparse
import os
import platform
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

os.environ["MAHJONG_SCORE_PURE"] = "1"
sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from unfinished import dealt, in_play

from mahjong_core import advise, load_ruleset, ruleset_names, shanten

SEED = 2026
TURNS = 20
PRESETS = ("riichi:tenhou-3p", "classical:bmja")


def shanten_times(count, from_text):
    """Microseconds a hand for us and for the peer, who take turns."""
    from mahjong.shanten import Shanten
    from mahjong.tile import TilesConverter

    rules = load_ruleset("riichi")
    hands = dealt(rules, SEED, count)
    theirs = Shanten.calculate_shanten
    if from_text:
        texts = [str(hand).replace(" +", "") for hand in hands]
        as_counts = TilesConverter.one_line_string_to_34_array
        sides = [
            (lambda text: shanten(text, "riichi"), texts),
            (lambda text: theirs(as_counts(text)), texts),
        ]
    else:
        counts = [list(hand.counts[:34]) for hand in hands]
        sides = [(lambda hand: shanten(hand, rules), hands), (theirs, counts)]
    shanten("123m456p2378s115z", rules)  # the imports
    spent = [0.0, 0.0]
    for turn in range(TURNS):
        for side, (count_one, inputs) in enumerate(sides):
            some, start = inputs[turn::TURNS], time.process_time()
            for one in some:
                count_one(one)
            spent[side] += time.process_time() - start
    return [1e6 * seconds / count for seconds in spent]


def advice_times(name, count, is_dealt):
    """Milliseconds at the median, the 99th percentile and the worst; and how many are exact."""
    rules = load_ruleset(name)
    hands = dealt(rules, SEED, count) if is_dealt else in_play(rules, SEED, count, range(2, 8))
    times, exact = [], 0
    for hand in hands:
        start = time.process_time()
        exact += advise(hand, rules).exact
        times.append(1e3 * (time.process_time() - start))
    times.sort()
    return (
        times[len(times) // 2],
        times[(99 * len(times) - 1) // 100],
        times[-1],
        exact / len(times),
    )


def in_fresh_process(function, *arguments):
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rulesets", nargs="*", default=[*ruleset_names(), *PRESETS])
    parser.add_argument("--hands", type=int, default=20_000, help="for shanten; 0 leaves it out")
    parser.add_argument("--advised", type=int, default=200, help="for advise; 0 leaves it out")
    given = parser.parse_args()
    print(f"Python {platform.python_version()} on {platform.machine()}")
    if given.hands:
        print(f"\nshanten of {given.hands:,} dealt Riichi hands, µs a hand\n")
        print("| From | Ours | `mahjong` |\n|---|--:|--:|")
        for label, from_text in ("each one's own form", False), ("text", True):
            ours, theirs = in_fresh_process(shanten_times, given.hands, from_text)
            print(f"| {label} | {ours:.1f} | {theirs:.1f} |", flush=True)
    if given.advised:
        print(f"\nadvise on {given.advised:,} hands a row, ms a hand\n")
        print("| Ruleset | Hands | Median | 99 of 100 | Worst | Exact |\n|---|---|--:|--:|--:|--:|")
        for name in given.rulesets:
            for label, is_dealt in ("dealt", True), ("in play", False):
                *times, exact = in_fresh_process(advice_times, name, given.advised, is_dealt)
                shown = " | ".join(f"{one:.0f}" for one in times)
                print(f"| `{name}` | {label} | {shown} | {exact:.1%} |", flush=True)


if __name__ == "__main__":
    main()
