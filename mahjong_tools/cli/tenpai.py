"""`mahjong-score tenpai`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from mahjong_tools.cli import options as shared
from mahjong_tools.cli.check import consequences, opening
from mahjong_tools.cli.output import NO, heading, print_json, show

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
    from mahjong_tools.referee.claims import tenpai

    ruling = tenpai(hand, rules, riichi=riichi, seat=seat)
    if as_json:
        print_json(ruling.to_dict())
    else:
        word, style = ("TENPAI", "bold green") if ruling.tenpai else ("NOTEN", "bold red")
        verdict = heading(f"{word}: {ruling.why}.", style)
        show(*opening(rules, ruling.hand), "", verdict, *consequences(ruling.penalty, ruling.notes))
    raise SystemExit(0 if ruling.tenpai else NO)
