"""A card: the lines that win, by section. Each line is a pattern with a `hand`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from mahjong_core.errors import RulesError, quote
from mahjong_core.rules.documents import Document, Keys

# A line as a card prints it: the hand, then X (exposed) or C (concealed) and the value.
_SHORT_LINE = re.compile(r"(?P<hand>.*\S)\s+(?P<mark>[XCxc])\s?(?P<value>[0-9]{1,6})")
_VALUE_WORD = re.compile(r"(?<!\S)[XC][0-9]{2,}(?!\S)")
_OR = re.compile(r"(?i) -?or-? ")
_ANY_CASE = re.compile(r"(?ai)([0-9XYDGRNEWSZF]+)([abc*]?)")
_BRACES = "a line with keys goes in braces, as `{hand: 111a 222a 333a 444a FF X25, slide: any}`"


def with_card_as_patterns(document: Document) -> Document:
    if "card" not in document.data:
        return document
    card = document.data["card"]
    if not isinstance(card, dict) or not card:
        place = document.place(["card"])
        raise RulesError(f"{place}: a card holds sections, and those its lines, each indented")
    others = document.data.get("patterns") or {}
    lines: dict[str, Any] = {}
    moved: dict[tuple[str | int, ...], Keys] = {}
    for section, entries in card.items():
        for key, id_, line in _lines_of(section, entries, document):
            keys = ("card", section, key)
            if id_ in lines or (isinstance(others, dict) and id_ in others):
                first = document.place(moved.get(("patterns", id_), ("patterns", id_)))
                raise RulesError(f"{document.place(keys)}: the id {id_} is taken, by {first}")
            lines[id_] = {"section": section, **_as_entry(line, document.place(keys))}
            moved["patterns", id_] = keys
    # What is wrong with `patterns` itself is for the schema to say.
    patterns = lines | others if isinstance(others, dict) else others
    rest = {key: value for key, value in document.data.items() if key != "card"}
    return document._replace(data=rest | {"patterns": patterns}, moved=moved)


def has_card(document: Document) -> bool:
    return bool(document.moved)


def _lines_of(
    section: str, entries: Any, document: Document
) -> Iterator[tuple[str | int, str, Any]]:
    """Each line with its key in the file and its id. The third of a list under Runs is runs-3."""
    stem = "-".join(re.findall(r"[a-z0-9]+", section.lower())) or "line"
    if isinstance(entries, list) and entries:
        for index, line in enumerate(entries):
            yield index, f"{stem}-{index + 1}", line
    elif isinstance(entries, dict) and entries and "hand" not in entries:
        for key, line in entries.items():
            yield key, f"{stem}-{key}" if key.isdecimal() else key, line
    else:
        raise RulesError(
            f"{document.place(['card', section])}: a section holds its lines, indented beneath it,"
            " each after `- ` or after an id and a colon"
        )


def _as_entry(line: Any, place: str) -> dict[str, Any]:
    """A `hand` may end in its `value` as a card prints it: `X25`, or `C25` if concealed."""
    entry = dict(line) if isinstance(line, dict) else {"hand": line}
    hand = entry.get("hand")
    if not hand:
        has_lost_its_braces = any(" " in key for key in entry)
        raise RulesError(
            f"{place}: {_BRACES if has_lost_its_braces else 'a line needs its `hand`'}"
        )
    if any(key.isdecimal() for key in entry):
        raise RulesError(f"{place}: several numbers go in square brackets, as `x: [3, 6, 9]`")
    if isinstance(hand, list):
        hands = [_in_capitals(one) if isinstance(one, str) else one for one in hand]
        if isinstance(line, list):
            raise RulesError(f"{place}: join a line's hands with `or`, and end it with its value")
        return entry | {"hand": hands}
    text = " ".join(str(hand).split())
    if remark := re.search(r"[(,].*", text):
        raise RulesError(
            f"{place}: cannot read {quote(remark[0])}: a remark goes after #, and {_BRACES}"
        )
    if short := _SHORT_LINE.fullmatch(text):
        if "value" in entry or "concealed" in entry:
            raise RulesError(
                f"{place}: end the hand with X or C and its value, or use keys; not both"
            )
        text = short["hand"]
        entry |= {"value": int(short["value"]), "concealed": short["mark"].upper() == "C"}
    elif not isinstance(line, dict):
        raise RulesError(
            f"{place}: end the line as the card does, with its value: X25, or C25 if concealed;"
            f" it ends in {quote(text.rpartition(' ')[2])}"
        )
    if stray := _VALUE_WORD.search(text):
        raise RulesError(
            f"{place}: cannot read the word {quote(stray[0])}: a line has one value, at its end;"
            " check too that the next line is indented like this one"
        )
    return entry | {"hand": [_in_capitals(one) for one in _OR.split(text)]}


def _in_capitals(hand: str) -> str:
    """`fff 111A` is `FFF 111a`: no symbol is also a suit letter. A lone x is a times sign."""
    words = []
    for word in hand.split():
        found = None if word == "x" else _ANY_CASE.fullmatch(word)
        is_whole = found and (found[2] or not re.search("[1-9]", word))  # in 444r, r is a slip
        words.append(found[1].upper() + found[2].lower() if found and is_whole else word)
    return " ".join(words)
