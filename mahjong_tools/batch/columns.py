"""The columns of a spreadsheet of cases, and results as rows."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import Any

from mahjong_core.errors import quote
from mahjong_core.formats.case_spellings import ALIASES, FLAGS, KEYS
from mahjong_core.model.seats import WINDS
from mahjong_core.rules.option_text import as_typed
from mahjong_tools.spreadsheets.writer import Value

KNOWN = {
    key: [alias for alias, meant in ALIASES.items() if meant == key] for key in (*KEYS, *FLAGS)
}

_SCORED = ("ruleset", "hand", "win", "total", "unit", "han", "fu", "base", "doubles", "limit")
_OUTCOME = ("patterns", *(f"payment_{wind}" for wind in WINDS), "reason", "notes", "error")
_REFUSED_CELL = 1000  # characters of a refused case that are echoed
_COLUMNS_NAMED = 50  # in the warning of columns that are carried through


def carried_through(extra: Sequence[str]) -> str:
    """The warning that lets a misspelt column be seen."""
    names = []
    for heading in extra[:_COLUMNS_NAMED]:
        near = get_close_matches(heading[:40].lower(), KNOWN, n=1, cutoff=0.7)
        names.append(quote(heading) + (f" (did you mean {near[0]!r}?)" if near else ""))
    more = f" and {len(extra) - _COLUMNS_NAMED:,} more" if len(extra) > _COLUMNS_NAMED else ""
    return f"these columns are carried through, and not scored: {', '.join(names)}{more}"


class ResultColumns:
    """The columns of a spreadsheet of results: the score, the situation as given, and the rest."""

    def __init__(self, keys: Sequence[str], extra: Sequence[str]) -> None:
        self.ours = tuple(dict.fromkeys(("id", *_SCORED, *_OUTCOME, *keys, "options")))
        self.extra = tuple(extra)

    def header(self) -> list[str]:
        header, taken = list(self.ours), set(map(str.casefold, self.ours))
        for heading in self.extra:
            while heading.casefold() in taken:
                heading += " (input)"
            taken.add(heading.casefold())
            header.append(heading)
        return header

    def row(self, case: Mapping[str, Any], reply: Mapping[str, Any]) -> list[Value]:
        values = {key: _cell(key, value) for key, value in case.items() if key in KNOWN}
        if "error" in reply:
            values = {key: _clipped(value) for key, value in values.items()}
            values["error"] = reply["error"]
        else:
            values |= {key: reply.get(key) for key in (*_SCORED, "reason")}
            values |= {f"payment_{seat}": net for seat, net in (reply["payments"] or {}).items()}
            values["patterns"] = "; ".join(map(_pattern, reply["patterns"]))
            values["notes"] = "; ".join(reply["notes"])
            if "options" in reply:
                values["options"] = _cell("options", reply["options"])
        extra = reply.get("extra", {})
        return [*map(values.get, self.ours), *map(extra.get, self.extra)]


def _cell(key: str, value: Any) -> Value:
    """A value of a case, as `standard_case` would read it back."""
    if value is None or isinstance(value, str | int | float):
        return value
    if key == "options" and isinstance(value, dict):
        return "; ".join(f"{name}={as_typed(one)}" for name, one in value.items())
    if key != "id" and isinstance(value, list):
        return " ".join(map(str, value))
    return json.dumps(value, ensure_ascii=False)


def _clipped(value: Value) -> Value:
    too_long = isinstance(value, str) and len(value) > _REFUSED_CELL
    return f"{value:.{_REFUSED_CELL}}..." if too_long else value


def _pattern(line: Mapping[str, Any]) -> str:
    times = f" x{line['count']}" if line["count"] > 1 else ""
    return f"{line['name']}{times} ({line['value']} {line['unit']})"
