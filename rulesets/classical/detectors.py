"""Four alike in a loser's hand, which the British rules score as a concealed kong."""

from __future__ import annotations

from mahjong_core import Hand, Situation
from mahjong_core.kit import Measure

_MAJORS = [0, 8, 9, 17, 18, 26, *range(27, 34)]
_MINORS = [kind for kind in range(27) if kind not in _MAJORS]


def _losers_fours(kinds: list[int]) -> Measure:
    def held(hand: Hand, situation: Situation) -> list[int]:
        # A hand that does not win is scored without its winning tile.
        if hand.winning is not None:
            return []
        return [kind for kind in kinds if hand.holding.count(kind) == 4]

    return Measure(lambda hand, situation: len(held(hand, situation)), most=3, tiles=held)


DETECTORS = {
    "losers-minor-fours": _losers_fours(_MINORS),
    "losers-major-fours": _losers_fours(_MAJORS),
}
