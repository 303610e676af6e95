"""Audit the logs that an `expected.jsonl` lists, and hold each report against its line.

A line has the `file`, beside the list, and any of a report's keys. Only a log whose line has a
`note` may differ from the rules.
"""

import json
import subprocess
import sys
from pathlib import Path

import click

COMPARED = ("format", "ruleset", "deals", "wins", "final", "points", "scores")


def faults(expected, report):
    for key in COMPARED:
        if key in expected and report[key] != expected[key]:
            yield f"{key} is {report[key]}, not {expected[key]}"
    if "error" in report:
        yield report["error"]
    elif report["differences"] and "note" not in expected:
        yield from map(str, report["differences"])
    elif "note" in expected and not report["differences"]:
        yield f"no difference is found, but {expected['note']}"


@click.command(help=__doc__)
@click.argument("listing", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(listing):
    expected = [json.loads(line) for line in listing.read_text("utf-8").splitlines() if line]
    command = [Path(sys.executable).with_name("mahjong-score"), "audit", "--json"]
    files = [one["file"] for one in expected]
    done = subprocess.run([*command, *files], cwd=listing.parent, stdout=subprocess.PIPE)
    reports = [json.loads(line) for line in done.stdout.splitlines()]
    failed = 0
    for line, report in zip(expected, reports, strict=True):
        found = list(faults(line, report))
        failed += bool(found)
        for fault in found:
            print(f"{line['file']}: {fault}")
    wins = sum(report["wins"] for report in reports)
    print(f"{len(expected) - failed} of {len(expected)} logs are as expected, with {wins:,} wins.")
    sys.exit(1 if failed or not expected else 0)


if __name__ == "__main__":
    main()
