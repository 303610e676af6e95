"""The deal passes after every hand, and one discard makes one winner."""

from __future__ import annotations

from mahjong_core.kit import Deal, Flow


class AmericanFlow(Flow):
    records = ("wins",)
    nearest_claim_wins = True

    def dealer_stays(self, deal: Deal) -> bool:
        return False
