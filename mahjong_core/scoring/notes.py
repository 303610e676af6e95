"""Remarks on a result that hold under any ruleset."""

from __future__ import annotations

from collections.abc import Callable, Collection

from mahjong_core.errors import MahjongError
from mahjong_core.model.amounts import amount_of
from mahjong_core.model.hand import Hand
from mahjong_core.model.tiles import TILES, spell
from mahjong_core.notation.grammar import F_IS_GREEN
from mahjong_core.notation.situation import Situation
from mahjong_core.scoring.result import Result

_SWAPPED = {TILES["3f"]: TILES["4f"], TILES["4f"]: TILES["3f"]}


def ignored(
    hand: Hand, given: Situation, uses: Collection[str], flags: Collection[str]
) -> list[str]:
    """A note for each thing that was stated, and that the rules have no use for."""
    unused: list[str] = []
    for flag in given.flags:
        if flag not in flags:
            unused = sorted([*unused, flag])
    if (hand.bonus or given.flowers) and "flowers" not in uses:
        unused.append("the number of flowers" if hand.flowers_in_hand else "flowers and seasons")
    if hand.reds and "red-fives" not in uses:
        unused.append("the red of a five")
    if (given.indicators or given.dora_count) and "dora" not in uses:
        unused.append("dora")
    if (given.honba or given.sticks) and "counters" not in uses:
        unused.append("counters and sticks")
    if given.kita and "kita" not in uses:
        unused.append("kita")
    if given.liable and "liability" not in uses:
        unused.append("liability")
    return [f"ignored under these rules: {words}" for words in unused] if unused else []


def doubtful_flowers(
    hand: Hand, given: Situation, score: Callable[[Hand, Situation], Result]
) -> list[str]:
    """A note where what was written may have meant other flowers than were read."""
    if hand.flowers_in_hand:
        return [F_IS_GREEN]
    try:
        taken, other = score(hand, given), score(_with_other_flower_order(hand), given)
    except MahjongError:  # a false win may be a hand that these rules cannot score at all
        return []
    total = amount_of(other.total, other.unit)
    if other.win != taken.win:
        return [_flower_order(f"{total} and wins" if other.win else f"{total} and is no win")]
    return [_flower_order(total)] if other.total != taken.total else []


def _with_other_flower_order(hand: Hand) -> Hand:
    """Sets differ on whether bamboo (竹) or chrysanthemum (菊) is the third flower."""
    bonus = [_SWAPPED.get(tile, tile) for tile in hand.bonus_tiles]
    return Hand(
        hand.melds, hand.concealed, hand.winning, bonus, flowers_in_hand=hand.flowers_in_hand
    )


def _flower_order(outcome: str) -> str:
    return (
        "竹 (bamboo) was read as 3f and 菊 (chrysanthemum) as 4f; on a set that numbers them the"
        f" other way round, the hand has {outcome}. Write 3f or 4f for the number on the tile"
    )


def dora_by_count(given: Situation, hand: Hand, uses: Collection[str]) -> list[str]:
    """Says so where some of the number were known already, lest they be thought added to it."""
    if not given.dora_count or given.indicators or "dora" not in uses:
        return []
    known = []
    if hand.reds and "red-fives" in uses:
        known.append(f"the red {spell(hand.reds)}")
    if given.kita and "kita" in uses:
        known.append(f"the {given.kita} kita")
    return [f"the dora count, {given.dora_count}, includes {' and '.join(known)}"] if known else []


def flowers_by_count(hand: Hand) -> str:
    return (
        f"only the number of flowers was given, {len(hand.bonus_tiles)}; the tiles shown stand in"
    )
