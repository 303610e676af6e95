"""The commands that copy the event's file, and go back to a copy."""

from __future__ import annotations

from pathlib import Path

import click

from mahjong_tools import tournament
from mahjong_tools.cli.options import json_option
from mahjong_tools.cli.output import print_json, show
from mahjong_tools.cli.tournament.common import FILE, event_argument
from mahjong_tools.tournament.values import counted


@click.command()
@event_argument
@click.argument("to", type=FILE, required=False)
@json_option
def backup(event: Path, to: Path | None, as_json: bool) -> None:
    """Copy the event, even while it is served.

    TO is a new file, or a folder such as a memory stick. By default the copy lies beside the
    event, with the time in its name.
    """
    made = tournament.backup(event, to)
    if as_json:
        print_json({"backup": str(made.path), "events": made.events})
    else:
        show(f"Wrote {made.path}, with {counted(made.events, 'event')}")


@click.command()
@event_argument
@click.option("--from", "source", type=FILE, required=True, help="The backup.")
@json_option
def restore(event: Path, source: Path, as_json: bool) -> None:
    """Go back to a backup. The file that was there is kept."""
    events, kept, dropped = tournament.restore(event, source)
    if as_json:
        print_json({"events": events, "kept": kept and str(kept), "dropped": dropped})
        return
    lines = [f"{event} is restored, with {counted(events, 'event')}."]
    if dropped is not None:
        lines.append(f"The file as it was, with {dropped:,} more, is kept as {kept}")
    elif kept:
        lines.append(f"The file as it was could not be read, and is kept as {kept}")
    show(*lines)
