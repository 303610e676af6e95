"""Remarks on a Singapore result."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from mahjong_core import MahjongError, Result, Ruleset
from mahjong_core.kit import Win
from mahjong_core.model.tiles import NAMES
from rulesets.singapore.payments import is_paid_as_self_draw

_PING_HU = {"ping-hu", "lesser-ping-hu"}
_DRAGONS = ("5z", "6z", "7z")
_WINDS = {"E": "1z", "S": "2z", "W": "3z", "N": "4z"}


def notes(win: Win, rules: Ruleset) -> Iterator[str]:
    if is_paid_as_self_draw(win) and not win.situation.self_draw:
        yield "this hand is paid as a self-draw"
    if win.hand is None or win.patterns.keys() & _PING_HU or rules.tier_of(win.patterns) == "limit":
        return
    with suppress(MahjongError):  # a false win may be a hand that these rules cannot score at all
        for why in _against_ping_hu(rules.score(win.hand, win.situation)):
            yield f"four chows, but no Ping Hu: {why}"


def _against_ping_hu(result: Result) -> Iterator[str]:
    given, groups = result.situation, result.arrangement
    *chows, pair = sorted(groups, key=lambda group: group.kind == "pair")
    if result.is_scored_as_loser or any(group.kind != "chow" for group in chows):
        return
    if NAMES[pair.tiles[0]] in (*_DRAGONS, _WINDS[given.seat], _WINDS[given.round]):
        yield "the pair is a dragon, the seat wind or the round wind"
    elif all(group.melded for group in chows):
        yield "all four are exposed"
    elif not given.self_draw and len(result.rules.completing(result.hand)[0]) == 1:
        yield "the hand waited on one tile only, and did not draw it"
