"""No rounds and no fixed length: the winner deals next. The sheet states each side payment."""

from __future__ import annotations

from mahjong_core import Ruleset, SituationError
from mahjong_core.kit import Deal, GameState, InstantPaymentFlow, Played, Rate, in_turn

# No two sources agree on an amount.
_STATED = Rate(None)
_BONUSES = ("all-animals", "all-faces", "all-flowers", "all-seasons")


class MalaysianFlow(InstantPaymentFlow):
    has_rounds = False

    def __init__(self, rules: Ruleset) -> None:
        super().__init__(rules)
        self.flies = rules.tile_set.jokers.count
        self.nearest_claim_wins = self.options["several-claims"] == "nearest"
        self.instant_payments = {
            "kong": {
                "claimed": Rate(None, by_discarder=True),
                "added": _STATED,
                "concealed": _STATED,
            },
            "bonus": dict.fromkeys(_BONUSES, Rate(None, once=True)),
            "fly": {"held": Rate(None, at_the_end=True)},
        }

    @property
    def rounds(self) -> int:
        return 1

    def play(self, table: GameState, deal: Deal) -> Played:
        if (held := self.times_paid(deal, "fly").total()) > self.flies:
            raise SituationError(f"{held} flies are paid for; the set has {self.flies}")
        return super().play(table, deal)

    def moved_on(self, table: GameState, deal: Deal) -> GameState:
        return self.dealt_next_by(table, self._next_dealer(deal))

    def _next_dealer(self, deal: Deal) -> str:
        if deal.draw or "E" in deal.winners:
            return "E"
        if self.options["next-dealer"] == "in-turn":
            return "S"
        return in_turn(deal.wins)[0].situation.seat

    def ending(self, before: GameState, deal: Deal, after: GameState) -> str | None:
        is_last = self.hand_number(before) == self.options["deals"]
        return "the last deal is played" if is_last else None
