"""The installed plugins and their files. They are found by entry point, and loaded on demand."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from functools import cache, reduce
from importlib import import_module
from importlib.machinery import PathFinder
from pathlib import Path

from mahjong_core.errors import MahjongError, RulesError, nearest, quote, unknown
from mahjong_core.rules.cache import Entry, digest_of_code
from mahjong_core.scoring.plugin import Plugin

RULESETS = "mahjong_score.rulesets"
ALIASES = "mahjong_score.aliases"
# The family of a ruleset that is one YAML file, with no package behind it.
NO_FAMILY = ""


@cache
def _entries() -> tuple[dict[str, str], dict[str, str]]:
    """Each ruleset with its `module:attribute`, and each alias with the name that it stands for."""
    rulesets, aliases = Entry("entry points", _distributions()).filled(_scan)
    return rulesets, aliases


def _scan() -> tuple[dict[str, str], dict[str, str]]:
    from importlib.metadata import entry_points  # slower to import than a ruleset is to load

    every = entry_points()
    found = {entry.name: entry.value for entry in every.select(group=RULESETS)}
    by_target = {target: name for name, target in found.items()}
    aliases = every.select(group=ALIASES)
    return found, {one.name: by_target[one.value] for one in aliases if one.value in by_target}


@cache
def _distributions() -> list[tuple[str, bytes]]:
    """All that is installed, ourselves included: each name and version, with its entry points."""
    found = []
    for place in map(Path, sys.path):
        with suppress(OSError):
            if place.is_file():  # an archive
                found.append((str(place), b"%d" % place.stat().st_mtime_ns))
                continue
            for name in sorted(os.listdir(place)):  # noqa: PTH208 - a Path for each is slow
                if name.lower().endswith(("dist-info", "egg-info")):
                    found.append((name, _content(f"{place}/{name}/entry_points.txt")))
    return found


def _content(path: str) -> bytes:
    try:
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123
            return file.read()
    except OSError:
        return b""


def code_of(family: str) -> object:
    """Plain data that changes whenever a plugin does, or any library under it or us."""
    if family == NO_FAMILY:
        return _distributions()
    plugin, module = plugin_of(family), import_module(_module_and_names(family)[0])
    # These may come from another package, and they shape the program.
    detectors = [(name, one.most, one.reads, one.late) for name, one in plugin.detectors.items()]
    own = digest_of_code(folder_of(family)), _content(module.__file__ or "")
    return _distributions(), own, detectors, list(plugin.shapes)


def _module_and_names(family: str) -> tuple[str, list[str]]:
    """What an entry point such as `club.rules:Tables.PLUGIN [extra]` leads to."""
    module, _, attribute = _entries()[0][family_called(family)].partition("[")[0].partition(":")
    return module.strip(), attribute.replace(".", " ").split()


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
    module, names = _module_and_names(family)
    try:
        plugin = reduce(getattr, names, import_module(module))
    except Exception as error:  # a stranger's plugin can fail in any way
        cause = _what_hides(module) or error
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
    if (near := nearest(name, dict(spellings))) is None:
        return unknown("ruleset", name, names)
    meant = [repr(full) for spelling, full in spellings if spelling == near]
    return f"unknown ruleset {quote(name)}; did you mean {' or '.join(meant)}?"


def _what_hides(module: str) -> str:
    """Python takes a user's own module for a plugin's package, if it comes first on the path."""
    top = module.partition(".")[0]
    for folder in sys.path:
        spec = PathFinder.find_spec(top, [folder])
        if spec is None or spec.origin is None:
            continue
        inside = spec.submodule_search_locations
        if top == module or (inside and PathFinder.find_spec(module, inside)):
            return ""
        return f"your file {spec.origin} hides our package {top}; give it another name"
    return ""
