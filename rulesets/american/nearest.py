"""For a hand that matches no line, the lines that it is nearest to."""

from __future__ import annotations

from mahjong_core import Ruleset
from mahjong_core.kit import Win
from mahjong_core.model.tiles import FLOWER, spell

_LINES_NAMED = 3


def notes(win: Win, rules: Ruleset) -> list[str]:
    if win.hand is None or win.patterns:
        return []
    return [
        f"{pattern.id} lacks {_in_words(lacks)}"
        for pattern, lacks in rules.nearest(win.hand)[:_LINES_NAMED]
    ]


def _in_words(kinds: list[int]) -> str:
    flowers = kinds.count(FLOWER)
    parts = [spell([kind for kind in kinds if kind != FLOWER])]
    if flowers:
        parts.append("a flower" if flowers == 1 else f"{flowers} flowers")
    return " and ".join(filter(None, parts))
