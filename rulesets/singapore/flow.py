"""Bites, sets of bonus tiles and kongs are paid at once. A kong makes a drawn deal pass."""

from __future__ import annotations

from fractions import Fraction

from mahjong_core import Hand, Ruleset, SituationError
from mahjong_core.kit import Deal, GameState, InstantPaymentFlow, Played, Rate
from mahjong_core.model.tiles import NAMES

_ANIMAL_BITES = ({"1a", "2a"}, {"3a", "4a"})
_OWN_BITES = {"E": {"1f", "5f"}, "S": {"2f", "6f"}, "W": {"3f", "7f"}, "N": {"4f", "8f"}}
_BONUSES = {
    "all-animals": {"1a", "2a", "3a", "4a"},
    "all-flowers": {"1f", "2f", "3f", "4f"},
    "all-seasons": {"5f", "6f", "7f", "8f"},
}


class SingaporeFlow(InstantPaymentFlow):
    nearest_claim_wins = True

    def __init__(self, rules: Ruleset) -> None:
        super().__init__(rules)
        stake = Fraction(self.options["stake"])
        bite = self.options["bite-chips"] * stake
        bonus = self.options["bonus-chips"] * stake
        kong = self.options["kong-chips"] * stake
        self.instant_payments = {
            "bite": {"drawn": Rate(bite), "dealt": Rate(2 * bite)},
            "bonus": dict.fromkeys(_BONUSES, Rate(bonus, once=True)),
            "kong": {"claimed": Rate(kong), "added": Rate(kong), "concealed": Rate(2 * kong)},
        }

    def earned(self, hand: Hand, seat: str) -> dict[str, int]:
        held = {NAMES[tile] for tile in hand.bonus_tiles}
        return super().earned(hand, seat) | {
            "bite": sum(bite <= held for bite in (*_ANIMAL_BITES, _OWN_BITES[seat])),
            "bonus": sum(four <= held for four in _BONUSES.values()),
        }

    def play(self, table: GameState, deal: Deal) -> Played:
        # One bite of each player's may be their own flower and season. The rest need animals.
        of_animals = sum(bites - 1 for bites in self.times_paid(deal, "bite").values())
        if of_animals > len(_ANIMAL_BITES):
            raise SituationError(
                "too many bites: a deal has two of animals, and one for each player's own flower"
                " and season"
            )
        return super().play(table, deal)

    def dealer_stays(self, deal: Deal) -> bool:
        if deal.draw:
            return not (self.options["kong-passes-deal"] and self.times_paid(deal, "kong"))
        return "E" in deal.winners
