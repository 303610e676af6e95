"""Everyone pays the base. The discarder pays the fan too; on a self-draw, all do."""

from __future__ import annotations

from mahjong_core import Ruleset
from mahjong_core.kit import Payments, Win, collect, others


def payments(win: Win, rules: Ruleset) -> Payments | None:
    given = win.situation
    if not (given.self_draw or given.discarder):
        return None
    base = rules.options["base-payment"]
    shares = {
        seat: base + win.value.stake if given.self_draw or seat == given.discarder else base
        for seat in others(given.seat, rules.seats)
    }
    return collect(given.seat, shares)
