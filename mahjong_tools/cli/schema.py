"""`mahjong-score schema`."""

from __future__ import annotations

import json

import click

from mahjong_tools.cli import options as shared


@click.command("schema")
@click.option("--result", is_flag=True, help="Describe a result, not a house rule file.")
@shared.json_option
def command(result: bool, as_json: bool) -> None:
    """Print the JSON Schema of a house rule file, or of a result.

    \b
    Examples:
      mahjong-score schema > rules.schema.json
      mahjong-score schema --result > result.schema.json
    """
    from mahjong_core.formats.result_schema import result_schema
    from mahjong_core.rules.schema import RuleFile

    schema = result_schema() if result else RuleFile.model_json_schema()
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    click.echo(json.dumps(dialect | schema, indent=None if as_json else 2))
