"""`mahjong-score waits`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from mahjong_tools.cli import options as shared
from mahjong_tools.cli.output import (
    NO,
    heading,
    language_shown,
    note_lines,
    print_json,
    show,
    table,
)

if TYPE_CHECKING:
    from rich.console import RenderableType

    from mahjong_core import Result, Ruleset, Situation, Waits
    from mahjong_core.analysis.waiting import Wait


@click.command("waits")
@shared.hand_argument
@shared.with_rules()
@shared.with_situation
@click.option("--discards", metavar="TILES", help="The player's own discards, for furiten.")
@shared.language_option
@shared.json_option
def command(
    hand: str,
    rules: Ruleset,
    situation: Situation,
    discards: str | None,
    language: str,
    as_json: bool,
) -> None:
    """Every tile that completes a hand, with its score by discard and by self-draw.

    The status is 1 if the hand is not waiting.

    \b
    Examples:
      mahjong-score waits -r cof '(123m) 456p23478s11z'
      mahjong-score waits -r riichi '67m22456p333567s' --riichi --discards 19m8m
    """
    from mahjong_core.analysis.waiting import waits

    found = waits(hand, rules, discards=discards, **situation.to_dict())
    if as_json:
        print_json(found.to_dict())
    else:
        show(*_listed(found, language_shown(language)))
    raise SystemExit(0 if found.waits or found.joker else NO)


def _listed(found: Waits, language: str) -> Iterator[RenderableType]:
    yield from (heading(found.rules.describe()), f"Hand: {found.hand}", "")
    every = [*found.waits, found.joker] if found.joker else found.waits
    rows = [
        (
            _named(one),
            str(one.left),
            *[_scored(way, language) for way in (one.discard, one.self_draw)],
        )
        for one in every
    ]
    if rows:
        yield table(rows, ["Tile", "Left", "By discard", "By self-draw"], [1], unbroken=[0, 1])
    else:
        yield heading("Not waiting: no tile completes this hand.", "bold red")
        yield "`advise` shows how far it is, and which tiles bring it nearer."
    if rows and not any(one.discard.win or one.self_draw.win for one in every):
        yield "None of these wins. `advise` shows the nearest hands that do."
    if found.dead:
        yield f"{', '.join(found.dead)} would complete it, but the hand holds all four."
    if found.furiten:
        discarded = ", ".join(found.furiten)
        yield heading(f"Furiten: {discarded} was discarded, so only a self-draw wins.", "bold red")
    elif found.furiten is not None:
        yield heading("Not furiten by these discards.", "green")
    yield from note_lines(found.rules, [*found.notes, *_notes_on_every_wait(found)])


def _named(wait: Wait) -> str:
    return "flower" if wait.tile.endswith("f") else wait.tile


def _notes_on_every_wait(found: Waits) -> list[str]:
    """Such as that these rules ignore a switch."""
    each = [result.notes for one in found.waits for result in (one.discard, one.self_draw)]
    return [note for note in each[0] if all(note in notes for notes in each)] if each else []


def _scored(result: Result, language: str) -> RenderableType:
    from rich.text import Text

    names = ", ".join(line.title(language) for line in result.patterns)
    verdict = Text(result.verdict(), "green" if result.win else "red")
    return Text.assemble(verdict, (f"\n{names}", "dim")) if names else verdict
