"""Simulated annealing that counts its work in place of the time, so that it is reproducible."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from random import Random
from typing import Generic, NamedTuple, Protocol, TypeVar

from mahjong_tools.tournament.seating.model import Draft, Progress

T = TypeVar("T")
H = TypeVar("H", bound=Hashable)

_OVERHEAD = 12  # the fixed cost of a step, in candidate moves weighed


class Dice:
    """Chance drawn from `Random.random` alone: Python keeps no other sequence across versions."""

    def __init__(self, seed: int) -> None:
        self.roll = Random(str(seed)).random  # as a number, -1 would seed like 1

    def below(self, limit: int) -> int:
        return int(self.roll() * limit)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.roll())

    def cheapest(self, costs: Sequence[int]) -> int:
        """The index of the lowest cost; a tie is drawn by lot."""
        lowest = min(costs)
        return self.pick([index for index, cost in enumerate(costs) if cost == lowest])


class Suspects(Generic[H]):
    """Whatever may be in a clash. The innocent are dropped when drawn, which saves rescanning."""

    def __init__(self, suspects: Iterable[H], clashes: Callable[[H], object]) -> None:
        self._clashes = clashes
        self._pool: list[H] = []
        self._pooled: set[H] = set()
        self.add(suspects)

    def add(self, suspects: Iterable[H]) -> None:
        for suspect in suspects:
            if suspect not in self._pooled and self._clashes(suspect):
                self._pooled.add(suspect)
                self._pool.append(suspect)

    def draw(self, dice: Dice) -> H | None:
        pool = self._pool
        while pool:
            index = dice.below(len(pool))
            if self._clashes(pool[index]):
                return pool[index]
            pool[index], pool[-1] = pool[-1], pool[index]
            self._pooled.remove(pool.pop())
        return None


class Move(NamedTuple):
    change: int  # to the cost
    make: Callable[[], None]


class Puzzle(Protocol):
    cost: int
    work: int  # so far, in candidate moves weighed

    def propose(self, dice: Dice) -> Move | None:
        """A move against some clash, or None if no clash is left to move against."""

    def draft(self) -> Draft:
        """A copy of the present seating."""


def anneal(
    puzzle: Puzzle,
    dice: Dice,
    *,
    floor: int,
    budget: int,
    heat: float,
    tie_break: Callable[[], int] = lambda: 0,
    progress: Progress = lambda _: None,
) -> Draft:
    """The cheapest seating seen before the cost reaches `floor` or the work reaches `budget`.

    `heat` is the chance, at the start, of making a move that adds one to the cost.
    `tie_break` rates the present seating; of two that cost the same, the lower is kept.
    """
    lowest = puzzle.cost, tie_break()
    best: Draft | None = None  # None while the present seating is the best
    steps = 0
    while puzzle.cost > floor and puzzle.work < budget and (move := puzzle.propose(dice)):
        steps += 1
        puzzle.work += _OVERHEAD
        done = min(puzzle.work / budget, 1)
        if steps % 512 == 0:
            progress(done)
        if not all(dice.roll() < heat * (1 - done) for _ in range(move.change)):
            continue
        if move.change >= 0:
            best = best or puzzle.draft()
        move.make()
        puzzle.cost += move.change
        if puzzle.cost <= lowest[0] and (rating := (puzzle.cost, tie_break())) < lowest:
            lowest, best = rating, None
    return best or puzzle.draft()


def least_visits_cost(visits: Sequence[int], more: int) -> int:
    """The least that `more` visits cost, if each costs the earlier visits to the same place."""
    counts, cost = list(visits), 0
    for _ in range(more):
        cost += (fewest := min(counts))
        counts[counts.index(fewest)] += 1
    return cost


def stages(progress: Progress, *shares: int) -> list[Progress]:
    """A callback for each stage of some work, which tells `progress` of the whole."""

    def stage(index: int) -> Progress:
        return lambda done: progress((sum(shares[:index]) + done * shares[index]) / sum(shares))

    return [stage(index) for index in range(len(shares))]
