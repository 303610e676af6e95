"""Rulesets by name or by file. Each is compiled once for each set of options."""

from __future__ import annotations

import os
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from mahjong_core.errors import MahjongError, RulesError, quote
from mahjong_core.rules.documents import read_text
from mahjong_core.rules.option_text import OptionsKey, as_key
from mahjong_core.scoring.installed import ruleset_names
from mahjong_core.scoring.ruleset import Ruleset
from mahjong_core.scoring.sources import house_sources, named_sources, own_file, top_key


def compared_by_default() -> list[str]:
    """The rulesets that ask for a column in a comparison, in the order that they ask for."""
    columns = []
    for name in ruleset_names():
        with suppress(MahjongError):  # a broken plugin must not spoil the others' comparison
            if column := top_key(own_file(name), "compared"):
                columns.append((column, name))
    return [name for _, name in sorted(columns)]


@lru_cache(maxsize=64)
def _named(name: str, options: OptionsKey) -> Ruleset:
    return Ruleset(named_sources(name), dict(options))


def named_ruleset(name: str, options: Mapping[str, Any] | None = None) -> Ruleset:
    """A ruleset or preset by name. It never reads a user's file, so any text is safe here."""
    return _named(name, as_key(options))


@lru_cache(maxsize=32)
def _house_rules(path: Path, text: str, options: OptionsKey) -> Ruleset:
    """Kept by the file's text, so that a file that was edited is read afresh."""
    return Ruleset(house_sources(path, text), dict(options))


def written_ruleset(name: str, text: str, options: Mapping[str, Any] | None = None) -> Ruleset:
    """House rules from their text. `name` is what they are called, and no file is read."""
    if "." not in name or ":" in name:  # or they would pass for a ruleset or a preset
        raise RulesError(f"house rules are named as a file is, like club.yaml, not {quote(name)}")
    try:
        return _house_rules(Path(name), text, as_key(options))
    except MahjongError as error:
        raise RulesError(str(error)) from None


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
