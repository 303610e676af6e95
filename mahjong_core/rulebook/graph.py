"""The implication graph: an edge runs from the pattern that stays to the one that goes."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise, product
from typing import TYPE_CHECKING, Any

from mahjong_core.errors import RulesError, unknown
from mahjong_core.rulebook.book import RuleBook, placed
from mahjong_core.rulebook.patterns import Pattern

if TYPE_CHECKING:
    import networkx

MOST_EDGES = 10_000


@dataclass(frozen=True)
class Edge:
    """`implies`: every hand with the source has the target. `excludes`: the rule book says so.

    It reaches the whole `hand` or only the source's own `groups`, in all shapes unless some are
    listed, and every match of the target unless there is a `count`.
    """

    source: str
    target: str
    kind: str
    why: str = ""
    scope: str = "hand"
    shapes: tuple[str, ...] = ()
    count: int | None = None
    place: str = field(default="", repr=False, compare=False)

    def to_dict(self) -> dict[str, Any]:
        return {
            "source": self.source,
            "target": self.target,
            "kind": self.kind,
            "why": self.why,
            "scope": self.scope,
            "shapes": list(self.shapes),
            "count": self.count,
        }


def read_edges(book: RuleBook, in_force: Collection[str]) -> list[Edge]:
    """Later entries replace or remove earlier ones between the same two patterns."""
    edges: dict[tuple[str, str], Edge] = {}
    known = book.merged.patterns
    for entry, document, index in book.edges():
        for key, names, among in (
            ("source", entry.source, known),
            ("target", entry.target, known),
            ("shapes", entry.shapes, book.merged.shapes),
        ):
            for name in (name for name in names if name not in among):
                with placed(document, ["edges", index, key]):
                    raise RulesError(unknown("pattern" if among is known else "shape", name, among))
        with placed(document, ["edges", index]):
            if not book.holds(entry.if_):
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


def removal_order(patterns: Iterable[str], edges: list[Edge]) -> list[str]:
    """The patterns, each before all that it removes. A cycle is refused."""
    sorter: TopologicalSorter[str] = TopologicalSorter(dict.fromkeys(patterns, ()))
    for edge in edges:
        sorter.add(edge.target, edge.source)
    try:
        return list(sorter.static_order())
    except CycleError as error:
        cycle = error.args[1]
        latest = [edge for edge in edges if (edge.source, edge.target) in pairwise(cycle)][-1]
        raise RulesError(f"{latest.place}: the edges form a cycle: {' -> '.join(cycle)}") from None


def as_networkx(patterns: Iterable[Pattern], edges: Iterable[Edge]) -> networkx.DiGraph[str]:
    import networkx  # a third of start-up, and scoring runs on bit masks

    graph: networkx.DiGraph[str] = networkx.DiGraph()
    for pattern in patterns:
        graph.add_node(pattern.id, name=pattern.name, value=pattern.value, unit=pattern.unit)
    for edge in edges:
        details = edge.to_dict()
        graph.add_edge(details.pop("source"), details.pop("target"), **details)
    frozen: networkx.DiGraph[str] = networkx.freeze(graph)
    return frozen
