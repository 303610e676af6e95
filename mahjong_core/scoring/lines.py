"""The lines of a result: its groups, what counted, and what did not."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from mahjong_core.model.amounts import Number
from mahjong_core.model.groups import Group
from mahjong_core.model.tiles import NAMES, TILES, spell
from mahjong_core.rules.book import Pattern


class GroupRead(NamedTuple):
    """One group of the arrangement, with its own tiles, and the kinds that its jokers stand for."""

    kind: str
    tiles: tuple[int, ...]
    melded: bool
    winning: int | None
    wait: str
    jokers: tuple[int, ...] = ()

    @property
    def winning_index(self) -> int | None:
        """Where the winning tile lies among the tiles."""
        if self.winning is None:
            return None
        return len(self.tiles) - 1 - self.tiles[::-1].index(self.winning)

    def __str__(self) -> str:
        text = spell(self.tiles)
        return f"({text})" if self.melded else f"[{text}]" if self.kind == "kong" else text

    def to_dict(self) -> dict[str, Any]:
        data = {"kind": self.kind, "tiles": spell(self.tiles), "melded": self.melded}
        if self.winning is not None:
            data["winning"], data["wait"] = NAMES[self.winning], self.wait
        if self.jokers:
            data["jokers"] = spell(self.jokers)
        return data


@cache  # there are only so many groups
def as_read(group: Group) -> GroupRead:
    """A group without red fives, as a result shows it."""
    winning = group.winning if group.wait else None
    return GroupRead(group.kind, group.tiles, group.melded, winning, group.wait)


@dataclass(slots=True)
class Counted:
    """A pattern that counted `count` times, for `value` in all.

    `groups` has, for each occurrence that rests on some of the groups, their indexes in the
    arrangement. `arrangement` is set where the pattern comes from another one, and `tiles`
    where it counts single tiles, as dora does. `shown_in` is the unit of a `value` that the
    valuation worked out, as the points that a double adds.
    """

    pattern: Pattern
    count: int
    value: Number
    groups: list[list[int]]
    label: str = ""
    arrangement: list[GroupRead] | None = None
    tiles: tuple[int, ...] = ()
    shown_in: str = ""

    @staticmethod
    def of(pattern: Pattern, data: dict[str, Any]) -> Counted:
        """From the plain form that a reading's matches give."""
        tiles = tuple([TILES[name] for name in data.get("tiles", ())])
        label = data.get("as", "")
        return Counted(pattern, data["count"], data["value"], data["groups"], label, tiles=tiles)

    @property
    def id(self) -> str:
        return self.pattern.id

    @property
    def name(self) -> str:
        return self.pattern.name

    @property
    def unit(self) -> str:
        return self.shown_in or self.pattern.unit

    def title(self, language: str = "en") -> str:
        name = self.pattern.name_in(language) + (f" ({self.label})" if self.label else "")
        return f"{name} x{self.count}" if self.count > 1 else name

    def to_dict(self) -> dict[str, Any]:
        pattern = self.pattern
        data = {
            "id": pattern.id,
            "name": pattern.name,
            "count": self.count,
            "value": self.value,
            "unit": self.shown_in or pattern.unit,
            "groups": [list(used) for used in self.groups],
        }
        if self.tiles:
            data["tiles"] = [NAMES[tile] for tile in self.tiles]
        if self.label:
            data["as"] = self.label
        if self.arrangement is not None:
            data["arrangement"] = [group.to_dict() for group in self.arrangement]
        return data


class NearLine(NamedTuple):
    """A line of the card, and the fewest tiles that would complete it. 1f is any flower."""

    pattern: Pattern
    lacks: list[int]

    def to_dict(self) -> dict[str, Any]:
        pattern, lacks = self.pattern, [NAMES[tile] for tile in self.lacks]
        return {"id": pattern.id, "name": pattern.name, "value": pattern.value, "lacks": lacks}


class NotCounted(NamedTuple):
    """A pattern that was present and did not count.

    `cause` is `implied`, `excluded`, `outranked`, `account-once` or `void`. `by` is the pattern
    that removed it, or None for a principle.
    """

    pattern: Pattern
    by: Pattern | None
    cause: str
    detail: str = ""

    @property
    def id(self) -> str:
        return self.pattern.id

    @property
    def name(self) -> str:
        return self.pattern.name

    def why(self, language: str = "en") -> str:
        if self.by is None:
            return self.detail
        why = f"{self.cause} by {self.by.name_in(language)}"
        return f"{why}: {self.detail}" if self.detail else why

    def to_dict(self) -> dict[str, Any]:
        by = self.by.id if self.by else None
        return {"id": self.pattern.id, "name": self.pattern.name, "by": by, "why": self.why()}
