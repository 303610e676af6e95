"""Compiled detectors: each reads a few bits of the facts, and nothing else."""

from __future__ import annotations

from mahjong_core.engine.facts import Field, GroupTest


class Condition:
    """`hits(facts)` has one bit for each time that the condition is met.

    `reads` masks the facts that it looks at. `places` has an entry for each possible hit: the
    groups that it uses, or 0 if that is not known. `shows` finds the groups to point at.
    """

    def __init__(
        self, reads: int, places: tuple[int, ...] = (0,), shows: tuple[GroupTest, ...] = ()
    ) -> None:
        self.reads = reads
        self.places = places
        self.shows = shows

    def repeats(self) -> bool:
        """Whether one arrangement can meet it several times."""
        return False

    def necessary(self) -> tuple[int, int]:
        """A mask and its bits, without which the condition is never met."""
        return 0, 0

    def hits(self, facts: int) -> int:
        raise NotImplementedError

    def may_hit(self, facts: int, unknown: int) -> tuple[bool, bool]:
        """Whether it can be met, and whether it can fail, while some facts are unknown."""
        if self.reads & unknown:
            return True, True
        met = self.hits(facts) != 0
        return met, not met


class Bits(Condition):
    """Some facts are set, and some are clear."""

    def __init__(
        self, reads: int, wanted: int, place: int = 0, shows: tuple[GroupTest, ...] = ()
    ) -> None:
        super().__init__(reads, (place,), shows)
        self.wanted = wanted

    def necessary(self) -> tuple[int, int]:
        return self.reads, self.wanted

    def hits(self, facts: int) -> int:
        return 1 if facts & self.reads == self.wanted else 0

    def may_hit(self, facts: int, unknown: int) -> tuple[bool, bool]:
        possible = not ((facts & self.reads) ^ self.wanted) & ~(self.reads & unknown)
        return possible, not possible or self.reads & unknown != 0


class Count(Condition):
    """Met as often as a field counts."""

    def __init__(self, field: Field, most: int, shows: tuple[GroupTest, ...] = ()) -> None:
        super().__init__(field.mask(), (0,) * most, shows)
        self.shift = field.shift

    def repeats(self) -> bool:
        return len(self.places) > 1

    def hits(self, facts: int) -> int:
        return (1 << min((facts & self.reads) >> self.shift, len(self.places))) - 1


class Which(Condition):
    """Met at each place that a field lists, or only at the first."""

    def __init__(self, field: Field, places: tuple[int, ...], once: bool = False) -> None:
        super().__init__(field.mask(), places)
        self.shift = field.shift
        self.once = once

    def repeats(self) -> bool:
        return len(self.places) > 1 and not self.once

    def hits(self, facts: int) -> int:
        found = (facts & self.reads) >> self.shift
        return found & -found if self.once else found


class Both(Condition):
    """The hits of `lead`, provided that `gate` is met."""

    def __init__(self, lead: Condition, gate: Condition) -> None:
        super().__init__(lead.reads | gate.reads, lead.places, lead.shows + gate.shows)
        self.lead = lead
        self.gate = gate

    def repeats(self) -> bool:
        return self.lead.repeats()

    def necessary(self) -> tuple[int, int]:
        return max(self.lead.necessary(), self.gate.necessary())

    def hits(self, facts: int) -> int:
        return self.lead.hits(facts) if self.gate.hits(facts) else 0

    def may_hit(self, facts: int, unknown: int) -> tuple[bool, bool]:
        lead, gate = self.lead.may_hit(facts, unknown), self.gate.may_hit(facts, unknown)
        return lead[0] and gate[0], lead[1] or gate[1]


class Either(Condition):
    def __init__(self, choices: list[Condition]) -> None:
        reads = 0
        for choice in choices:
            reads |= choice.reads
        super().__init__(reads, (0,), tuple([test for one in choices for test in one.shows]))
        self.choices = choices

    def hits(self, facts: int) -> int:
        for choice in self.choices:
            if choice.hits(facts):
                return 1
        return 0

    def may_hit(self, facts: int, unknown: int) -> tuple[bool, bool]:
        answers = [choice.may_hit(facts, unknown) for choice in self.choices]
        return any(met for met, _ in answers), all(failed for _, failed in answers)


class Not(Condition):
    def __init__(self, opposite: Condition) -> None:
        super().__init__(opposite.reads)
        self.opposite = opposite

    def hits(self, facts: int) -> int:
        return 0 if self.opposite.hits(facts) else 1

    def may_hit(self, facts: int, unknown: int) -> tuple[bool, bool]:
        met, failed = self.opposite.may_hit(facts, unknown)
        return failed, met


def negated(condition: Condition) -> Condition:
    if isinstance(condition, Bits) and condition.reads.bit_count() == 1:
        return Bits(condition.reads, condition.wanted ^ condition.reads)
    return Not(condition)


def all_of(conditions: list[Condition]) -> Condition:
    """The first that can be met in several places leads; the rest only let it through."""
    plain = Bits(0, 0)
    others = []
    for condition in [part for whole in conditions for part in _parts(whole)]:
        if isinstance(condition, Bits) and condition.wanted & ~condition.reads:
            return condition
        if isinstance(condition, Bits) and not (
            (condition.wanted ^ plain.wanted) & condition.reads & plain.reads
        ):
            plain = Bits(
                plain.reads | condition.reads,
                plain.wanted | condition.wanted,
                plain.places[0] | condition.places[0],
                plain.shows + condition.shows,
            )
        else:
            others.append(condition)
    ordered = sorted([plain, *others], key=lambda one: one.places == (0,))
    ordered.sort(key=lambda one: (not one.repeats(), len(one.places) == 1))
    joined = ordered[0]
    for gate in ordered[1:]:
        joined = Both(joined, gate)
    return joined


def _parts(condition: Condition) -> list[Condition]:
    if isinstance(condition, Both):
        return _parts(condition.lead) + _parts(condition.gate)
    return [condition]
