"""The commands that say who plays."""

from __future__ import annotations

from typing import Any

import click

from mahjong_tools.cli.tournament.common import player_option, round_option, seating_bar, writes
from mahjong_tools.tournament import Player, Receipt, Tournament

_from_round = round_option("From this round on.  [default: the first not begun]", required=False)


@click.command()
@writes
@player_option
@_from_round
def withdraw(desk: Tournament, **given: Any) -> Receipt:
    """Take a player out of the remaining rounds."""
    with seating_bar() as bar:
        return desk.withdraw(progress=bar, **given)


@click.command()
@writes
@click.option("--player", "name", required=True, metavar="NAME", help="The player's name.")
@_from_round
@click.option("--id", default="")
@click.option("--country", default="")
@click.option("--team", default="")
def admit(desk: Tournament, round_: int | None, reason: str, **player: Any) -> Receipt:
    """Add a late arrival, or bring a player back."""
    with seating_bar() as bar:
        return desk.admit(Player(**player), round_, reason=reason, progress=bar)


@click.command()
@writes
@player_option
@round_option()
@click.option("--during-play", is_flag=True, help="Play had begun: the substitute is placed last.")
def substitute(desk: Tournament, **given: Any) -> Receipt:
    """Give a player's seat to a substitute for one round.

    The player is charged for a missed game, if the rules have such a penalty.
    """
    return desk.substitute(**given)


@click.command()
@writes
@player_option
@round_option("Only this one.  [default: every absence entered so far]", required=False)
def excuse(desk: Tournament, **given: Any) -> Receipt:
    """Lift the charge for a player's missed games."""
    return desk.excuse(**given)


@click.command()
@writes
@player_option
def disqualify(desk: Tournament, **given: Any) -> Receipt:
    """Put a player out, as the rules' heaviest penalty.

    They are ranked last and lose their table points or, under some rules, are left out.
    """
    with seating_bar() as bar:
        return desk.disqualify(progress=bar, **given)


@click.command()
@writes
@player_option
def strike(desk: Tournament, **given: Any) -> Receipt:
    """Take a player out of the event and its standings."""
    with seating_bar() as bar:
        return desk.strike(progress=bar, **given)


@click.command()
@writes
@player_option
def reinstate(desk: Tournament, **given: Any) -> Receipt:
    """Rank a disqualified or struck player again.

    To play again, they also need `admit`.
    """
    return desk.reinstate(**given)
