"""The installed plugins and their files. They are found by entry point, and loaded on demand."""

from __future__ import annotations

import sys
from contextlib import suppress
from difflib import get_close_matches
from functools import cache
from importlib import import_module
from importlib.machinery import PathFinder
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path

from mahjong_core.errors import MahjongError, RulesError, quote, unknown
from mahjong_core.scoring.plugin import Plugin

RULESETS = "mahjong_score.rulesets"
ALIASES = "mahjong_score.aliases"
# The family of a ruleset that is one YAML file, with no package behind it.
NO_FAMILY = ""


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


def family_called(name: str) -> str:
    """The installed ruleset with this name or alias."""
    entries, aliases = _entries()
    if name not in entries and name not in aliases:
        raise RulesError(_unknown_ruleset(name))
    return aliases.get(name, name)


def aliases_of(family: str) -> list[str]:
    return sorted(alias for alias, name in _entries()[1].items() if name == family)


def preset_names(family: str) -> list[str]:
    if family == NO_FAMILY:
        return []
    return sorted(path.stem for path in (folder_of(family) / "presets").glob("*.yaml"))


def folder_of(family: str) -> Path:
    return Path(next(iter(import_module(plugin_of(family).package).__path__)))


@cache
def plugin_of(family: str) -> Plugin:
    if family == NO_FAMILY:
        return Plugin("")
    entry = _entries()[0][family_called(family)]
    try:
        plugin = entry.load()
    except Exception as error:  # a stranger's plugin can fail in any way
        cause = _what_hides(entry) or error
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
