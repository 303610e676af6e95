"""Practice: the hands of a set, one at a time, and the ruling on the count of each."""

from __future__ import annotations

from typing import Any

from mahjong_core.analysis.prover import as_case
from mahjong_core.errors import MahjongError
from mahjong_core.practice.dealing import winning_hand
from mahjong_tools.web.handlers.offered import OfferedRulesets
from mahjong_tools.web.handlers.sent import Sent

HANDS_IN_A_SET = 10
_HIGHEST_SEED = 999_999_999_999


def list_drills(sent: Sent, offered: OfferedRulesets) -> dict[str, Any]:
    """What can be drilled: the patterns in force, and the lines of fu."""
    patterns = offered.chosen(sent).patterns.values()
    return {"patterns": [{"id": one.id, "name": one.name} for one in patterns]}


def deal(sent: Sent, offered: OfferedRulesets) -> dict[str, Any]:
    """The `case` with this `number` in the set that `seed` and any `pattern` make."""
    rules, name = offered.chosen(sent), sent.text("pattern")
    pattern = rules.pattern(name) if name else None
    seed, number = sent.whole("seed", _HIGHEST_SEED), sent.whole("number", HANDS_IN_A_SET, least=1)
    case = as_case(winning_hand(rules, seed, number, pattern))
    return {
        "case": {key: value for key, value in case.items() if key not in ("ruleset", "options")},
        "pattern": pattern and {"id": pattern.id, "name": pattern.name},
    }


def rule_on_count(sent: Sent, offered: OfferedRulesets) -> dict[str, Any]:
    """The ruling on the `claim` for a case that was dealt. An unreadable one is refused."""
    from mahjong_core.claims import check_count  # the first hand should not wait for it

    case = sent.as_case("claim")
    win = offered.chosen(case).score(case.text("hand"), case.situation())
    if not win.win:
        raise MahjongError(f"under these rules the hand is no win: {win.reason}")
    if not case.text("claim").strip():
        raise MahjongError("answer with the total, the patterns, or both")
    try:
        return check_count(win, case.text("claim")).to_dict()
    except MahjongError as error:
        raise MahjongError(str(error).removeprefix("claim: ")) from None
