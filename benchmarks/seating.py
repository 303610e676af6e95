"""Seat the events that must have no repeats, and print the worst result over several seeds."""

import time

import click
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from mahjong_tools.tournament.seating import Entrant, count_clashes, seat_rounds

MUST_HOLD = [
    (16, 5), (20, 5), (28, 9), (32, 8), (36, 8), (40, 10),
    (44, 8), (52, 10), (60, 11), (84, 11), (200, 12),
]  # fmt: skip
LIMIT = 20  # seconds for one event
COUNTRIES = "AAAAAABBBBCCCDDEEFGH"  # a host with three players in ten, and a tail of guests


def field(players: int, affiliated: bool) -> list[Entrant]:
    if not affiliated:
        return [Entrant()] * players
    return [
        Entrant(team=str(player // 4), country=COUNTRIES[player * len(COUNTRIES) // players])
        for player in range(players)
    ]


def measure(entrants: list[Entrant], rounds: int, seed: int, bar: Progress) -> list[float]:
    """Repeats, wind spread, team clashes, country clashes and seconds."""
    task = bar.add_task(f"{len(entrants)} x {rounds}, seed {seed}", total=1)
    start = time.perf_counter()
    seating = seat_rounds(
        entrants, rounds, seed=seed, progress=lambda done: bar.update(task, completed=done)
    )
    seconds = time.perf_counter() - start
    bar.remove_task(task)
    clashes = count_clashes(entrants, seating)
    counts = clashes.repeats, clashes.wind_spread, clashes.team, clashes.country
    return [*(count.found for count in counts), seconds]


@click.command(help=__doc__)
@click.option("--seeds", type=click.IntRange(min=1), default=3, show_default=True)
@click.option("--affiliated", is_flag=True, help="Give the players teams of four and countries.")
def main(seeds: int, affiliated: bool) -> None:
    table = Table("players x rounds", "repeats", "wind spread", "team", "country", "seconds")
    missed = []
    with Progress(console=Console(stderr=True), transient=True) as bar:
        for players, rounds in bar.track(MUST_HOLD, description="events"):
            runs = [measure(field(players, affiliated), rounds, seed, bar) for seed in range(seeds)]
            repeats, spread, team, country, seconds = map(max, zip(*runs, strict=True))
            event = f"{players} x {rounds}"
            table.add_row(event, *map(str, (repeats, spread, team, country)), f"{seconds:.2f}")
            if repeats or spread > 1 or seconds > LIMIT:
                missed.append(event)
    Console().print(table)
    if missed:
        raise click.ClickException(f"missed the target: {', '.join(missed)}")


if __name__ == "__main__":
    main()
