"""Who starts on which wind, once it is settled who sits together."""

from __future__ import annotations

from collections import defaultdict
from itertools import combinations, permutations

from mahjong_tools.tournament.seating.model import SEATS, Draft, Rounds, copied, seats
from mahjong_tools.tournament.seating.search import Dice

_SHAKES = 300  # attempts to get round a lopsided history,
_SHAKEN_SEATS = 100_000  # or fewer, if together they would handle more seats than this


def balance_winds(draft: Draft, played: Rounds, dice: Dice) -> Draft:
    """Reorder each table so that all take the winds equally often, played rounds included.

    With none played this is exact, and holds after every round, should the event be cut short.
    """
    winds = _Winds(played)
    if len(draft) == 1:
        return [[winds.best_order(dice.shuffled(table)) for table in draft[0]]]
    draft = copied(draft)
    # Four rounds at a time, so that each four give everybody each wind once.
    for start in range(-(len(played) % SEATS), len(draft), SEATS):
        block = [table for tables in draft[max(0, start) : start + SEATS] for table in tables]
        winds.count(block, +1)
        winds.level(block)
    tables = [table for tables in draft for table in tables]
    for _ in range(min(_SHAKES, _SHAKEN_SEATS // (SEATS * len(tables)))):
        if not winds.shake(tables, dice):
            break
    return draft


class _Winds:
    """How often each player starts on each wind."""

    def __init__(self, played: Rounds) -> None:
        self._taken: dict[int, list[int]] = defaultdict(lambda: [0] * SEATS)
        for player, _, wind in seats(played):
            self._taken[player][wind] += 1
        self._played = {player: taken[:] for player, taken in self._taken.items()}

    def count(self, tables: list[list[int]], change: int) -> None:
        for table in tables:
            for wind, player in enumerate(table):
                self._taken[player][wind] += change

    def best_order(self, table: list[int]) -> list[int]:
        """The order that puts the players on the winds that they have had least."""

        def staleness(order: tuple[int, ...]) -> int:
            return sum(self._taken[player][wind] for wind, player in enumerate(order))

        return list(min(permutations(table), key=staleness))

    def level(self, tables: list[list[int]]) -> None:
        """Even out two winds at a time until no two can be improved (de Werra's method)."""
        while sum(self._level_pair(tables, *pair) for pair in combinations(range(SEATS), 2)):
            pass

    def shake(self, tables: list[list[int]], dice: Dice) -> bool:
        """Redraw the tables of a lopsided player and level again; False if nobody can gain."""
        players = list(dict.fromkeys(player for table in tables for player in table))
        if not (lopsided := [player for player in players if self._could_gain(player)]):
            return False
        before, cost = [table[:] for table in tables], self._cost(players)
        player = dice.pick(lopsided)
        shaken = [dice.shuffled(t) if player in t or dice.roll() < 0.1 else t for t in tables]
        self._replace(tables, shaken)
        self.level(tables)
        if self._cost(players) > cost:
            self._replace(tables, before)
        return True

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
                passed += bool(chain)
        return passed

    def _chain(
        self, start: int, giving: int, taking: int, on_wind: dict[int, list[list[int]]]
    ) -> list[list[int]]:
        """Tables that lead from `start` to someone who is better placed to take `giving`."""
        surplus = self._taken[start][giving] - self._taken[start][taking]
        if surplus < 2:
            return []
        chains: dict[int, list[list[int]]] = {start: []}
        queue = [start]
        for player in queue:
            for table in on_wind[player]:
                if (reached := table[taking]) not in chains:
                    chains[reached] = [*chains[player], table]
                    if self._taken[reached][giving] - self._taken[reached][taking] < surplus - 2:
                        return chains[reached]
                    queue.append(reached)
        return []

    def _could_gain(self, player: int) -> bool:
        """Whether a turn still to be played is on a wind two ahead of another."""
        taken, played = self._taken[player], self._played.get(player, [0] * SEATS)
        return any(now > max(then, min(taken) + 1) for now, then in zip(taken, played, strict=True))

    def _cost(self, players: list[int]) -> int:
        return sum(times * times for player in players for times in self._taken[player])

    def _replace(self, tables: list[list[int]], orders: list[list[int]]) -> None:
        self.count(tables, -1)
        for table, order in zip(tables, orders, strict=True):
            table[:] = order
        self.count(tables, +1)
