"""Remarks on a Taiwanese result."""

from __future__ import annotations

from collections.abc import Iterator

from mahjong_core import Ruleset
from mahjong_core.kit import Win
from rulesets.taiwanese.payments import dealer_tai


def notes(win: Win, rules: Ruleset) -> Iterator[str]:
    given = win.situation
    if win.value.reason is None and (given.self_draw or "E" in (given.seat, given.discarder)):
        yield f"a payment to or from East adds {dealer_tai(given)} dealer tai"
    if given.sticks:
        yield "ignored under these rules: sticks"
    if "flower-win" in given.flags:
        if not given.self_draw and "robbing-flower" not in rules.patterns:
            yield "under these rules the eighth bonus tile cannot be robbed"
    elif win.hand is not None and win.hand.winning is None and len(win.hand.bonus_tiles) == 8:
        yield "eight bonus tiles can win at once: give the flag flower-win"
