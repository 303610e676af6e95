"""What describes rules: which there are, their switches, and their patterns."""

from __future__ import annotations

from typing import Any

from mahjong_core import Ruleset
from mahjong_core.analysis.catalogue import (
    describe_ruleset,
    explain_pattern,
    listed_patterns,
    summarise_pattern,
)
from mahjong_core.errors import RulesError
from mahjong_tools.web.handlers.keypad import describe_keypad
from mahjong_tools.web.handlers.offered import OfferedRulesets
from mahjong_tools.web.handlers.sent import Sent


def list_rulesets(sent: Sent, offered: OfferedRulesets) -> dict[str, Any]:
    """The rulesets on offer."""
    return offered.menu()


def describe_rules(sent: Sent, offered: OfferedRulesets) -> dict[str, Any]:
    """A ruleset's options, flags and tiles, from which a page builds its controls."""
    rules = offered.chosen(sent)
    return describe_ruleset(rules) | {
        "keypad": describe_keypad(rules),
        "sticks": _has_sticks(rules),
    }


def list_patterns(sent: Sent, offered: OfferedRulesets) -> dict[str, Any]:
    """The patterns in force."""
    rules = offered.chosen(sent)
    return {"patterns": [summarise_pattern(pattern) for pattern in listed_patterns(rules)]}


def explain(sent: Sent, offered: OfferedRulesets) -> dict[str, Any]:
    """A pattern, what it removes and is removed by, their names, and its example's result."""
    rules = offered.chosen(sent)
    pattern = rules.pattern(sent.text("pattern"))
    page = explain_pattern(rules, pattern)
    edges = [*page["removes"], *page["removed_by"]]
    ends = {edge[end] for edge in edges for end in ("source", "target")}
    ends.update(id_ for edge in edges for id_ in edge["through"])
    return page | {
        "neighbours": {id_: rules.patterns[id_].name for id_ in ends},
        "template": pattern.template and pattern.template._asdict(),
        "result": page["example"] and _scored(page["example"], rules),
    }


def _has_sticks(rules: Ruleset) -> bool:
    """Rules may have counters and no sticks, as where they only count the dealer's repeats."""
    if "counters" not in rules.uses:
        return False
    try:
        return rules.flow().stick > 0
    except RulesError:  # without a flow of play, nothing says that there are none
        return True


def _scored(example: dict[str, Any], rules: Ruleset) -> dict[str, Any]:
    case = Sent(example).as_case()
    return rules.score(case.text("hand"), case.situation()).to_dict()
