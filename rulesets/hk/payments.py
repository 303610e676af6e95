"""Shares of the stake, which is what the winner collects on a discard."""

from __future__ import annotations

from fractions import Fraction

from mahjong_core import Ruleset
from mahjong_core.kit import Payments, Win, collect, others

# In quarters of the stake: the discarder's share, and each other loser's.
_QUARTERS = {"all": (4, 0), "half": (2, 1), "equal": (1, 1)}
_SELF_DRAW_QUARTERS = 2


def payments(win: Win, rules: Ruleset) -> Payments | None:
    given = win.situation
    suspects = [given.discarder or ""] if given.discarder or given.self_draw else others(given.seat)
    first, *rest = (_paid(win, discarder, rules) for discarder in suspects)
    return first if all(other == first for other in rest) else None


def _paid(win: Win, discarder: str, rules: Ruleset) -> Payments:
    given = win.situation
    discarders, bystanders = _QUARTERS[rules.options["discarder-pays"]]
    if given.self_draw or win.value.wins_incomplete:
        discarders = bystanders = _SELF_DRAW_QUARTERS
    shares = {}
    for seat in others(given.seat):
        quarters = discarders if seat == discarder else bystanders
        if rules.options["east-doubles"] and "E" in (seat, given.seat):
            quarters *= 2
        shares[seat] = Fraction(win.value.stake * quarters, 4)
    return collect(given.seat, {given.liable: sum(shares.values())} if given.liable else shares)
