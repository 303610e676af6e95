"""Everyone pays for a win: double on a self-draw, and the discarder double or all."""

from __future__ import annotations

from mahjong_core import Ruleset
from mahjong_core.kit import Payments, Win, collect, others

_SELF_DRAW_SHARES = 2
_DISCARDERS_SHARES = 2
_PAID_AS_SELF_DRAW = ("thirteen-orphans", "eight-flowers")


def payments(win: Win, rules: Ruleset) -> Payments | None:
    given, share = win.situation, win.value.stake
    losers = others(given.seat, rules.seats)
    if given.self_draw or is_paid_as_self_draw(win):
        owed = dict.fromkeys(losers, _SELF_DRAW_SHARES * share)
    elif discarder := given.discarder or given.liable:
        owed = dict.fromkeys(losers, share) | {discarder: _DISCARDERS_SHARES * share}
        if rules.options["discarder-pays"] == "all":
            owed = {discarder: sum(owed.values())}
    else:
        return None
    return collect(given.seat, {given.liable: sum(owed.values())} if given.liable else owed)


def is_paid_as_self_draw(win: Win) -> bool:
    return any(pattern in win.patterns for pattern in _PAID_AS_SELF_DRAW)
