"""For a hand that matches no line, the lines that it is nearest to."""

from __future__ import annotations

from collections.abc import Iterator

from mahjong_core import Ruleset
from mahjong_core.kit import Win
from mahjong_core.model.tiles import in_words


def notes(win: Win, rules: Ruleset) -> Iterator[str]:
    if win.hand is None or win.patterns:
        return
    nearest = rules.nearest(win.hand)
    if not nearest:
        yield "no line of the card can be made with these exposures"
    for line, lacks in nearest:
        if lacks and line.template:
            yield f"{line.name} ({' or '.join(line.template.hands)}) lacks {in_words(lacks)}"
