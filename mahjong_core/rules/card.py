"""A card: the lines that win, by section. Each line is a pattern with a `hand`."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Any

from mahjong_core.errors import RulesError
from mahjong_core.rules.documents import Document, Keys

# A line as a card prints it: the hand, then X (exposed) or C (concealed) and the value.
_SHORT_LINE = re.compile(r"(?P<hand>.*\S)\s+(?P<mark>[XCxc])\s*(?P<value>[0-9]{1,6})")


def with_card_as_patterns(document: Document) -> Document:
    card = document.data.get("card")
    if card is None:
        return document
    if not isinstance(card, dict) or not card:
        raise RulesError(f"{document.place(['card'])}: a card holds sections, and those its lines")
    others = document.data.get("patterns") or {}
    lines: dict[str, Any] = {}
    moved: dict[tuple[str | int, ...], Keys] = {}
    for section, entries in card.items():
        if not isinstance(entries, dict) or not entries or "hand" in entries:
            place = document.place(["card", section])
            raise RulesError(f"{place}: a section holds its lines, each under an id, indented")
        for id_, line in entries.items():
            keys = ("card", section, id_)
            if id_ in lines or (isinstance(others, dict) and id_ in others):
                first = document.place(moved.get(("patterns", id_), ("patterns", id_)))
                raise RulesError(f"{document.place(keys)}: this id is taken, by {first}")
            lines[id_] = {"section": section, **_as_entry(line, document.place(keys))}
            moved["patterns", id_] = keys
    # What is wrong with `patterns` itself is for the schema to say.
    patterns = lines | others if isinstance(others, dict) else others
    rest = {key: value for key, value in document.data.items() if key != "card"}
    return replace(document, data=rest | {"patterns": patterns}, moved=moved)


def has_card(document: Document) -> bool:
    return bool(document.moved)


def _as_entry(line: Any, place: str) -> dict[str, Any]:
    """A `hand` may end in its `value` as a card prints it: `X25`, or `C25` if concealed."""
    entry = dict(line) if isinstance(line, dict) else {"hand": line}
    hand = entry.get("hand")
    if isinstance(hand, str) and (short := _SHORT_LINE.fullmatch(hand.strip())):
        if "value" in entry or "concealed" in entry:
            raise RulesError(
                f"{place}: end the hand with X or C and its value, or use keys; not both"
            )
        concealed = short["mark"].upper() == "C"
        return entry | {"hand": short["hand"], "value": int(short["value"]), "concealed": concealed}
    if not hand:
        raise RulesError(f"{place}: a line needs its `hand`")
    if not isinstance(line, dict):
        raise RulesError(f"{place}: end the line as the card does, with its value: X25, or C25")
    return entry
