"""Seat the events that must have no repeats, and print the worst result over several seeds."""

import tempfile
import time
from pathlib import Path

import click
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from mahjong_core import load_ruleset
from mahjong_tools.tournament import Player, Tournament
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
LARGEST, LARGEST_LIMIT = (1000, 10), 10  # players and rounds; seconds for one change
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
    left = count_clashes(entrants, seating, table_size=table_size)
    counts = left.repeats, left.wind_spread, left.team, left.country
    return [*(count.found for count in counts), seconds]


def change_the_largest(path: Path, table_size: int, affiliated: bool) -> list[str]:
    """Time each change that searches for a seating; returns those that are too slow."""
    size, rounds = LARGEST
    players = [
        Player(f"Player {n}", team=one.team or "", country=one.country or "")
        for n, one in enumerate(field(size, table_size, affiliated))
    ]
    rules = load_ruleset("cof" if table_size == 4 else "riichi:tenhou-3p")
    table, missed = Table(f"{size} x {rounds}", "CPU seconds"), []

    def timed(name: str, change, *arguments, **keywords) -> None:
        start = time.process_time()
        change(*arguments, **keywords)
        seconds = time.process_time() - start
        table.add_row(name, f"{seconds:.1f}")
        if seconds > LARGEST_LIMIT:
            missed.append(name)

    timed("new", Tournament.create, path, rules, players, rounds, seed=1)
    desk = Tournament(path)
    *others, last = players[: size % table_size or table_size]
    for player in others:
        desk.withdraw(player.name)
    timed("withdraw, and a table goes", desk.withdraw, last.name)
    for game in desk.state().round(1):
        changes = [100 * game.number, -100 * game.number, 0, 0][:table_size]
        desk.enter_result(1, game.number, [rules.flow().start + change for change in changes])
    timed("admit, and a table comes", desk.admit, Player("Newcomer"))
    for method in ("draw", "swiss", "final"):
        timed(f"seat --by {method}", desk.seat, method)
    Console().print(table)
    return missed


def seat_each(seeds: int, table_size: int, affiliated: bool) -> list[str]:
    """Seat the events of `MUST_HOLD`; returns those that miss the target."""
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
    return missed


@click.command(help=__doc__)
@click.option("--seeds", type=click.IntRange(min=1), default=3, show_default=True)
@click.option("--table-size", type=click.IntRange(3, 4), default=4, show_default=True)
@click.option("--affiliated", is_flag=True, help="Give countries, and teams that fill a table.")
@click.option("--largest", is_flag=True, help="Instead, make and reseat an event of 1,000 players.")
def main(seeds: int, table_size: int, affiliated: bool, largest: bool) -> None:
    if largest:
        with tempfile.TemporaryDirectory() as folder:
            missed = change_the_largest(Path(folder, "event.mjt"), table_size, affiliated)
    else:
        missed = seat_each(seeds, table_size, affiliated)
    if missed:
        raise click.ClickException(f"missed the target: {', '.join(missed)}")


if __name__ == "__main__":
    main()
