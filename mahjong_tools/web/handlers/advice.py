"""Advice on an unfinished hand. Routes take far longer than the rest, so they are asked for apart.

Each handler takes a case, with the `visible` tiles and the `unnamed_flowers` besides.
"""

from __future__ import annotations

from typing import Any

from mahjong_core import Ruleset, Situation
from mahjong_core.analysis import advice as advising
from mahjong_core.analysis import advice_words as words
from mahjong_core.analysis.advice import Advice, advise
from mahjong_core.analysis.route import Route
from mahjong_core.model.tiles import JOKER
from mahjong_tools.web.handlers import flowers
from mahjong_tools.web.handlers.offered import OfferedRulesets
from mahjong_tools.web.handlers.sent import Sent


def measure_distance(sent: Sent, offered: OfferedRulesets) -> dict[str, Any]:
    """The distance, and the useful tiles or the discards."""
    advice = _without_routes(*_question(sent, offered))
    found = advice.to_dict()
    quick = {key: found[key] for key in ("hand", "shanten", "useful", "discards")}
    return quick | {"distance": words.distance(advice)}


def find_routes(sent: Sent, offered: OfferedRulesets) -> dict[str, Any]:
    """All that `advise` gives, with its sentences and each route's groups."""
    hand, rules, visible, given = _question(sent, offered)
    advice = advise(hand, rules, visible=visible, **given.to_dict())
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


def _without_routes(text: str, rules: Ruleset, visible: str, given: Situation) -> Advice:
    hand = rules.parse(text)
    if hand.winning == JOKER and not given.discarder:  # a joker is never claimed
        given = given.replace(self_draw=True)
    left = advising._left_beside(rules, hand, given, visible)
    distance = advising.distance_under(rules)
    draws = distance.draws(hand)
    if draws is None:
        return Advice(rules, hand, given, None, [], [], [], True, [])
    useful = advising._useful(distance, hand, draws, left) if hand.winning is None else []
    discards = [] if hand.winning is None else advising._discards(distance, hand, left, [])
    return Advice(rules, hand, given, draws - 1, useful, discards, [], False, [])


def _for_the_page(route: Route) -> dict[str, Any]:
    return route.to_dict() | {
        "name": words.route_name(route),
        "way": words.way_to_win(route),
        "unit": route.result.unit,
        "arrangement": route.result.to_dict()["arrangement"],
    }
