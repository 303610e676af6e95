"""The JSON Schema of a result: what `Result.to_dict()` gives, and the commands and API print.

It has no `$ref`, so that it can stand alone or inside an OpenAPI document as it is.
"""

from __future__ import annotations

from typing import Any

from mahjong_core.model.seats import WINDS

Schema = dict[str, Any]


def result_schema() -> Schema:
    """A result under any ruleset. A refused case, `{"id": ..., "error": ...}`, is not one."""
    schema = _result()
    schema["properties"] |= {
        "id": {"description": "The case's own id, if it has one."},
        "alternatives": _list(_result(), "With `--all`: the other arrangements."),
    }
    return {"title": "Result", "description": "What one hand scores, and why."} | schema


def _result() -> Schema:
    required = {
        "ruleset": _value("string", "The rules in force."),
        "hand": _value("string", "The hand, spelled canonically."),
        "complete": _value("boolean", "The tiles make a winning shape."),
        "win": _value("boolean", "It is a legal win."),
        "reason": _value(["string", "null"], "Why it is no win."),
        "total": _value("number", "The score, in `unit`."),
        "unit": _value("string", "What `total` counts."),
        "limit": _value(["string", "null"], "The name of a limit that was reached."),
        "patterns": _list(_counted(), "What counted."),
        "not_counted": _list(_not_counted(), "What was present and did not count."),
        "payments": _payments(),
        "arrangement": _list(_group(), "The groups, as the hand was read."),
        "notes": _list({"type": "string"}, "Remarks."),
    }
    optional = {
        "options": _value("object", "The options that differ from the ruleset's own."),
        "jokers": _list({"type": "string"}, "What each joker stood for; 1f is any flower."),
        "nearest": _list(_near_line(), "For a hand that is no line of the card: the nearest."),
    }
    return _object(required, optional) | {
        "patternProperties": {"_items$": _list(_counted(), "What counted in a unit listed apart.")},
        "additionalProperties": _value("number", "One of the ruleset's own figures."),
    }


def _counted() -> Schema:
    indexes = _list({"type": "integer", "minimum": 0}, "Indexes into `arrangement`.")
    required = {
        "id": _value("string", "The pattern's id."),
        "name": _value("string", "Its name."),
        "count": _value("integer", "How often it counted.") | {"minimum": 1},
        "value": _value("number", "What all its occurrences add."),
        "unit": _value("string", "What `value` counts."),
        "groups": _list(indexes, "The groups of each occurrence that rests on only some."),
    }
    optional = {
        "tiles": _list({"type": "string"}, "Its tiles, if it counts single ones."),
        "as": _value("string", "Which of the pattern's forms was found."),
        "arrangement": _list(_group(), "Its own arrangement, if it comes from another."),
    }
    return _object(required, optional)


def _not_counted() -> Schema:
    required = {
        "id": _value("string", "The pattern's id."),
        "name": _value("string", "Its name."),
        "by": _value(["string", "null"], "The pattern that removed it; null for a principle."),
        "why": _value("string", "The cause, in words."),
    }
    return _object(required, {})


def _near_line() -> Schema:
    required = {
        "id": _value("string", "The line's id."),
        "name": _value("string", "Its name."),
        "value": _value("number", "What it is worth."),
        "lacks": _list({"type": "string"}, "Tiles that would complete it; 1f is any flower."),
    }
    return _object(required, {})


def _group() -> Schema:
    required = {
        "kind": _value("string", "Such as chow, pung, kong or pair."),
        "tiles": _value("string", "Its tiles, as 123m."),
        "melded": _value("boolean", "It was called from a discard."),
    }
    optional = {
        "winning": _value("string", "The winning tile, in the group that it completed."),
        "wait": _value("string", "How that group waited."),
        "jokers": _value("string", "The tiles that its jokers stand for."),
    }
    return _object(required, optional)


def _payments() -> Schema:
    about = "Each seat's net change; null for no win, or when it needs a discarder."
    return _value(["object", "null"], about) | {
        "properties": {seat: {"type": "number"} for seat in WINDS},
        "additionalProperties": False,
        "minProperties": 3,  # a table has three seats or four
    }


def _value(json_type: str | list[str], about: str) -> Schema:
    return {"type": json_type, "description": about}


def _list(item: Schema, about: str) -> Schema:
    return _value("array", about) | {"items": item}


def _object(required: dict[str, Schema], optional: dict[str, Schema]) -> Schema:
    return {
        "type": "object",
        "properties": required | optional,
        "required": list(required),
        "additionalProperties": False,
    }
