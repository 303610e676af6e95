"""Fan add up to the cap, where the stake may double."""

from __future__ import annotations

from mahjong_core import Ruleset
from mahjong_core.kit import Tally, Value, plain_sum


def value(tally: Tally, rules: Ruleset) -> Value:
    valued = plain_sum(tally, rules)
    if valued.total == rules.cap and rules.options["limit-doubles"]:
        valued.stake *= 2
    # Where the cap makes them equal, a limit hand stands before the ordinary count.
    valued.rank = (*valued.rank[:2], tally.tier == "limit", *valued.rank[2:])
    # Of the limit hands, only four flies counts in a hand that is not complete.
    valued.wins_incomplete = tally.tier == "limit" and not tally.complete
    return valued
