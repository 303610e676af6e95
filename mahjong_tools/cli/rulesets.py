"""`mahjong-score rulesets`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from mahjong_core.errors import MahjongError
from mahjong_tools.cli import options as shared
from mahjong_tools.cli.output import heading, indented, print_json, show, table

if TYPE_CHECKING:
    from rich.console import RenderableType

    from mahjong_core import Ruleset


@click.command("rulesets")
@click.argument("names", nargs=-1)
@shared.ruleset_option("more", multiple=True)
@shared.json_option
def command(names: tuple[str, ...], more: tuple[str, ...], as_json: bool) -> None:
    """List the rulesets with their presets, options and flags; or only those named.

    A value marked ? is one that no source confirms.
    """
    from mahjong_core.analysis.catalogue import describe_ruleset
    from mahjong_core.scoring.installed import ruleset_names

    listed = []
    for name in (*names, *more) or ruleset_names():
        try:
            listed.append(shared.load(name))
        except MahjongError as error:
            if names or more:
                raise
            click.echo(f"Warning: {error}", err=True)  # one broken plugin hides no other
    if as_json:
        print_json({"rulesets": [describe_ruleset(rules) for rules in listed]})
    else:
        show(*[part for one in listed for part in _described(one)][:-1])


def _described(rules: Ruleset) -> Iterator[RenderableType]:
    from mahjong_core.analysis.catalogue import describe_ruleset
    from mahjong_core.rules.option_text import as_typed

    ruleset = describe_ruleset(rules)
    aliases = f" (also {', '.join(ruleset['aliases'])})" if ruleset["aliases"] else ""
    yield heading(f"{ruleset['name']}: {ruleset['title']}{aliases}")
    yield indented(ruleset["about"])
    yield indented(f"{len(rules.seats)} seats; {rules.hand_size} tiles win; {rules.tile_set}")
    options = [
        (
            f"{option['name']}={as_typed(option['value'])}{' ?' if option['unconfirmed'] else ''}",
            option["about"] + (f" [{'|'.join(map(str, c))}]" if (c := option["choices"]) else ""),
        )
        for option in ruleset["options"]
    ]
    for title, rows in (
        ("Presets", [(preset["name"], preset["about"]) for preset in ruleset["presets"]]),
        ("Options", options),
        ("Flags", [(flag["name"], flag["about"]) for flag in ruleset["flags"]]),
    ):
        if rows:
            yield indented(heading(title))
            yield indented(indented(table(rows, unbroken=[0])))
    yield ""
