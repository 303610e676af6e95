"""Concealed tiles, counted in a form that is quick to split."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from mahjong_core.model.groups import Group
from mahjong_core.model.tiles import FLOWER

# Within a suit, each rank has four bits for its count. Flowers in the hand follow the honours.
ONE: Final = tuple(1 << 4 * (tile % 9) for tile in range(FLOWER + 1))
_SUIT: Final = (1 << 36) - 1
# For `bytes.translate`, from a count to a binary digit.
_IS_HELD: Final = b"0".ljust(256, b"1")
_FROM_DIGIT: Final = bytes.maketrans(b"0123456789abcdef", bytes(range(16)))


class Holding:
    """The tiles that a shape has yet to account for, as packed counts for each suit.

    `kinds` masks the kinds among them. `declared` has the hand's melds and kongs, which are not.
    """

    __slots__ = ("declared", "kinds", "size", "suits")

    def __init__(
        self, suits: list[int], kinds: int, size: int, declared: tuple[Group, ...] = ()
    ) -> None:
        self.declared = declared
        self.suits = suits
        self.kinds = kinds
        self.size = size

    def count(self, kind: int) -> int:
        return self.suits[kind // 9] >> 4 * (kind % 9) & 15

    def counts(self) -> bytearray:
        """The count of each kind. They are the hexadecimal digits of the suits, read backwards."""
        digits = "".join([f"{suit:09x}"[::-1] for suit in self.suits])
        return bytearray(digits[: FLOWER + 1], "ascii").translate(_FROM_DIGIT)

    def plus(self, kinds: Iterable[int]) -> Holding:
        suits, mask, size = self.suits.copy(), self.kinds, self.size
        for kind in kinds:
            suits[kind // 9] += ONE[kind]
            mask |= 1 << kind
            size += 1
        return Holding(suits, mask, size, self.declared)

    def without(self, kind: int) -> Holding:
        suits = self.suits.copy()
        suits[kind // 9] -= ONE[kind]
        gone = 0 if suits[kind // 9] & 15 * ONE[kind] else 1 << kind
        return Holding(suits, self.kinds ^ gone, self.size - 1, self.declared)

    def minus(self, kinds: Iterable[int]) -> Holding:
        rest = self
        for kind in kinds:
            rest = rest.without(kind)
        return rest


def holding_of(counts: bytes, size: int) -> Holding:
    """From a count for each kind. Read backwards as digits, the counts are the packed counts."""
    packed = int(counts.hex()[::-2], 16)
    suits = [packed & _SUIT, packed >> 36 & _SUIT, packed >> 72 & _SUIT, packed >> 108]
    return Holding(suits, int(counts[::-1].translate(_IS_HELD), 2), size)


NOTHING: Final = Holding([0, 0, 0, 0], 0, 0)
