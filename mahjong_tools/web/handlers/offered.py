"""The rulesets that a request can choose. It gives a name, which is never taken for a path."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from typing import Any

from mahjong_core import Ruleset
from mahjong_core.errors import MahjongError, RulesError
from mahjong_core.scoring.installed import ruleset_names
from mahjong_core.scoring.registry import compared_by_default, named_ruleset, written_ruleset
from mahjong_tools.web.handlers.sent import Sent


class OfferedRulesets:
    """The installed rulesets, and those offered at the start, of which the first is the default."""

    def __init__(self, offered: Sequence[Ruleset] = ()) -> None:
        house: dict[str, Ruleset] = {}
        for rules in offered:
            if not rules.is_named and house.setdefault(rules.name, rules) is not rules:
                raise RulesError(f"two files of house rules are called {rules.name}; rename one")
        self.house = {name: rules.without_folders() for name, rules in house.items()}
        self.default = self.house.get(offered[0].name, offered[0]) if offered else None
        self.kept: Mapping[str, str] = {}

    def with_kept(self, kept: Mapping[str, str]) -> OfferedRulesets:
        """For one request: also the house rules that its device keeps, each by name as text."""
        offered = copy(self)
        offered.kept = kept
        return offered

    def rules(self, name: str | None, options: Mapping[str, Any] | None = None) -> Ruleset:
        if name and name in self.kept:
            return written_ruleset(name, self.kept[name], options)
        if name and name not in self.house:
            return named_ruleset(name, options)
        rules = self.house[name] if name else self.default
        if rules is None:
            raise RulesError("the case names no ruleset, and no default is given")
        return rules.with_options(options) if options else rules

    def chosen(self, sent: Sent) -> Ruleset:
        """The rules that a request's `ruleset` and `options` name."""
        return self.rules(sent.text("ruleset"), sent.mapping("options"))

    def menu(self) -> dict[str, Any]:
        """What a page offers, by family, and what it opens with."""
        house = [{"name": name, "title": name} for name in self.house]
        groups = list(_families())
        if house:
            groups.insert(0, {"title": "House rules", "rulesets": house})
        first = self.default.name if self.default else groups[0]["rulesets"][0]["name"]
        return {"groups": groups, "default": first}


def _families() -> Iterator[dict[str, Any]]:
    from mahjong_core.analysis.catalogue import describe_ruleset  # a score needs no prover

    for family in dict.fromkeys([*compared_by_default(), *ruleset_names()]):
        with suppress(MahjongError):  # one broken plugin hides no other
            plain = describe_ruleset(named_ruleset(family))
            titles = {one["name"]: one["title"] for one in (plain, *plain["presets"])}
            listed = [{"name": name, "title": title or name} for name, title in titles.items()]
            yield {"title": family, "rulesets": listed}
