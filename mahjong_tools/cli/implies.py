"""`mahjong-score implies`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from mahjong_tools.cli import options as shared
from mahjong_tools.cli.output import NO, heading, indented, print_json, show

if TYPE_CHECKING:
    from rich.console import RenderableType

    from mahjong_core import Ruleset
    from mahjong_core.analysis.prover import Answer
    from mahjong_core.rules.book import Pattern


@click.command("implies")
@click.argument("first", metavar="A")
@click.argument("second", metavar="B")
@shared.with_rules()
@shared.json_option
def command(first: str, second: str, rules: Ruleset, as_json: bool) -> None:
    """Does every hand with pattern A also have B? If not, a hand that shows it.

    \b
    Example:
      mahjong-score implies -r cof 'All Honors' 'Dragon Pung'
    """
    from mahjong_core.analysis.prover import implies

    premise, target = rules.pattern(first), rules.pattern(second)
    answer = implies(rules, premise, target)
    if as_json:
        verdict = {"implies": answer.status == "proved", "status": answer.status}
        print_json(
            {"source": premise.id, "target": target.id, **verdict, "witness": answer.witness_case()}
        )
    else:
        show(heading(rules.describe()), *_told(rules, premise, target, answer))
    raise SystemExit(0 if answer.status == "proved" else NO)


def _told(
    rules: Ruleset, premise: Pattern, target: Pattern, answer: Answer
) -> Iterator[RenderableType]:
    from mahjong_tools.cli.report import marked, typed

    a, b = premise.name, target.name
    if answer.status == "proved":
        yield heading(f"Yes: every winning hand with {a} has {b}. Proved.", "bold green")
    elif answer.witness is None:
        yield heading(
            f"Not proved: a long search found no hand with {a} and without {b}.", "yellow"
        )
    else:
        yield heading(f"No: this hand has {a} and not {b}.", "bold red")
        yield from (
            "",
            indented(marked(answer.witness)),
            indented(typed(answer.witness_case() or {})),
        )
        if not answer.counts:
            yield f"{a} is present in it, though it is not what the hand is best counted for."
        for edge in rules.edges:
            if (edge.source, edge.target) == (premise.id, target.id):
                shapes = f", in the {' or '.join(edge.shapes)} shape" if edge.shapes else ""
                yield f"Still, these rules have {a} remove {b}{shapes}."
