"""A ruleset described as plain data, for listings and pages."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping
from itertools import permutations
from typing import Any, NamedTuple

from mahjong_core.engine.matches import Match
from mahjong_core.prover import QUICK_STEPS, as_case, example_of, implies
from mahjong_core.registry import aliases_of, folder_of, packaged, preset_names
from mahjong_core.rulebook.graph import Edge
from mahjong_core.rulebook.patterns import Pattern, tidy
from mahjong_core.rulebook.schema import TierEntry
from mahjong_core.ruleset import Ruleset
from mahjong_core.tiles import NAMES


def describe_ruleset(rules: Ruleset) -> dict[str, Any]:
    book = rules.book
    return {
        "name": rules.name,
        "family": rules.family,
        "title": rules.title,
        "about": book.merged.about,
        "unit": rules.unit,
        "tiles": rules.scorer.size,
        "aliases": aliases_of(rules.family),
        "presets": [_preset(rules.family, name) for name in preset_names(rules.family)],
        "options": [
            {
                "name": name,
                "value": rules.options[name],
                "about": entry.about,
                "choices": list(book.merged.tables) if entry.table else entry.choices,
                "unconfirmed": name in book.unconfirmed,
            }
            for name, entry in book.declared.items()
        ],
        "flags": [{"name": name, "about": flag.about} for name, flag in rules.flags.items()],
        "uses": sorted(rules.uses),
        "red_fives": [NAMES[tile] for tile in rules.scorer.red_fives],
        "seated": rules.plugin.payments is not None,
        "table_options": [name for name, entry in book.declared.items() if entry.table],
    }


def _preset(family: str, name: str) -> dict[str, str]:
    data = packaged(folder_of(family) / "presets" / f"{name}.yaml").data
    return {"name": f"{family}:{name}", **{key: data.get(key, "") for key in ("title", "about")}}


def describe_pattern(rules: Ruleset, pattern: Pattern) -> dict[str, Any]:
    """`example` is a case that counts the pattern, or None if we know no hand that can."""
    entry, example = pattern.entry, example_of(rules, pattern)
    return {
        "id": pattern.id,
        "name": pattern.name,
        "names": dict(pattern.names),
        "aliases": entry.aliases,
        "number": entry.number,
        "about": entry.about,
        "value": pattern.value,
        "unit": pattern.unit,
        "open": None if entry.open is None else tidy(entry.open),
        "closed_only": entry.closed_only,
        "fishing": None if entry.fishing is None else tidy(entry.fishing),
        "tier": entry.tier,
        "bonus": entry.bonus,
        "everyone": entry.everyone,
        "unconfirmed": entry.unconfirmed,
        "idea": pattern.idea,
        "example": None if example is None else as_case(example),
    }


def listed_patterns(rules: Ruleset) -> list[Pattern]:
    """The patterns in force, lines of fu aside."""
    return [pattern for pattern in rules.patterns.values() if not pattern.apart]


def explain_pattern(rules: Ruleset, pattern: Pattern) -> dict[str, Any]:
    """A pattern with all that it removes and all that removes it."""
    found = removals(rules)
    return describe_pattern(rules, pattern) | {
        "ruleset": rules.name,
        "removes": [_described(rules, one) for one in found if one.edge.source == pattern.id],
        "removed_by": [_described(rules, one) for one in found if one.edge.target == pattern.id],
    }


class Removal(NamedTuple):
    """One pattern keeps another from counting.

    `edge` is an edge of the graph, or is made to sum up a chain of `implies` edges (`through` has
    the patterns in between), or has the kind `outranks` and stands for the tiers.
    """

    edge: Edge
    through: tuple[str, ...] = ()


def removals(rules: Ruleset) -> list[Removal]:
    """Every way in which one pattern removes another: edges, then chains, then tiers."""
    implied: dict[str, list[Edge]] = {id_: [] for id_ in rules.patterns}
    for edge in rules.edges:
        if edge.kind == "implies":
            implied[edge.source].append(edge)
    chains = [
        chain
        for id_ in rules.patterns
        for chain in _chains(id_, implied)
        if _may_apply(rules, chain.edge)
    ]

    found: list[Removal] = []
    between: defaultdict[tuple[str, str], list[Edge]] = defaultdict(list)
    for removal in [*map(Removal, rules.edges), *chains, *_outranked(rules)]:
        edge = removal.edge
        # The graph acts before the tiers, so an edge the other way round also settles the matter.
        earlier = [*between[edge.source, edge.target], *between[edge.target, edge.source]]
        if not any(_covers(one, edge) for one in earlier):
            between[edge.source, edge.target].append(edge)
            found.append(removal)
    return found


def _chains(source: str, implied: Mapping[str, list[Edge]]) -> Iterator[Removal]:
    """What a pattern implies in two steps or more, nearest first. `excludes` is not passed on."""
    queue = deque(map(Removal, implied[source]))
    seen = set(implied[source])
    while queue:
        first, through = queue.popleft()
        for step in implied[first.target]:
            shapes = first.shapes or step.shapes
            if first.shapes and step.shapes:
                shapes = tuple(shape for shape in first.shapes if shape in step.shapes)
                if not shapes:
                    continue
            edge = Edge(source, step.target, "implies", "", step.scope, shapes, step.count)
            if edge not in seen:
                seen.add(edge)
                chain = Removal(edge, (*through, first.target))
                queue.append(chain)
                yield chain


def _may_apply(rules: Ruleset, edge: Edge) -> bool:
    """False if the source never has one of the edge's shapes: Thirteen Orphans has no sets."""
    if not edge.shapes:
        return True
    scorer = rules.scorer
    shape_facts = sum(form.facts for form in scorer.forms)
    conditions = {match.clause.condition for match in scorer.tables.by_pattern[edge.source]}
    return any(
        condition.may_hit(form.facts, condition.reads & ~shape_facts)[0]
        for form in scorer.forms
        if form.name in edge.shapes
        for condition in conditions
    )


