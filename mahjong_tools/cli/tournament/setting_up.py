"""The commands that make the event, and say who sits where."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from mahjong_core import load_ruleset
from mahjong_tools.cli.options import json_option, load, ruleset_option, settings_option
from mahjong_tools.cli.output import heading, print_json, show, warn
from mahjong_tools.cli.tournament.common import (
    FILE,
    counting_options,
    date_option,
    event_argument,
    player_option,
    round_option,
    seating_bar,
    spreadsheet_options,
    writes,
)
from mahjong_tools.cli.tournament.receipts import printable
from mahjong_tools.tournament import (
    Counting,
    Receipt,
    State,
    Tournament,
    TournamentError,
    clashes,
    read_players,
    read_seating,
)
from mahjong_tools.tournament.consequences import clash_report, outline, sizes_of
from mahjong_tools.tournament.lineup import METHODS
from mahjong_tools.tournament.prizes import options_and_prizes
from mahjong_tools.tournament.state import CARRIES


@click.command()
@event_argument
@ruleset_option(required=True)
@settings_option
@click.option("--players", "listed", type=FILE, help="CSV, xlsx, or a name a line.")
@click.option("--rounds", type=int, help="How many rounds to seat now.")
@click.option("--league", is_flag=True, help="No rounds: any players meet on any day.")
@click.option("--seed", type=int, help="The same seed gives the same seating.  [default: by lot]")
@click.option("--title", default="", help="The heading of reports.  [default: the file's name]")
@spreadsheet_options
@json_option
def new(
    event: Path,
    ruleset: str,
    options: dict[str, str],
    listed: Path | None,
    rounds: int | None,
    league: bool,
    seed: int | None,
    title: str,
    as_json: bool,
    **reading: Any,
) -> None:
    """Make the event's file, and seat every round.

    The players file has a column `name`, and may have `id`, `country` and `team`. It may also
    be a plain list, with a name a line. A league needs none.

    Under any rules, --option uma=15/5/-5/-15 or table-points=4/2/1/0 sets what each place earns.
    """
    options, prizes = options_and_prizes(load_ruleset(ruleset), options)
    rules = load(ruleset, options)
    players = read_players(listed, warn=warn, **reading) if listed else []
    if league and rounds is None and seed is None:
        desk = Tournament.create_league(event, rules, players, title=title, prizes=prizes)
    elif league:
        raise TournamentError("a league has no schedule, so it takes no --rounds or --seed")
    elif listed and rounds is not None:
        with seating_bar() as bar:
            desk = Tournament.create(
                event, rules, players, rounds, seed=seed, title=title, prizes=prizes, progress=bar
            )
    else:
        raise TournamentError("give --players and --rounds, or else --league")
    _report_creation(desk.state(), as_json)


def _report_creation(state: State, as_json: bool) -> None:
    title = heading(f"{state.title}: {state.rules.describe()}")
    if as_json and state.is_league:
        print_json({"league": True, "players": len(state.players)})
    elif as_json:
        made = {f"{thing}s": size for thing, size in sizes_of(state).items()}
        print_json(made | {"seed": state.seed, "clashes": asdict(clashes(state))})
    elif state.is_league:
        show(title, outline(state))
    else:
        show(title, outline(state), "", *printable(clash_report(state)))


@click.command()
@writes
@click.option("--by", "method", type=click.Choice(METHODS))
@round_option("[default: the first not begun, or one more]", required=False)
@click.option(
    "--from", "source", type=FILE, help="Columns: round, table, east, south, west, north."
)
@spreadsheet_options
def seat(
    desk: Tournament,
    method: str | None,
    round_: int | None,
    source: Path | None,
    reason: str,
    **reading: Any,
) -> Receipt:
    """Seat a round by standing, by lot or from a file.

    \b
    swiss  near in the standings, with the fewest repeated opponents
    final  places 1-4, 5-8 and so on; at tables of three, 1-3, 4-6
    draw   as `new` does, for this round and all after it
    """
    if source and not method and round_ is None:
        return desk.seat_from(read_seating(source, warn=warn, **reading), reason=reason)
    if source or not method:
        raise TournamentError("give either --by, with any --round, or --from alone")
    with seating_bar() as bar:
        return desk.seat(method, round_, reason=reason, progress=bar)


@click.command()
@writes
@round_option()
@click.option("--player", "players", multiple=True, metavar="NAME", help="Each of the two.")
def swap(desk: Tournament, round_: int, players: Sequence[str], reason: str) -> Receipt:
    """Let two players exchange seats for one round."""
    if len(players) != 2:
        raise TournamentError("a swap takes two players: give --player twice")
    return desk.swap(round_, players[0], players[1], reason=reason)


@click.command()
@writes
@click.option("--top", type=int, required=True, metavar="N", help="How many play on.")
@click.option("--carry", type=click.Choice(CARRIES), required=True, help="Of their points so far.")
@click.option(
    "--by",
    "method",
    type=click.Choice(METHODS),
    default="final",
    help="As for `seat`.  [default: final]",
)
@click.option("--prefer", multiple=True, metavar="NAME", help="Who goes on, of those who are tied.")
@round_option("Cut in place of this seated round, and drop the later ones.", required=False)
def cut(desk: Tournament, **given: Any) -> Receipt:
    """Add a round for the top players alone.

    They rank above the rest, and any further round that `seat` adds is theirs too.
    """
    with seating_bar() as bar:
        return desk.cut(progress=bar, **given)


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
@date_option("--start", about="The first day.")
@click.option("--days", type=int)
@counting_options
def details(
    desk: Tournament, by: str | None, best: int | None, min_games: int | None, **given: Any
) -> Receipt:
    """Set the title, place, dates, or a league's ranking."""
    return desk.set_details(counting=Counting(by=by, best=best, min_games=min_games), **given)
