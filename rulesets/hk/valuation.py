"""Faan between the minimum and the cap, and the points that the table gives for them."""

from __future__ import annotations

from mahjong_core import Ruleset, Situation
from mahjong_core.kit import Figures, Points, Tally, Value


def value(tally: Tally, rules: Ruleset) -> Value:
    counted, minimum = tally["faan"], rules.options["minimum"]
    faan = min(counted, rules.options["cap"])
    table = rules.table("table")
    points = table[min(faan, len(table) - 1)]
    qualifying = tally.qualifying["faan"]
    reason = f"{qualifying} faan of the {minimum} needed" if qualifying < minimum else None
    capped = f"{counted} faan, capped; " if counted > faan else ""
    return Value(
        faan,
        (reason is None, faan, counted),
        reason,
        working="" if reason else f"{capped}{points} in the table",
        stake=points * rules.options["table-scale"],
        wins_incomplete=tally.tier == "flowers",
    )


def _tally(figures: Figures, situation: Situation, rules: Ruleset) -> Tally:
    return Tally(figures)


def _table(rules: Ruleset) -> list[Figures]:
    return [{"faan": faan} for faan in range(rules.options["minimum"], rules.options["cap"] + 1)]


POINTS = Points(("faan",), _tally, _table)
