"""Advice on an unfinished hand. Routes take far longer than the rest, so they are asked for apart.

Each handler takes a case, with the `visible` tiles and the `unnamed_flowers` besides.
"""

from __future__ import annotations

from typing import Any

from mahjong_core import Ruleset, Situation
from mahjong_core.analysis import advice_words as words
from mahjong_core.analysis.advice import advice_on
from mahjong_core.analysis.route import Route
from mahjong_tools.web.handlers import flowers
from mahjong_tools.web.handlers.offered import OfferedRulesets
from mahjong_tools.web.handlers.sent import Sent


def measure_distance(sent: Sent, offered: OfferedRulesets) -> dict[str, Any]:
    """The distance, and the useful tiles or the discards."""
    advice = advice_on(*_question(sent, offered), with_routes=False)
    found = advice.to_dict()
    quick = {key: found[key] for key in ("hand", "shanten", "useful", "discards")}
    return quick | {"distance": words.distance(advice)}


def find_routes(sent: Sent, offered: OfferedRulesets) -> dict[str, Any]:
    """All that `advise` gives, with its sentences and each route's groups."""
    advice = advice_on(*_question(sent, offered))
    return advice.to_dict() | {
        "distance": words.distance(advice),
        "detour": words.detour(advice),
        "caveat": words.caveat(advice),
        "routes": [_for_the_page(route) for route in advice.routes],
    }


def _question(sent: Sent, offered: OfferedRulesets) -> tuple[str, Ruleset, str, Situation]:
    case = sent.as_case("visible", "unnamed_flowers")
    rules = offered.chosen(case)
    unnamed = case.whole("unnamed_flowers", most=len(flowers.BONUS_TILES))
    hand = flowers.text_to_score(case.text("hand"), unnamed, rules)
    return hand, rules, case.text("visible"), case.situation()


def _for_the_page(route: Route) -> dict[str, Any]:
    return route.to_dict() | {
        "name": words.route_name(route),
        "way": words.way_to_win(route),
        "unit": route.result.unit,
        "arrangement": route.result.to_dict()["arrangement"],
    }
