"""Sixteen hands: the deal always passes, and the players change seats between rounds."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from mahjong_core.kit import Amount, Deal, Figures, Flow, Placing, Ranking, shared
from rulesets.cof.valuation import HIGHEST_HAND

_SEATS = ((0, 1, 2, 3), (1, 0, 3, 2), (2, 3, 1, 0), (3, 2, 0, 1))


class OfficialFlow(Flow):
    ranking = Ranking(
        ("points", "score"),
        "Table points",
        "By table points, then by game points; players equal in both share the place.",
    )

    def first_seats(self, round_: int) -> Sequence[int]:
        """The rule book changes the seats of four players; three stay where they are."""
        return _SEATS[round_ % len(_SEATS)] if self.players == len(_SEATS) else range(self.players)

    def dealer_stays(self, deal: Deal) -> bool:
        return False

    def placings(
        self, scores: Sequence[Amount], after_game: Sequence[int] = (), sticks: int = 0
    ) -> list[Placing]:
        """A penalty after the game costs game points, and leaves the table points alone."""
        places, after_game = self.places(scores), after_game or [0] * len(scores)
        prizes = shared([int(one) for one in self.options["table-points"].split("/")], places)
        return [
            Placing(score - due, place, prize)
            for score, due, place, prize in zip(scores, after_game, places, prizes, strict=True)
        ]

    def values(self) -> Iterable[Figures]:
        return ({"fan": fan} for fan in range(1, HIGHEST_HAND + 1))
