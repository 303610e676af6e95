"""A table that fills itself and cannot grow without bound."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memo(Generic[K, V]):
    """`memo[key]` is `compute(key)`, worked out once.

    A hot loop saves the call by asking `known` itself, and `learn` when that has no answer.
    Threads may share a memo: at worst two of them compute the same entry.
    """

    __slots__ = ("compute", "known", "limit")

    def __init__(self, compute: Callable[[K], V], limit: int = 20_000) -> None:
        self.known: dict[K, V] = {}
        self.compute = compute
        self.limit = limit

    def __getitem__(self, key: K) -> V:
        value = self.known.get(key)
        return self.learn(key) if value is None else value

    def learn(self, key: K) -> V:
        if len(self.known) >= self.limit:
            self.known.clear()
        value = self.compute(key)
        self.known[key] = value
        return value


# Python hashes a long integer by folding it, and a dictionary starts from the hash's low bits,
# which sparse masks share. Multiplying by a large odd number first spreads them out.
SCATTER: Final = 0x2F0B_4C47


def scattered(compute: Callable[[int], V], limit: int = 20_000) -> Memo[int, V]:
    """A memo for bit masks, to be asked for `mask * SCATTER`. A small one is faster without."""
    return Memo(lambda key: compute(key // SCATTER), limit)
