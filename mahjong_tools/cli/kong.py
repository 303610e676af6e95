"""`mahjong-score kong`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from mahjong_tools.cli import options as shared
from mahjong_tools.cli.check import answer

if TYPE_CHECKING:
    from mahjong_core import Ruleset


@click.command("kong")
@shared.hand_argument
@shared.with_rules()
@click.option("--tile", metavar="TILE", help="The kong's tile, if it is not the one just drawn.")
@click.option("--seat", default="E", metavar="WIND", help="The player's seat.  [default: E]")
@shared.json_option
def command(hand: str, rules: Ruleset, tile: str | None, seat: str, as_json: bool) -> None:
    """Is this concealed kong legal after riichi? The status is 1 if it is not.

    Give the riichi hand, and the tile just drawn after +. The waits must stay the same. Under
    the option riichi-kong=always-pung, the three tiles must also be a pung in every arrangement.

    \b
    Example:
      mahjong-score kong -r riichi:ema '1112m456p234789s +1m'
    """
    from mahjong_core.claims import kong

    ruling = kong(hand, rules, tile=tile, seat=seat)
    answer(ruling, ruling.legal, "LEGAL" if ruling.legal else "ILLEGAL", as_json)
