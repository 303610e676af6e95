"""Conflicts and remarks that the rule file cannot express."""

from __future__ import annotations

from collections.abc import Iterator

from mahjong_core import Ruleset, Situation, SituationError
from mahjong_core.kit import Win
from rulesets.riichi.payments import fed_points


def check(given: Situation) -> None:
    if "nagashi-mangan" in given.flags and given.discarder:
        raise SituationError("nagashi-mangan is paid by everyone: it has no discarder")
    if {"double-riichi", "ippatsu", "last-tile"} <= given.flags:
        raise SituationError("ippatsu after double-riichi comes long before the last-tile")
    if "first-turn" in given.flags and not given.self_draw:
        order = "ESWN"
        if given.seat == "E" or order.index(given.discarder or "E") > order.index(given.seat):
            raise SituationError(
                "first-turn on a discard needs a discarder who sits before the winner:"
                " otherwise the winner has already drawn"
            )


def notes(win: Win, rules: Ruleset) -> Iterator[str]:
    given = win.situation
    if given.ura and given.flags.isdisjoint(("riichi", "double-riichi")):
        yield "ura indicators count only after riichi"
    if given.liable and not fed_points(win, rules):
        yield "nobody is liable: the hand has no called yakuman that a feeder must pay for"
    if "nagashi-mangan" in given.flags & rules.flags.keys() and not win.value.wins_incomplete:
        yield "under these rules nagashi mangan needs a closed hand"
    if win.value.wins_incomplete and (given.honba or given.sticks):
        yield "nagashi mangan takes neither counters nor sticks"
