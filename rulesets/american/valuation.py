"""The line's value, and the same again without jokers."""

from __future__ import annotations

from mahjong_core import Ruleset
from mahjong_core.kit import Figures, Points, Tally, Value


def value(tally: Tally, rules: Ruleset) -> Value:
    """A house's bonus points are added last, and never doubled."""
    line = tally.qualifying.get("points", 0)
    total = line * 2 ** tally["doubles"] + tally.bonus.get("points", 0)
    reason = None if line else "a win is worth at least the points of its line"
    jokerless, worth = rules.patterns.get("jokerless"), {}
    if jokerless and jokerless.unit == "doubles":
        worth[jokerless.id] = line * (2 ** int(jokerless.value) - 1)
    return Value(total, (total,), reason, stake=total, worth=worth)


def _table(rules: Ruleset) -> list[Figures]:
    """Each value on the card, and its double."""
    values = {int(line.value) for line in rules.patterns.values() if line.template}
    return [{"points": total} for total in sorted(values | {2 * one for one in values})]


POINTS = Points(("points",), lambda figures, situation, rules: Tally(figures), _table)
