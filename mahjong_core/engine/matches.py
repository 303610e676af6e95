"""Every match that a ruleset can make has a bit; families of detectors set those bits."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from mahjong_core.engine.conditions import Condition
from mahjong_core.memo import Memo
from mahjong_core.rulebook.graph import Edge
from mahjong_core.rulebook.patterns import Pattern

# The most bits of fact that a family reads. Larger families are fewer, but slower to learn.
FAMILY_BITS: Final = 18


class Match:
    """One occurrence of a pattern, at one place and one price.

    A `void` match is present and worth nothing, for the reason given. `tiers` masks the tiers
    under which it counts, and `removes` lists each edge with the matches that it reaches.
    """

    __slots__ = (
        "amount", "bit", "bonus", "clause", "index", "parts", "pattern", "place", "reach",
        "removes", "tier", "tiers", "void",
    )  # fmt: skip

    def __init__(self, clause: Clause, index: int, position: int) -> None:
        self.clause = clause
        self.pattern = clause.pattern
        self.index = index
        self.bit = 1 << position
        self.place = clause.condition.places[index]
        self.parts = clause.parts
        self.void = clause.void
        self.bonus = clause.pattern.entry.bonus
        self.tier = -1
        self.tiers = 0
        self.amount = 0
        self.removes: list[tuple[Edge, int]] = []
        self.reach = 0

    def __repr__(self) -> str:
        return f"<match {self.index} of {self.pattern.id}>"


class Clause:
    """A pattern at one of its prices: closed, open, or fishing."""

    def __init__(
        self, pattern: Pattern, condition: Condition, parts: int, void: str = "", label: str = ""
    ) -> None:
        self.pattern = pattern
        self.condition = condition
        self.parts = parts
        self.void = void
        self.label = label
        self.shift = 0
        # Set where nothing can remove the pattern: the family then adds its price at once.
        self.amount = 0


def _detector(clauses: list[Clause]) -> Callable[[int], int]:
    def detect(facts: int) -> int:
        found = 0
        for clause in clauses:
            hits = clause.condition.hits(facts)
            if hits:
                found += (hits << clause.shift) + hits.bit_count() * clause.amount
        return found

    return detect


def families(clauses: list[Clause]) -> list[tuple[int, dict[int, int]]]:
    """Clauses that read alike share a memo, keyed by just the facts that they read."""
    masks: list[int] = []
    kin: list[list[Clause]] = []
    for clause in sorted(clauses, key=lambda one: -one.condition.reads.bit_count()):
        reads = clause.condition.reads
        fitting = [
            ((reads & ~mask).bit_count(), index)
            for index, mask in enumerate(masks)
            if (mask | reads).bit_count() <= max(FAMILY_BITS, mask.bit_count())
        ]
        if fitting:
            index = min(fitting)[1]
            masks[index] |= reads
            kin[index].append(clause)
        else:
            masks.append(reads)
            kin.append([clause])
    return [(mask, Memo(_detector(family))) for mask, family in zip(masks, kin, strict=True)]
