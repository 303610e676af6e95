"""Trying a condition on the facts."""

from __future__ import annotations

from mahjong_core.engine.program import Condition


def hits(condition: Condition, facts: int) -> int:
    """A bit for each time that the condition is met."""
    kind = condition.kind
    if kind == "bits":
        return 1 if facts & condition.reads == condition.wanted else 0
    if kind == "all":
        for gate in condition.parts[1:]:
            if gate.kind == "bits":  # as most are, and it spares a call
                if facts & gate.reads != gate.wanted:
                    return 0
            elif not hits(gate, facts):
                return 0
        return hits(condition.parts[0], facts)
    if kind == "any":
        for choice in condition.parts:
            if hits(choice, facts):
                return 1
        return 0
    if kind == "not":
        return 0 if hits(condition.parts[0], facts) else 1
    field = (facts & condition.reads) >> condition.shift
    if kind == "count":
        return (1 << (field if field < condition.most else condition.most)) - 1
    lowest_bit = field & -field
    return lowest_bit if kind == "first" else field


def may_hit(condition: Condition, facts: int, unknown: int) -> tuple[bool, bool]:
    """Whether it can be met, and whether it can fail, while some facts are unknown."""
    if not condition.reads & unknown:
        met = hits(condition, facts) != 0
        return met, not met
    kind = condition.kind
    if kind == "bits":
        differing = (facts & condition.reads) ^ condition.wanted
        return not differing & ~(condition.reads & unknown), True
    if not condition.parts:
        return True, True
    answers = [may_hit(part, facts, unknown) for part in condition.parts]
    can_meet, can_fail = [one[0] for one in answers], [one[1] for one in answers]
    if kind == "all":
        return all(can_meet), any(can_fail)
    if kind == "any":
        return any(can_meet), all(can_fail)
    return can_fail[0], can_meet[0]
