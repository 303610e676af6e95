"""Who pays a win: the discarder or everyone, a liable player, and the counters."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial

from mahjong_core import Ruleset, Situation, SituationError
from mahjong_core.kit import Amount, Payments, Win, collect, others
from rulesets.riichi.valuation import YAKUMAN, YAKUMAN_HAN, received, self_draw_shares

STICK = 1000
COUNTER = 100
_FED = {
    "none": (),
    "dragons-winds": ("daisangen", "daisuushii"),
    "dragons-winds-kongs": ("daisangen", "daisuushii", "suukantsu"),
}


def payments(win: Win, rules: Ruleset) -> Payments | None:
    given, basic = win.situation, win.value.stake
    if win.value.wins_incomplete:
        return collect(given.seat, _self_drawn(basic, given.seat, rules))
    if not (given.self_draw or given.discarder):
        return None
    if given.liable and (fed := fed_points(win, rules)):
        return _with_liability(given, given.liable, basic, fed, rules)
    return _remembered(rules)(basic, given.seat, given.discarder, given.honba, given.sticks).copy()


@lru_cache(maxsize=8)
def _remembered(rules: Ruleset) -> Callable[[Amount, str, str | None, int, int], Payments]:
    """The table of points is short, so the same payments soon come again.

    Each ruleset has its own cache, since a shared one would keep thousands of rulesets alive.
    """
    return lru_cache(maxsize=4096)(partial(_without_liability, rules))


def _without_liability(
    rules: Ruleset, basic: Amount, winner: str, discarder: str | None, honba: int, sticks: int
) -> Payments:
    if discarder:
        counters = COUNTER * honba * (len(rules.seats) - 1)
        shares = {discarder: received(basic, winner == "E", False, rules) + counters}
    else:
        drawn = _self_drawn(basic, winner, rules)
        shares = {seat: share + COUNTER * honba for seat, share in drawn.items()}
    return collect(winner, shares, STICK * sticks)


def _with_liability(
    given: Situation, liable: str, basic: Amount, fed: Amount, rules: Ruleset
) -> Payments:
    """The feeder pays for what was fed: all of it on a self-draw, and half on a discard."""
    losers, dealer = others(given.seat, rules.seats), given.seat == "E"
    owed = received(fed, dealer, given.self_draw, rules)
    if given.discarder:
        owed //= 2
        shares = dict.fromkeys(losers, 0)
        shares[given.discarder] = received(basic, dealer, False, rules) - owed
    else:
        shares = _self_drawn(basic - fed, given.seat, rules)
    shares[liable] += owed
    pays_counters = liable
    if given.discarder and rules.options["liable-ron-counters"] != "liable":
        pays_counters = given.discarder
    shares[pays_counters] += COUNTER * given.honba * len(losers)
    return collect(given.seat, shares, STICK * given.sticks)


def _self_drawn(basic: Amount, winner: str, rules: Ruleset) -> dict[str, int]:
    shares = self_draw_shares(basic, winner == "E", rules)
    return dict(zip(others(winner, rules.seats), shares, strict=True))


def fed_points(win: Win, rules: Ruleset) -> Amount:
    """The part of the basic points that a liable player answers for."""
    if not win.situation.liable or rules.options["liability"] == "none":
        return 0
    if win.hand is None:
        return _fed_of_figures(win.value.stake, rules)
    if not any(group.melded for group in win.hand.declared):
        return 0
    han = sum(win.patterns[id_] for id_ in fed_yakuman(win, rules))
    if han and rules.options["liability-covers"] == "hand":
        return win.value.stake
    return min(int(han) // YAKUMAN_HAN * YAKUMAN, win.value.stake)


def fed_yakuman(win: Win, rules: Ruleset) -> list[str]:
    """The ids of the hand's yakuman for which a feeder can be liable."""
    return [id_ for id_ in _FED[rules.options["liability"]] if id_ in win.patterns]


def _fed_of_figures(basic: Amount, rules: Ruleset) -> Amount:
    """Without the tiles, we take the caller's word that one yakuman was fed."""
    if basic <= YAKUMAN or rules.options["liability-covers"] == "hand":
        return basic
    if rules.options["double-yakuman"]:
        raise SituationError(
            "a feeder pays only for the yakuman fed, which may be single or double: give the `hand`"
        )
    return YAKUMAN
