"""A ruleset described as plain data, for listings and pages."""

from __future__ import annotations

from typing import Any

from mahjong_core.registry import aliases_of, folder_of, packaged, preset_names
from mahjong_core.ruleset import Ruleset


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
    }


def _preset(family: str, name: str) -> dict[str, str]:
    data = packaged(folder_of(family) / "presets" / f"{name}.yaml").data
    return {"name": f"{family}:{name}", **{key: data.get(key, "") for key in ("title", "about")}}
