"""`mahjong-score tournament`."""

from __future__ import annotations

import click

from mahjong_tools.cli.tournament import entering, reading, setting_up


@click.group("tournament")
def command() -> None:
    """Run a tournament from one file, EVENT.

    \b
    After `mahjong-score tournament`, for example:
      new open.mjt -r cof --players players.csv --rounds 4
      export open.mjt seating.html cards.html sheets.html
      result open.mjt --round 1 --table 2 --scores=120,-30,-40,-50
      standings open.mjt

    Every change is added to the file's log, and `undo` cancels any of them.
    """


for subcommand in (
    setting_up.new,
    setting_up.withdraw,
    setting_up.admit,
    setting_up.substitute,
    setting_up.seat,
    setting_up.amend,
    setting_up.details,
    entering.result,
    entering.penalty,
    entering.clock,
    entering.undo,
    reading.seating,
    reading.find,
    reading.status,
    reading.standings,
    reading.schedule,
    reading.log,
    reading.export,
):
    command.add_command(subcommand)
