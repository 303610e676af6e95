"""What a line of a sheet may say under a ruleset."""

from __future__ import annotations

from typing import Any

from mahjong_core import Ruleset

PENALTY_KEYS = ("penalty", "player", "times", "to_each", "pays", "deduction", "after_game")
_ON_ANY_LINE = ("written", "note")


def deal_form(rules: Ruleset) -> dict[str, Any]:
    """Plain data from which a page can build its form; sheets are checked against it too.

    `keys` has the keys of each kind of line, and as `winner` those of one entry of `wins`.
    """
    flow = rules.flow()

    def recorded(*keys: str) -> list[str]:
        return [key for key in keys if key in flow.records]

    figures = list(rules.figures)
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
