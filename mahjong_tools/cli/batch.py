"""`mahjong-score batch`."""

from __future__ import annotations

import json
from typing import BinaryIO

import click

from mahjong_tools.cli import options as shared


@click.command("batch")
@click.argument("file", type=click.File("rb"))
@shared.ruleset_option()
@shared.settings_option
def command(file: BinaryIO, ruleset: str | None, options: dict[str, str]) -> None:
    """Score a JSON Lines file of cases; - is standard input."""
    from mahjong_core.cases import answer

    default = shared.load(ruleset, options) if ruleset else None
    refused = False
    for number, line in enumerate(file, 1):
        if line.strip():
            try:
                reply = answer(json.loads(line), default)
            except (ValueError, RecursionError):
                reply = {"id": None, "error": f"line {number}: not valid JSON"}
            refused |= "error" in reply
            print(json.dumps(reply), flush=True)
    raise SystemExit(2 if refused else 0)
