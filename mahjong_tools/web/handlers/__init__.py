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
    "read": "scorer.read_hand",
    "result": "scorer.result_and_waits",
    "compare": "scorer.compare_rulesets",
    "check": "scorer.check_claim",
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
