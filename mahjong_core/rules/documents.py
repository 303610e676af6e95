"""YAML and JSON that people write: read safely, within limits, with each fault named."""

from __future__ import annotations

import codecs
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from mahjong_core.errors import MahjongError, RulesError
from mahjong_core.rules.cache import Entry

MOST_BYTES = 1_000_000

Keys = Sequence[str | int]


class Document(NamedTuple):
    """The data of one YAML or JSON text, and the line of each key in it."""

    name: str
    data: Any
    lines: dict[tuple[str | int, ...], int]
    # For entries that were moved within the data, by their two keys there, their keys in the text.
    moved: Mapping[tuple[str | int, ...], Keys] = {}
    # What it was read from, unless it was stored as data.
    text: str = ""

    def place(self, keys: Keys) -> str:
        """As `club.yaml, line 4, patterns.half-flush.value`."""
        if (first_two := tuple(keys[:2])) in self.moved:
            keys = [*self.moved[first_two], *keys[2:]]
        known: tuple[str | int, ...] = ()
        for key in keys:
            # Validators add steps of their own, which the text does not have.
            if (*known, key) in self.lines:
                known = (*known, key)
        path = "".join(f"[{k + 1}]" if isinstance(k, int) else f".{k:.40}" for k in known or keys)
        line = f", line {self.lines[known]}" if known else ""
        return f"{self.name}{line}, {path.lstrip('.')}" if path else self.name


def read_document(path: Path, *, typed: bool = True) -> Document:
    return parse_document(read_text(path), str(path), typed=typed)


@cache
def packaged(path: Path) -> Document:
    """A file that ships with a package, named without the machine's folders."""
    if not path.is_file():
        raise RulesError(f"{path.parent.name} has no {path.name}")
    return rule_document(path.read_text("utf-8"), f"{path.parent.name}/{path.name}")


def vocabulary() -> Document:
    """The flags and detectors that every rule file is laid over."""
    return packaged(Path(__file__).with_name("vocabulary.yaml"))


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise MahjongError(f"cannot read {path}: {error.strerror}") from None
    return decoded(raw, str(path))


def decoded(raw: bytes, name: str) -> str:
    """The text of a file that is called `name`."""
    if len(raw) > MOST_BYTES:
        raise MahjongError(f"{name} is larger than the limit of {MOST_BYTES:,} bytes")
    utf16 = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return raw.decode("utf-16" if utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise MahjongError(f"{name}, line {line}: not UTF-8 text; save the file as UTF-8") from None


def parse_document(text: str, name: str, *, typed: bool = True) -> Document:
    """Only `true`, `false`, `null` and plain numbers are not text: `No` and `007` stay as typed.

    Without `typed`, everything but an empty value is text.
    """
    from mahjong_core.rules.yaml_text import data_and_lines  # a warm start reads no YAML

    return Document(name, *data_and_lines(text, name, typed))


def rule_document(text: str, name: str) -> Document:
    """`parse_document` for a rule file, which is read again and again, and so is cached."""

    def parsed() -> list[Any]:
        document = parse_document(text, name)
        return [document.data, list(document.lines), list(document.lines.values())]

    data, keys, lines = Entry("document", text).filled(parsed)
    return Document(name, data, dict(zip(map(tuple, keys), lines, strict=True)), text=text)
