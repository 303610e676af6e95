"""What the tournament commands share."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Any

import click

from mahjong_tools.cli.options import Command, json_option
from mahjong_tools.cli.output import print_json, progress, show, warn
from mahjong_tools.cli.tournament.receipts import acknowledgement, acknowledgements
from mahjong_tools.tournament import Receipt, Tournament, entry
from mahjong_tools.tournament.counting import WAYS
from mahjong_tools.tournament.seating import Progress
from mahjong_tools.tournament.typed import read_date

FILE = click.Path(path_type=Path, readable=False)

event_argument = click.argument("event", type=FILE)
player_option = click.option("--player", required=True, metavar="NAME", help="A name or an id.")
new_option = click.option(
    "--new",
    is_flag=False,
    flag_value="",
    multiple=True,
    metavar="[NAME]",
    help="Let unknown names join the league, or only this one.",
)


def _read_date(ctx: click.Context, param: click.Parameter, text: str | None) -> date | None:
    return None if text is None else read_date(text)


def date_option(*names: str, about: str) -> Command:
    return click.option(*names, callback=_read_date, metavar="YYYY-MM-DD", help=about)


def newcomers(new: Sequence[str]) -> Sequence[str] | bool:
    """What `--new` was given. Without a name, any may join."""
    return True if "" in new else new


def round_option(about: str = "The round, from 1.", required: bool = True) -> Command:
    return click.option("--round", "round_", type=int, required=required, help=about)


def spreadsheet_options(command: Command) -> Command:
    encoding = click.option("--encoding", metavar="NAME", help="The file's, in place of detection.")
    sheet = click.option("--sheet", metavar="NAME", help="The workbook's sheet to read.")
    return encoding(sheet(command))


def counting_options(command: Command) -> Command:
    """How a league's games are counted."""
    by = click.option("--by", type=click.Choice(WAYS), help="A league: what ranks the players.")
    best = click.option(
        "--best", type=int, metavar="N", help="Only each one's best N games; 0: all."
    )
    least = click.option("--min-games", type=int, metavar="N", help="No place with fewer games.")
    return by(best(least(command)))


@contextmanager
def seating_bar() -> Iterator[Progress]:
    with progress("Seating") as report:
        yield lambda done: report(done, 1)


def reads(command: Command) -> Command:
    """Adds EVENT and `--json`, and passes the `State`."""

    @event_argument
    @functools.wraps(command)
    def run(event: Path, **rest: Any) -> None:
        command(Tournament(event).state(), **rest)

    return json_option(run)


def writes(command: Command) -> Command:
    """Adds EVENT, `--reason` and `--json`, passes the `Tournament`, and reports each `Receipt`."""

    @event_argument
    @click.option("--reason", default="", metavar="TEXT", help="Why; it is kept in the log.")
    @json_option
    @functools.wraps(command)
    def run(event: Path, as_json: bool, **rest: Any) -> None:
        desk = Tournament(event)
        done: Receipt | list[Receipt] = command(desk, **rest)
        if copy := desk.old_format_copy:
            warn(f"{event} now has a newer format; for older versions it is kept as {copy.name}")
        if as_json:
            print_json(
                _data(done) if isinstance(done, Receipt) else {"events": [*map(_data, done)]}
            )
        else:
            show(*(acknowledgement(done) if isinstance(done, Receipt) else acknowledgements(done)))

    return run


def _data(receipt: Receipt) -> dict[str, Any]:
    return {"event": entry(receipt.state, receipt.event), "added": receipt.added}
