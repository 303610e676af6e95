"""Conflicts and remarks that the rule file cannot express."""

from __future__ import annotations

from functools import lru_cache

from mahjong_core import Hand, Ruleset, Situation, SituationError
from mahjong_core.kit import Win
from mahjong_core.model.seats import WINDS
from mahjong_core.model.tiles import KIND, NAMES, TILES
from rulesets.riichi.payments import fed_points, fed_yakuman

NORTH = TILES["4z"]


def check(given: Situation) -> None:
    if "nagashi-mangan" in given.flags and given.discarder:
        raise SituationError("nagashi-mangan is paid by everyone: it has no discarder")
    if {"double-riichi", "ippatsu", "last-tile"} <= given.flags:
        raise SituationError("ippatsu after double-riichi comes long before the last-tile")
    if "first-turn" in given.flags and not given.self_draw:
        sits_before = WINDS.index(given.discarder or "E") < WINDS.index(given.seat)
        if not sits_before:
            raise SituationError(
                "first-turn on a discard needs a discarder who sits before the winner:"
                " otherwise the winner has already drawn"
            )


def notes(win: Win, rules: Ruleset) -> list[str]:
    given, hand = win.situation, win.hand
    remarks = []
    if hand is not None and "red-fives" in rules.uses and given.dora_count is None:
        remarks = _too_many_plain_fives(hand, given, rules.tile_set.red_fives)
    if given.ura and given.flags.isdisjoint(("riichi", "double-riichi")):
        remarks.append("ura indicators count only after riichi")
    if "robbing-kong" in given.flags and "kita" in rules.uses and hand and hand.winning == NORTH:
        remarks.append(
            "a win on a North as it is set aside is a plain discard, without robbing-kong"
        )
    if given.liable:
        remarks += _on_liability(win, rules)
    if win.value.wins_incomplete:
        if given.honba or given.sticks:
            remarks.append("nagashi mangan takes neither counters nor sticks")
    elif "nagashi-mangan" in given.flags and "nagashi-mangan" in rules.flags:
        remarks.append("under these rules nagashi mangan needs a closed hand")
    return remarks


def _on_liability(win: Win, rules: Ruleset) -> list[str]:
    if not fed_points(win, rules):
        return ["nobody is liable: the hand has no called yakuman that a feeder must pay for"]
    fed = fed_yakuman(win, rules)
    if len(fed) > 1 and rules.options["liability-covers"] == "yakuman":
        return [f"the liable player is taken to have fed both {' and '.join(fed)}"]
    return []


@lru_cache(maxsize=64)
def _plain_fives(reds: tuple[int, ...]) -> list[tuple[int, int, int]]:
    """Each red five of a set, its plain five, and how many of those the set has."""
    return [(red, KIND[red], 4 - reds.count(red)) for red in dict.fromkeys(reds)]


def _too_many_plain_fives(hand: Hand, given: Situation, reds_in_set: tuple[int, ...]) -> list[str]:
    """A red five takes the place of a plain one, so four plain fives hide a han."""
    remarks, indicators = [], len(given.indicators)
    for red, five, plain_in_set in _plain_fives(reds_in_set):
        if hand.counts[five] + indicators <= plain_in_set:
            continue
        held = hand.counts[five] - hand.reds.count(red)
        shown = given.indicators.count(five) - given.reds.count(red)
        if held + shown > plain_in_set:
            where = " with the indicators" if shown else ""
            remarks.append(
                f"{held + shown} plain {NAMES[five]}{where}, but a set with red fives has"
                f" {plain_in_set}, so a red five may be uncounted: write it as {NAMES[red]}, or"
                " set the option red-fives=0"
            )
    return remarks
