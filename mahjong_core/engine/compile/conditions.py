"""Building conditions, and joining them so that most become a single test of bits."""

from __future__ import annotations

from typing import NamedTuple

from mahjong_core.engine.program import Condition, Field, GroupTest


class Detection(NamedTuple):
    """A condition, with the `places` and `shows` that a clause made of it will have."""

    condition: Condition
    places: tuple[int, ...] = (0,)
    shows: tuple[GroupTest, ...] = ()

    @property
    def repeats(self) -> bool:
        """Whether one arrangement can meet it several times."""
        lead = self.condition.parts[0] if self.condition.kind == "all" else self.condition
        return lead.kind in ("count", "each") and len(self.places) > 1


def bits(reads: int, wanted: int) -> Detection:
    return Detection(Condition("bits", reads, wanted))


ALWAYS = bits(0, 0)
NEVER = bits(0, 1)


def reached(field: Field) -> Detection:
    """A counter has come to the number that it was started short of."""
    top = 1 << field.shift + field.width - 1
    return bits(top, top)


def counted(field: Field, most: int, shows: tuple[GroupTest, ...] = ()) -> Detection:
    return Detection(Condition("count", field.mask(), 0, field.shift, most), (0,) * most, shows)


def listed(field: Field, places: tuple[int, ...], once: bool = False) -> Detection:
    kind = "first" if once else "each"
    return Detection(Condition(kind, field.mask(), 0, field.shift, len(places)), places)


def negated(detection: Detection) -> Detection:
    condition = detection.condition
    if condition.kind == "bits" and condition.reads.bit_count() == 1:
        return bits(condition.reads, condition.wanted ^ condition.reads)
    return Detection(_joined("not", [condition]))


def any_of(choices: list[Detection]) -> Detection:
    shows = tuple([test for one in choices for test in one.shows])
    return Detection(_joined("any", [one.condition for one in choices]), shows=shows)


def any_bit(facts: list[int]) -> Detection:
    return negated(bits(sum(set(facts)), 0))


def all_of(detections: list[Detection]) -> Detection:
    """One of them leads, and gives the places; the rest only let it through."""
    reads = wanted = place = 0
    others: list[Detection] = []
    for part in [part for whole in detections for part in _parts(whole)]:
        condition = part.condition
        if condition.kind != "bits":
            others.append(part)
        elif condition is NEVER.condition or (condition.wanted ^ wanted) & condition.reads & reads:
            return NEVER
        else:
            reads |= condition.reads
            wanted |= condition.wanted
            place |= part.places[0]
    lead, *gates = sorted(
        [Detection(Condition("bits", reads, wanted), (place,)), *others], key=_rank
    )
    shows = tuple([test for one in detections for test in one.shows])
    if not gates:
        return lead._replace(shows=shows)
    return Detection(_joined("all", [one.condition for one in (lead, *gates)]), lead.places, shows)


def _rank(detection: Detection) -> tuple[bool, bool, bool]:
    """A count leads; else one that has several places; else one that knows its place."""
    return not detection.repeats, len(detection.places) == 1, detection.places == (0,)


def _parts(detection: Detection) -> list[Detection]:
    if detection.condition.kind != "all":
        return [detection]
    lead, *gates = detection.condition.parts
    return [Detection(lead, detection.places), *map(Detection, gates)]


def _joined(kind: str, parts: list[Condition]) -> Condition:
    reads = 0
    for part in parts:
        reads |= part.reads
    return Condition(kind, reads, parts=tuple(parts))


def necessary(condition: Condition) -> tuple[int, int]:
    """A mask and its bits, without which the condition is never met."""
    if condition.kind == "bits":
        return condition.reads, condition.wanted
    if condition.kind == "all":
        return max(map(necessary, condition.parts))
    return 0, 0
