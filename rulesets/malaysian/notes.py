"""Remarks on a Malaysian result."""

from __future__ import annotations

from collections.abc import Iterator

from mahjong_core import Ruleset
from mahjong_core.kit import Win


def notes(win: Win, rules: Ruleset) -> Iterator[str]:
    if win.situation.round != "E":
        yield "ignored under these rules: the round, which is always East"
    if win.value.wins_incomplete and not win.situation.self_draw:
        yield "this hand is paid as a self-draw"
