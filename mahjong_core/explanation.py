"""A reading, put in terms that a player knows. Built only when someone asks for it."""

from __future__ import annotations

from dataclasses import dataclass
from operator import attrgetter
from typing import Any, NamedTuple

from mahjong_core.engine.matches import Clause, Match
from mahjong_core.engine.scorer import Reading, Scorer
from mahjong_core.groups import Group
from mahjong_core.hand import Hand
from mahjong_core.memo import Memo
from mahjong_core.rulebook.graph import Edge
from mahjong_core.rulebook.patterns import Number, Pattern, tidy
from mahjong_core.situation import Situation
from mahjong_core.tiles import FIRST_RED, KIND, KINDS, NAMES, WINDS, in_order, spell, tile_set

ACCOUNT_ONCE = "its sets are already used: a set joins the others only once"
_FIVES = tile_set("5")
_ORDER = attrgetter("order")


class GroupRead(NamedTuple):
    """One group of the arrangement, with its own tiles."""

    kind: str
    tiles: tuple[int, ...]
    melded: bool
    winning: int | None
    wait: str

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
        return _GROUP_DATA[self].copy()


def _as_data(group: GroupRead) -> dict[str, Any]:
    data: dict[str, Any] = {"kind": group.kind, "tiles": spell(group.tiles), "melded": group.melded}
    if group.winning is not None:
        data["winning"], data["wait"] = NAMES[group.winning], group.wait
    return data


def _plain(group: Group) -> GroupRead:
    winning = group.winning if group.wait else None
    return GroupRead(group.kind, group.tiles, group.melded, winning, group.wait)


_PLAIN: Memo[Group, GroupRead] = Memo(_plain)
_GROUP_DATA: Memo[GroupRead, dict[str, Any]] = Memo(_as_data)


@dataclass(slots=True)
class Counted:
    """A pattern that counted `count` times, for `value` in all.

    `groups` has, for each occurrence that rests on some of the groups, their indexes in the
    arrangement. `arrangement` is set where the pattern comes from another one, and `tiles`
    where it counts single tiles, as dora does.
    """

    pattern: Pattern
    count: int
    value: Number
    groups: list[list[int]]
    label: str = ""
    arrangement: list[GroupRead] | None = None
    tiles: tuple[int, ...] = ()

    @property
    def id(self) -> str:
        return self.pattern.id

    @property
    def name(self) -> str:
        return self.pattern.name

    @property
    def unit(self) -> str:
        return self.pattern.unit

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
            "unit": pattern.unit,
            "groups": self.groups,
        }
        if self.tiles:
            data["tiles"] = [NAMES[tile] for tile in self.tiles]
        if self.label:
            data["as"] = self.label
        if self.arrangement is not None:
            data["arrangement"] = [group.to_dict() for group in self.arrangement]
        return data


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
        return f"{self.cause} by {self.by.name_in(language)}" + (self.detail and f": {self.detail}")

    def to_dict(self) -> dict[str, Any]:
        by = self.by.id if self.by else None
        return {"id": self.pattern.id, "name": self.pattern.name, "by": by, "why": self.why()}


