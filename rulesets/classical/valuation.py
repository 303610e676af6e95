"""Points, doubled and capped; or a special hand's share of the limit."""

from __future__ import annotations

from mahjong_core import Ruleset, Situation, SituationError
from mahjong_core.kit import ORDINARY, Figures, Points, Tally, Value

_FIVE_DOUBLES = "five-doubles"


def value(tally: Tally, rules: Ruleset) -> Value:
    limit = rules.options["limit"]
    base, doubles = tally["points"], tally["doubles"]
    special = tally.tier != ORDINARY
    awarded: tuple[str, ...] = ()
    if special:
        score, working = _special_hand(tally, limit)
        base, doubles = score, 0
    else:
        score = base << min(doubles, 64)
        working = _doubled(base, doubles) if doubles else ""
        enough = doubles >= 5 or (doubles == 4 and base >= 32)
        if enough and tally.complete and _FIVE_DOUBLES in rules.patterns:
            worth = int(limit * rules.patterns[_FIVE_DOUBLES].value)
            score, awarded = max(score, worth), (_FIVE_DOUBLES,)
    total = min(score, limit)
    return Value(
        total,
        (total, special, score),
        figures={"base": base, "doubles": doubles},
        working=working + (", held at the limit" if score > limit else ""),
        limit="limit" if total == limit else None,
        stake=total,
        awarded=awarded,
    )


def _doubled(points: int, doubles: int) -> str:
    return f"{points} points, {doubles} {'double' if doubles == 1 else 'doubles'}"


def _special_hand(tally: Tally, limit: int) -> tuple[int, str]:
    """Bonus tiles, where a special hand keeps them, are doubled apart and then added."""
    score = limit * tally["limit"] // 100
    parts = [f"{tally['limit']}% of the limit"] if score else []
    for sums, what in ((tally.qualifying, ""), (tally.bonus, "bonus tiles: ")):
        if points := sums.get("points", 0):
            score += points << min(sums.get("doubles", 0), 64)
            parts.append(what + _doubled(points, sums.get("doubles", 0)))
    return score, " + ".join(parts)


def _tally(figures: Figures, situation: Situation, rules: Ruleset) -> Tally:
    least = rules.patterns["mahjong"].value if "mahjong" in rules.patterns else 0
    if figures.get("points", 0) < min(least, rules.options["limit"]):
        raise SituationError(f"a winning hand has {least} points or more, for going out")
    return Tally(figures)


def _table(rules: Ruleset) -> list[Figures]:
    return [
        {"points": points, "doubles": doubles} for doubles in range(6) for points in (20, 30, 40)
    ]


POINTS = Points(("points", "doubles"), _tally, _table)
