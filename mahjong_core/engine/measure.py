"""A detector written in Python: what a plugin supplies, and what the core's own counts run as."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from mahjong_core.model.hand import Hand
from mahjong_core.notation.situation import Situation


class Measure:
    """A count, from 0 to `most`, that depends on the whole hand and not on its arrangement.

    `reads` is `concealed` (the concealed tiles and the winning tile), `tiles` (melds too), or
    the extra that it counts: `flowers`, `dora`, `red-fives`, `kita` or `jokers`. The prover relies
    on it, and on `viable`: given some tiles, and how many are still to come, can it be met?
    A `late` measure is taken only when a pattern hangs on it. `tiles` says which ones it counted.
    """

    __slots__ = ("count", "late", "most", "reads", "tiles", "viable")

    def __init__(
        self,
        count: Callable[[Hand, Situation], int],
        most: int = 1,
        reads: str = "tiles",
        viable: Callable[[list[int], int], bool] | None = None,
        late: bool = False,
        tiles: Callable[[Hand, Situation], Iterable[int]] | None = None,
    ) -> None:
        self.tiles = tiles
        self.late = late or reads == "concealed"
        self.count = count
        self.most = most
        self.reads = reads
        self.viable = viable
