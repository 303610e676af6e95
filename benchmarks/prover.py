"""Time `verify` over a ruleset's edges, and `implies` over every pair of its patterns."""

import statistics
import time
from collections import Counter
from itertools import permutations

import click

from mahjong_core import load_ruleset
from mahjong_core.analysis.prover import implies, verify


def report(title, ask, rules, questions):
    seconds, statuses = {}, Counter()
    for name, question in questions:
        start = time.perf_counter()
        statuses[ask(rules, *question).status] += 1
        seconds[name] = time.perf_counter() - start
    slowest = max(seconds, key=seconds.get)
    print(f"{title}: {', '.join(f'{count:,} {status}' for status, count in statuses.items())}")
    print(
        f"  {sum(seconds.values()):.1f} s in all, median"
        f" {statistics.median(seconds.values()) * 1e3:.1f} ms,"
        f" slowest {seconds[slowest]:.1f} s ({slowest})"
    )


@click.command(help=__doc__)
@click.argument("ruleset", default="cof")
def main(ruleset):
    rules = load_ruleset(ruleset)
    edges = [edge for edge in rules.edges if edge.kind == "implies"]
    pairs = permutations(rules.patterns.values(), 2)
    report("verify", verify, rules, [(f"{e.source} to {e.target}", [e]) for e in edges])
    report("implies", implies, rules, [(f"{a.id} to {b.id}", [a, b]) for a, b in pairs])


if __name__ == "__main__":
    main()
