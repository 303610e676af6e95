"""Four scores a deal, and East stays on for as long as East wins."""

from __future__ import annotations

from collections.abc import Iterable

from mahjong_core.kit import Deal, Figures, Flow, GameState, Payments, Played, net
from rulesets.classical.payments import settle

# The limit hands that only a ledger can see, by East's wins in a row.
_RUNS = {9: "easts-ninth-win", 13: "easts-thirteenth-win"}
_LOWEST_WIN = 20


class ClassicalFlow(Flow):
    records = ("scores",)

    def play(self, table: GameState, deal: Deal) -> Played:
        run = self.rules.patterns.get(_RUNS.get(table.streak + 1, ""))
        if not (run and deal.scores and deal.winners == ["E"]):
            return super().play(table, deal)
        limit = self.options["limit"]
        played = super().play(table, deal._replace(scores={**deal.scores, "E": limit}))
        return played._replace(notes=(f"{run.name} scores the limit, {limit:,}",))

    def payments(self, deal: Deal) -> Payments:
        if deal.scores is None:
            return super().payments(deal)
        won = deal.wins[0].situation
        return net(settle(deal.scores, won.seat, won.liable), self.rules.seats)

    def values(self) -> Iterable[Figures]:
        limit = self.options["limit"]
        # Every score is even. Under a very high limit, coarser steps keep the search short.
        step = 2 * (1 + limit // 5000)
        return ({"points": points} for points in (*range(_LOWEST_WIN, limit, step), limit))
