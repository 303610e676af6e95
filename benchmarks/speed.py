"""Our speed beside PyMahjongGB, mahjong and riichienv, on the same seeded, distinct hands.

    python benchmarks/speed.py [--hands N] [--rounds N] [--only scoring,text,worst,start,batch]

Needs `scripts/setup bench`. Every round runs in a fresh process, so ours starts from cold memos.
Within a round the sides take turns, 250 hands at a time, so that both feel the same machine.
"""

import argparse
import gc
import json
import os
import platform
import signal
import statistics
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from importlib.util import find_spec
from itertools import cycle
from multiprocessing import get_context
from pathlib import Path
from select import select
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from dealing import SANMA, cases, situation_of
from peers import Mahjong, PyMahjongGB, RiichiEnv, RiichiEnvSanma

from mahjong_core import Situation, load_ruleset, parse_hand
from mahjong_core.engine.run import scorer

TURN = 250
SEED = 2026
# A ruleset with no peer is held against our own Riichi.
PEERS = {
    "riichi": (Mahjong, RiichiEnv),
    SANMA: (RiichiEnvSanma,),
    "cof": (PyMahjongGB,),
    "classical": (),
    "hk": (),
    "zung-jung": (),
    "taiwanese": (),
    "sichuan": (),
}
# One-suit hands have the most readings. They are by the number of tiles, and fit every tile set.
AMBIGUOUS = {
    14: ("1112223334445s +5s", "2223334445566p +6p", "1122334455667s +7s", "1111222233334p +4p"),
    17: (
        "1112223334445556s +6s",
        "2223334445566677p +7p",
        "1122334455667788s +8s",
        "1111222233334445p +5p",
    ),
}
PLAIN = {14: "123456789p111s2s +2s", 17: "123456789p111789s2s +2s"}
# A win under every ruleset with that many tiles.
FLUSH = {14: "123456789p123p5p +5p", 17: "123456789p123789p5p +5p"}
COMMAND = [str(Path(sys.executable).with_name("mahjong-score"))]
IMPORTS = "import pydantic, networkx, yaml; pydantic.create_model('A', a=(int, 1))"


def in_fresh_process(function, *arguments):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def time_ours(score, inputs):
    start = time.perf_counter()
    for hand, situation in inputs:
        score(hand, situation).total  # noqa: B018 - this is the expression under test
    return time.perf_counter() - start


def time_peer(score, inputs):
    start = time.perf_counter()
    for arguments in inputs:
        score(*arguments)
    return time.perf_counter() - start


def scoring_round(family, count):
    """Microseconds a hand for each side, and how many of each peer's answers differ from ours."""
    dealt, rules = cases(family, SEED, count), load_ruleset(family)
    ours = [(parse_hand(case["hand"]), Situation(**situation_of(case))) for case in dealt]
    peers = [made() for made in PEERS[family]]
    sides = {family: (time_ours, rules.score, ours)}
    for peer in peers:
        sides[peer.name] = (time_peer, peer.score, [peer.prepare(case) for case in dealt])
    gc.collect()
    gc.freeze()  # or some side would pay for a sweep of everyone's inputs
    seconds = dict.fromkeys(sides, 0.0)
    for start in range(0, count, TURN):
        for name, (timer, score, inputs) in sides.items():
            seconds[name] += timer(score, inputs[start : start + TURN])
    differing = {
        peer.name: sum(
            peer.ours(rules.score(*own)) != peer.answer(peer.score(*theirs))
            for own, theirs in zip(ours, sides[peer.name][2], strict=True)
        )
        for peer in peers
    }
    return {name: total / count * 1e6 for name, total in seconds.items()}, differing


def scoring(options):
    print(f"Scoring {options.hands:,} prebuilt hands from cold memos, median of {options.rounds}")
    rounds, differing = [], {}
    for _ in range(options.rounds):
        rounds.append({})
        for family in PEERS:  # a process each, because rulesets share the memo of suit splits
            times, differ = in_fresh_process(scoring_round, family, options.hands)
            rounds[-1] |= times
            differing |= differ
    for family, peers in PEERS.items():
        print(f"  {family:<18}{statistics.median(one[family] for one in rounds):8.1f} us")
        others = [peer.name for peer in peers]
        if not peers or family == SANMA:
            others.append("riichi")
        for other in others:
            theirs = statistics.median(one[other] for one in rounds)
            ratio = statistics.median(one[family] / one[other] for one in rounds)
            told = f"we take {ratio:.2f}x as long"
            if other in differing and ratio < 1:
                told = f"we are {1 / ratio:.2f}x as fast"
            checked = f"; {differing[other]} answers differ" if other in differing else ""
            print(f"    {other:<16}{theirs:8.1f} us  {told}{checked}")
    return not any(differing.values())


def text_round(family, count):
    dealt, rules = cases(family, SEED, count), load_ruleset(family)
    inputs = [(case["hand"], situation_of(case)) for case in dealt]
    start = time.perf_counter()
    for hand, situation in inputs:
        rules.score(hand, Situation(**situation)).to_dict()
    return (time.perf_counter() - start) / count * 1e6


def text(options):
    print("From text to an explained result (`to_dict`)")
    for family in PEERS:
        print(f"  {family:<18}{in_fresh_process(text_round, family, options.hands):8.1f} us")


