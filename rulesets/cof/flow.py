"""Sixteen hands: the deal always passes, and the players change seats between rounds."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from mahjong_core.kit import Deal, Figures, TablePointsFlow
from rulesets.cof.valuation import HIGHEST_HAND

_SEATS = ((0, 1, 2, 3), (1, 0, 3, 2), (2, 3, 1, 0), (3, 2, 0, 1))


class OfficialFlow(TablePointsFlow):
    def first_seats(self, round_: int) -> Sequence[int]:
        """The rule book changes the seats of four players; three stay where they are."""
        return _SEATS[round_ % len(_SEATS)] if self.players == len(_SEATS) else range(self.players)

    def dealer_stays(self, deal: Deal) -> bool:
        return False

    def values(self) -> Iterable[Figures]:
        return ({"fan": fan} for fan in range(1, HIGHEST_HAND + 1))
