"""Tai add up to the cap, and each one doubles the chips."""

from __future__ import annotations

from fractions import Fraction

from mahjong_core import Ruleset
from mahjong_core.kit import Tally, Value, plain_sum


def value(tally: Tally, rules: Ruleset) -> Value:
    valued = plain_sum(tally, rules)
    valued.stake = Fraction(2) ** (valued.total - 1) * Fraction(rules.options["stake"])
    if valued.reason and (apart := tally.bonus.get("tai")):
        valued.reason += f"; {apart} more cannot count towards the minimum"
    is_limit = tally.tier == "limit"
    # Where the cap makes them equal, a limit hand stands before the ordinary count.
    valued.rank = (valued.reason is None, valued.total, is_limit, tally["tai"])
    # Only Eight Flowers counts in a hand that is not complete.
    valued.wins_incomplete = is_limit and not tally.complete
    return valued
