"""Options: their values, and the places in a rule file that depend on them."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from typing import Any

from mahjong_core.errors import RulesError, quote, unknown
from mahjong_core.rulebook.schema import OptionEntry

Options = Mapping[str, Any]
_TRUTHS = {"true": True, "yes": True, "on": True, "1": True}
_TRUTHS |= {"false": False, "no": False, "off": False, "0": False}


def option_name(name: object, known: Collection[str]) -> str:
    tidy = str(name).strip().lower().replace("_", "-")
    if tidy not in known:
        raise RulesError(unknown("option", name, known))
    return tidy


def as_typed(value: object) -> str:
    """An option's value as one types it."""
    if isinstance(value, list | tuple):
        return ",".join(map(str, value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def read_option(name: str, entry: OptionEntry, value: object, tables: Collection[str]) -> Any:
    """The value in the option's own type. Text is welcome: it is all that a shell has."""
    text = as_typed(value).strip().lower()
    if entry.table:
        if text in tables or re.fullmatch(r"[0-9]{1,9}(, ?[0-9]{1,9}){1,199}", text):
            return text
        wanted = f"one of {', '.join(tables)}, or points such as 1,2,4,8"
    elif entry.choices:
        for choice in entry.choices:
            if as_typed(choice) == text:
                return choice
        wanted = f"one of {', '.join(map(str, entry.choices))}"
    elif isinstance(entry.default, bool):
        if text in _TRUTHS:
            return _TRUTHS[text]
        wanted = "true or false"
    elif isinstance(entry.default, int):
        if re.fullmatch(r"-?[0-9]{1,12}", text) and entry.min <= int(text) <= entry.max:
            return int(text)
        wanted = f"a whole number from {entry.min:,} to {entry.max:,}"
    else:
        if len(text) < 200 and re.fullmatch(entry.form or ".*", text):
            return text
        wanted = f"written like {entry.default}"
    raise RulesError(f"option {name} is {wanted}, not {quote(as_typed(value))}")


def holds(condition: str, options: Options) -> bool:
    """Whether an `if:` holds: `OPTION`, `not OPTION` or `OPTION = VALUE`, joined by `and`."""
    if not condition:
        return True
    return False not in [_holds(part.strip(), options) for part in condition.split(" and ")]


def _holds(condition: str, options: Options) -> bool:
    name, equals, wanted = condition.removeprefix("not ").partition("=")
    value = options[option_name(name, options)]
    met = as_typed(value) == wanted.strip() if equals else bool(value)
    return met != condition.startswith("not ")


def switched_off(condition: str) -> str:
    return f"off, and counts only with the option `{condition}`"


def filled_in(data: Any, options: Options) -> Any:
    """The data with each `{option: NAME}` or `{option: NAME, cases: {...}}` replaced."""
    if isinstance(data, list):
        return [filled_in(item, options) for item in data]
    if not isinstance(data, dict):
        return data
    if "option" not in data or data.keys() - {"option", "cases"}:
        return {key: filled_in(value, options) for key, value in data.items()}
    value = options[option_name(data["option"], options)]
    if "cases" not in data:
        return value
    if not isinstance(data["cases"], dict) or as_typed(value) not in data["cases"]:
        raise RulesError(f"no case for option {data['option']} = {as_typed(value)}")
    return filled_in(data["cases"][as_typed(value)], options)
