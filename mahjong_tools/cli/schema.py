"""`mahjong-score schema`."""

from __future__ import annotations

import json

import click

from mahjong_tools.cli import options as shared


@click.command("schema")
@shared.json_option
def command(as_json: bool) -> None:
    """Print the JSON Schema of a house rule file.

    \b
    Example:
      mahjong-score schema > rules.schema.json
    """
    from mahjong_core.rulebook.schema import RuleFile

    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    click.echo(json.dumps(schema | RuleFile.model_json_schema(), indent=None if as_json else 2))
