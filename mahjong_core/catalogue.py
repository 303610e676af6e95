"""A ruleset described as plain data, for listings and pages."""

from __future__ import annotations

from typing import Any

from mahjong_core.prover import QUICK_STEPS, as_case, example_of, implies
from mahjong_core.registry import aliases_of, folder_of, packaged, preset_names
from mahjong_core.rulebook.graph import Edge
from mahjong_core.rulebook.patterns import Pattern, tidy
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
    """A pattern with its edges. An `excludes` edge has a hand that shows it is no implication."""
    return describe_pattern(rules, pattern) | {
        "ruleset": rules.name,
        "removes": [_edge(rules, edge) for edge in rules.edges if edge.source == pattern.id],
        "removed_by": [_edge(rules, edge) for edge in rules.edges if edge.target == pattern.id],
    }


def _edge(rules: Ruleset, edge: Edge) -> dict[str, Any]:
    if edge.kind == "implies":
        return edge.to_dict() | {"witness": None}
    answer = implies(rules, rules.patterns[edge.source], rules.patterns[edge.target], QUICK_STEPS)
    return edge.to_dict() | {"witness": answer.witness_case()}
