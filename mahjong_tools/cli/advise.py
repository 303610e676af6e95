"""`mahjong-score advise`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import click

from mahjong_core.model.amounts import amount_of
from mahjong_core.model.tiles import TILES, in_words
from mahjong_tools.cli import options as shared
from mahjong_tools.cli.layout import Text
from mahjong_tools.cli.output import (
    heading,
    indented,
    language_shown,
    note_lines,
    print_json,
    show,
    table,
)

if TYPE_CHECKING:
    from rich.console import RenderableType

    from mahjong_core import Advice, Ruleset, Situation
    from mahjong_core.analysis.advice import Discard, Useful
    from mahjong_core.analysis.route import Route

_DISCARDS_SHOWN = 5


@click.command("advise")
@shared.hand_argument
@shared.with_rules()
@click.option(
    "--visible",
    multiple=True,
    metavar="TILES",
    help="Tiles that cannot come: all discards, and the others' melds.",
)
@shared.with_situation
@click.option("--all", "every", is_flag=True, help="Show every discard, not only the best few.")
@shared.language_option
@shared.json_option
def command(
    hand: str,
    rules: Ruleset,
    visible: tuple[str, ...],
    situation: Situation,
    every: bool,
    language: str,
    as_json: bool,
) -> None:
    """How far a hand is from winning, what to draw or discard, and the nearest legal wins.

    Give the hand as it is between turns, or with the tile just drawn.

    \b
    Examples:
      mahjong-score advise -r cof '123m456p2378s115z'
      mahjong-score advise -r riichi '(777z) 2468m456p2378s' --visible 19m66s --seat S
    """
    from mahjong_core.analysis.advice import advise

    advice = advise(hand, rules, visible=" ".join(visible), **situation.to_dict())
    if as_json:
        print_json(advice.to_dict())
    else:
        show(*_advised(advice, every, language_shown(language)))


def _advised(advice: Advice, every: bool, language: str) -> Iterator[RenderableType]:
    from mahjong_core.analysis import advice_words as words
    from mahjong_tools.cli.report import circumstances

    yield from (heading(advice.rules.describe()), f"Hand: {advice.hand}")
    if advice.rules.has_payments:
        yield circumstances(advice.situation, won=advice.shanten == -1)
    yield ""
    if advice.routes and not advice.routes[0].draws:
        yield heading(words.distance(advice), "bold green")
        yield indented(_patterns(advice.routes[0], language))
    elif advice.shanten is None:
        yield heading(words.distance(advice), "bold red")
    else:
        yield heading(words.distance(advice))
        if detour := words.detour(advice):
            yield detour
        if advice.useful:
            left = sum([one.left for one in advice.useful])
            yield from ("", heading(f"Useful tiles, with the copies left of each ({left} in all)"))
            yield indented(_tiles_left(advice.useful))
        if advice.discards:
            yield from ("", *_discards(advice, every))
        yield from ("", *_routes(advice, language))
    yield from note_lines(advice.rules, advice.notes)


def _named(tile: str) -> str:
    """Flowers in the hand are all alike."""
    return "flower" if tile.endswith("f") else "joker" if tile == "J" else tile


def _tiles_left(useful: Sequence[Useful]) -> str:
    return "  ".join(f"{_named(one.tile)}:{one.left}" for one in useful)


def _discards(advice: Advice, every: bool) -> Iterator[RenderableType]:
    shown: list[Discard] = advice.discards if every else advice.discards[:_DISCARDS_SHOWN]
    rows = [
        (
            _named(one.tile),
            str(one.shanten),
            str(one.left),
            " ".join(_named(useful.tile) for useful in one.useful if useful.left),
        )
        for one in shown
    ]
    yield heading("Discards, the quickest to a complete hand first")
    yield indented(table(rows, ["Tile", "Shanten", "Left", "Useful tiles"], [1, 2], [0, 1, 2]))
    if more := len(advice.discards) - len(shown):
        yield indented(Text(f"--all shows the other {more}.", "dim"))


def _routes(advice: Advice, language: str) -> Iterator[RenderableType]:
    from mahjong_core.analysis import advice_words as words

    caveat = words.caveat(advice)
    if caveat and not advice.routes:
        yield heading(caveat, "bold red")
        return
    yield heading("Routes to a legal win, the nearest first")
    for number, route in enumerate(advice.routes, 1):
        yield from ("", *_route(number, route, language))
    if caveat:
        yield from ("", heading(caveat, "yellow"))


def _route(number: int, route: Route, language: str) -> Iterator[RenderableType]:
    from mahjong_core.analysis import advice_words as words
    from mahjong_tools.cli.report import in_groups

    name = words.route_name(route, language)
    total = amount_of(route.total, route.result.unit)
    yield heading(f"{number}. {name}: {words.draws(route.draws)}, {total}")
    *first, last = route.draw
    rows = [
        ("Let go", _listed(route.let_go)),
        ("Draw", _listed(first)),
        ("Win on", f"{_listed([last])}, {words.way_to_win(route)}"),
        ("Hand", in_groups(route.result.arrangement)),
        ("Scores", _patterns(route, language)),
    ]
    yield indented(
        table([(Text(label, "dim"), text) for label, text in rows if text], unbroken=[0])
    )


def _listed(tiles: Sequence[str]) -> str:
    return in_words([TILES[tile] for tile in tiles])


def _patterns(route: Route, language: str) -> str:
    """Each with its worth, and with its unit where that is not the total's."""
    parts = []
    for line in route.result.patterns:
        worth = amount_of(line.value, line.unit)
        if line.unit == route.result.unit:
            worth = str(line.value)
        parts.append(f"{line.title(language)} ({worth})")
    return ", ".join(parts)
