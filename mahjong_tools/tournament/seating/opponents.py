"""Two ways to improve who meets whom. Each pays `prices[a][b]` whenever a and b share a table."""

from __future__ import annotations

from collections import Counter
from functools import partial
from math import comb

from mahjong_tools.tournament.seating.model import (
    Draft,
    Matrix,
    in_tables,
    meeting_matrix,
    meetings,
    nonzero_pairs,
    renamed,
    table_size_of,
)
from mahjong_tools.tournament.seating.search import Chance, ClashPool, Move

REPEAT = 2**28  # a price for a repeat that outweighs every other
NEVER = 2**60  # the cost of a move that must not be made
_SWAP_WORK = 50  # what making a swap takes, in candidate moves weighed


def repeat_cost(times_met: int) -> int:
    """What a pair's repeats cost. The square spreads them: two pairs twice beat one thrice."""
    return max(0, times_met - 1) ** 2


def least_repeat_cost(history: Matrix, rounds: int, table_size: int) -> int:
    """What repeats must cost in more rounds, if each meeting goes to a pair that has met least."""
    pairs = Counter(history[one][other] for one, other in nonzero_pairs(history))
    pairs[0] = comb(len(history), 2) - pairs.total()
    left = rounds * len(history) * (table_size - 1) // 2
    total = times = 0
    while left:
        taken = min(left, pairs[times])
        total += taken * (repeat_cost(times + 1) - repeat_cost(times))
        pairs[times + 1] += taken
        left, times = left - taken, times + 1
    return total


def added_repeat_cost(draft: Draft, history: Matrix) -> int:
    return sum(
        repeat_cost(history[one][other] + times) - repeat_cost(history[one][other])
        for (one, other), times in meetings(draft).items()
    )


def total_price(draft: Draft, prices: Matrix) -> int:
    return sum(prices[one][other] * times for (one, other), times in meetings(draft).items())


