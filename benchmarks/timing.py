"""What the parts of `speed.py` share: the hands, fresh processes, and the two timed loops."""

import gc
import os
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from dealing import SANMA, cases

SEED = 2026
TURN = 250
RULESETS = ("riichi", SANMA, "cof", "classical", "hk", "zung-jung", "taiwanese", "sichuan")


@cache
def dealt(name, count):
    return cases(name, SEED, count)


def _on_engine(native, function, arguments):
    os.environ["MAHJONG_SCORE_PURE"] = "0" if native else "1"
    return function(*arguments)


def in_fresh_process(function, *arguments, native):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(_on_engine, native, function, arguments).result()


def set_aside_the_inputs():
    """Or some side would pay for the garbage collector's sweep of everyone's inputs."""
    gc.collect()
    gc.freeze()


def time_ours(score, inputs):
    start = time.process_time()
    for hand, situation in inputs:
        score(hand, situation).total  # noqa: B018 - this is the expression under test
    return time.process_time() - start


def time_peer(score, inputs):
    start = time.process_time()
    for arguments in inputs:
        score(*arguments)
    return time.process_time() - start


def take_turns(*sides):
    """Microseconds a hand for each side, which is a timed loop, its function and its inputs."""
    set_aside_the_inputs()
    count, seconds = len(sides[0][2]), [0.0] * len(sides)
    for start in range(0, count, TURN):
        for index, (timer, score, inputs) in enumerate(sides):
            seconds[index] += timer(score, inputs[start : start + TURN])
    return [total / count * 1e6 for total in seconds]


def report(label, other, rounds):
    """Each round is our microseconds a hand and the other side's."""
    ours, theirs = [statistics.median(side) for side in zip(*rounds, strict=True)]
    ratios = sorted(one / two for one, two in rounds)
    print(
        f"  {label:<24}{ours:7.2f} us   {other:<13}{theirs:7.2f} us"
        f"   {statistics.median(ratios):.2f}x its time ({ratios[0]:.2f} to {ratios[-1]:.2f})"
    )
