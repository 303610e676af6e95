"""`mahjong-score explain`."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import click

from mahjong_core.errors import RulesError
from mahjong_tools.cli import options as shared
from mahjong_tools.cli.output import heading, indented, language_shown, print_json, show

if TYPE_CHECKING:
    from rich.console import RenderableType

    from mahjong_core import Ruleset
    from mahjong_core.rules.book import Pattern


@click.command("explain")
@click.argument("name", nargs=-1, required=True)
@shared.ruleset_option()
@shared.settings_option
@shared.language_option
@shared.json_option
def command(
    name: tuple[str, ...],
    ruleset: str | None,
    options: dict[str, str],
    language: str,
    as_json: bool,
) -> None:
    """One pattern, by any id, alias or language. With no ruleset, under each that has it.

    \b
    Examples:
      mahjong-score explain -r cof full flush
      mahjong-score explain toitoi
    """
    from mahjong_core.analysis.catalogue import explain_pattern

    if ruleset:
        rules = shared.load(ruleset, options)
        found = [(rules, rules.pattern(" ".join(name)))]
    elif options:
        raise RulesError("--option needs a --ruleset")
    else:
        found = _everywhere(" ".join(name))
    pages = [explain_pattern(rules, pattern) for rules, pattern in found]
    if as_json:
        print_json(pages[0] if ruleset else {"patterns": pages})
        return
    for number, ((rules, pattern), page) in enumerate(zip(found, pages, strict=True)):
        if number:
            show("")
        show(*_page(rules, pattern, page, language_shown(language)))


def _everywhere(name: str) -> list[tuple[Ruleset, Pattern]]:
    """Under each ruleset's default or, failing that, under the first preset that has it."""
    from mahjong_core.errors import unknown
    from mahjong_core.scoring.installed import preset_names, ruleset_names

    found = []
    known: list[str] = []
    for family in ruleset_names():
        for preset in [family, *(f"{family}:{one}" for one in preset_names(family))]:
            with suppress(RulesError):
                rules = shared.load(preset)
                known += rules.patterns
                found.append((rules, rules.pattern(name)))
                break
    if not found:
        raise RulesError(unknown("pattern", name, known))
    return found


def _page(
    rules: Ruleset, pattern: Pattern, page: dict[str, Any], language: str
) -> Iterator[RenderableType]:
    from mahjong_tools.cli.report import other_names, prices, typed

    title = f"{pattern.name_in(language)}  {other_names(pattern, language)}".strip()
    number = f", no. {page['number']}" if page["number"] else ""
    yield heading(f"{title}: {prices(pattern)}")
    section = f", under {pattern.section}" if pattern.section else ""
    yield heading(f"{pattern.id} in {rules.describe()}{number}{section}", "dim")
    yield from ("", page["about"]) if page["about"] else ()
    yield from _standing(rules, pattern)
    if page["aliases"]:
        yield f"Also called {', '.join(page['aliases'])}."
    if lines := list(_template(pattern)):
        yield from ("", heading("Hand"), *map(indented, lines))
    yield from ("", heading("Example"))
    yield indented(
        typed(page["example"]) if page["example"] else "We found no hand that counts it."
    )
    for label, key, end in (
        ("Removes", "removes", "target"),
        ("Removed by", "removed_by", "source"),
    ):
        if page[key]:
            yield from ("", heading(label))
            yield from _removals(rules, page[key], end, language)


def _template(pattern: Pattern) -> Iterator[str]:
    """Each way to make the hand, and then what the rule file asks of its numbers."""
    if (template := pattern.template) is None:
        return
    yield from template.hands
    choices = {"X": template.x, "Y": template.y, "The lowest number": template.lowest_numbers()}
    for what, numbers in choices.items():
        if numbers:
            yield f"{what} may be {', '.join(map(str, numbers))}."
    if template.concealed:
        yield "No set may be exposed."


def _removals(
    rules: Ruleset, edges: list[dict[str, Any]], end: str, language: str
) -> Iterator[RenderableType]:
    """A line for each pattern at that `end` of an edge. Those of a whole tier share a paragraph."""
    from mahjong_tools.cli.report import typed

    names = {id_: pattern.name_in(language) for id_, pattern in rules.patterns.items()}
    by_rank: dict[str, list[str]] = {}
    for edge in edges:
        if edge["kind"] == "outranks":
            by_rank.setdefault(edge["why"], []).append(names[edge[end]])
            continue
        yield indented(f"{names[edge[end]]}: {_why(edge, names)}")
        if edge["witness"]:
            witness = f"not implied, as this hand shows: {typed(edge['witness'])}"
            yield indented(indented(heading(witness, "dim")))
    for why, listed in by_rank.items():
        yield indented(f"By rank ({why}):")
        yield indented(indented("; ".join(listed)))


def _standing(rules: Ruleset, pattern: Pattern) -> Iterator[str]:
    height = rules.height(pattern.id)
    if pattern.bonus:
        yield "It adds to a win, but never makes one."
    if height is not None and height > [tier.id for tier in rules.tiers].index("ordinary"):
        where = " where it scores more" if rules.tiers[height].competes else ""
        yield f"It takes the place of the ordinary count{where}."


def _why(edge: dict[str, Any], names: dict[str, str]) -> str:
    parts = ["implied" if edge["kind"] == "implies" else "excluded"]
    if edge["through"]:
        parts[0] += " through " + " and ".join(names[id_] for id_ in edge["through"])
    if edge["scope"] == "groups":
        parts.append("among its own sets")
    if edge["shapes"]:
        parts.append(f"in the {' or '.join(edge['shapes'])} shape")
    if edge["count"]:
        parts.append(f"{edge['count']} of them")
    return ", ".join(parts) + (f" ({edge['why']})" if edge["why"] else "")
