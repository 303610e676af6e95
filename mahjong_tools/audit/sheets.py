"""A replayed deal as a line of a game sheet, which is what the ledger takes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from mahjong_core import Ruleset
from mahjong_tools.audit.findings import Win
from mahjong_tools.people import spelling

Line = dict[str, Any]
_LONGEST_NAME = 100
_OF_THE_TILE = ("self_draw", "dora", "ura")


def distinct_names(logged: Sequence[str], players: int) -> tuple[str, ...]:
    """Names that a sheet can hold: on one line, not empty, and all different."""
    names: list[str] = []
    for player in range(players):
        text = logged[player][:_LONGEST_NAME] if player < len(logged) else ""
        name = " ".join("".join(c if c.isprintable() else " " for c in text).split())
        name = name or f"Player {player}"
        while spelling(name) in map(spelling, names):
            name = f"{name} ({player})"
        names.append(name)
    return tuple(names)


def heading(rules: Ruleset, title: str, names: Sequence[str]) -> dict[str, Any]:
    """House rules are left out, to be given beside the sheet."""
    title = "".join(filter(str.isprintable, title[:_LONGEST_NAME])).strip()
    name = rules.name if rules.is_named else None
    keys = {"title": title, "ruleset": name, "options": dict(rules.changed_options)}
    return {key: value for key, value in keys.items() if value} | {"players": list(names)}


def line_of_wins(wins: Sequence[Win], by_seat: Mapping[str, str]) -> Line:
    """`by_seat` has the players' names."""
    shared: Line = {}
    winners = []
    for win in wins:
        keys = win.situation
        winner = {"winner": by_seat[keys["seat"]], "hand": win.hand}
        winner |= {key: keys[key] for key in ("flags", "kita") if key in keys}
        if "liable" in keys:
            winner["liable"] = by_seat[keys["liable"]]
        winners.append(winner)
        if "discarder" in keys:
            shared["discarder"] = by_seat[keys["discarder"]]
        shared |= {key: keys[key] for key in _OF_THE_TILE if key in keys}
    return (winners[0] if len(winners) == 1 else {"wins": winners}) | shared


def by_figures(line: Line, figures: Mapping[str, int]) -> Line:
    """One win by its value alone, for a deal whose round a sheet cannot state."""
    return {key: value for key, value in line.items() if key not in ("hand", "flags")} | {**figures}