class SeatSwaps:
    """Two players change seats for one round."""

    def __init__(self, draft: Draft, history: Matrix, prices: Matrix, repeat: int) -> None:
        players = range(len(history))
        self.cost = repeat * added_repeat_cost(draft, history) + total_price(draft, prices)
        self.work = 0
        self._prices, self._repeat = prices, repeat
        self._table_size = table_size_of(draft)
        self._rounds = [[player for table in tables for player in table] for tables in draft]
        self._seats = [sorted(players, key=order.__getitem__) for order in self._rounds]
        self._met = [row[:] for row in history]
        # What one more meeting of a pair would cost, and what one fewer would save.
        self._more = [row[:] for row in prices]
        self._fewer = [row[:] for row in prices]
        self._repeats = [sum(row) - (len(row) - row.count(0)) for row in history]
        drafted = meetings(draft)
        for one, other in {*drafted, *nonzero_pairs(history)}:
            self._meet(one, other, drafted[one, other])
        self._history = history
        self._clashing = ClashPool(drafted, self._clashes)
        self._last = (-1, -1, -1)

    def propose(self, chance: Chance) -> Move | None:
        if not (pair := self._clashing.draw(chance)):
            return None
        one, other = pair
        size = self._table_size
        shared = [n for n, at in enumerate(self._seats) if at[one] // size == at[other] // size]
        number, player = chance.pick(shared), chance.pick(pair)
        changes = self._changes(number, player)
        self.work += len(changes) + len(self._rounds) // size
        if self._last[0] == number and player in self._last[1:]:
            for undone in self._last[1:]:
                changes[self._seats[number][undone]] = NEVER
        seat = chance.cheapest(changes)
        return Move(changes[seat], partial(self._swap, number, player, self._rounds[number][seat]))

    def draft(self) -> Draft:
        return [in_tables(order, self._table_size) for order in self._rounds]

    def unfairness(self) -> int:
        """Lowest when the repeats are shared equally among the players."""
        return sum(repeats * repeats for repeats in self._repeats)

    def _changes(self, number: int, player: int) -> list[int]:
        """The change in cost if `player` swaps with each seat of a round."""
        order, size = self._rounds[number], self._table_size
        home = self._seats[number][player] // size * size
        mates = [mate for mate in order[home : home + size] if mate != player]
        saved = sum(self._fewer[player][mate] for mate in mates)
        weigh = self._changes_in_threes if size == 3 else self._changes_in_fours
        changes = weigh(order, player, mates, saved)
        changes[home : home + size] = [NEVER] * size
        return changes

    # The search spends its time in these two loops, so each size of table has its sums written out.

    def _changes_in_threes(
        self, order: list[int], player: int, mates: list[int], saved: int
    ) -> list[int]:
        more, fewer = self._more, self._fewer
        mine, (x, y) = more[player], (more[mate] for mate in mates)
        changes: list[int] = []
        for first in range(0, len(order), 3):
            a, b, c = order[first : first + 3]
            ab, ac, bc = fewer[a][b], fewer[a][c], fewer[b][c]
            joining = mine[a] + mine[b] + mine[c] - saved
            changes += (
                joining - mine[a] + x[a] + y[a] - ab - ac,
                joining - mine[b] + x[b] + y[b] - ab - bc,
                joining - mine[c] + x[c] + y[c] - ac - bc,
            )
        return changes

    def _changes_in_fours(
        self, order: list[int], player: int, mates: list[int], saved: int
    ) -> list[int]:
        more, fewer = self._more, self._fewer
        mine, (x, y, z) = more[player], (more[mate] for mate in mates)
        changes: list[int] = []
        for first in range(0, len(order), 4):
            a, b, c, d = order[first : first + 4]
            ab, ac, ad = fewer[a][b], fewer[a][c], fewer[a][d]
            bc, bd, cd = fewer[b][c], fewer[b][d], fewer[c][d]
            joining = mine[a] + mine[b] + mine[c] + mine[d] - saved
            changes += (
                joining - mine[a] + x[a] + y[a] + z[a] - ab - ac - ad,
                joining - mine[b] + x[b] + y[b] + z[b] - ab - bc - bd,
                joining - mine[c] + x[c] + y[c] + z[c] - ac - bc - cd,
                joining - mine[d] + x[d] + y[d] + z[d] - ad - bd - cd,
            )
        return changes

    def _swap(self, number: int, one: int, other: int) -> None:
        order, seats = self._rounds[number], self._seats[number]
        if seats[one] // self._table_size != seats[other] // self._table_size:
            self._replace(number, one, other)
            self._replace(number, other, one)
        order[seats[one]], order[seats[other]] = other, one
        seats[one], seats[other] = seats[other], seats[one]
        self._last = number, one, other
        self.work += _SWAP_WORK

    def _replace(self, number: int, leaver: int, joiner: int) -> None:
        size = self._table_size
        first = self._seats[number][leaver] // size * size
        mates = [mate for mate in self._rounds[number][first : first + size] if mate != leaver]
        for mate in mates:
            self._meet(leaver, mate, -1)
            self._meet(joiner, mate, +1)
        self._clashing.add((min(joiner, mate), max(joiner, mate)) for mate in mates)

    def _meet(self, a: int, b: int, change: int) -> None:
        before = self._met[a][b]
        times = self._met[a][b] = self._met[b][a] = before + change
        again = max(0, times - 1) - max(0, before - 1)
        self._repeats[a] += again
        self._repeats[b] += again
        price, repeat = self._prices[a][b], self._repeat
        # The steps of `repeat_cost`, up and down from here.
        self._more[a][b] = self._more[b][a] = price + repeat * (2 * times - 1 if times else 0)
        self._fewer[a][b] = self._fewer[b][a] = price + repeat * (2 * times - 3 if times > 1 else 0)

    def _clashes(self, pair: tuple[int, int]) -> bool:
        one, other = pair
        return self._fewer[one][other] > 0 and self._met[one][other] > self._history[one][other]


class ScheduleSwaps:
    """Two players exchange their whole schedules, which leaves the repeats as they are."""

    def __init__(self, draft: Draft, prices: Matrix) -> None:
        players = range(len(prices))
        self.cost = total_price(draft, prices)
        self.work = 0
        self._design, self._prices = draft, prices
        self._met = meeting_matrix(draft, players)
        self._schedules = list(players)
        # What each player would pay on each schedule, were everyone else to stay.
        opponents: list[list[int]] = [[] for _ in players]
        for one, other in meetings(draft).elements():
            opponents[one].append(other)
            opponents[other].append(one)
        # Prices are symmetric, so a schedule's column is the sum of its opponents' rows.
        columns = (map(sum, zip(*(prices[one] for one in met), strict=True)) for met in opponents)
        self._loads: Matrix = [list(load) for load in zip(*columns, strict=True)]

    def propose(self, chance: Chance) -> Move | None:
        schedules, loads = self._schedules, self._loads
        paid = [load[schedule] for load, schedule in zip(loads, schedules, strict=True)]
        player = chance.pick([player for player, amount in enumerate(paid) if amount])
        own, mine, prices = schedules[player], loads[player], self._prices[player]
        met, saved = self._met[own], paid[player]
        changes = [
            mine[schedule] - saved + load[own] - amount + 2 * price * met[schedule]
            if load is not mine
            else NEVER
            for schedule, load, amount, price in zip(schedules, loads, paid, prices, strict=True)
        ]
        self.work += len(changes)
        other = chance.cheapest(changes)
        return Move(changes[other], partial(self._swap, player, other))

    def draft(self) -> Draft:
        return renamed(
            self._design, sorted(range(len(self._schedules)), key=self._schedules.__getitem__)
        )

    def _swap(self, one: int, other: int) -> None:
        schedules = self._schedules
        rows = zip(self._met[schedules[other]], self._met[schedules[one]], strict=True)
        shifts = [(schedule, new - old) for schedule, (new, old) in enumerate(rows) if new != old]
        for load, prices in zip(self._loads, self._prices, strict=True):
            if price := prices[one] - prices[other]:
                self.work += len(shifts) // 4
                for schedule, shift in shifts:
                    load[schedule] += price * shift
        schedules[one], schedules[other] = schedules[other], schedules[one]
        self.work += len(schedules)
