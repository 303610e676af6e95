"""Compiled rules, and their form as plain data: for the cache, or to be sent somewhere.

In that form, text, truth values, null and small numbers are themselves. All else is a list that
starts with the name of its type, as `["Field", 12, 3]`, `["tuple", "a", "b"]` or `["int", "ff"]`.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields, is_dataclass
from typing import Any, NamedTuple

from mahjong_core.engine import program
from mahjong_core.engine.program import Program
from mahjong_core.model import tile_set
from mahjong_core.rules import book
from mahjong_core.rules.book import RuleBook
from mahjong_core.rules.cache import Entry

# Masks grow longer than the numbers that readers of JSON agree on.
_LONGEST_NUMBER = 53


class Compiled(NamedTuple):
    """All that a ruleset takes from its rule files."""

    book: RuleBook
    program: Program
    warnings: tuple[str, ...]


# The only classes that plain data can name.
_RECORDS: dict[str, type] = {Compiled.__name__: Compiled} | {
    one.__name__: one
    for module in (book, program, tile_set)
    for one in vars(module).values()
    if isinstance(one, type) and (is_dataclass(one) or issubclass(one, tuple))
}
_BUILT_IN: dict[str, Callable[[list[Any]], Any]] = {
    "tuple": tuple,
    "list": list,
    "frozenset": frozenset,
    "dict": lambda parts: dict(zip(parts[::2], parts[1::2], strict=True)),
}


def cached_in(entry: Entry) -> Compiled | None:
    with suppress(RecursionError):
        if (data := entry.read()) is not None:
            return from_plain_data(data)
    return None


def keep_in(entry: Entry, compiled: Compiled) -> None:
    if entry.path is not None:
        with suppress(RecursionError):  # detectors nested hundreds deep are compiled each time
            entry.write(as_plain_data(compiled))


def as_plain_data(compiled: Compiled) -> Any:
    """Lists, text and numbers, ready for JSON. `from_plain_data` makes the same rules of them."""
    # A record that is met again, as a pattern is, stays one object: `["same", its number]`.
    numbers: dict[int, int] = {}

    def plain(value: Any) -> Any:
        kind = type(value)
        if kind is int and value.bit_length() > _LONGEST_NUMBER:
            return ["int", f"{value:x}"]
        if value is None or kind in (int, str, bool, float):
            return value
        if kind is dict:
            return ["dict", *[plain(part) for pair in value.items() for part in pair]]
        if kind in (tuple, list, frozenset):
            return [kind.__name__, *map(plain, value)]
        if _RECORDS.get(kind.__name__) is not kind:
            raise TypeError(f"a {kind.__name__} has no form as plain data")
        if id(value) in numbers:
            return ["same", numbers[id(value)]]
        is_tuple = isinstance(value, tuple)
        parts = value if is_tuple else [getattr(value, field.name) for field in fields(value)]
        data = [kind.__name__, *map(plain, parts)]
        numbers[id(value)] = len(numbers)
        return data

    return plain(compiled)


def from_plain_data(data: Any) -> Compiled:
    """The rules that `as_plain_data` was given, provided that this is the same version of us."""
    records: list[Any] = []

    def made(data: list[Any]) -> Any:
        kind = data[0]
        if kind == "int":
            return int(data[1], 16)
        if kind == "same":
            return records[data[1]]
        parts = []
        for part in data[1:]:
            parts.append(made(part) if type(part) is list else part)
        if kind in _BUILT_IN:
            return _BUILT_IN[kind](parts)
        records.append(_RECORDS[kind](*parts))
        return records[-1]

    compiled: Compiled = made(data)
    return compiled
