"""A sum of patterns stops at the limit. A listed limit hand counts alone, at its own value."""

from __future__ import annotations

from math import gcd

from mahjong_core import Ruleset, Situation, SituationError
from mahjong_core.kit import Figures, Points, Tally, Value

_LISTED = "limit"
_CHICKEN = "chicken"


def value(tally: Tally, rules: Ruleset) -> Value:
    counted, is_listed = tally["points"], tally.tier == _LISTED
    total = counted if is_listed or rules.cap is None else min(counted, rules.cap)
    qualifying = min(tally.qualifying["points"], total)
    reason = None
    if qualifying < rules.minimum:
        reason = f"{qualifying} of the {rules.minimum} points needed"
    limit, working = None, ""
    if is_listed:
        limit, working = "listed limit", "a listed limit hand, which counts alone"
    elif total == rules.cap:
        limit, working = "limit", f"{counted} points, held at the limit" if counted > total else ""
    # Of two readings that reach the limit, the listed hand stands before the sum.
    rank = (reason is None, total, is_listed, counted)
    return Value(total, rank, reason, working=working, limit=limit, stake=total)


def _prices(rules: Ruleset, tier: str) -> list[int]:
    return sorted({int(one.value) for one in rules.patterns.values() if one.tier == tier})


def _step(rules: Ruleset) -> int:
    """Every sum of patterns is a multiple of this: 5, unless house rules change a price."""
    added = [one for one in rules.patterns.values() if one.tier not in (_CHICKEN, _LISTED)]
    return gcd(*[int(price or 0) for one in added for price in (one.value, one.open)]) or 1


def _tally(figures: Figures, situation: Situation, rules: Ruleset) -> Tally:
    points, listed = figures["points"], _prices(rules, _LISTED)
    if points == rules.cap or points in _prices(rules, _CHICKEN):
        return Tally(figures)
    if points in listed:
        return Tally(figures, tier=_LISTED)
    if rules.cap is not None and points > rules.cap:
        raise SituationError(
            f"no hand has {points} points: a sum stops at {rules.cap}, and a listed limit hand"
            f" counts alone ({', '.join(map(str, listed))})"
        )
    if not points or points % _step(rules):
        raise SituationError(
            f"no hand has {points} points: all but a chicken hand have a multiple of {_step(rules)}"
        )
    return Tally(figures)


def _table(rules: Ruleset) -> list[Figures]:
    listed, step = _prices(rules, _LISTED), _step(rules)
    highest = rules.cap or max(listed, default=step)
    totals = {*_prices(rules, _CHICKEN), *range(step, highest, step), highest, *listed}
    return [{"points": total} for total in sorted(totals) if total >= rules.minimum]


POINTS = Points(("points",), _tally, _table)
