"""A line of a sheet's `deals`, checked for its form. What it means is the ledger's business."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from pydantic import Field

from mahjong_core.errors import MahjongError, quote
from mahjong_core.play.flow import DRAW_LISTS, LINE_LISTS
from mahjong_core.rules.validation import Checked
from mahjong_tools.game.form import option_key
from mahjong_tools.game.sheet import (
    Name,
    Names,
    Players,
    Text,
    Tiles,
    Whole,
    checked,
    listed,
    stated,
)

MOST_EVENTS = 100
# The key that marks each kind of line, and the kind in words.
_KINDS = {"wins": "wins", "winner": "win", "draw": "draw", "penalty": "penalty"}
_IN_WORDS = {
    "wins": "several wins",
    "win": "a win",
    "draw": "a draw",
    "penalty": "a penalty",
    "events": "a deal of events",
}
Data = dict[str, Any]
Form = Mapping[str, Any]


class Winner(Checked):
    """One player's win."""

    winner: Name
    figures: dict[str, Whole] = Field({})
    hand: str = ""
    flags: Names = ()
    kita: Whole = 0
    flowers: Whole | None = None
    dora_count: Whole | None = None
    liable: Name | None = None


class Offence(Checked):
    """A line of the schedule by its name; amounts given here take the place of its own."""

    penalty: Name
    player: Name
    times: Whole = 1
    to_each: Whole | None = None
    pays: dict[Name, Whole] | None = None
    deduction: Whole | None = None
    after_game: Whole | None = None


class Declaration(Checked):
    """Something that is paid at once. `{kong: Ann}` has the name `kong` and the player Ann."""

    name: str
    player: Name
    kind: Name | None = None
    discarder: Name | None = None
    amount: Text | None = None


class Wins(Checked):
    """The wins on one tile, and what they have in common."""

    wins: list[Winner] = Field([])
    discarder: Name | None = None
    self_draw: bool | None = None
    flags: Names = ()
    dora: Tiles = ""
    ura: Tiles = ""


class Entry(Wins):
    """One line of `deals`. With no wins, events or draw, it holds a penalty alone."""

    events: list[Wins | Offence | Declaration] | None = None
    scores: dict[Name, str] | None = None
    draw: Name | None = None
    ready: dict[Name, str] = Field({})
    # The players under each key of `LINE_LISTS` and `DRAW_LISTS` that the line has.
    lists: dict[str, Names] = Field({})
    options: dict[str, Any] = Field({})
    penalties: list[Offence] = Field([])
    written: Any = None
    note: Text = ""

    @property
    def is_deal(self) -> bool:
        return bool(self.wins or self.draw) or self.events is not None


@contextmanager
def in_event(number: int) -> Iterator[None]:
    """Adds the event's number to a refusal raised within."""
    try:
        yield
    except MahjongError as error:
        raise MahjongError(f"event {number}: {error}") from None


def read_entry(data: object, form: Form, players: Players) -> Entry:
    """A line in one shape: a lone winner joins `wins`, and a lone penalty `penalties`."""
    line = stated(data, "a deal", players.names)
    kind = _kind_of_line(line, form["keys"])
    line["penalties"] = [
        stated(one, "a penalty", players.names) for one in listed(line.get("penalties", []))
    ]
    if kind == "penalty":
        line["penalties"] = [_taken(line, Offence.model_fields)]
    elif kind in ("win", "wins"):
        line["wins"] = _winners(line, form, players)
    if "events" in line:
        line["events"] = _events(listed(line["events"]), form, players)
    options = {
        name: line.pop(option_key(name)) for name in form["options"] if option_key(name) in line
    }
    lists = _taken(line, (*LINE_LISTS, *DRAW_LISTS))
    return checked(Entry, line | {"lists": lists, "options": options})


def _winners(line: Data, form: Form, players: Players) -> list[Data]:
    """Takes the one winner, or the several, out of a line or an event."""
    if "winner" in line:
        figures = _taken(line, form["figures"])
        return [_taken(line, Winner.model_fields) | {"figures": figures}]
    winners = [stated(one, "each of `wins`", players.names) for one in listed(line["wins"])]
    if not winners:
        raise MahjongError("`wins` names no winner")
    for winner in winners:
        _check_keys(winner, form["keys"]["winner"], "one of several wins")
        winner["figures"] = _taken(winner, form["figures"])
    return winners


def _events(events: list[Any], form: Form, players: Players) -> list[Checked]:
    if len(events) > MOST_EVENTS:
        raise MahjongError(f"a deal holds at most {MOST_EVENTS} events")
    found = []
    for number, data in enumerate(events, 1):
        with in_event(number):
            found.append(_event(stated(data, "an event", players.names), form, players))
    return found


def _event(event: Data, form: Form, players: Players) -> Checked:
    keys = form["events"]["keys"]
    # The first key of each kind of event is the one that marks it.
    kinds = {known[0]: kind for kind, known in keys.items()}
    marks = [key for key in kinds if key in event]
    if not marks:
        _check_keys(event, _all_of(keys), "an event")
        raise MahjongError(f"an event needs one of {', '.join(f'`{key}`' for key in kinds)}")
    if len(marks) > 1:
        raise MahjongError(f"an event cannot have both `{marks[0]}` and `{marks[1]}`")
    kind = kinds[marks[0]]
    _check_keys(event, keys[kind], _IN_WORDS.get(kind, f"a {kind}"))
    if kind == "penalty":
        return checked(Offence, event)
    if kind in ("win", "wins"):
        event["wins"] = _winners(event, form, players)
        return checked(Wins, event)
    player = event.pop(marks[0])
    return checked(Declaration, event | {"name": kind, "player": player})


def _kind_of_line(line: Data, keys: Mapping[str, list[str]]) -> str:
    marks = [key for key in _KINDS if key in line]
    if len(marks) > 1:
        hint = "; list a deal's penalties under `penalties`" if "penalty" in marks else ""
        raise MahjongError(f"a deal cannot have both `{marks[0]}` and `{marks[1]}`{hint}")
    if marks:
        kind = _KINDS[marks[0]]
    elif "events" in line and "events" in keys:
        kind = "events"
        if of_a_draw := [key for key in line if key in keys["draw"] and key not in keys[kind]]:
            raise MahjongError(f"`{of_a_draw[0]}` goes with `draw: exhaustive`")
    else:
        _check_keys(line, _all_of(keys), "a deal")
        events = "`events`, " if "events" in keys else ""
        raise MahjongError(f"a deal needs {events}a `winner`, a `draw` or a `penalty`")
    if kind not in keys:
        raise MahjongError("under these rules a deal has one `winner`, not `wins`")
    _check_keys(line, keys[kind], _IN_WORDS[kind])
    return kind


def _all_of(keys: Mapping[str, list[str]]) -> list[str]:
    return sorted({key for some in keys.values() for key in some})


def _check_keys(line: Data, known: list[str], what: str) -> None:
    for key in line:
        if key not in known:
            raise MahjongError(
                f"under these rules {what} has no {quote(key)}; it takes {', '.join(known)}"
            )


def _taken(line: Data, keys: Collection[str]) -> Data:
    return {key: line.pop(key) for key in keys if key in line}
