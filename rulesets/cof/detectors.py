"""The one fact that only Chinese Official asks about."""

from __future__ import annotations

from mahjong_core import Hand, Situation
from mahjong_core.kit import Measure
from mahjong_core.shapes.special import KNITTED_STRAIGHTS


def _fits_knitted_straight(hand: Hand, situation: Situation) -> int:
    """The winning tile is one of a knitted straight's nine, wherever else it may fit."""
    held = hand.holding.kinds
    return hand.winning is not None and any(
        held & nine == nine and nine >> hand.winning_kind & 1 for nine in KNITTED_STRAIGHTS
    )


DETECTORS = {"fits-knitted-straight": Measure(_fits_knitted_straight, reads="concealed")}
