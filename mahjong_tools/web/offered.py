"""The rulesets that a request can choose. It gives a name, which is never taken for a path."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Annotated, Any

from fastapi import Depends, Request

from mahjong_core import Result, Ruleset
from mahjong_core.analysis.catalogue import describe_ruleset
from mahjong_core.errors import MahjongError, RulesError
from mahjong_core.formats.cases import Case
from mahjong_core.scoring.installed import ruleset_names
from mahjong_core.scoring.registry import compared_by_default, named_ruleset


class OfferedRulesets:
    """The installed rulesets, and those offered at the start, of which the first is the default."""

    def __init__(self, offered: Sequence[Ruleset] = ()) -> None:
        house: dict[str, Ruleset] = {}
        for rules in offered:
            if not rules.is_named and house.setdefault(rules.name, rules) is not rules:
                raise RulesError(f"two files of house rules are called {rules.name}; rename one")
        self.house = {name: rules.without_folders() for name, rules in house.items()}
        self.default = self.house.get(offered[0].name, offered[0]) if offered else None

    def rules(self, name: str | None, options: Mapping[str, Any] | None = None) -> Ruleset:
        house = self.house.get(name or "")
        case = Case(hand="", ruleset=None if house else name, options=dict(options or {}))
        return case.rules(house or self.default)

    def score(self, case: Case) -> Result:
        bare = case.model_copy(update={"ruleset": None, "options": None})
        return bare.score(self.rules(case.ruleset, case.options))

    def menu(self) -> dict[str, Any]:
        """What a page offers, by family, and what it opens with."""
        house = [{"name": name, "title": name} for name in self.house]
        groups = list(_families())
        if house:
            groups.insert(0, {"title": "House rules", "rulesets": house})
        first = self.default.name if self.default else groups[0]["rulesets"][0]["name"]
        return {"groups": groups, "default": first}


def _families() -> Iterator[dict[str, Any]]:
    for family in dict.fromkeys([*compared_by_default(), *ruleset_names()]):
        with suppress(MahjongError):  # one broken plugin hides no other
            plain = describe_ruleset(named_ruleset(family))
            titles = {one["name"]: one["title"] for one in (plain, *plain["presets"])}
            listed = [{"name": name, "title": title or name} for name, title in titles.items()]
            yield {"title": family, "rulesets": listed}


async def _offered(request: Request) -> OfferedRulesets:
    offered: OfferedRulesets = request.app.state.offered
    return offered


Offered = Annotated[OfferedRulesets, Depends(_offered)]