def _covers(edge: Edge, other: Edge) -> bool:
    """Whether `edge` applies wherever `other` does."""
    in_its_shapes = not edge.shapes or (bool(other.shapes) and {*other.shapes} <= {*edge.shapes})
    return (
        in_its_shapes and edge.scope in ("hand", other.scope) and edge.count in (None, other.count)
    )


def _outranked(rules: Ruleset) -> Iterator[Removal]:
    """What the tiers remove, read from the same matches that the scorer counts with."""
    tables = rules.scorer.tables
    at_full_price = {match.pattern.id: match for match in tables.matches if not match.clause.label}
    # An awarded pattern follows from the finished count, so it takes no part in the ranking.
    matches = [at_full_price[one.id] for one in listed_patterns(rules) if one.when.is_ != "awarded"]
    # A tier below the ordinary one only stands in when nothing else counts, so is never removed.
    ranked = [match for match in matches if match.tier >= tables.counting.ordinary]
    for source, target in permutations(ranked, 2):
        if why := _why_outranked(source, target, tables.tiers[source.tier]):
            yield Removal(Edge(source.pattern.id, target.pattern.id, "outranks", why))


def _why_outranked(source: Match, target: Match, tier: TierEntry) -> str:
    """Why the source's tier leaves the target out, or nothing if it does not."""
    if source.pattern.entry.bonus:
        return ""  # it does not raise a hand to its tier
    if target.tier < source.tier and not target.tiers >> source.tier & 1:
        return "a higher tier, where it scores more" if tier.competes else "a higher tier"
    rivals = target.tier == source.tier and tier.single and not target.pattern.entry.bonus
    # Between equal prices, the scorer keeps the match with the higher bit.
    if rivals and (source.parts, source.bit) > (target.parts, target.bit):
        return "only one of the tier counts"
    return ""


def _described(rules: Ruleset, removal: Removal) -> dict[str, Any]:
    """An `excludes` edge comes with a hand that shows it is no implication."""
    edge, witness = removal.edge, None
    if edge.kind == "excludes":
        source, target = rules.patterns[edge.source], rules.patterns[edge.target]
        witness = implies(rules, source, target, QUICK_STEPS).witness_case()
    return edge.to_dict() | {"through": list(removal.through), "witness": witness}
