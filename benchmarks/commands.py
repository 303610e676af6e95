"""The command line: one hand from a shell, and `batch`."""

import gc
import json
import os
import signal
import statistics
import subprocess
import sys
import time
from itertools import cycle
from pathlib import Path
from select import select
from tempfile import TemporaryDirectory

from timing import RULESETS, dealt, time_peer

# isort: split
from peers import Mahjong

from mahjong_core import load_ruleset

# A win under every ruleset with that many tiles.
FLUSH = {14: "123456789p123p5p +5p", 17: "123456789p123789p5p +5p"}
COMMAND = [str(Path(sys.executable).with_name("mahjong-score"))]
IMPORTS = "import pydantic, networkx, yaml; pydantic.create_model('A', a=(int, 1))"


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
    for name in RULESETS:
        commands[name] = [*COMMAND, "-r", name, FLUSH[load_ruleset(name).hand_size]]
    commands["cof, no cache"] = ["env", "MAHJONG_SCORE_CACHE=off", *commands["cof"]]
    for command in commands.values():
        run(command)  # which fills the cache
    rounds = [{name: run(command)[0] for name, command in commands.items()} for _ in range(11)]
    for name in commands:
        ratio = statistics.median(one[name] / one["imports"] for one in rounds)
        seconds = statistics.median(one[name] for one in rounds)
        print(f"  {name:<18}{seconds * 1e3:8.0f} ms  {ratio:.2f}x the bare imports")


def batch(options):
    print("`batch` over distinct Riichi cases, start-up, reading and writing included")
    small, large = options.lines // 10, options.lines
    cases, peer = dealt("riichi", large), Mahjong()
    inputs = [peer.prepare(case) for case in cases[:20_000]]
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
            lines = "".join(json.dumps(case) + "\n" for case in cases[:count])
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
