"""A ruleset described as plain data, for listings and pages."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping
from itertools import permutations
from typing import Any, NamedTuple

from mahjong_core.analysis.prover import QUICK_STEPS, as_case, example_of, implies
from mahjong_core.engine.run.conditions import may_hit
from mahjong_core.model.tiles import NAMES, members
from mahjong_core.rules.book import Edge, Pattern
from mahjong_core.scoring.installed import aliases_of, preset_names
from mahjong_core.scoring.ruleset import Ruleset
from mahjong_core.scoring.sources import preset_file


def describe_ruleset(rules: Ruleset) -> dict[str, Any]:
    declared = rules.declared_options
    return {
        "name": rules.name,
        "family": rules.family,
        "title": rules.title,
        "about": rules.about,
        "unit": rules.unit,
        "tiles": rules.hand_size,
        "tile_set": [NAMES[kind] for kind in members(rules.tile_set.kinds)],
        "extra_bonus": list(
            dict.fromkeys(NAMES[one] for one in members(rules.tile_set.extra_bonus))
        ),
        "jokers": rules.tile_set.jokers.count,
        "flowers_in_hand": rules.tile_set.flowers_in_hand,
        "flowers_by_count": "flowers" in rules.uses and not rules.tells_flowers_apart,
        "melds": list(rules.melds),
        "seats": list(rules.seats),
        "aliases": aliases_of(rules.family),
        "presets": [_preset(rules.family, name) for name in preset_names(rules.family)],
        "options": [
            {
                "name": name,
                "value": rules.options[name],
                "about": entry.about,
                "choices": list(entry.choices),
                "unconfirmed": entry.unconfirmed,
            }
            for name, entry in declared.items()
        ],
        "flags": [{"name": name, "about": flag.about} for name, flag in rules.flags.items()],
        "uses": sorted(rules.uses),
        "red_fives": [NAMES[tile] for tile in rules.tile_set.red_fives],
        "seated": rules.has_payments,
        "table_options": [name for name, entry in declared.items() if entry.names_a_table],
    }


def _preset(family: str, name: str) -> dict[str, str]:
    data = preset_file(family, name).data
    return {"name": f"{family}:{name}", **{key: data.get(key, "") for key in ("title", "about")}}


def describe_pattern(rules: Ruleset, pattern: Pattern) -> dict[str, Any]:
    """`example` is a case that counts the pattern, or None if we know no hand that can."""
    example = example_of(rules, pattern)
    return summarise_pattern(pattern) | {"example": None if example is None else as_case(example)}


def summarise_pattern(pattern: Pattern) -> dict[str, Any]:
    """All but its example, which may take a long search."""
    return {
        "id": pattern.id,
        "name": pattern.name,
        "names": dict(pattern.names),
        "aliases": list(pattern.aliases),
        "number": pattern.number,
        "about": pattern.about,
        "value": pattern.value,
        "unit": pattern.unit,
        "open": pattern.open,
        "closed_only": pattern.closed_only,
        "fishing": pattern.fishing,
        "tier": pattern.tier,
        "bonus": pattern.bonus,
        "everyone": pattern.everyone,
        "unconfirmed": pattern.unconfirmed,
        "idea": pattern.idea,
        "hand": list(pattern.template.hands) if pattern.template else None,
        "section": pattern.section,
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
    program = rules.scorer.program
    of_shapes = sum(program.shape_facts[name] for name in program.shapes)
    return any(
        may_hit(clause.condition, program.shape_facts[name], clause.condition.reads & ~of_shapes)[0]
        for name in program.shapes
        if name in edge.shapes
        for clause in program.clauses
        if clause.pattern == edge.source and not clause.bar
    )


def _covers(edge: Edge, other: Edge) -> bool:
    """Whether `edge` applies wherever `other` does."""
    in_its_shapes = not edge.shapes or (bool(other.shapes) and {*other.shapes} <= {*edge.shapes})
    return (
        in_its_shapes and edge.scope in ("hand", other.scope) and edge.count in (None, other.count)
    )


def _outranked(rules: Ruleset) -> Iterator[Removal]:
    """What the tiers remove."""
    program = rules.scorer.program
    # In a tier where only one counts, the dearer stays; between equals, the higher bit.
    strength = {
        match.pattern: (match.parts, match.bit)
        for match in program.matches
        if not program.clauses[match.clause].label
    }
    # An awarded pattern follows from the finished count, so it takes no part in the ranking. A
    # tier below the ordinary one only stands in when nothing else counts, so is never removed.
    heights = {one.id: rules.height(one.id) for one in listed_patterns(rules) if not one.awarded}
    ranked = {id_: at for id_, at in heights.items() if at is not None and at >= program.ordinary}
    for source, target in permutations(ranked, 2):
        if not rules.outranks(source, target):
            continue
        if ranked[source] > ranked[target]:
            competes = rules.tiers[ranked[source]].competes
            why = "a higher tier, where it scores more" if competes else "a higher tier"
            yield Removal(Edge(source, target, "outranks", why))
        elif strength[source] > strength[target]:
            yield Removal(Edge(source, target, "outranks", "only one of the tier counts"))


def _described(rules: Ruleset, removal: Removal) -> dict[str, Any]:
    """An `excludes` edge comes with a hand that shows it is no implication."""
    edge, witness = removal.edge, None
    if edge.kind == "excludes":
        source, target = rules.patterns[edge.source], rules.patterns[edge.target]
        witness = implies(rules, source, target, QUICK_STEPS).witness_case()
    return edge.to_dict() | {"through": list(removal.through), "witness": witness}
