"""Faan between the minimum and the cap, and the points that the table gives for them."""

from __future__ import annotations

from fractions import Fraction

from mahjong_core import Ruleset, Situation
from mahjong_core.kit import Amount, Figures, Points, Tally, Value


def value(tally: Tally, rules: Ruleset) -> Value:
    counted, minimum = tally["faan"], rules.options["minimum"]
    faan = min(counted, rules.options["cap"])
    table = rules.table("table")
    points = table[min(faan, len(table) - 1)]
    reason = _shortfall(tally, minimum, rules.options["cap"])
    capped = f"{counted} faan, capped; " if counted > faan else ""
    return Value(
        faan,
        # Where the cap makes them equal, a limit hand stands before the ordinary count.
        (reason is None, faan, tally.tier == "limit", counted),
        reason,
        working="" if reason else capped + _in_the_table(points, rules),
        stake=_in_money(points * rules.options["table-scale"], rules),
        wins_incomplete=tally.tier == "flowers",
    )


def _shortfall(tally: Tally, minimum: int, cap: int) -> str | None:
    if cap < minimum:
        return f"the cap of {cap} faan is below the {minimum} needed"
    qualifying = tally.qualifying["faan"]
    if qualifying >= minimum:
        return None
    reason = f"{qualifying} faan of the {minimum} needed"
    if apart := tally.bonus.get("faan"):
        reason += f"; {apart} more cannot count towards the minimum"
    return reason


def _in_money(points: int, rules: Ruleset) -> Amount:
    money = points * Fraction(rules.options["stake"])
    return money.numerator if money.denominator == 1 else money


def _in_the_table(points: int, rules: Ruleset) -> str:
    """As `16 in the table, times 4, at 0.25 a point`."""
    scale, stake = rules.options["table-scale"], rules.options["stake"]
    parts = [f"{points} in the table"]
    if scale != 1:
        parts.append(f"times {scale}")
    if Fraction(stake) != 1:
        parts.append(f"at {stake} a point")
    return ", ".join(parts)


def _tally(figures: Figures, situation: Situation, rules: Ruleset) -> Tally:
    return Tally(figures)


def _table(rules: Ruleset) -> list[Figures]:
    return [{"faan": faan} for faan in range(rules.options["minimum"], rules.options["cap"] + 1)]


POINTS = Points(("faan",), _tally, _table)
