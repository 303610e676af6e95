"""Simulated annealing that counts its steps and never reads the clock, to be reproducible."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from random import Random
from typing import Generic, NamedTuple, Protocol, TypeVar

from mahjong_tools.tournament.seating.model import Draft, Progress

T = TypeVar("T")
H = TypeVar("H", bound=Hashable)

_OVERHEAD = 12  # the fixed cost of a step, in candidate moves weighed
_STEPS_PER_REPORT = 512  # of progress


class Chance:
    """Seeded random choices. Only `Random.random` gives the same in every version of Python."""

    def __init__(self, seed: int) -> None:
        self.random = Random(str(seed)).random  # as a number, -1 would seed like 1

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.random())

    def cheapest(self, costs: Sequence[int]) -> int:
        """The index of the lowest cost; a tie is drawn by lot."""
        lowest = min(costs)
        return self.pick([index for index, cost in enumerate(costs) if cost == lowest])


class ClashPool(Generic[H]):
    """The pairs, players or tables that are in a clash, from which to draw one at random.

    One that no longer clashes is dropped only when it is drawn, which saves searching for it.
    """

    def __init__(self, candidates: Iterable[H], clashes: Callable[[H], object]) -> None:
        self._clashes = clashes
        self._pool: list[H] = []
        self._pooled: set[H] = set()
        self.add(candidates)

    def add(self, candidates: Iterable[H]) -> None:
        for candidate in candidates:
            if candidate not in self._pooled and self._clashes(candidate):
                self._pooled.add(candidate)
                self._pool.append(candidate)

    def draw(self, chance: Chance) -> H | None:
        pool = self._pool
        while pool:
            index = chance.below(len(pool))
            if self._clashes(pool[index]):
                return pool[index]
            pool[index], pool[-1] = pool[-1], pool[index]
            self._pooled.remove(pool.pop())
        return None


class Move(NamedTuple):
    change: int  # to the cost
    make: Callable[[], None]


class Problem(Protocol):
    """A seating with a cost, and the moves that may lower it."""

    cost: int
    work: int  # so far, in candidate moves weighed

    def propose(self, chance: Chance) -> Move | None:
        """A move against some clash, or None if no clash is left to move against."""

    def draft(self) -> Draft:
        """A copy of the present seating."""


def anneal(
    problem: Problem,
    chance: Chance,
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
    lowest = problem.cost, tie_break()
    best: Draft | None = None  # None while the present seating is the best
    steps = 0
    while problem.cost > floor and problem.work < budget and (move := problem.propose(chance)):
        steps += 1
        problem.work += _OVERHEAD
        done = min(problem.work / budget, 1)
        if steps % _STEPS_PER_REPORT == 0:
            progress(done)
        if not all(chance.random() < heat * (1 - done) for _ in range(move.change)):
            continue
        if move.change >= 0:
            best = best or problem.draft()
        move.make()
        problem.cost += move.change
        if problem.cost <= lowest[0] and (rating := (problem.cost, tie_break())) < lowest:
            lowest, best = rating, None
    return best or problem.draft()


def least_visits_cost(visits: Sequence[int], more: int) -> int:
    """The least that `more` visits cost, if each costs the earlier visits to the same place."""
    counts, cost = list(visits), 0
    for _ in range(more):
        fewest = min(counts)
        cost += fewest
        counts[counts.index(fewest)] += 1
    return cost


def stages(progress: Progress, *shares: int) -> list[Progress]:
    """A callback for each stage of some work, which tells `progress` of the whole."""

    def stage(index: int) -> Progress:
        return lambda done: progress((sum(shares[:index]) + done * shares[index]) / sum(shares))

    return [stage(index) for index in range(len(shares))]
