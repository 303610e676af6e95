"""The dealer stays after a win or a draw, and each repeat raises the dealer tai."""

from __future__ import annotations

from collections.abc import Iterable

from mahjong_core import Ruleset
from mahjong_core.kit import Deal, Figures, Flow

# Without a cap, no player is told to aim for more.
_HIGHEST_AIM = 64


class TaiwaneseFlow(Flow):
    records = ("wins",)
    counts_repeats = True
    deal_options = ("door",)

    def __init__(self, rules: Ruleset) -> None:
        super().__init__(rules)
        self.nearest_claim_wins = rules.options["several-claims"] == "nearest"
        self.aims = range(rules.minimum, (rules.cap or _HIGHEST_AIM) + 1)

    def dealer_stays(self, deal: Deal) -> bool:
        return bool(deal.draw) or "E" in deal.winners

    def values(self) -> Iterable[Figures]:
        return ({"tai": tai} for tai in self.aims)
