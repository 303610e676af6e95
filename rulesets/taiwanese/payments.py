"""The discarder pays alone, and all pay for a self-draw. Dealer tai go with East's payments."""

from __future__ import annotations

from mahjong_core import Ruleset, Situation
from mahjong_core.kit import Payments, Win, collect, others


def payments(win: Win, rules: Ruleset) -> Payments | None:
    given = win.situation
    if given.self_draw:
        payers = others(given.seat, rules.seats)
    elif given.discarder:
        payers = [given.discarder]
    else:
        return None
    shares = {}
    for payer in payers:
        tai = win.value.total + (dealer_tai(given) if "E" in (given.seat, payer) else 0)
        shares[payer] = rules.options["base"] + rules.options["tai-value"] * tai
    return collect(given.seat, shares)


def dealer_tai(given: Situation) -> int:
    """One for being the dealer (莊家), and two for each repeat so far (連莊拉莊)."""
    return 1 + 2 * given.honba
