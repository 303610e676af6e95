"""Lays out the facts: each detector asks for the fields that it reads.

Every group, the situation and the hand contribute a number, and the facts of an arrangement are
their sum.
"""

from __future__ import annotations

from collections.abc import Hashable
from typing import Final

from mahjong_core.engine.program import (
    SET_LIST_WIDTH,
    Circumstance,
    Field,
    GroupCounter,
    GroupTest,
    HandCount,
    Relation,
)
from mahjong_core.errors import RulesError
from mahjong_core.model.tiles import EAST

MOST_FACTS: Final = 2_000
_WORD: Final = 64


class FactSheet:
    """The fields so far, and who fills each. No arrangement has more than `most_groups`."""

    def __init__(self, most_groups: int) -> None:
        self.most_groups = most_groups
        self.width = 0
        # Makes "at least n" a single bit: the counter starts so that n carries into its top.
        self.bias = 0
        self.fields: dict[Hashable, Field] = {}
        self.counters: list[GroupCounter] = []
        self.set_lists: dict[str, Field] = {}
        self.relations: list[Relation] = []
        self.measures: list[tuple[HandCount, Field]] = []
        self.circumstances: list[Circumstance] = []

    def field(self, key: Hashable, width: int) -> tuple[Field, bool]:
        """The field for a key, and whether it is new."""
        if key in self.fields:
            return self.fields[key], False
        if len(self.fields) >= MOST_FACTS:
            raise RulesError(f"the detectors ask for more than the limit of {MOST_FACTS:,} facts")
        field = self.fields[key] = Field(self.width, width)
        self.width += width
        return field, True

    def _counter(self, key: Hashable, most: int, at_least: int) -> tuple[Field, bool]:
        top = (max(most, at_least) - 1).bit_length()
        # The native kernel adds word by word, so no counter may lie across two.
        if (key, at_least) not in self.fields and self.width % _WORD + top >= _WORD:
            self.width += -self.width % _WORD
        field, new = self.field((key, at_least), top + 1)
        if new and at_least:
            self.bias += (1 << top) - at_least << field.shift
        return field, new

    def count_groups(self, test: GroupTest, at_least: int = 0) -> Field:
        """A count of groups or, with `at_least`, a field whose top bit says that it is reached."""
        field, new = self._counter(test, self.most_groups, at_least)
        if new:
            self.counters.append(GroupCounter(test, field))
        return field

    def count_in_hand(self, count: HandCount, at_least: int = 0) -> Field:
        field, new = self._counter(count, count.most, at_least)
        if new:
            self.measures.append((count, field))
        return field

    def list_pungs(self, test: GroupTest, tiles: list[int]) -> Field:
        """One bit for each of these tiles: its pung is there, and passes the test."""
        field, new = self.field(("pungs", test), len(tiles))
        if new:
            self.counters.append(GroupCounter(test, field, tuple(tiles)))
        return field

    def circumstance(self, kind: str, name: str = "") -> int:
        field, new = self.field(("circumstance", kind, name), 1)
        if new:
            self.circumstances.append(Circumstance(kind, name, field.mask()))
        return field.mask()

    def bit(self, kind: str, name: str) -> int:
        """A fact that the scorer sets by itself: a `shape`, or `fishing` for a pattern."""
        return self.field((kind, name), 1)[0].mask()

    def list_sets(self, kind: str) -> None:
        self.set_lists[kind] = self.field(("set list", kind), EAST * SET_LIST_WIDTH[kind])[0]
