"""`mahjong-score --ruleset R HAND`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from mahjong_core.errors import MahjongError
from mahjong_tools.cli import options as shared
from mahjong_tools.cli.output import NO, print_json, show

if TYPE_CHECKING:
    from mahjong_core import Result, Situation


@click.command("score")
@shared.hand_argument
@shared.ruleset_option("rulesets", multiple=True)
@shared.settings_option
@shared.with_situation
@click.option("--all", "every", is_flag=True, help="Show the other arrangements too.")
@shared.language_option
@click.option("--unicode", is_flag=True, help="Show the tiles as Unicode glyphs too.")
@click.option("--svg", type=click.Path(path_type=Path), help="Draw the result into this file.")
@shared.json_option
def command(
    hand: str,
    rulesets: tuple[str, ...],
    options: dict[str, str],
    situation: Situation,
    every: bool,
    language: str,
    unicode: bool,
    svg: Path | None,
    as_json: bool,
) -> None:
    """Score one hand and show why. With no ruleset, or several, the hand is compared.

    \b
    Examples:
      mahjong-score --ruleset cof '(123m) (456p) 234789s1z 12f +1z' --discarder W
      mahjong-score -r riichi:ema '67m22456p333567s +5m' --riichi --seat S
      mahjong-score -r hk '(222m) (555p) 777s99s33z +9s' --option minimum=1
    """
    if len(rulesets) != 1:
        if every or svg or unicode:
            raise MahjongError("--all, --svg and --unicode need one --ruleset")
        from mahjong_tools.cli.compare import compared

        compared(hand, rulesets, options, situation, language, as_json)
        return
    result = shared.load(rulesets[0], options).score(hand, situation)
    if svg:
        _draw(result, svg)
    if as_json and not every:
        print_json(result.to_dict())
    else:
        from mahjong_tools.cli.report import alternatives, alternatives_as_data, report

        if as_json:
            print_json(result.to_dict() | {"alternatives": alternatives_as_data(result)})
        else:
            more = alternatives(result, language) if every else ()
            falls_short = result.complete and not result.win
            pointer = ["`advise` shows the nearest hands that do win."] if falls_short else []
            show(*report(result, language, unicode), *pointer, *more)
    raise SystemExit(0 if result.win else NO)


def _draw(result: Result, path: Path) -> None:
    from mahjong_tools.spreadsheets import replacing

    with replacing(path) as file:
        file.write(result.picture().as_svg().encode())
