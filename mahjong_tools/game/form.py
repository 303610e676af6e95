"""What a line of a sheet may say under a ruleset."""

from __future__ import annotations

from typing import Any

from mahjong_core import Ruleset
from mahjong_core.play.flow import DRAW_LISTS, LINE_LISTS, Flow
from mahjong_core.play.payments import as_number

PENALTY_KEYS = ("penalty", "player", "times", "to_each", "pays", "deduction", "after_game")
# The numbers that go with a hand, each under rules that have this use for it.
_COUNTS = {"kita": "kita", "flowers": "flowers", "dora_count": "dora"}
_ON_ANY_LINE = ("written", "note")


def deal_form(rules: Ruleset) -> dict[str, Any]:
    """Plain data from which a page can build its form; sheets are checked against it too.

    `keys` has the keys of each kind of line, and as `winner` those of one entry of `wins`.
    docs/game.md describes the rest.
    """
    flow = rules.flow()

    def recorded(*keys: str) -> list[str]:
        return [key for key in keys if key in flow.records]

    figures = list(rules.figures)
    counts = [key for key, use in _COUNTS.items() if use in rules.uses]
    liable = ["liable"] if "liability" in rules.uses else []
    winner = ["winner", *figures, "hand", "flags", *counts, *liable]
    indicators = ["dora", "ura"] if "dora" in rules.uses else []
    wins = {"win": [*winner, "discarder", "self_draw", *indicators]}
    if "wins" in flow.records:
        wins["wins"] = ["wins", "discarder", "flags", *indicators]

    options = [option_key(name) for name in flow.deal_options]
    of_deal = [*recorded("events", *LINE_LISTS), *options, "penalties", *_ON_ANY_LINE]
    keys = {
        "win": [*wins["win"], *recorded("scores"), *of_deal],
        "draw": ["draw", *recorded(*DRAW_LISTS, "ready"), *of_deal],
        "penalty": [*PENALTY_KEYS, *recorded(*LINE_LISTS), *_ON_ANY_LINE],
    }
    if "wins" in flow.records:
        keys |= {"wins": [*wins["wins"], *of_deal], "winner": winner}
    if "events" in flow.records:
        keys["events"] = of_deal
    return {
        "keys": keys,
        "figures": figures,
        "flags": list(rules.flags),
        "flags_with_figures": [flag for flag in rules.flags if flag in flow.flags_with_figures],
        "flowers_by_count": "flowers" in rules.uses and not rules.tells_flowers_apart,
        "draws": list(flow.draws),
        "penalties": {name: entry.name or name for name, entry in rules.penalties.items()},
        "options": {name: _option(rules, name) for name in flow.deal_options},
        "events": _events(rules, flow, wins) if "events" in flow.records else None,
        "has_rounds": flow.has_rounds,
    }


def option_key(name: str) -> str:
    """The key with which a line sets an option for its own deal."""
    return name.replace("-", "_")


def _option(rules: Ruleset, name: str) -> dict[str, Any]:
    option = rules.declared_options[name]
    return {"about": option.about, "choices": list(option.choices), "value": rules.options[name]}


def _events(rules: Ruleset, flow: Flow, wins: dict[str, list[str]]) -> dict[str, Any]:
    keys, payments = {}, {}
    for name, rates in flow.instant_payments.items():
        keys[name] = [option_key(name), "kind"]
        if any(rate.by_discarder for rate in rates.values()):
            keys[name].append("discarder")
        if any(rate.amount is None for rate in rates.values()):
            keys[name].append("amount")
        payments[name] = {
            kind: {
                "amount": None if rate.amount is None else as_number(rate.amount),
                "by_discarder": rate.by_discarder,
            }
            for kind, rate in rates.items()
        }
    return {
        "keys": keys | wins | {"penalty": list(PENALTY_KEYS)},
        "payments": payments,
        "at_the_end": [
            name
            for name, rates in flow.instant_payments.items()
            if all(rate.at_the_end for rate in rates.values())
        ],
        "plays_on": flow.plays_on,
        "leave_play": [name for name, one in rules.penalties.items() if flow.leaves_play(one)],
    }