def worst_round(family):
    """Each hand is timed at first sight, and again."""
    rules, situation = load_ruleset(family), Situation(seat="S")
    rules.score(PLAIN[rules.hand_size], situation)
    for hand in AMBIGUOUS[rules.hand_size]:
        inputs = [(parse_hand(hand), situation)]
        first = time_ours(rules.score, inputs)
        again = time_ours(rules.score, inputs * 200) / 200
        yield first * 1e6, again * 1e6, len(rules.score(*inputs[0]).alternatives()), hand


def worst_of(family):
    return max(worst_round(family))


def worst(options):
    print("The slowest of four very ambiguous hands: at first sight, and again")
    for family in PEERS:
        first, again, readings, hand = in_fresh_process(worst_of, family)
        print(f"  {family:<18}{first:8.0f} us {again:6.0f} us  {readings} readings of {hand}")


def run(command, meanwhile=None):
    """Seconds, and the peak megabytes. Every second it is paused for `meanwhile`, if given."""
    measure = (
        "import resource, subprocess, sys, time; start = time.perf_counter();"
        "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
        "print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    wrapped, paused = [sys.executable, "-c", measure, *command], 0.0
    with subprocess.Popen(wrapped, stdout=subprocess.PIPE, process_group=0) as child:
        while meanwhile and not select([child.stdout], [], [], 1)[0]:
            start = time.perf_counter()
            os.killpg(child.pid, signal.SIGSTOP)
            try:
                meanwhile()
            finally:
                os.killpg(child.pid, signal.SIGCONT)
            paused += time.perf_counter() - start
        seconds, peak = child.stdout.read().split()
    return float(seconds) - paused, int(peak) / (2**20 if sys.platform == "darwin" else 2**10)


def start(options):
    print("Start-up, median of 11")
    commands = {"imports": [sys.executable, "-c", IMPORTS], "--help": [*COMMAND, "--help"]}
    for name in PEERS:
        commands[name] = [*COMMAND, "-r", name, FLUSH[load_ruleset(name).hand_size]]
    rounds = [{name: run(command)[0] for name, command in commands.items()} for _ in range(11)]
    for name in commands:
        ratio = statistics.median(one[name] / one["imports"] for one in rounds)
        seconds = statistics.median(one[name] for one in rounds)
        print(f"  {name:<18}{seconds * 1e3:8.0f} ms  {ratio:.2f}x the bare imports")


def batch(options):
    print("`batch` over distinct Riichi cases, start-up, reading and writing included")
    small, large = options.lines // 10, options.lines
    dealt, peer = cases("riichi", SEED, large), Mahjong()
    inputs = [peer.prepare(case) for case in dealt[:20_000]]
    turns = cycle([inputs[start : start + 1000] for start in range(0, len(inputs), 1000)])
    gc.freeze()  # or the peer would pay for sweeps of a million cases

    def timed(count, jobs):
        """Seconds a line, the same over the peer's seconds a hand, and the peak megabytes."""
        theirs = []

        def their_turn():
            theirs.append(time_peer(peer.score, hands := next(turns)) / len(hands))

        their_turn()
        command = [*COMMAND, "batch", f"{folder}/{count}.jsonl", "--jobs", str(jobs)]
        seconds, peak = run(command, their_turn)
        return seconds / count, seconds / count / statistics.mean(theirs), peak

    with TemporaryDirectory() as folder:
        for count in (small, large):
            lines = "".join(json.dumps(case) + "\n" for case in dealt[:count])
            Path(folder, f"{count}.jsonl").write_text(lines)
        rounds = [(timed(small, 1), timed(small, 2)) for _ in range(options.rounds)]
        runs = {(small, jobs): [one[jobs - 1] for one in rounds] for jobs in (1, 2)}
        runs[large, 1] = [timed(large, 1)]
    a_line = {}
    for (count, jobs), figures in runs.items():
        a_line[count, jobs], ratio, peak = map(statistics.median, zip(*figures, strict=True))
        print(
            f"  {count:>9,} lines, --jobs {jobs} {a_line[count, jobs] * 1e6:7.1f} us a line,"
            f" {ratio:.2f}x mahjong's scoring alone; peak {peak:.0f} MB; median of {len(figures)}"
        )
    print(f"  ten times the lines take {10 * a_line[large, 1] / a_line[small, 1]:.1f}x as long")
    gain = statistics.median(one[0] / two[0] for one, two in rounds)
    print(f"  two jobs are {gain:.2f}x as fast as one")


def main():
    parts = {part.__name__: part for part in (scoring, text, worst, start, batch)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hands", type=int, default=20_000)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--lines", type=int, default=1_000_000)
    parser.add_argument("--only", default=",".join(parts))
    options = parser.parse_args()
    if not all(map(find_spec, ("mahjong", "MahjongGB", "riichienv"))):
        return "The peers are not installed: run `scripts/setup bench`."
    built = not scorer.__file__.endswith(".py")
    print(f"Python {platform.python_version()}, {'compiled' if built else 'pure Python'}")
    answers = [parts[name](options) for name in options.only.split(",")]
    return "Some answers differ." if False in answers else 0


if __name__ == "__main__":
    sys.exit(main())
