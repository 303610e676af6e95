"""What a player claimed, in one reading of their words."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from mahjong_core.errors import MahjongError


class ClaimError(MahjongError):
    """A claim cannot be understood, or cannot be ruled on without asking."""

    def __init__(self, message: str) -> None:
        super().__init__(f"claim: {message}")


class Named(NamedTuple):
    """A pattern that was claimed; `ids` has several where the word fits any of them.

    `tile` is set for a pung named by its tile, `call` for a word that also declares the win, and
    `wrong_price` where the player gave the pattern a price that it does not have.
    """

    ids: tuple[str, ...]
    said: str = ""
    times: int = 1
    tile: str = ""
    call: str = ""
    wrong_price: int | None = None


class Limit(NamedTuple):
    """A limit such as mangan, and its total for this winner."""

    total: int


class Payment(NamedTuple):
    """`1300/2600` has two shares, `2600 all` one from `each`, and `3900+300` has 300 `added`."""

    shares: tuple[int, ...]
    each: bool = False
    added: int = 0

    def __str__(self) -> str:
        text = "/".join(f"{share:,}" for share in self.shares)
        if self.each:
            text += " all"
        elif len(self.shares) == 1:
            text += " points"
        return f"{text} + {self.added:,}" if self.added else text


@dataclass
class Claim:
    """`figures` are by unit, and `total` is in the unit of the result.

    Both include any flowers and dora among the `patterns`, however the player put it.
    """

    patterns: list[Named] = field(default_factory=list)
    figures: dict[str, int] = field(default_factory=dict)
    total: int | None = None
    limit: int | None = None
    payments: list[Payment] = field(default_factory=list)

    @property
    def has_figures(self) -> bool:
        return bool(self.figures or self.payments) or (self.total, self.limit) != (None, None)
