"""Rulesets by name. They are found by entry point, and loaded only when asked for."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from difflib import get_close_matches
from functools import cache, lru_cache
from importlib import import_module
from importlib.machinery import PathFinder
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Any
from unicodedata import normalize

from mahjong_core.documents import Document, parse_document, read_text
from mahjong_core.errors import MahjongError, RulesError, quote, unknown
from mahjong_core.plugin import Plugin
from mahjong_core.rulebook.options import as_key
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
        raise RulesError(_unknown_ruleset(family))
    try:
        plugin = entries[family].load()
    except Exception as error:  # a stranger's plugin can fail in any way
        cause = _what_hides(entries[family]) or error
        raise RulesError(f"the ruleset {family} failed to load: {cause}") from error
    if not isinstance(plugin, Plugin):
        raise RulesError(f"the entry point of the ruleset {family} is not a Plugin")
    return plugin


def _unknown_ruleset(name: str) -> str:
    """A preset's name alone, such as a federation's, points to its ruleset."""
    presets = []
    for family in ruleset_names():
        with suppress(MahjongError):
            presets += [(preset, f"{family}:{preset}") for preset in preset_names(family)]
    names = [*ruleset_names(), *_entries()[1]]
    spellings = [*[(one, one) for one in names], *presets, *[(full, full) for _, full in presets]]
    if not (near := get_close_matches(name[:80], dict(spellings), n=1)):
        return unknown("ruleset", name, names)
    meant = [repr(full) for spelling, full in spellings if spelling == near[0]]
    return f"unknown ruleset {quote(name)}; did you mean {' or '.join(meant)}?"


def _what_hides(entry: EntryPoint) -> str:
    """Python takes a user's own module for a plugin's package, if it comes first on the path."""
    top = entry.module.partition(".")[0]
    for folder in sys.path:
        spec = PathFinder.find_spec(top, [folder])
        if spec is None or spec.origin is None:
            continue
        inside = spec.submodule_search_locations
        if top == entry.module or (inside and PathFinder.find_spec(entry.module, inside)):
            return ""
        return f"your file {spec.origin} hides our package {top}; give it another name"
    return ""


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
    return _named(name, as_key(options))


@lru_cache(maxsize=32)
def _house_rules(path: Path, text: str, options: tuple[tuple[str, str], ...]) -> Ruleset:
    """Kept by the file's text, so that a file that was edited is read afresh."""
    document = parse_document(text, str(path))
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
    return Ruleset(path.name, family, _plugin(family), [*documents, document], dict(options))


def load_ruleset(name: str | os.PathLike[str], options: Mapping[str, Any] | None = None) -> Ruleset:
    """A ruleset (`name`), a preset (`name:preset`) or a file of house rules (`club.yaml`)."""
    if not isinstance(name, str | os.PathLike):
        raise RulesError(f"a ruleset is a name or a path, not {quote(name)}")
    if isinstance(name, str) and not any(mark in name for mark in "./\\"):
        return named_ruleset(name, options)
    try:
        return _house_rules(Path(name), read_text(Path(name)), as_key(options))
    except MahjongError as error:
        raise RulesError(str(error)) from None


@lru_cache(maxsize=32)
def restore_ruleset(definition: str, lines: tuple[Any, ...] = ()) -> Ruleset:
    """The rules as they were when `Ruleset.definition` was taken."""
    stored = json.loads(definition)
    if stored["format"] > DEFINITION_FORMAT:
        raise RulesError("these rules were stored by a newer version of mahjong-score")
    documents = [Document(file["name"], file["data"], {}) for file in stored["files"]]
    documents[-1].lines.update(lines)
    family = stored["family"]
    _add_newer_options(documents[1], family)
    return Ruleset(stored["name"], family, _plugin(family), documents, stored["options"])


def _add_newer_options(stored: Document, family: str) -> None:
    """Today's code may read options that came after these rules were stored."""
    todays = _key(packaged(folder_of(family) / "rules.yaml"), "options") or {}
    options = stored.data["options"] = stored.data.get("options") or {}
    for name, declaration in todays.items():
        options.setdefault(name, declaration)
