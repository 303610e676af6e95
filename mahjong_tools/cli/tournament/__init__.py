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


for module in (setting_up, entering, reading):
    for each in vars(module).values():
        if isinstance(each, click.Command):
            command.add_command(each)
