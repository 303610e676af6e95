"""Every match that a ruleset can make has a bit; families of detectors set those bits."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Final

from mahjong_core.engine.conditions import Condition
from mahjong_core.engine.facts import FactSheet, Field, Measure
from mahjong_core.hand import Hand
from mahjong_core.memo import Memo
from mahjong_core.rulebook.graph import Edge
from mahjong_core.rulebook.patterns import Pattern
from mahjong_core.situation import Situation

# The most fields that a family reads. Larger families are fewer, but slower to learn.
FAMILY_FIELDS: Final = 14


class Probe:
    """A condition, and where its hits go among the bits of what is found."""

    def __init__(self, condition: Condition) -> None:
        self.condition = condition
        self.mask, self.wanted = condition.necessary()
        self.shift = 0
        # Set where nothing can remove the match: its price is then added at once.
        self.amount = 0
        # Set where the condition reads late measures: the bit that asks for them, and their fields.
        self.ask = 0
        self.late = 0
        self.measures: list[tuple[Callable[[Hand, Situation], int], int]] = []

    def put_off(self, measure: Measure, field: Field) -> None:
        """Leaves a measure to be taken when the other facts allow a hit."""
        self.late |= field.mask()
        self.measures.append((measure.count, field.shift))
        self.mask &= ~self.late
        self.wanted &= ~self.late

    def found(self, facts: int) -> int:
        hits = self.condition.hits(facts)
        return (hits << self.shift) + hits.bit_count() * self.amount if hits else 0

    def found_late(self, facts: int, hand: Hand, situation: Situation) -> int:
        for count, shift in self.measures:
            facts += count(hand, situation) << shift
        return self.found(facts)


class Clause(Probe):
    """A pattern at one of its prices: closed, open, or fishing."""

    def __init__(
        self, pattern: Pattern, condition: Condition, parts: int, void: str = "", label: str = ""
    ) -> None:
        super().__init__(condition)
        self.pattern = pattern
        self.parts = parts
        self.void = void
        self.label = label
        # The measures that it reads and that can point at tiles.
        self.pointing: list[Measure] = []


class Match:
    """One occurrence of a pattern, at one place and one price.

    A `void` match is present and worth nothing, for the reason given. `tiers` masks the tiers
    under which it counts. `edges` lists each edge with the matches that it reaches; `removes` and
    `implies` sum up those that hold in any shape and to any count, and `limited` lists the rest.
    """

    __slots__ = (
        "amount", "bit", "clause", "edges", "implies", "index", "limited", "order", "parts",
        "pattern", "place", "removes", "tier", "tiers", "void",
    )  # fmt: skip

    def __init__(self, clause: Clause, index: int, position: int) -> None:
        self.clause = clause
        self.pattern = clause.pattern
        self.index = index
        self.order = clause.pattern.position << 16 | index
        self.bit = 1 << position
        self.place = clause.condition.places[index]
        self.parts = clause.parts
        self.void = clause.void
        self.tier = -1
        self.tiers = 0
        self.amount = 0
        self.edges: list[tuple[Edge, int]] = []
        self.limited: list[tuple[Edge, int]] = []
        self.removes = 0
        self.implies = 0

    def connect(self, edge: Edge, reach: int) -> None:
        self.edges.append((edge, reach))
        if edge.shapes or edge.count:
            self.limited.append((edge, reach))
        else:
            self.removes |= reach
            self.implies |= reach if edge.kind == "implies" else 0

    def __repr__(self) -> str:
        return f"<match {self.index} of {self.pattern.id}>"


class Family:
    """Probes that read alike, with one memo keyed by just the facts that they read."""

    def __init__(self) -> None:
        self.probes: list[Probe] = []
        self.reads = 0
        self.fields = 0
        self.memo: Memo[int, int] = Memo(self.detect)
        self.known = self.memo.known

    def detect(self, facts: int) -> int:
        found = 0
        for probe in self.probes:
            if facts & probe.mask == probe.wanted:
                if not probe.ask:
                    found += probe.found(facts)
                elif probe.condition.may_hit(facts, probe.late)[0]:
                    found += probe.ask
        return found


def families(probes: Sequence[Probe], sheet: FactSheet) -> list[Family]:
    """Each probe joins the family to which it adds the fewest fields."""
    masks = [field.mask() for field in sheet.fields.values()]
    fields = {
        probe: sum(
            [1 << n for n, mask in enumerate(masks) if mask & probe.condition.reads & ~probe.late]
        )
        for probe in probes
    }
    found: list[Family] = []
    for probe in sorted(probes, key=lambda one: -fields[one].bit_count()):
        own = fields[probe]
        fitting = [one for one in found if (one.fields | own).bit_count() <= FAMILY_FIELDS]
        if not fitting:
            fitting = [Family()]
            found += fitting
        family = min([((own & ~one.fields).bit_count(), n) for n, one in enumerate(fitting)])[1]
        fitting[family].probes.append(probe)
        fitting[family].reads |= probe.condition.reads & ~probe.late
        fitting[family].fields |= own
    return found
