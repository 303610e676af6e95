"""Sorts clauses into families that read alike, so that one memo answers for a whole family."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Final

from mahjong_core.engine.program import Clause, Family, Field
from mahjong_core.model.tiles import mask_of

# The most fields that a family reads. Larger families are fewer, but slower to learn.
FAMILY_FIELDS: Final = 14


@dataclass
class _Growing:
    reads: int = 0
    # Masks the fields that it reads, by their index.
    fields: int = 0
    clauses: list[int] = field(default_factory=list)


def families(clauses: Sequence[Clause], fields: Iterable[Field]) -> tuple[Family, ...]:
    """Each clause, the widest first, joins the family to which it adds the fewest fields."""
    masks = [one.mask() for one in fields]
    reads = [clause.condition.reads & ~clause.late for clause in clauses]
    own = [mask_of([n for n, mask in enumerate(masks) if mask & facts]) for facts in reads]
    found: list[_Growing] = []
    for index in sorted(range(len(clauses)), key=lambda index: -own[index].bit_count()):
        wanted = own[index]
        fitting = [one for one in found if (one.fields | wanted).bit_count() <= FAMILY_FIELDS]
        if fitting:
            family = min(fitting, key=lambda one: (wanted & ~one.fields).bit_count())
        else:
            found.append(family := _Growing())
        family.clauses.append(index)
        family.reads |= reads[index]
        family.fields |= wanted
    return tuple([Family(family.reads, tuple(family.clauses)) for family in found])
