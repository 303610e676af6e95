"""Options as people type them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

Options = Mapping[str, Any]
# Options in a form by which compiled rules can be looked up.
OptionsKey = tuple[tuple[str, str], ...]

TRUTHS = {"true": True, "yes": True, "on": True, "1": True}
TRUTHS |= {"false": False, "no": False, "off": False, "0": False}


def tidy_name(name: object) -> str:
    return str(name).strip().lower().replace("_", "-")


def as_typed(value: object) -> str:
    """An option's value as one types it."""
    if isinstance(value, list | tuple):
        return ",".join(map(str, value))
    if isinstance(value, str):
        return value
    return str(value).lower()


def as_key(options: Options | None) -> OptionsKey:
    return tuple(sorted((str(name), as_typed(value)) for name, value in (options or {}).items()))


def switched_off(condition: str) -> str:
    return f"off, and counts only with the option `{condition}`"
