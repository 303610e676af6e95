"""The short way in: text and keywords."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import Any

from mahjong_core.model.hand import Hand
from mahjong_core.notation.situation import as_situation
from mahjong_core.scoring.registry import load_ruleset
from mahjong_core.scoring.result import Result
from mahjong_core.scoring.ruleset import Ruleset

Rules = Ruleset | str | os.PathLike[str]


def as_ruleset(rules: Rules, options: Mapping[str, Any] | None = None) -> Ruleset:
    if isinstance(rules, Ruleset):
        return rules.with_options(options) if options else rules
    return load_ruleset(rules, options)


def score(
    hand: Hand | str, ruleset: Rules, *, options: Mapping[str, Any] | None = None, **situation: Any
) -> Result:
    """Score a hand under a ruleset. The other keywords are those of `Situation`."""
    return as_ruleset(ruleset, options).score(hand, as_situation(situation))
