"""Who pays a win: the discarder or everyone, a liable player, and the counters."""

from __future__ import annotations

from mahjong_core import Ruleset, SituationError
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
    if given.discarder and not given.liable:  # as most wins are
        owed = received(basic, given.seat == "E", False, rules)
        owed += COUNTER * given.honba * (len(rules.seats) - 1)
        return collect(given.seat, {given.discarder: owed}, STICK * given.sticks)
    losers = others(given.seat, rules.seats)
    fed = fed_points(win, rules)
    shares = dict.fromkeys(losers, 0)
    if given.discarder:
        shares[given.discarder] = received(basic, given.seat == "E", False, rules)
    else:
        shares = _self_drawn(basic - fed, given.seat, rules)
    counters = [given.discarder] * len(losers) if given.discarder else losers
    if given.liable and fed:
        owed = received(fed, given.seat == "E", given.self_draw, rules)
        if given.discarder:
            owed //= 2
            shares[given.discarder] -= owed
        shares[given.liable] += owed
        if given.self_draw or rules.options["liable-ron-counters"] == "liable":
            counters = [given.liable] * len(losers)
    for seat in counters if given.honba else ():
        shares[seat] += COUNTER * given.honba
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
