"""Flowers and dora that are given by their number, as a player at a table knows them."""

from __future__ import annotations

from copy import copy

from mahjong_core.errors import SituationError
from mahjong_core.model.hand import Hand
from mahjong_core.model.tiles import FIRST_BONUS, FLOWERS, SEASONS, mask_of, members, spell
from mahjong_core.notation.situation import MOST_FLOWERS
from mahjong_core.scoring.result import Result

# The ideas of the patterns that a player calls dora.
DORA_IDEAS = ("dora", "ura-dora", "red-fives", "set-aside")


def with_flowers(hand: Hand, number: int) -> Hand:
    """The hand with so many flowers and seasons. Unless it names its own, 1f and up stand in."""
    named = members(hand.bonus & (FLOWERS | SEASONS))
    if len(named) == number:
        return hand
    if named:
        which = "" if hand.flowers_by_count else f", {spell(named)}"
        raise SituationError(
            f"the number of flowers is given as {number}, but the hand has {len(named)}{which}"
        )
    hand = copy(hand)
    hand.bonus |= mask_of(range(FIRST_BONUS, FIRST_BONUS + number))
    hand.flowers_by_count = number < MOST_FLOWERS  # all eight leave no doubt
    return hand


def check_dora(result: Result, number: int) -> None:
    """Refuses a number of dora that the indicators, red fives and tiles set aside contradict."""
    if result.is_scored_as_loser:
        return
    patterns = result.rules.patterns
    shown = {id_: n for id_, n in result.present().items() if patterns[id_].idea in DORA_IDEAS}
    if (total := sum(shown.values())) != number:
        source = "with the indicators " if result.situation.indicators else ""
        listed = ", ".join(f"{patterns[id_].name} x{times}" for id_, times in shown.items())
        raise SituationError(
            f"the dora count is given as {number}, but {source}the hand has {total}"
            + (f" ({listed})" if listed else "")
            + "; the count is of all the dora, with red fives, ura dora and kita"
        )
