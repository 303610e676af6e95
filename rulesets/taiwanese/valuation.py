"""Tai add up. Eight bonus tiles can win without a complete hand."""

from __future__ import annotations

from mahjong_core import Ruleset
from mahjong_core.kit import Tally, Value, plain_sum


def value(tally: Tally, rules: Ruleset) -> Value:
    # Only the two wins by flowers count in a hand that is not complete.
    if not tally.complete and not tally["tai"]:
        return Value(0, (False, 0, 0), "the hand is not complete")
    summed = plain_sum(tally, rules)
    summed.wins_incomplete = not tally.complete
    return summed
