"""The commands that say who plays, and where."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from datetime import datetime
from pathlib import Path
from typing import Any

import click

from mahjong_core import Ruleset
from mahjong_tools.cli.options import json_option, with_rules
from mahjong_tools.cli.output import heading, print_json, progress, show, warn
from mahjong_tools.cli.tournament.common import (
    FILE,
    clash_report,
    event_argument,
    player_option,
    round_option,
    writes,
)
from mahjong_tools.tournament import Player, Receipt, Tournament, clashes, read_players
from mahjong_tools.tournament.lineup import METHODS
from mahjong_tools.tournament.seating import Progress
from mahjong_tools.tournament.values import counted

_from_round = round_option("From this round on.  [default: the first not begun]", required=False)


@contextmanager
def _seating_bar() -> Iterator[Progress]:
    with progress("Seating") as report:
        yield lambda done: report(done, 1)


@click.command()
@event_argument
@with_rules()
@click.option("--players", "listed", type=FILE, required=True, help="CSV, xlsx, or a name a line.")
@click.option("--rounds", type=int, required=True, help="How many rounds to seat now.")
@click.option("--seed", type=int, help="The same seed gives the same seating.  [default: by lot]")
@click.option("--title", default="", help="The heading of reports.  [default: the file's name]")
@click.option("--encoding", metavar="NAME", help="Of the players file, in place of detection.")
@click.option("--sheet", metavar="NAME", help="The workbook's sheet that lists the players.")
@json_option
def new(
    event: Path,
    rules: Ruleset,
    listed: Path,
    encoding: str | None,
    sheet: str | None,
    as_json: bool,
    **plan: Any,
) -> None:
    """Make the event's file, and seat every round.

    The players file has a column `name`, and may have `id`, `country` and `team`. It may also
    be a plain list, with a name a line.
    """
    players = read_players(listed, warn=warn, encoding=encoding, sheet=sheet)
    with _seating_bar() as bar:
        state = Tournament.create(event, rules, players, progress=bar, **plan).state()
    sizes = {
        "player": len(players),
        "substitute": len(state.players) - len(players),
        "table": len(state.plans[0]),
        "round": len(state.plans),
    }
    if as_json:
        made = {f"{thing}s": size for thing, size in sizes.items()}
        print_json(made | {"seed": state.seed, "clashes": asdict(clashes(state))})
        return
    summary = ", ".join(counted(size, thing) for thing, size in sizes.items() if size)
    title = heading(f"{state.title}: {rules.describe()}")
    show(title, f"{summary}; seed {state.seed}", "", *clash_report(state))


@click.command()
@writes
@player_option
@_from_round
def withdraw(desk: Tournament, **given: Any) -> Receipt:
    """Take a player out of the remaining rounds."""
    with _seating_bar() as bar:
        return desk.withdraw(progress=bar, **given)


@click.command()
@writes
@click.option("--player", "name", required=True, metavar="NAME", help="The player's name.")
@_from_round
@click.option("--id", default="")
@click.option("--country", default="")
@click.option("--team", default="")
def admit(desk: Tournament, round_: int | None, reason: str, **player: Any) -> Receipt:
    """Seat a late arrival, or a player who comes back."""
    with _seating_bar() as bar:
        return desk.admit(Player(**player), round_, reason=reason, progress=bar)


@click.command()
@writes
@player_option
@round_option()
def substitute(desk: Tournament, **given: Any) -> Receipt:
    """Give a player's seat to a substitute for one round."""
    receipt = desk.substitute(**given)
    state, data = receipt.state, receipt.event.data
    if state.table_of(state.players[data["substitute"]], data["round"]).result:
        warn("that table has its result, which no longer counts for the player; see `undo`")
    return receipt


@click.command()
@writes
@click.option("--by", "method", type=click.Choice(METHODS), required=True)
@round_option("[default: the first not begun, or one more]", required=False)
def seat(desk: Tournament, **given: Any) -> Receipt:
    """Seat a round by standing, or add a round.

    \b
    swiss  near in the standings, with the fewest repeated opponents
    final  places 1-4, 5-8 and so on; at tables of three, 1-3, 4-6
    draw   as `new` does, for this round and all after it
    """
    with _seating_bar() as bar:
        return desk.seat(progress=bar, **given)


@click.command()
@writes
@player_option
@click.option("--name")
@click.option("--surname", help="The part of the name that the EMA report puts last.")
@click.option("--id")
@click.option("--country")
@click.option("--team")
def amend(desk: Tournament, **given: Any) -> Receipt:
    """Mend a player's name, id, country or team."""
    return desk.amend(**given)


@click.command()
@writes
@click.option("--title")
@click.option("--city")
@click.option("--country", help="The host country.")
@click.option("--start", type=click.DateTime(["%Y-%m-%d"]), metavar="YYYY-MM-DD")
@click.option("--days", type=int)
def details(desk: Tournament, start: datetime | None, **given: Any) -> Receipt:
    """Set the title, place and dates for the reports."""
    return desk.set_details(start=start.date() if start else None, **given)
