"""`mahjong-score patterns`."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING

import click

from mahjong_tools.cli import options as shared
from mahjong_tools.cli.output import heading, indented, language_shown, print_json, show, table

if TYPE_CHECKING:
    from rich.console import RenderableType

    from mahjong_core import Ruleset
    from mahjong_core.rules.book import Pattern


@click.command("patterns")
@shared.with_rules()
@shared.language_option
@shared.json_option
def command(rules: Ruleset, language: str, as_json: bool) -> None:
    """List the patterns in force. `explain` tells more of any one.

    A card is printed back by section, with tiles that make each line, to proofread it.
    """
    from mahjong_core.analysis.catalogue import describe_pattern, listed_patterns
    from mahjong_tools.cli.report import other_names, prices

    patterns = listed_patterns(rules)
    if as_json:
        described = [describe_pattern(rules, pattern) for pattern in patterns]
        print_json({"ruleset": rules.name, "patterns": described})
        return
    language = language_shown(language)
    rows = [
        (
            str(one.number or ""),
            one.name_in(language),
            other_names(one, language),
            prices(one),
        )
        for one in patterns
        if not one.section
    ]
    numbered = any(row[0] for row in rows)
    card = _card(rules, [one for one in patterns if one.section])
    show(heading(rules.describe()), *card, table([row[not numbered :] for row in rows]))


def _card(rules: Ruleset, lines: list[Pattern]) -> Iterator[RenderableType]:
    for section, own in groupby(lines, lambda line: line.section):
        rows = [row for line in own for row in _rows(rules, line)]
        yield from ("", heading(section), indented(table(rows, unbroken=[0, 1])))
    if lines:
        yield from ("", f"Lines on the card: {len(lines)}. X may be exposed; C is concealed.", "")


def _rows(rules: Ruleset, line: Pattern) -> Iterator[list[RenderableType]]:
    """Each hand of the line beside its example, and then what may vary."""
    from mahjong_core.analysis.proofreading import choices_of, examples_by_word

    if (template := line.template) is None:
        return
    label = [line.id, f"{'C' if template.concealed else 'X'}{line.value}"]
    for hand, example in examples_by_word(template, rules.tile_set):
        yield [*label, hand, heading(example, "cyan")]
        label = ["", "or"]
    if choices := choices_of(template):
        yield ["", "", heading(choices, "dim"), ""]
