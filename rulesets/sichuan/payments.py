"""Each fan doubles the payment. The discarder pays alone; on a self-draw, all pay a little more."""

from __future__ import annotations

from mahjong_core import Ruleset, SituationError
from mahjong_core.kit import Payments, Win, collect, others

# Only house rules without a cap let a figure come near it.
_MOST_FAN = 40


def points(fan: int) -> int:
    if fan > _MOST_FAN:
        raise SituationError(f"{fan} fan is too much to pay; these rules need a `cap`")
    return 1 << fan


def payments(win: Win, rules: Ruleset) -> Payments | None:
    """With everyone still in play, and without kong money."""
    given, due = win.situation, points(win.value.total)
    if given.self_draw:
        each = due + rules.options["self-draw-bonus"]
        return collect(given.seat, dict.fromkeys(others(given.seat, rules.seats), each))
    return collect(given.seat, {given.discarder: due}) if given.discarder else None
