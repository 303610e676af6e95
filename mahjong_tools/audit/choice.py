"""Which rules a record is audited under."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from mahjong_core import Ruleset
from mahjong_core.errors import quote
from mahjong_core.scoring.registry import named_ruleset
from mahjong_tools.audit.events import LogError, Record
from mahjong_tools.audit.findings import Game


@dataclass(frozen=True)
class Choice:
    """What the user says: `rules` for a record that names none, and `options` for every record."""

    rules: Ruleset | None = None
    options: Mapping[str, Any] = field(default_factory=dict)

    def rules_for(self, record: Record) -> Ruleset:
        own, options = named_ruleset(record.ruleset), dict(record.options)
        if record.names_rules or self.rules is None:
            if record.unclear_rules:
                raise LogError(f"unknown rules {quote(record.unclear_rules)}; give their ruleset")
            rules = own
        elif self.rules.family != own.family:
            raise LogError(f"this is a game of {own.family}, not of {self.rules.name}")
        else:
            rules = self.rules
            options.pop("rounding", None)  # that was a guess about Tenhou
        # An excerpt does not say which lobby it is from.
        if (record.has_own_stakes or record.final is None) and (start := _starting_score(record)):
            options["start"] = start
        changed = {name: value for name, value in options.items() if rules.options[name] != value}
        changed |= self.options
        return rules.with_options(changed) if changed else rules

    def notes_on(self, record: Record, rules: Ruleset) -> list[str]:
        if record.names_rules and self.rules and self.rules.name != rules.name:
            return [f"the log names its own rules, so {self.rules.name} is not used"]
        return []

    def other_length(self, record: Record, game: Game) -> Ruleset | None:
        """The rules of an east game, if nobody has said how long this one is."""
        is_stated = "length" in record.options or "length" in self.options
        if is_stated or game.rules.options.get("length") != "south":
            return None
        return game.rules.with_options({"length": "east"})

    def lobby_uma(self, record: Record, game: Game) -> Ruleset | None:
        """The rules with the uma that a private lobby's result implies, if it implies one.

        The log does not state it. It must sum to nothing, in steps of half a thousand.
        """
        recorded = (record.final or {}).get("final points")
        if not (record.has_own_stakes and recorded and game.final) or "uma" in self.options:
            return None
        bare = {"return": game.rules.options["start"], "uma": "0/0"}
        placings = game.rules.with_options(bare).flow().placings(list(map(int, game.final)))
        by_place = sorted(zip(placings, recorded, strict=True), key=lambda pair: pair[0].place)
        uma = [round(points - float(placing.points), 3) for placing, points in by_place]
        if sum(uma) or any(one % 0.5 or abs(one) >= 1000 for one in uma):
            return None
        return game.rules.with_options(bare | {"uma": "/".join(f"{one:g}" for one in uma)})


def _starting_score(record: Record) -> int | None:
    """What each player had at the start: the average, to the thousand, with the sticks."""
    scores = record.deals[0].figures.get("scores") if record.deals else None
    if not scores:
        return None
    sticks = record.deals[0].figures.get("sticks", 0)
    return max(0, int(1000 * round((sum(scores) / 1000 + sticks) / len(scores))))