class Explanation:
    def __init__(self, scorer: Scorer, hand: Hand, situation: Situation, reading: Reading) -> None:
        self.scorer = scorer
        self.hand = hand
        self.situation = situation
        self.reading = reading
        self.winds = WINDS.index(situation.seat), WINDS.index(situation.round)
        groups = [*hand.declared, *reading.split]
        if (won := reading.won) is not None:
            groups[groups.index(won.before)] = won
        self.groups = sorted(groups, key=_ORDER)
        self.present = scorer.matches_of(reading.found)
        candidate = reading.candidate
        self.standing = [
            match
            for match in self.present
            if match.bit & candidate.counted
            or (
                not match.bit & scorer.contested
                and not match.void
                and match.tiers >> candidate.tier & 1
            )
        ]

    def arrangement(self) -> list[GroupRead]:
        if not self.hand.reds:
            return [_PLAIN[group] for group in self.groups]
        winning = self.hand.winning
        return [
            GroupRead(group.kind, own, group.melded, winning if group.wait else None, group.wait)
            for group, own in zip(self.groups, self._with_red_fives(), strict=True)
        ]

    def _with_red_fives(self) -> list[tuple[int, ...]]:
        melds = sorted(self.hand.melds, key=lambda meld: meld.tiles)
        loose = [tile for tile in self.hand.concealed if tile >= FIRST_RED]
        found = []
        for group in self.groups:
            if not group.mask & _FIVES:
                found.append(group.tiles)
                continue
            if group.declared:
                meld = next(meld for meld in melds if meld.group is group)
                melds.remove(meld)
                found.append(meld.tiles)
                continue
            plain, own = list(group.tiles), []
            if group.wait and self.hand.winning is not None:
                plain.remove(group.winning)
                own.append(self.hand.winning)
            for red in list(loose):
                if KIND[red] in plain:
                    plain.remove(KIND[red])
                    loose.remove(red)
                    own.append(red)
            found.append(in_order(own + plain))
        return found

    def counted(self) -> list[Counted]:
        lines: list[Counted] = []
        for match in sorted(self.standing, key=_ORDER):
            pattern, clause = match.pattern, match.clause
            if lines and lines[-1].pattern is pattern:
                line = lines[-1]
                line.count += 1
            else:
                lines.append(line := Counted(pattern, 1, 0, [], clause.label))
                if clause.pointing:
                    line.tiles = self._tiles_of(clause)
            parts = line.count * match.parts
            line.value = parts if pattern.parts == 1 else tidy(parts / pattern.parts)
            if (match.place or clause.condition.shows) and (shown := self.groups_of(match)):
                line.groups.append(shown)
        for id_ in self.reading.value.awarded:
            pattern = self.scorer.tables.patterns[id_]
            lines.append(Counted(pattern, 1, pattern.value, []))
        return lines

    def _tiles_of(self, clause: Clause) -> tuple[int, ...]:
        found = [one.tiles(self.hand, self.situation) for one in clause.pointing if one.tiles]
        return in_order({tile for tiles in found for tile in tiles})

    def groups_of(self, match: Match) -> list[int]:
        groups, shown = self.groups, self.scorer.shown[match.clause, *self.winds]
        if not match.place:
            indexes = [index for index, group in enumerate(groups) if group in shown]
            counts_each = len(match.clause.condition.places) > 1
            return indexes[match.index : match.index + 1] if counts_each else indexes
        indexes, chows = [], 0
        for index, group in enumerate(groups):
            if group.kind == "chow":
                used = match.place >> KINDS + chows & 1
                chows += 1
            else:
                used = group.kind in ("pung", "kong") and match.place >> group.tiles[0] & 1
            if used or group in shown:
                indexes.append(index)
        return indexes

    def not_counted(self) -> list[NotCounted]:
        if len(self.standing) == len(self.present):
            return []
        reading, counting = self.reading, self.scorer.tables.counting
        lost = sum([match.bit for match in self.present if match not in self.standing])
        causes = counting.causes(reading.shape, self.standing, lost)
        lines = [
            self._why_not(match, causes.get(match))
            for match in self.present
            if match not in self.standing
            # A tier below the ordinary one stands in when nothing else does: it is not "present".
            and not (match.pattern.apart or 0 <= match.tier < counting.ordinary)
        ]
        return sorted(dict.fromkeys(lines), key=lambda line: line.pattern.position)

    def _why_not(self, match: Match, cause: tuple[Match, Edge] | None) -> NotCounted:
        candidate, pattern = self.reading.candidate, match.pattern
        if match.void:
            return NotCounted(pattern, None, "void", match.void)
        if cause is not None:
            source, edge = cause
            if edge.kind == "implies":
                return NotCounted(pattern, source.pattern, "implied")
            return NotCounted(pattern, source.pattern, "excluded", edge.why)
        if match.bit & candidate.barred:
            return NotCounted(pattern, None, "account-once", ACCOUNT_ONCE)
        leaders = [one for one in self.standing if one.tier == candidate.tier]
        if match.tier > candidate.tier or not leaders:
            return NotCounted(
                pattern, None, "outranked", "it stands alone, and the rest scores more"
            )
        return NotCounted(pattern, max(leaders, key=lambda one: one.parts).pattern, "outranked")
