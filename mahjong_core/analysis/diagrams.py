"""The implication graph, written for other programs. Pattern names stay text in each format."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from mahjong_core.rules.book import Pattern
from mahjong_core.scoring.ruleset import Ruleset

if TYPE_CHECKING:
    from networkx import DiGraph


def part_of(rules: Ruleset, around: Pattern | None, depth: int = 1) -> DiGraph[str]:
    """The whole graph; or a pattern, what leads to it and what it leads to, `depth` edges out."""
    import networkx

    graph = rules.graph
    if around is None:
        return graph.subgraph(
            id_ for id_ in graph if not rules.patterns[id_].apart or graph.degree(id_)
        )
    sides = (networkx.ego_graph(way, around.id, depth) for way in (graph, graph.reverse()))
    return graph.subgraph(id_ for side in sides for id_ in side)


def _nodes(graph: DiGraph[str]) -> list[tuple[str, dict[str, Any]]]:
    return sorted(graph.nodes.items(), key=lambda node: (-node[1]["value"], node[0]))


def _edges(graph: DiGraph[str]) -> list[tuple[str, str, dict[str, Any]]]:
    return sorted(graph.edges(data=True), key=lambda edge: edge[:2])


def as_data(graph: DiGraph[str]) -> dict[str, Any]:
    return {
        "nodes": [{"id": id_, **about} for id_, about in _nodes(graph)],
        "edges": [{"source": a, "target": b, **about} for a, b, about in _edges(graph)],
    }


def _labels(graph: DiGraph[str]) -> dict[str, str]:
    """Patterns with no edge would only clutter a picture, unless there is nothing else."""
    return {
        id_: f"{' '.join(about['name'].split())} ({about['value']})"
        for id_, about in _nodes(graph)
        if graph.degree(id_) or not graph.edges
    }


def as_dot(graph: DiGraph[str]) -> str:
    lines = ["rankdir=LR", 'node [shape=box, style=rounded, fontname="sans-serif"]']
    for id_, label in _labels(graph).items():
        text = label.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
        lines.append(f'"{id_}" [label="{text}"]')
    for source, target, about in _edges(graph):
        style = " [style=dashed, color=firebrick]" if about["kind"] == "excludes" else ""
        lines.append(f'"{source}" -> "{target}"{style}')
    return "digraph implications {\n" + "".join(f"  {line};\n" for line in lines) + "}"


def as_mermaid(graph: DiGraph[str]) -> str:
    def node(id_: str) -> str:  # prefixed, because `end` is a keyword there
        return "p_" + id_.replace("-", "_")

    lines = ["flowchart LR"]
    for id_, label in _labels(graph).items():
        text = "".join(c if c.isalnum() or c in " (),.'-" else f"#{ord(c)};" for c in label)
        lines.append(f'  {node(id_)}["{text}"]')
    for source, target, about in _edges(graph):
        arrow = "-.->|excludes|" if about["kind"] == "excludes" else "-->"
        lines.append(f"  {node(source)} {arrow} {node(target)}")
    return "\n".join(lines)
