"""A table that fills itself and cannot grow without bound."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """`memo[key]` is `compute(key)`, worked out once.

    Threads may share a memo: at worst two of them compute the same entry.
    """

    __slots__ = ("compute", "limit")

    def __init__(self, compute: Callable[[K], V], limit: int = 20_000) -> None:
        self.compute = compute
        self.limit = limit

    def __missing__(self, key: K) -> V:
        if len(self) >= self.limit:
            self.clear()
        value = self[key] = self.compute(key)
        return value


# Python hashes a long integer by folding it, and a dictionary starts from the hash's low bits,
# which sparse masks share. Multiplying by a large odd number first spreads them out.
SCATTER: Final = 0x1E37_79B9_7F4A_7C15


class ScatteredMemo(Memo[int, V]):
    """A memo for bit masks, to be asked for `mask * SCATTER`. A small one is faster without."""

    __slots__ = ()

    def __missing__(self, key: int) -> V:
        if len(self) >= self.limit:
            self.clear()
        value = self[key] = self.compute(key // SCATTER)
        return value
