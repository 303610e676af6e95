"""From YAML text to plain data, within limits, with the line of each key."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

import yaml

from mahjong_core.errors import MahjongError, quote

MOST_DEPTH = 32
MOST_ALIASES = 100
MOST_VALUES = 200_000

Lines = dict[tuple[str | int, ...], int]
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_CONSTANTS = {"true": True, "false": False, "null": None, "~": None, "": None}
_NUMBER = re.compile(r"[-+]?(0|[1-9][0-9]{0,17})(\.[0-9]{1,17})?")
_FENCE = re.compile(r"^```\w*", re.MULTILINE)
_LINE_START = re.compile(r"^[ \xa0-]*+(?:[\w-]++:[ \xa0]*)?", re.MULTILINE)


def data_and_lines(text: str, name: str, typed: bool) -> tuple[Any, Lines]:
    try:
        return _Builder(yaml.parse(_as_meant(text), _LOADER), name, typed).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        tabbed = "\t" in "".join(text.splitlines()[line : line + 1])
        problem = "indent with spaces, not tabs" if tabbed else f"{error.problem}{_advice(error)}"
        # A missing colon is noticed only on a later line.
        if error.context_mark and error.context == "while scanning a simple key" and not tabbed:
            line = error.context_mark.line
        raise MahjongError(f"{name}, line {line + 1}: not valid YAML: {problem}") from None
    except (yaml.YAMLError, UnicodeError):
        raise MahjongError(f"{name} holds characters that are not text; save it as UTF-8") from None


def _advice(error: yaml.MarkedYAMLError) -> str:
    """The usual cause, for those who do not know the parser's terms."""
    if error.context == "while parsing a flow mapping" and error.context_mark:
        opened = error.context_mark.line + 1
        return f"; the {{ on line {opened} needs a comma between its keys, and a }} after them"
    if error.context in ("while parsing a block collection", "while parsing a block mapping"):
        return "; check the indentation, and that nothing follows a closing bracket or quote"
    if (error.problem or "").startswith("mapping values are not allowed"):
        return "; check the indentation. Several keys of one entry go in braces, as {a: 1, b: 2}"
    return ""


def _as_meant(text: str) -> str:
    """Undoes what copying from a chat or a web page adds: a fence, and no-break spaces."""
    if "\xa0" in text:
        text = _LINE_START.sub(lambda start: start[0].replace("\xa0", " "), text)
    return _FENCE.sub("", text) if "```" in text else text


class _Builder:
    """Builds plain data from the parser's events, so that no tag is ever constructed."""

    def __init__(self, events: Iterator[Any], name: str, typed: bool) -> None:
        self.events, self.name, self.typed = events, name, typed
        self.lines: Lines = {}
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.values = self.aliases = self.deepest = 0

    def document(self) -> tuple[Any, Lines]:
        found = []
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and (data := self.value(event, ())) is not None:
                found.append(data)
                if len(found) > 1:
                    raise self.fault(event, "a second document; a file holds one")
        return found[0] if found else None, self.lines

    def value(self, event: Any, keys: tuple[str | int, ...]) -> Any:
        before, outer = self.values, self.deepest
        self.deepest = 0
        # A long text counts as many values, or aliases could multiply it without bound.
        self.grow(event, 1 + len(getattr(event, "value", "")) // 100, len(keys))
        data: Any
        if isinstance(event, yaml.AliasEvent):
            data = self.alias(event, len(keys))
        elif event.tag:
            raise self.fault(event, f"tags such as {quote(event.tag)} are not read")
        elif isinstance(event, yaml.ScalarEvent):
            data = event.value if event.style else self.plain(event.value)
        elif isinstance(event, yaml.MappingStartEvent):
            data = self.mapping(keys)
        else:
            data = self.sequence(keys)
        if event.anchor:
            self.anchors[event.anchor] = (data, self.values - before, self.deepest - len(keys))
        self.deepest = max(outer, self.deepest)
        return data

    def grow(self, event: Any, values: int, depth: int) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if self.values > MOST_VALUES:
            raise self.fault(event, f"more than {MOST_VALUES:,} values, aliases written out")
        if depth > MOST_DEPTH:
            raise self.fault(event, f"nested more than {MOST_DEPTH} deep")

    def alias(self, event: Any, depth: int) -> Any:
        self.aliases += 1
        if self.aliases > MOST_ALIASES:
            raise self.fault(event, f"more than {MOST_ALIASES} aliases")
        if event.anchor not in self.anchors:
            raise self.fault(event, f"the alias {quote(event.anchor)} has no anchor before it")
        data, size, height = self.anchors[event.anchor]
        self.grow(event, size, depth + height)
        return data

    def plain(self, text: str) -> Any:
        if not self.typed:
            return text or None
        if number := _NUMBER.fullmatch(text):
            return float(text) if number[2] else int(text)
        return _CONSTANTS.get(text.lower(), text)

    def mapping(self, keys: tuple[str | int, ...]) -> dict[str, Any]:
        data: dict[str, Any] = {}
        while not isinstance(key := next(self.events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise self.fault(key, "a key must be plain text")
            if key.value in data:
                raise self.fault(key, f"the key {quote(key.value)} is given twice")
            self.lines[*keys, key.value] = _line(key)
            data[key.value] = self.value(next(self.events), (*keys, key.value))
        return data

    def sequence(self, keys: tuple[str | int, ...]) -> list[Any]:
        data: list[Any] = []
        while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
            self.lines[*keys, len(data)] = _line(item)
            data.append(self.value(item, (*keys, len(data))))
        return data

    def fault(self, event: Any, problem: str) -> MahjongError:
        return MahjongError(f"{self.name}, line {_line(event)}: {problem}")


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
