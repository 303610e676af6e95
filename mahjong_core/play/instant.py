"""A game in which kongs and bonus tiles are paid for at once, and the first win ends the deal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from mahjong_core.errors import SituationError
from mahjong_core.model.hand import Hand
from mahjong_core.play.flow import Deal, Flow, GameState, Played

KONG = "kong"


class InstantPaymentFlow(Flow):
    """A subclass sets `instant_payments`. A winner's tiles are held against the events."""

    records = ("wins", "events")
    fractions = True

    def earned(self, hand: Hand, seat: str) -> dict[str, int]:
        """How many payments of each name these tiles must have brought."""
        return {KONG: sum(group.kind == KONG for group in hand.declared)}

    def times_paid(self, deal: Deal, name: str) -> Counter[str]:
        """How often each seat collected the payment of this name."""
        return Counter(one.seat for one in deal.instant_payments if one.name == name)

    def play(self, table: GameState, deal: Deal) -> Played:
        if max(self.times_paid(deal, KONG).values(), default=0) > self.rules.sets:
            raise SituationError(f"a player makes at most {self.rules.sets} kongs in a deal")
        played = super().play(table, deal)
        return played._replace(notes=(*played.notes, *self._doubts(played.deal)))

    def _doubts(self, deal: Deal) -> Iterator[str]:
        for win in deal.wins:
            if win.hand is None:
                continue
            seat = win.situation.seat
            for name, held in self.earned(win.hand, seat).items():
                listed = self.times_paid(deal, name)[seat]
                is_paid = any(rate.amount != 0 for rate in self.instant_payments[name].values())
                if is_paid and held != listed:
                    yield f"{name}: {held} in the hand {win.hand}, but {listed} among the events"
