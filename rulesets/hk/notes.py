"""Remarks on a Hong Kong result."""

from __future__ import annotations

from mahjong_core import Ruleset
from mahjong_core.kit import Win
from rulesets.hk.payments import IGNORED_LIABILITY, is_liability_ignored


def notes(win: Win, rules: Ruleset) -> list[str]:
    return [IGNORED_LIABILITY] if is_liability_ignored(win, rules.options) else []
