"""`mahjong-score tournament`."""

from __future__ import annotations

import click

from mahjong_tools.cli.tournament import attendance, backups, entering, league, reading, setting_up


@click.group("tournament")
def command() -> None:
    """Run a tournament or a league from one file, EVENT.

    \b
    After `mahjong-score tournament`, for example:
      new open.mjt -r cof --players players.csv --rounds 4
      export open.mjt seating.html cards.html sheets.html
      result open.mjt --round 1 --table 2 --scores=120,-30,-40,-50
      standings open.mjt

    \b
    For a league:
      new club.mjt -r riichi:ema --league
      game club.mjt --scores "Ann=41200, Bo=30500, Cy=28300, Di=20000" --new
      standings club.mjt --by average --min-games 5

    Every change is added to the file's log, and `undo` cancels any of them.
    """


for subcommand in (
    setting_up.new,
    setting_up.seat,
    setting_up.swap,
    setting_up.cut,
    setting_up.amend,
    setting_up.details,
    attendance.withdraw,
    attendance.admit,
    attendance.substitute,
    attendance.excuse,
    attendance.disqualify,
    attendance.strike,
    attendance.reinstate,
    entering.result,
    entering.results,
    entering.penalty,
    entering.clock,
    entering.undo,
    league.game,
    league.games,
    backups.backup,
    backups.restore,
    reading.seating,
    reading.find,
    reading.status,
    reading.standings,
    reading.schedule,
    reading.log,
    reading.export,
):
    command.add_command(subcommand)
