"""Kill a tournament's writers at random moments, and check that nothing acknowledged is lost.

One writer enters results while another reseats the later rounds. Whenever a kill falls in
mid-write, a backup is also put back, both by `restore` and by copying it over the event.
"""

import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import click

from mahjong_core import load_ruleset
from mahjong_tools.tournament import EventFileError, Player, Tournament, backup, restore

# Does one thing for ever, and prints each event's number and time once it is acknowledged.
WRITER = """
import itertools, os, sys
from mahjong_tools.tournament import Tournament
desk = Tournament(sys.argv[1])
os.write(1, b"ready\\n"), input()
for score in itertools.count(len(desk.state().log)):
    event = {}.event
    os.write(1, f"{{event.id}} {{event.time.isoformat()}}\\n".encode())
"""
RESEATING = WRITER.format("desk.seat('draw', 2)")
ENTERING = WRITER.format("desk.enter_result(1, 1, [score, -score, 0, 0], correct=True)")


def killed_writers(path: Path, delay: float) -> set[str]:
    """What the two acknowledged, killed this long after the first result."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with ExitStack() as stack:
        writers, lines = [], []
        for code in (RESEATING, ENTERING):
            command = [sys.executable, "-c", code, path]
            writers.append(stack.enter_context(subprocess.Popen(command, **pipes)))
            stack.callback(writers[-1].kill)
        for writer in writers:
            writer.stdout.readline()
        for writer in writers:
            print(file=writer.stdin, flush=True)
            lines.append(writer.stdout.readline())
        time.sleep(delay)
        for writer in writers:
            writer.kill()
        return {line.strip() for line in [*lines, *writers[0].stdout, *writers[1].stdout]}


def ways_back(torn: Path, saved: Path) -> list[str]:
    """What comes of each way to put a backup in the place of a file that has its journal."""
    outcomes, expected = [], Tournament(saved).state().log
    for way, put_back in ("restore", restore), ("copy", lambda to, old: shutil.copy(old, to)):
        with tempfile.TemporaryDirectory() as folder:
            path = shutil.copy(torn, folder)
            shutil.copy(f"{torn}-journal", folder)
            put_back(path, saved)
            try:
                outcome = "whole" if Tournament(path).state().log == expected else "wrong"
            except EventFileError:
                outcome = "refused"
            outcomes.append(f"{way} {outcome}")
    return outcomes


@click.command(help=__doc__)
@click.option("--kills", type=click.IntRange(min=1), default=200, show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(kills: int, seed: int) -> None:
    dice, acknowledged, lost, torn, back = random.Random(seed), set(), set(), 0, Counter()
    with tempfile.TemporaryDirectory() as folder:
        path, players = Path(folder, "event.mjt"), [Player(f"Player {n}") for n in range(40)]
        Tournament.create(path, load_ruleset("cof"), players, 3).enter_result(1, 1, [0, 0, 0, 0])
        with click.progressbar(range(kills), file=sys.stderr) as bar:
            for _ in bar:
                saved = backup(path).path
                acknowledged |= killed_writers(path, dice.uniform(0, 0.03))
                if Path(f"{path}-journal").exists():
                    torn += 1
                    back.update(ways_back(path, saved))
                saved.unlink()
                log = Tournament(path).state().log
                lost |= acknowledged - {f"{one.id} {one.time.isoformat()}" for one in log}
    reseatings = sum(one.kind == "seating" for one in log)
    print("A backup put back:", ", ".join(f"{n} x {what}" for what, n in sorted(back.items())))
    print(f"{kills} kills, {torn} in mid-write, among {reseatings} reseatings;", end=" ")
    print(f"{len(acknowledged)} acknowledged, {len(lost)} lost")
    sys.exit(bool(lost or back["copy wrong"] or back["restore whole"] < torn))


if __name__ == "__main__":
    main()
