"""From han and fu to the basic points that every payment is a multiple of."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, lru_cache, partial

from mahjong_core import Ruleset
from mahjong_core.kit import ORDINARY, Amount, Tally, Value

YAKUMAN_HAN = 13
YAKUMAN = 8000
MANGAN = 2000
NAGASHI = "nagashi"
_LIMITS = ((11, 6000, "sanbaiman"), (8, 4000, "baiman"), (6, 3000, "haneman"))
_TIMES = {1: "", 2: "double ", 3: "triple "}


def share(points: Amount) -> int:
    """Each payer's share is rounded up to 100 on its own."""
    return -(-points // 100) * 100


def self_draw_shares(basic: Amount, dealer: bool, rules: Ruleset) -> list[int]:
    """What each loser pays, in the order of the seats. The dealer pays and takes double."""
    usual = share(2 * basic if dealer else basic)
    shares = [share(2 * basic), usual, usual]
    if len(rules.seats) == 3:
        missing = shares.pop()
        if rules.options["missing-share"] == "split":
            return [own + share(missing // 2) for own in shares]
    return shares


def received(basic: Amount, dealer: bool, self_draw: bool, rules: Ruleset) -> int:
    if self_draw:
        return sum(self_draw_shares(basic, dealer, rules))
    return share(basic * (6 if dealer else 4))


def value(tally: Tally, rules: Ruleset) -> Value:
    han, exact_fu = tally["han"], tally["fu"]
    # Seven pairs' 25 is the one count that is not rounded.
    fu = exact_fu if exact_fu == 25 else -(-exact_fu // 10) * 10
    if not tally.qualifying["han"]:
        reason = "no yaku; dora alone do not win" if han else "no yaku"
        return Value(0, (0, 0, han, fu), reason, {"han": han, "fu": fu})
    return _valuation(rules)(han, fu, tally.tier, tally.dealer, tally.self_draw)


@lru_cache(maxsize=8)
def _valuation(rules: Ruleset) -> Callable[[int, int, str, bool, bool], Value]:
    """It remembers its answers, because many tallies round to the same han and fu."""
    return cache(partial(_value_of_win, rules))


def _value_of_win(
    rules: Ruleset, han: int, fu: int, tier: str, dealer: bool, self_draw: bool
) -> Value:
    yakuman = max(han // YAKUMAN_HAN, 1) if tier == "yakuman" else 0
    if yakuman:
        basic, limit = yakuman * YAKUMAN, _TIMES.get(yakuman, f"{yakuman}-fold ") + "yakuman"
    else:
        basic, limit = _basic_points(han, fu, rules)
    nagashi = tier == NAGASHI
    total = received(basic, dealer, self_draw or nagashi, rules)
    count = f"{han} han {fu} fu" if tier == ORDINARY and fu else f"{han} han"
    return Value(
        total,
        (total, yakuman, han, fu),
        figures={"han": han, "fu": fu},
        working=f"{count}, {limit}" if limit else count,
        limit=limit or None,
        stake=basic,
        wins_incomplete=nagashi,
    )


def _basic_points(han: int, fu: int, rules: Ruleset) -> tuple[int, str]:
    if han >= YAKUMAN_HAN and rules.options["counted-yakuman"]:
        return YAKUMAN, "counted yakuman"
    for least, basic, name in _LIMITS:
        if han >= least:
            return basic, name
    basic = fu << han + 2
    if han == 5 or basic >= (1920 if rules.options["kiriage"] else MANGAN):
        return MANGAN, "mangan"
    return basic, ""
