"""The plain flow of play, with fractions in the scores and several claims on one discard."""

from __future__ import annotations

from mahjong_core.kit import Deal, Flow, GameState, Played, Win, turns_after
from rulesets.hk.payments import IGNORED_LIABILITY, is_liability_ignored


class HongKongFlow(Flow):
    fractions = True
    records = ("wins",)

    def play(self, table: GameState, deal: Deal) -> Played:
        notes = []
        if len(deal.wins) > 1 and self.options["several-claims"] == "nearest":
            deal = deal._replace(wins=(min(deal.wins, key=_turns_after_discarder),))
            notes.append("only the claim nearest in turn wins")
        # A win that is given as tiles has the note in its own result.
        if any(win.hand is None and is_liability_ignored(win, self.options) for win in deal.wins):
            notes.append(IGNORED_LIABILITY)
        return super().play(table, deal)._replace(notes=tuple(notes))


def _turns_after_discarder(win: Win) -> int:
    given = win.situation
    return turns_after(given.discarder or given.seat, given.seat)
