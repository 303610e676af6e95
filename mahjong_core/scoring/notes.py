"""Remarks on a result that hold under any ruleset."""

from __future__ import annotations

from collections.abc import Collection

from mahjong_core.model.hand import Hand
from mahjong_core.model.tiles import TILES
from mahjong_core.notation.situation import Situation

_SWAPPED = {TILES["3f"]: TILES["4f"], TILES["4f"]: TILES["3f"]}


def ignored(
    hand: Hand, given: Situation, uses: Collection[str], flags: Collection[str]
) -> list[str]:
    """A note for each thing that was stated, and that the rules have no use for."""
    unused = sorted(given.flags.difference(flags)) if given.flags else []
    if hand.bonus and "flowers" not in uses:
        unused.append("flowers and seasons")
    if hand.reds and "red-fives" not in uses:
        unused.append("the red of a five")
    if given.indicators and "dora" not in uses:
        unused.append("dora")
    if (given.honba or given.sticks) and "counters" not in uses:
        unused.append("counters and sticks")
    if given.kita and "kita" not in uses:
        unused.append("kita")
    if given.liable and "liability" not in uses:
        unused.append("liability")
    return [f"ignored under these rules: {words}" for words in unused] if unused else []


def with_other_flower_order(hand: Hand) -> Hand:
    """Sets differ on whether bamboo (竹) or chrysanthemum (菊) is the third flower."""
    bonus = [_SWAPPED.get(tile, tile) for tile in hand.bonus_tiles]
    return Hand(
        hand.melds, hand.concealed, hand.winning, bonus, flowers_in_hand=hand.flowers_in_hand
    )


def flower_order(outcome: str) -> str:
    return (
        "竹 (bamboo) was read as 3f and 菊 (chrysanthemum) as 4f; on a set that numbers them the"
        f" other way round, the hand has {outcome}. Write 3f or 4f for the number on the tile"
    )


def flowers_by_count(hand: Hand) -> str:
    return (
        f"only the number of flowers was given, {len(hand.bonus_tiles)}; the tiles shown stand in"
    )
