"""Which players sit at which table, so that players move round the room."""

from __future__ import annotations

from collections import defaultdict
from functools import partial

from mahjong_tools.tournament.seating.model import (
    Draft,
    Progress,
    Rounds,
    copied,
    seats,
    table_size_of,
)
from mahjong_tools.tournament.seating.search import (
    Chance,
    ClashPool,
    Move,
    anneal,
    least_visits_cost,
)

# In candidate moves weighed. A large room gets more, for each swap that could be made in it.
_BUDGET = 400_000
_BUDGET_PER_GAME = 3000
_BUDGET_PER_SWAP = 5


def vary_tables(draft: Draft, played: Rounds, chance: Chance, progress: Progress) -> Draft:
    """Renumber the tables of each round so that few players return to one."""
    tables = len(draft[0])
    if tables == 1:
        return draft
    problem = _TableSwaps(draft, played)
    games = tables * len(draft)
    budget = min(_BUDGET_PER_GAME * games, _BUDGET) + _BUDGET_PER_SWAP * games * tables
    return anneal(problem, chance, floor=problem.floor, budget=budget, heat=0.2, progress=progress)


class _TableSwaps:
    """Two tables exchange their players. A visit costs 1 for each other visit to that table."""

    def __init__(self, draft: Draft, played: Rounds) -> None:
        self._rounds = copied(draft)
        self._table_size = table_size_of(draft)
        room = len(draft[0])
        self._visits: dict[int, list[int]] = defaultdict(lambda: [0] * room)
        for player, number, _ in seats(played):
            if number < room:
                self._visits[player][number] += 1
        players = [player for table in draft[0] for player in table]
        self.floor = sum(least_visits_cost(self._visits[player], len(draft)) for player in players)
        self.cost = self.work = 0
        for player, number, _ in seats(draft):
            self.cost += self._visits[player][number]
            self._visits[player][number] += 1
        places = [(round_, number) for round_ in range(len(draft)) for number in range(room)]
        self._clashing = ClashPool(places, self._revisited)

    def propose(self, chance: Chance) -> Move | None:
        if not (place := self._clashing.draw(chance)):
            return None
        round_, home = place
        tables, visits = self._rounds[round_], self._visits
        mine = [sum(times) for times in zip(*(visits[p] for p in tables[home]), strict=True)]
        others = [number for number in range(len(tables)) if number != home]
        changes = [
            sum(visits[player][home] - visits[player][number] for player in tables[number])
            + (mine[number] - mine[home] + 2 * self._table_size)
            for number in others
        ]
        self.work += self._table_size * len(tables)
        best = chance.cheapest(changes)
        return Move(changes[best], partial(self._swap, round_, home, others[best]))

    def draft(self) -> Draft:
        return copied(self._rounds)

    def _swap(self, round_: int, one: int, other: int) -> None:
        tables = self._rounds[round_]
        for old, new in (one, other), (other, one):
            for player in tables[old]:
                self._visits[player][old] -= 1
                self._visits[player][new] += 1
        tables[one], tables[other] = tables[other], tables[one]
        self._clashing.add((n, number) for n in range(len(self._rounds)) for number in (one, other))
        self.work += self._table_size * len(self._rounds)

    def _revisited(self, place: tuple[int, int]) -> bool:
        round_, number = place
        return any(self._visits[player][number] > 1 for player in self._rounds[round_][number])
