"""Fan add up; flowers do not count towards the minimum."""

from __future__ import annotations

from mahjong_core import Ruleset, Situation, SituationError
from mahjong_core.kit import Figures, Points, Tally, Value

HIGHEST_HAND = 332


def value(tally: Tally, rules: Ruleset) -> Value:
    fan, qualifying, minimum = tally["fan"], tally.qualifying["fan"], rules.options["minimum"]
    reason = None
    if qualifying < minimum:
        flowers = ", flowers aside" if fan > qualifying else ""
        reason = f"{qualifying} fan of the {minimum} needed{flowers}"
    return Value(fan, (reason is None, fan), reason, stake=fan)


def _tally(figures: Figures, situation: Situation, rules: Ruleset) -> Tally:
    as_published = rules.name == rules.family and not rules.changed_options
    if as_published and figures["fan"] > HIGHEST_HAND:
        raise SituationError(f"no hand has {figures['fan']} fan; the highest has {HIGHEST_HAND}")
    return Tally(figures)


def _table(rules: Ruleset) -> list[Figures]:
    lowest = max(rules.options["minimum"], 1)
    dearer = [fan for fan in (32, 40, 48, 64, 88) if fan >= lowest + 17]
    return [{"fan": fan} for fan in (*range(lowest, lowest + 17), *dearer)]


POINTS = Points(("fan",), _tally, _table)
