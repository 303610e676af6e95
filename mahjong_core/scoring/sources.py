"""The stack of rule files behind a ruleset: by name, from a house file, or as it was stored."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize

from mahjong_core.errors import RulesError, unknown
from mahjong_core.rules.cache import Entry
from mahjong_core.rules.documents import Document, packaged, rule_document, vocabulary
from mahjong_core.rules.option_text import Options
from mahjong_core.scoring.installed import (
    NO_FAMILY,
    code_of,
    family_called,
    folder_of,
    preset_names,
    ruleset_names,
)

DEFINITION_FORMAT = 1


class Sources(NamedTuple):
    """`documents` are the vocabulary, the ruleset's own file, its presets, and any house rules."""

    name: str
    family: str
    documents: tuple[Document, ...]

    @property
    def is_named(self) -> bool:
        """Whether the name is enough to load them, as it is not for house rules."""
        return self.name.partition(":")[0] == self.family


def top_key(document: Document, key: str) -> Any:
    return document.data.get(key) if isinstance(document.data, dict) else None


def own_file(family: str) -> Document:
    return packaged(folder_of(family) / "rules.yaml")


def preset_file(family: str, preset: str) -> Document:
    return packaged(folder_of(family) / "presets" / f"{preset}.yaml")


def preset_files(family: str) -> list[Document]:
    return [preset_file(family, preset) for preset in preset_names(family)]


@cache
def example_cases(family: str) -> dict[str, Any]:
    """By pattern id, a case or a list of them."""
    if family == NO_FAMILY or not (path := folder_of(family) / "examples.yaml").is_file():
        return {}
    return dict(packaged(path).data or {})


def named_sources(name: str, seen: tuple[str, ...] = ()) -> Sources:
    """Those of a ruleset or a preset. `seen` are the presets that extend it."""
    called, colon, preset = normalize("NFKC", name).strip().lower().partition(":")
    family = family_called(called)
    base: tuple[Document, ...] = (vocabulary(), own_file(family))
    if not colon:
        preset = top_key(base[1], "default-preset") or ""
        if not preset:
            return Sources(family, family, base)
    if preset not in preset_names(family):
        known = [f"{family}:{one}" for one in preset_names(family)] or [family]
        raise RulesError(unknown("preset", f"{family}:{preset}", known))
    if preset in seen:
        raise RulesError(f"the presets of {family} extend each other: {' -> '.join(seen)}")
    document = preset_file(family, preset)
    if parent := top_key(document, "extends"):
        base = named_sources(parent, (*seen, preset)).documents
    return Sources(f"{family}:{preset}", family, (*base, document))


def house_sources(path: Path, text: str) -> Sources:
    """Those of a file that extends a ruleset or, with a `unit` of its own, is a whole one."""
    document = rule_document(text, str(path))
    parent = top_key(document, "extends")
    if parent is None and top_key(document, "unit"):
        return Sources(path.name, NO_FAMILY, (vocabulary(), document))
    if not isinstance(parent, str):
        raise RulesError(
            f"{document.place(['extends'])}: house rules say what they extend, as `extends: "
            f"{ruleset_names()[0]}`; a whole ruleset has a `unit` instead"
        )
    try:
        _, family, documents = named_sources(parent)
    except RulesError as error:
        raise RulesError(f"{document.place(['extends'])}: {error}") from None
    return Sources(path.name, family, (*documents, document))


def cache_entry(sources: Sources, options: Options) -> Entry:
    """Where these rules are kept once compiled. Warnings name files and lines, so those count."""
    name, family, documents = sources
    files = [(one.name, one.text or (one.data, one.lines)) for one in documents]
    return Entry("compiled", name, family, files, list(options.items()), code_of(family))


def as_definition(sources: Sources, options: Options) -> str:
    return json.dumps(
        {
            "format": DEFINITION_FORMAT,
            "name": sources.name,
            "family": sources.family,
            "files": [{"name": one.name, "data": one.data} for one in sources.documents],
            "options": dict(options),
        },
        ensure_ascii=False,
        separators=(",", ":"),
    )


def stored_sources(definition: str) -> tuple[Sources, Options]:
    """The files and options of a definition, with what today's code needs and they lack."""
    stored = json.loads(definition)
    if stored["format"] > DEFINITION_FORMAT:
        raise RulesError("these rules were stored by a newer version of mahjong-score")
    documents = tuple([Document(file["name"], file["data"], {}) for file in stored["files"]])
    family = stored["family"]
    # Some detectors were once code, and today's code may read options that came later.
    _add_missing("detectors", documents[0], vocabulary())
    if family != NO_FAMILY:
        _add_missing("options", documents[1], own_file(family))
    return Sources(stored["name"], family, documents), stored["options"]


def _add_missing(section: str, stored: Document, todays: Document) -> None:
    entries = stored.data[section] = stored.data.get(section) or {}
    for name, entry in (top_key(todays, section) or {}).items():
        entries.setdefault(name, entry)
