"""Seat the events that must have no repeats, and print the worst result over several seeds."""

import time

import click
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from mahjong_tools.tournament.seating import Entrant, count_clashes, seat_rounds

# Players and rounds, by the size of a table.
MUST_HOLD = {
    4: [
        (16, 5), (20, 5), (28, 9), (32, 8), (36, 8), (40, 10),
        (44, 8), (52, 10), (60, 11), (84, 11), (200, 12),
    ],
    3: [(9, 4), (12, 4), (15, 7), (18, 8), (21, 10), (30, 12), (60, 12), (201, 12)],
}  # fmt: skip
LIMIT = 20  # seconds for one event
COUNTRIES = "AAAAAABBBBCCCDDEEFGH"  # a host with three players in ten, and a tail of guests


def field(players: int, table_size: int, affiliated: bool) -> list[Entrant]:
    if not affiliated:
        return [Entrant()] * players
    return [
        Entrant(
            team=str(player // table_size), country=COUNTRIES[player * len(COUNTRIES) // players]
        )
        for player in range(players)
    ]


def measure(
    entrants: list[Entrant], table_size: int, rounds: int, seed: int, bar: Progress
) -> list[float]:
    """Repeats, wind spread, team clashes, country clashes and seconds."""
    task = bar.add_task(f"{len(entrants)} x {rounds}, seed {seed}", total=1)
    start = time.perf_counter()
    seating = seat_rounds(
        entrants,
        rounds,
        table_size=table_size,
        seed=seed,
        progress=lambda done: bar.update(task, completed=done),
    )
    seconds = time.perf_counter() - start
    bar.remove_task(task)
    clashes = count_clashes(entrants, seating, table_size=table_size)
    counts = clashes.repeats, clashes.wind_spread, clashes.team, clashes.country
    return [*(count.found for count in counts), seconds]


@click.command(help=__doc__)
@click.option("--seeds", type=click.IntRange(min=1), default=3, show_default=True)
@click.option("--table-size", type=click.IntRange(3, 4), default=4, show_default=True)
@click.option("--affiliated", is_flag=True, help="Give countries, and teams that fill a table.")
def main(seeds: int, table_size: int, affiliated: bool) -> None:
    table = Table("players x rounds", "repeats", "wind spread", "team", "country", "seconds")
    missed = []
    with Progress(console=Console(stderr=True), transient=True) as bar:
        for players, rounds in bar.track(MUST_HOLD[table_size], description="events"):
            entrants = field(players, table_size, affiliated)
            runs = [measure(entrants, table_size, rounds, seed, bar) for seed in range(seeds)]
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
