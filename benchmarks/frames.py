"""Whole columns through `score_many`, from text to totals."""

import re
import statistics
import time
from importlib import import_module
from pathlib import Path

from races import NATIVE_PEERS
from timing import dealt, in_fresh_process, report, set_aside_the_inputs, time_peer

from mahjong_core import load_ruleset, score_many

FRAMES = {"dict": "builtins:dict", "Polars": "polars:DataFrame", "pandas": "pandas:DataFrame"}


def as_frame(kind, cases, times=1):
    library, _, name = FRAMES[kind].partition(":")
    keys = sorted({key for case in cases for key in case} - {"ruleset"})
    columns = {key: [case.get(key) for case in cases] * times for key in keys}
    return getattr(import_module(library), name)(columns)


def time_frame(frame, rules):
    """The libraries load what they need on a row of other rules, which fills no memo of these."""
    score_many(type(frame)({"hand": ["123456789p123p5p +5p"]}), "hk")
    set_aside_the_inputs()
    start = time.process_time()
    scored = score_many(frame, rules)
    seconds = time.process_time() - start
    assert not any(isinstance(error, str) for error in scored["error"])
    return seconds


def race(name, kind, cases):
    """The peer scores half of its hands before our one call, and half after."""
    peer, frame, rules = NATIVE_PEERS[name](), as_frame(kind, cases), load_ruleset(name)
    inputs, half = [peer.prepare(case) for case in cases], len(cases) // 2
    set_aside_the_inputs()
    theirs = time_peer(peer.score, inputs[:half])
    ours = time_frame(frame, rules)
    theirs += time_peer(peer.score, inputs[half:])
    return ours / len(cases) * 1e6, theirs / len(cases) * 1e6


def columns(options):
    print(f"`score_many` on {options.hands:,} rows from cold memos, beside scoring alone")
    for name in ("riichi", "cof"):
        cases, rounds = dealt(name, options.hands), range(options.rounds)
        for kind in FRAMES:
            runs = [in_fresh_process(race, name, kind, cases, native=True) for _ in rounds]
            report(f"{name}, {kind}", NATIVE_PEERS[name].name, runs)


def megabytes(field):
    return int(re.search(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


def large_round(kind, cases, times):
    """Seconds, and how far the peak of memory rose, the frame that comes out included."""
    frame, rules = as_frame(kind, cases, times), load_ruleset("riichi")
    Path("/proc/self/clear_refs").write_text("5")  # forgets the peak so far
    before = megabytes("VmRSS")
    return time_frame(frame, rules), megabytes("VmHWM") - before


def million(options):
    rows = options.lines // 10
    print(f"`score_many` on {rows:,} distinct Riichi rows, and on ten times those rows")
    cases = dealt("riichi", rows)
    for kind in FRAMES:
        pairs = [
            [in_fresh_process(large_round, kind, cases, times, native=True) for times in (1, 10)]
            for _ in range(options.rounds)
        ]
        small = statistics.median(seconds for (seconds, _), _ in pairs)
        large = statistics.median(seconds for _, (seconds, _) in pairs)
        peak = max(rise for _, (_, rise) in pairs)
        times = f"{small:5.2f} s, and {large:5.2f} s: {large / small:.1f}x"
        print(f"  {kind:<24}{times}; {peak:.0f} MB beyond the frame that went in")
