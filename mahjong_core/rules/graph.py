"""The implication graph: an edge runs from the pattern that stays to the one that goes."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import TYPE_CHECKING

from mahjong_core.errors import RulesError
from mahjong_core.rules.book import Edge, Pattern

if TYPE_CHECKING:
    import networkx


def removal_order(patterns: Iterable[str], edges: Sequence[Edge]) -> list[str]:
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
