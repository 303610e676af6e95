"""Remarks on a Hong Kong result."""

from __future__ import annotations

from mahjong_core import Ruleset
from mahjong_core.flower_order import flower_order_notes
from mahjong_core.kit import Win
from rulesets.hk.payments import IGNORED_LIABILITY, is_liability_ignored


def notes(win: Win, rules: Ruleset) -> list[str]:
    remarks = flower_order_notes(win, rules)
    if is_liability_ignored(win, rules):
        remarks.append(IGNORED_LIABILITY)
    return remarks
