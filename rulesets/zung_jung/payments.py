"""The winner always collects three times the total. A responsible player pays most of it."""

from __future__ import annotations

from mahjong_core import Ruleset
from mahjong_core.kit import Payments, Win, collect, others

# The most that a player pays for another's discard.
_BYSTANDERS_SHARE = 25


def payments(win: Win, rules: Ruleset) -> Payments | None:
    given, total = win.situation, win.value.stake
    losers = others(given.seat, rules.seats)
    all_pay_alike = (
        given.self_draw
        or total <= _BYSTANDERS_SHARE
        or "nobody-responsible" in given.flags
        or rules.options["payoff"] == "uniform"
    )
    if all_pay_alike:
        return collect(given.seat, dict.fromkeys(losers, total))
    if given.discarder is None:
        return None
    bystanders = {seat: _BYSTANDERS_SHARE for seat in losers if seat != given.discarder}
    rest = len(losers) * total - sum(bystanders.values())
    return collect(given.seat, {**bystanders, given.discarder: rest})
