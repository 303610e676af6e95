"""The plain flow of play, with fractions in the scores and several claims on one discard."""

from __future__ import annotations

from mahjong_core import Ruleset
from mahjong_core.kit import Deal, Flow, GameState, Played
from rulesets.hk.payments import IGNORED_LIABILITY, is_liability_ignored


class HongKongFlow(Flow):
    fractions = True
    records = ("wins",)

    def __init__(self, rules: Ruleset) -> None:
        super().__init__(rules)
        self.nearest_claim_wins = self.options["several-claims"] == "nearest"

    def play(self, table: GameState, deal: Deal) -> Played:
        played = super().play(table, deal)
        # A win that is given as tiles has the note in its own result.
        called = [win for win in played.deal.wins if win.hand is None]
        if any(is_liability_ignored(win, self.options) for win in called):
            return played._replace(notes=(*played.notes, IGNORED_LIABILITY))
        return played
