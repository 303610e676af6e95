"""The part of the facts that a question reads. Hands that agree in it need only one trial."""

from __future__ import annotations

from mahjong_core.engine.program import Field
from mahjong_core.engine.search.question import Question


class FactsRead:
    """Those fields, by what fills them."""

    def __init__(self, question: Question) -> None:
        scorer, reads = question.scorer, question.reads
        program = scorer.program
        counters = [one for one in program.counters if one.field.mask() & reads]
        # A counter that is read by its top bit alone says "at least so many".
        thresholds = [f for _, f, tiles in counters if not tiles and not reads >> f.shift & 1]
        self.ones = sum(1 << field.shift for field in thresholds)
        self.tops = sum(field.mask() for field in thresholds) & reads
        self.lists = [one.field.mask() for one in counters if one.field not in thresholds]
        self.relations = [one for one in program.relations if one.field.mask() & reads]
        # Kept here for all the sweeps: see `Sweep._beginnings`.
        self.beginnings: dict[tuple[Field, int], frozenset[tuple[int, ...]]] = {}
        set_lists = {program.set_lists[kind] for one in self.relations for kind in one.kinds}
        self.of_groups = sum(field.mask() for field in (*[c.field for c in counters], *set_lists))

        measures = [
            (measure, field)
            for measure, (_, field) in zip(scorer.measures, program.measures, strict=True)
            if field.mask() & reads
        ]
        self.flowers = [(one, field) for one, field in measures if one.reads == "flowers"]
        self.measures = [(one, field) for one, field in measures if one.reads != "flowers"]
        self.of_hand = sum(field.mask() for _, field in self.measures)

        flags = {
            name for kind, name, bit in program.circumstances if kind == "flag" and bit & reads
        }
        flags &= program.flags.keys()
        # Some flags go only with others.
        self.flags = sorted(flags.union(*[program.flags[name].with_ for name in flags]))
