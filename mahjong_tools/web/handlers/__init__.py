"""What the pages ask, as `route, JSON -> JSON`. No web framework is known here.

`serve` puts these routes behind HTTP, and the static site runs them in a worker.
"""

from __future__ import annotations

from collections.abc import Mapping
from importlib import import_module
from typing import Any

from mahjong_core.errors import MahjongError, unknown
from mahjong_tools.web.handlers.offered import OfferedRulesets
from mahjong_tools.web.handlers.sent import Sent

# Each route's `module.function`. A module is imported when it is first asked, since a phone
# should not wait for pages that it never opens.
ROUTES = {
    "tiles": "tiles.label_tiles",
    "rulesets": "rulebook.list_rulesets",
    "rules": "rulebook.describe_rules",
    "patterns": "rulebook.list_patterns",
    "pattern": "rulebook.explain",
    "find": "search.find_patterns",
    "read": "reading.read_hand",
    "result": "scorer.result_and_waits",
    "compare": "scorer.compare_rulesets",
    "check": "scorer.check_claim",
    "sheet": "sheet.keep_score",
    "sheet-open": "sheet.open_file",
    "sheet-text": "sheet.write_file",
    "house": "house.check_rules",
    "house-file": "house.read_file",
    "house-example": "house.example_rules",
    "advice": "advice.measure_distance",
    "routes": "advice.find_routes",
    "drills": "practice.list_drills",
    "deal": "practice.deal",
    "count": "practice.rule_on_count",
}


def answer(route: str, body: Mapping[str, Any], offered: OfferedRulesets) -> dict[str, Any]:
    """A body's `house` has the text of any house rules that it names and the device keeps."""
    if route not in ROUTES:
        raise MahjongError(unknown("route", route, ROUTES))
    module, function = ROUTES[route].split(".")
    handler = getattr(import_module(f"{__name__}.{module}"), function)
    kept = Sent(body).texts_by_name("house")
    sent = Sent({key: value for key, value in body.items() if key != "house"})
    reply: dict[str, Any] = handler(sent, offered.with_kept(kept))
    return reply
