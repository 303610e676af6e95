"""Rulesets by name. They are found by entry point, and loaded only when asked for."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from functools import cache, lru_cache
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Any
from unicodedata import normalize

from mahjong_core.documents import Document, parse_document, read_document
from mahjong_core.errors import MahjongError, RulesError, quote, unknown
from mahjong_core.plugin import Plugin
from mahjong_core.rulebook.options import as_typed
from mahjong_core.ruleset import DEFINITION_FORMAT, Ruleset

RULESETS = "mahjong_score.rulesets"
ALIASES = "mahjong_score.aliases"


@cache
def _entries() -> tuple[dict[str, EntryPoint], dict[str, str]]:
    """The rulesets by name, and each alias with the name that it stands for."""
    every = entry_points()
    found = {entry.name: entry for entry in every.select(group=RULESETS)}
    by_target = {entry.value: name for name, entry in found.items()}
    aliases = every.select(group=ALIASES)
    return found, {one.name: by_target[one.value] for one in aliases if one.value in by_target}


def ruleset_names() -> list[str]:
    """The installed rulesets, without their presets."""
    return sorted(_entries()[0])


def compared_by_default() -> list[str]:
    """The rulesets that ask for a column in a comparison, in the order that they ask for."""
    columns = []
    for name in ruleset_names():
        with suppress(MahjongError):  # a broken plugin must not spoil the others' comparison
            if column := _key(packaged(folder_of(name) / "rules.yaml"), "compared"):
                columns.append((column, name))
    return [name for _, name in sorted(columns)]


def aliases_of(family: str) -> list[str]:
    return sorted(alias for alias, name in _entries()[1].items() if name == family)


def preset_names(family: str) -> list[str]:
    return sorted(path.stem for path in (folder_of(family) / "presets").glob("*.yaml"))


@cache
def _plugin(family: str) -> Plugin:
    entries = _entries()[0]
    if family not in entries:
        raise RulesError(unknown("ruleset", family, [*ruleset_names(), *_entries()[1]]))
    try:
        plugin = entries[family].load()
    except Exception as error:  # a stranger's plugin can fail in any way
        raise RulesError(f"the ruleset {family} failed to load: {error}") from error
    if not isinstance(plugin, Plugin):
        raise RulesError(f"the entry point of the ruleset {family} is not a Plugin")
    return plugin


def folder_of(family: str) -> Path:
    return Path(next(iter(import_module(_plugin(family).package).__path__)))


@cache
def packaged(path: Path) -> Document:
    """A file that ships with a package, named without the machine's folders."""
    if not path.is_file():
        raise RulesError(f"{path.parent.name} has no {path.name}")
    return parse_document(path.read_text("utf-8"), f"{path.parent.name}/{path.name}")


def _stack(name: str, seen: tuple[str, ...] = ()) -> tuple[str, str, list[Document]]:
    """The full name, the family and the rule files of a ruleset or preset."""
    family, colon, preset = normalize("NFKC", name).strip().lower().partition(":")
    family = _entries()[1].get(family, family)
    folder = folder_of(family)
    base = [packaged(Path(__file__).with_name("vocabulary.yaml")), packaged(folder / "rules.yaml")]
    if not colon:
        preset = _key(base[1], "default-preset") or ""
        if not preset:
            return family, family, base
    if preset not in preset_names(family):
        known = [f"{family}:{one}" for one in preset_names(family)] or [family]
        raise RulesError(unknown("preset", f"{family}:{preset}", known))
    if preset in seen:
        raise RulesError(f"the presets of {family} extend each other: {' -> '.join(seen)}")
    document = packaged(folder / "presets" / f"{preset}.yaml")
    if parent := _key(document, "extends"):
        base = _stack(parent, (*seen, preset))[2]
    return f"{family}:{preset}", family, [*base, document]


def _key(document: Document, key: str) -> Any:
    return document.data.get(key) if isinstance(document.data, dict) else None


@lru_cache(maxsize=32)
def _named(name: str, options: tuple[tuple[str, str], ...]) -> Ruleset:
    full_name, family, documents = _stack(name)
    return Ruleset(full_name, family, _plugin(family), documents, dict(options))


def named_ruleset(name: str, options: Mapping[str, Any] | None = None) -> Ruleset:
    """A ruleset or preset by name. It never reads a user's file, so any text is safe here."""
    if not options:
        return _named(name, ())
    return _named(name, tuple(sorted((str(k), as_typed(v)) for k, v in options.items())))


def _house_rules(path: Path, options: Mapping[str, Any]) -> Ruleset:
    try:
        document = read_document(path)
    except MahjongError as error:
        raise RulesError(str(error)) from None
    parent = _key(document, "extends")
    if not isinstance(parent, str):
        raise RulesError(
            f"{document.place(['extends'])}: house rules say what they extend, as `extends: "
            f"{ruleset_names()[0]}`"
        )
    try:
        _, family, documents = _stack(parent)
    except RulesError as error:
        raise RulesError(f"{document.place(['extends'])}: {error}") from None
    return Ruleset(path.name, family, _plugin(family), [*documents, document], options)


def load_ruleset(name: str | os.PathLike[str], options: Mapping[str, Any] | None = None) -> Ruleset:
    """A ruleset (`name`), a preset (`name:preset`) or a file of house rules (`club.yaml`)."""
    if not isinstance(name, str | os.PathLike):
        raise RulesError(f"a ruleset is a name or a path, not {quote(name)}")
    if isinstance(name, str) and not any(mark in name for mark in "./\\"):
        return named_ruleset(name, options)
    return _house_rules(Path(name), options or {})


@lru_cache(maxsize=32)
def restore_ruleset(definition: str) -> Ruleset:
    """The rules as they were when `Ruleset.definition` was taken."""
    stored = json.loads(definition)
    if stored["format"] > DEFINITION_FORMAT:
        raise RulesError("these rules were stored by a newer version of mahjong-score")
    documents = [Document(file["name"], file["data"], {}) for file in stored["files"]]
    family = stored["family"]
    return Ruleset(stored["name"], family, _plugin(family), documents, stored["options"])
