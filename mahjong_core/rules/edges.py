"""From the edges that rule files list to those between the patterns in force."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from itertools import product

from mahjong_core.errors import RulesError, unknown
from mahjong_core.rules.book import Edge
from mahjong_core.rules.stack import RuleStack, placed

MOST_EDGES = 10_000


def read_edges(
    stack: RuleStack, in_force: Collection[str], templates: Collection[str]
) -> list[Edge]:
    """Later entries replace or remove earlier ones between the same two patterns."""
    edges: dict[tuple[str, str], Edge] = {}
    known = stack.merged.patterns
    for entry, document, index in stack.edges():
        for key, what, names, among in (
            ("source", "pattern", entry.source, [*known]),
            ("target", "pattern", entry.target, [*known]),
            ("shapes", "shape", entry.shapes, [*stack.merged.shapes, *templates]),
        ):
            if strangers := [name for name in names if name not in among]:
                with placed(document, ["edges", index, key]):
                    raise RulesError(unknown(what, strangers[0], among))
        with placed(document, ["edges", index]):
            if not stack.holds(entry.if_):
                continue
            if len(edges) + len(entry.source) * len(entry.target) > MOST_EDGES:
                raise RulesError(f"more than the limit of {MOST_EDGES:,} edges")
            place = document.place(["edges", index])
            for ends in product(entry.source, entry.target):
                if edges.pop(ends, None) is None and entry.remove:
                    raise RulesError(f"there is no edge from {ends[0]} to {ends[1]} to remove")
                if not entry.remove:
                    shapes = tuple(entry.shapes)
                    edges[ends] = Edge(
                        *ends, entry.kind, entry.why, entry.scope, shapes, entry.count, place
                    )
    for absent in [name for name in known if name not in in_force]:
        _bridge(edges, absent)
    return list(edges.values())


def _bridge(edges: dict[tuple[str, str], Edge], absent: str) -> None:
    """Take a pattern out. What implied it still implies what it implied."""
    touching = [edges.pop(ends) for ends in list(edges) if absent in ends]
    for first, second in product(touching, repeat=2):
        if first.target == absent == second.source and first.kind == second.kind == "implies":
            bridge = replace(second, source=first.source, shapes=first.shapes or second.shapes)
            edges.setdefault((first.source, second.target), bridge)
