"""The line's value, and the same again without jokers."""

from __future__ import annotations

from mahjong_core import Ruleset
from mahjong_core.kit import Tally, Value


def value(tally: Tally, rules: Ruleset) -> Value:
    line, times_again = tally.qualifying["points"], tally.bonus.get("points", 0)
    total = line * (1 + times_again)
    return Value(total, (total,), stake=total, worth={"jokerless": total - line})
