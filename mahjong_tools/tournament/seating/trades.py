"""Moving players between tables to balance winds, as when all at one table lack East."""

from __future__ import annotations

from functools import partial

from mahjong_tools.tournament.seating.model import Draft, Matrix, seats
from mahjong_tools.tournament.seating.opponents import NEVER, REPEAT, SeatSwaps
from mahjong_tools.tournament.seating.search import Chance, ClashPool, Move, least_visits_cost

_OPPONENTS = 2**16  # what the least clash of opponents weighs against a wind


class WindTrades(SeatSwaps):
    """Seat swaps for better winds. A start on a wind costs 1 for each other start on it."""

    def __init__(self, draft: Draft, history: Matrix, prices: Matrix, winds: Matrix) -> None:
        super().__init__(draft, history, prices, REPEAT)
        self._played = winds
        self._taken = [row[:] for row in winds]
        self.cost *= _OPPONENTS
        self.floor = self.cost + sum(least_visits_cost(row, len(draft)) for row in winds)
        for player, _, wind in seats(draft):
            self.cost += self._taken[player][wind]
            self._taken[player][wind] += 1
        self._unbalanced = ClashPool(range(len(winds)), self._surplus_winds)

    def propose(self, chance: Chance) -> Move | None:
        if (player := self._unbalanced.draw(chance)) is None:
            return None
        surplus, size = self._surplus_winds(player), self._table_size
        number = chance.pick(
            [n for n, at in enumerate(self._seats) if at[player] % size in surplus]
        )
        order, home = self._rounds[number], self._seats[number][player]
        changes = self._changes(number, player)
        first, own = home - home % size, home % size
        changes[first : first + size] = [0] * size
        mine = self._taken[player]
        for seat, other in enumerate(order):
            wind, theirs = seat % size, self._taken[other]
            changes[seat] *= _OPPONENTS
            if wind != own:
                changes[seat] += mine[wind] - mine[own] + theirs[own] - theirs[wind] + 2
        changes[home] = NEVER
        self.work += 2 * len(changes)
        seat = chance.cheapest(changes)
        return Move(changes[seat], partial(self._trade, number, player, order[seat]))

    def _trade(self, number: int, one: int, other: int) -> None:
        at = self._seats[number]
        for player, partner in (one, other), (other, one):
            self._taken[player][at[player] % self._table_size] -= 1
            self._taken[player][at[partner] % self._table_size] += 1
        self._swap(number, one, other)
        self._unbalanced.add((one, other))

    def _surplus_winds(self, player: int) -> list[int]:
        """The winds that are two ahead of another, and on which a turn is still to be played."""
        taken, played = self._taken[player], self._played[player]
        winds = range(self._table_size)
        return [wind for wind in winds if taken[wind] > max(played[wind], min(taken) + 1)]
