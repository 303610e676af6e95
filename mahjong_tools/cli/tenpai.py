"""`mahjong-score tenpai`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from mahjong_tools.cli import options as shared
from mahjong_tools.cli.check import answer

if TYPE_CHECKING:
    from mahjong_core import Ruleset


@click.command("tenpai")
@shared.hand_argument
@shared.with_rules()
@click.option("--riichi", is_flag=True, help="The player declared riichi, so noten is an offence.")
@click.option("--seat", default="E", metavar="WIND", help="The player's seat.  [default: E]")
@shared.json_option
def command(hand: str, rules: Ruleset, riichi: bool, seat: str, as_json: bool) -> None:
    """Is this hand waiting at a draw? The status is 1 if it is not.

    A wait needs no yaku, but one whose four copies are all in the hand is none.

    \b
    Example:
      mahjong-score tenpai -r riichi:ema '1111m234p567789s' --riichi
    """
    from mahjong_core.claims import tenpai

    ruling = tenpai(hand, rules, riichi=riichi, seat=seat)
    answer(ruling, ruling.tenpai, "TENPAI" if ruling.tenpai else "NOTEN", as_json)
