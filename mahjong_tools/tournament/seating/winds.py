"""Who starts on which wind, once it is settled who sits together.

This is an edge colouring of the graph of players and tables, with a colour for each wind.
"""

from __future__ import annotations

from collections import defaultdict
from itertools import combinations, permutations

from mahjong_tools.tournament.seating.model import Draft, Rounds, copied, seats, table_size_of
from mahjong_tools.tournament.seating.search import Chance


def balance_winds(draft: Draft, played: Rounds, chance: Chance) -> Draft:
    """Reorder each table so that all take the winds equally often, played rounds included.

    With none played this is exact, and holds after every round, should the event be cut short.
    """
    table_size = table_size_of(draft)
    winds = Winds(played, table_size)
    if len(draft) == 1:
        return [[winds.best_order(chance.shuffled(table)) for table in draft[0]]]
    draft = copied(draft)
    # In blocks of as many rounds as there are seats, so that each gives everybody each wind once.
    for start in range(-(len(played) % table_size), len(draft), table_size):
        block = [table for tables in draft[max(0, start) : start + table_size] for table in tables]
        winds.count(block, +1)
        winds.level(block)
    # An uneven history may need help from across the blocks.
    winds.level([table for tables in draft for table in tables])
    return draft


class Winds:
    """How often each player starts on each wind."""

    def __init__(self, played: Rounds, table_size: int) -> None:
        self._pairs = list(combinations(range(table_size), 2))
        self.taken: dict[int, list[int]] = defaultdict(lambda: [0] * table_size)
        for player, _, wind in seats(played):
            self.taken[player][wind] += 1

    def count(self, tables: list[list[int]], change: int) -> None:
        for table in tables:
            for wind, player in enumerate(table):
                self.taken[player][wind] += change

    def best_order(self, table: list[int]) -> list[int]:
        """The order that puts the players on the winds that they have had least."""

        def times_taken(order: tuple[int, ...]) -> int:
            return sum(self.taken[player][wind] for wind, player in enumerate(order))

        return list(min(permutations(table), key=times_taken))

    def level(self, tables: list[list[int]]) -> None:
        """Even out two winds at a time until no two can be improved (de Werra's method)."""
        while sum(self._level_pair(tables, *pair) for pair in self._pairs):
            pass

    def _level_pair(self, tables: list[list[int]], one: int, other: int) -> int:
        """Pass surplus turns on either wind along chains of tables; returns how many."""
        passed = 0
        for giving, taking in (one, other), (other, one):
            on_wind = defaultdict(list)
            for table in tables:
                on_wind[table[giving]].append(table)
            for player in list(on_wind):
                chain = self._chain(player, giving, taking, on_wind)
                self.count(chain, -1)
                for table in chain:
                    on_wind[table[giving]].remove(table)
                    table[giving], table[taking] = table[taking], table[giving]
                    on_wind[table[giving]].append(table)
                self.count(chain, +1)
                if chain:
                    passed += 1
        return passed

    def _chain(
        self, start: int, giving: int, taking: int, on_wind: dict[int, list[list[int]]]
    ) -> list[list[int]]:
        """Tables that lead from `start` to someone who is better placed to take `giving`."""
        surplus = self.taken[start][giving] - self.taken[start][taking]
        if surplus < 2:
            return []
        chains: dict[int, list[list[int]]] = {start: []}
        queue = [start]
        for player in queue:
            for table in on_wind[player]:
                if (reached := table[taking]) not in chains:
                    chains[reached] = [*chains[player], table]
                    if self.taken[reached][giving] - self.taken[reached][taking] < surplus - 2:
                        return chains[reached]
                    queue.append(reached)
        return []
