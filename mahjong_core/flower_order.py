"""Sets differ on whether bamboo (竹) or chrysanthemum (菊) is the third flower."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mahjong_core.errors import MahjongError
from mahjong_core.hand import Hand
from mahjong_core.rulebook.patterns import amount_of
from mahjong_core.tiles import FIRST_BONUS

if TYPE_CHECKING:
    from mahjong_core.plugin import Win
    from mahjong_core.ruleset import Ruleset

_THIRD, _FOURTH = FIRST_BONUS + 2, FIRST_BONUS + 3
_SWAPPED = {_THIRD: _FOURTH, _FOURTH: _THIRD}


def flower_order_notes(win: Win, rules: Ruleset) -> list[str]:
    """Says which order was taken, where the hand named either flower and the order matters."""
    hand = win.hand
    if hand is None or not hand.doubtful_flowers:
        return []
    bonus = [_SWAPPED.get(tile, tile) for tile in hand.bonus_tiles]
    swapped = Hand(hand.melds, hand.concealed, hand.winning, bonus)
    try:
        taken, other = rules.score(hand, win.situation), rules.score(swapped, win.situation)
    except MahjongError:  # a false win may be a hand that these rules cannot score at all
        return []
    if (taken.total, taken.win) == (other.total, other.win):
        return []
    outcome = amount_of(other.total, rules.unit)
    if other.win != taken.win:
        outcome += " and wins" if other.win else " and is no win"
    return [
        "竹 (bamboo) was read as 3f and 菊 (chrysanthemum) as 4f; on a set that numbers them the"
        f" other way round, the hand has {outcome}. Write 3f or 4f for the number on the tile"
    ]
