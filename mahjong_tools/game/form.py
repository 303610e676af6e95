"""What a line of a sheet may say under a ruleset."""

from __future__ import annotations

from typing import Any

from mahjong_core import Ruleset
from mahjong_core.errors import RulesError
from mahjong_core.flow import Flow

PENALTY_KEYS = ("penalty", "player", "times", "to_each", "pays", "deduction", "after_game")
_ON_ANY_LINE = ("written", "note")


def flow_of(rules: Ruleset) -> Flow:
    """The starting score, the stick's value, `placings` from final scores, and the `ranking`."""
    if rules.plugin.flow is None:
        raise RulesError(f"{rules.name} scores hands only: it has no flow of play")
    return rules.plugin.flow(rules)


def deal_form(rules: Ruleset) -> dict[str, Any]:
    """Plain data from which a page can build its form; sheets are checked against it too.

    `keys` has the keys of each kind of line, and as `winner` those of one entry of `wins`.
    """
    flow = flow_of(rules)

    def recorded(*keys: str) -> list[str]:
        return [key for key in keys if key in flow.records]

    figures = list(rules.plugin.points.figures) if rules.plugin.points else []
    liable = ["liable"] if "liability" in rules.uses else []
    winner = ["winner", *figures, "hand", "flags", *liable]
    indicators = ["dora", "ura"] if "dora" in rules.uses else []
    of_deal = [*recorded("riichi"), "penalties", *_ON_ANY_LINE]
    keys = {
        "win": [*winner, "discarder", "self_draw", *indicators, *recorded("scores"), *of_deal],
        "draw": ["draw", *recorded("tenpai", "nagashi"), *of_deal],
        "penalty": [*PENALTY_KEYS, *recorded("riichi"), *_ON_ANY_LINE],
    }
    if "wins" in flow.records:
        keys |= {"wins": ["wins", "discarder", *indicators, *of_deal], "winner": winner}
    return {
        "keys": keys,
        "figures": figures,
        "flags": list(rules.flags),
        "draws": list(flow.draws),
        "penalties": {name: entry.name or name for name, entry in rules.penalties.items()},
    }
