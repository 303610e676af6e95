"""A win, as payments and a game see it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from mahjong_core.model.hand import Hand
from mahjong_core.model.value import Value
from mahjong_core.notation.situation import Situation

# A hand's value as a player calls it, such as `{"han": 3, "fu": 40}`.
Figures = Mapping[str, int]


@dataclass(slots=True)
class Win:
    """Its value and how it came. One called as figures has no `patterns` and no `hand`."""

    value: Value
    situation: Situation
    patterns: Mapping[str, float] = field(default_factory=dict)
    hand: Hand | None = None
