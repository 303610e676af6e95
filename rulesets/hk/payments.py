"""Shares of the take, which is what the winner collects on a discard."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from mahjong_core import Ruleset
from mahjong_core.kit import Payments, Win, collect, others

# In quarters of the take: the discarder's share, and each other loser's.
_QUARTERS = {"all": (4, 0), "half": (2, 1), "equal": (1, 1)}
_SELF_DRAW_QUARTERS = 2
IGNORED_LIABILITY = "ignored under these rules: liability, which holds only for a self-draw"


def payments(win: Win, rules: Ruleset) -> Payments | None:
    given = win.situation
    suspects = (
        [given.discarder or ""]
        if given.discarder or given.self_draw
        else others(given.seat, rules.seats)
    )
    first, *rest = (_paid(win, discarder, rules) for discarder in suspects)
    return first if all(other == first for other in rest) else None


def _paid(win: Win, discarder: str, rules: Ruleset) -> Payments:
    given = win.situation
    discarders, bystanders = _QUARTERS[rules.options["discarder-pays"]]
    robbed_pays_all = _robbed_pays_all(win, rules)
    if _drawn(win) or robbed_pays_all:
        discarders = bystanders = _SELF_DRAW_QUARTERS
    shares = {}
    for seat in others(given.seat, rules.seats):
        quarters = discarders if seat == discarder else bystanders
        if rules.options["east-doubles"] and "E" in (seat, given.seat):
            quarters *= 2
        shares[seat] = Fraction(win.value.stake * quarters, 4)
    sole_payer = None if is_liability_ignored(win, rules.options) else given.liable
    if sole_payer is None and robbed_pays_all:
        sole_payer = discarder
    return collect(given.seat, {sole_payer: sum(shares.values())} if sole_payer else shares)


def is_liability_ignored(win: Win, options: Mapping[str, Any]) -> bool:
    """A seat is named as liable, but these rules do not hold it liable for such a win."""
    only_self_draws = options["liability"] == "self-draw"
    return win.situation.liable is not None and only_self_draws and not _drawn(win)


def _drawn(win: Win) -> bool:
    """A win on bonus tiles is paid as a self-draw too."""
    return win.situation.self_draw or win.value.wins_incomplete


def _robbed_pays_all(win: Win, rules: Ruleset) -> bool:
    robbed = "robbing-kong" in win.situation.flags and not _drawn(win)
    return robbed and rules.options["robbed-kong"] == "self-draw"
