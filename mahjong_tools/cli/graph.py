"""`mahjong-score graph`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from mahjong_tools.cli import options as shared
from mahjong_tools.cli.output import print_json

if TYPE_CHECKING:
    from mahjong_core import Ruleset


@click.command("graph")
@click.argument("pattern", nargs=-1)
@shared.with_rules()
@click.option(
    "--format",
    "form",
    type=click.Choice(["json", "dot", "mermaid"], case_sensitive=False),
    default="json",
    show_default=True,
)
@click.option("--depth", type=click.IntRange(1), default=1, help="Edges to follow from PATTERN.")
@shared.json_option
def command(pattern: tuple[str, ...], rules: Ruleset, form: str, depth: int, as_json: bool) -> None:
    """The implication graph, or the neighbourhood of one pattern.

    An edge runs from the pattern that stays to the one that goes.

    \b
    Examples:
      mahjong-score graph -r cof --format dot | dot -Tsvg > cof.svg
      mahjong-score graph -r cof --format mermaid full flush
    """
    from mahjong_core.analysis import diagrams

    graph = diagrams.part_of(rules, rules.pattern(" ".join(pattern)) if pattern else None, depth)
    if as_json or form == "json":
        print_json({"ruleset": rules.name, **diagrams.as_data(graph)})
    else:
        print(diagrams.as_dot(graph) if form == "dot" else diagrams.as_mermaid(graph))
