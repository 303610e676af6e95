"""Kill a tournament's writer at random moments, and check that no acknowledged result is lost."""

import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click

from mahjong_core import load_ruleset
from mahjong_tools.tournament import Player, Tournament

# Corrects one table for ever, and prints each event and its score once it is acknowledged.
WRITER = """
import itertools, os, sys
from mahjong_tools.tournament import Tournament
desk = Tournament(sys.argv[1])
for score in itertools.count(len(desk.state().log)):
    event = desk.enter_result(1, 1, [score, -score, 0, 0], correct=True).event
    os.write(1, f"{event.id} {score}\\n".encode())
"""


def killed_writer(path: Path, delay: float) -> dict[int, int]:
    """What a writer acknowledged, killed this long after its first result."""
    with subprocess.Popen([sys.executable, "-c", WRITER, path], stdout=subprocess.PIPE) as writer:
        first = writer.stdout.readline()
        time.sleep(delay)
        writer.kill()
        lines = [first, *writer.stdout]
    return dict(map(int, line.split()) for line in lines)


@click.command(help=__doc__)
@click.option("--kills", type=click.IntRange(min=1), default=200, show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(kills: int, seed: int) -> None:
    dice, acknowledged, lost, torn = random.Random(seed), {}, set(), 0
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "event.mjt")
        desk = Tournament.create(path, load_ruleset("cof"), [Player(n) for n in "ABCD"], 1)
        desk.enter_result(1, 1, [0, 0, 0, 0])
        with click.progressbar(range(kills), file=sys.stderr) as bar:
            for _ in bar:
                acknowledged |= killed_writer(path, dice.uniform(0, 0.03))
                torn += Path(f"{path}-journal").exists()
                stored = {one.id: one.data["scores"][0] for one in Tournament(path).state().log[1:]}
                lost |= acknowledged.items() - stored.items()
    print(f"{kills} kills, {torn} in mid-write; {len(acknowledged)} acknowledged, {len(lost)} lost")
    sys.exit(bool(lost))


if __name__ == "__main__":
    main()
