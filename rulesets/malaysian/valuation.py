"""Fan add up to the cap, where the payment may double."""

from __future__ import annotations

from fractions import Fraction

from mahjong_core import Ruleset
from mahjong_core.kit import Tally, Value, plain_sum


def value(tally: Tally, rules: Ruleset) -> Value:
    valued = plain_sum(tally, rules)
    valued.stake = valued.total * Fraction(rules.options["stake"])
    if valued.total == rules.cap and rules.options["limit-doubles"]:
        valued.stake *= 2
        valued.working = ", ".join(filter(None, [valued.working, "paid double"]))
    is_limit = tally.tier == "limit"
    # Where the cap makes them equal, a limit hand stands before the ordinary count.
    valued.rank = (valued.reason is None, valued.total, is_limit, tally["fan"])
    # Only Four Flies counts in a hand that is not complete.
    valued.wins_incomplete = is_limit and not tally.complete
    return valued
