"""All that the patterns need to know of one arrangement, packed into one integer.

Each detector asks the `FactSheet` for a field. Every group, the situation and the hand then
contribute a number, and the facts of an arrangement are their sum.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, Final, NamedTuple

from mahjong_core.errors import RulesError
from mahjong_core.groups import Group
from mahjong_core.hand import Hand
from mahjong_core.situation import Situation
from mahjong_core.tiles import EAST, SEATED, as_seated, tile_set

MOST_GROUPS: Final = 16
MOST_FACTS: Final = 2_000
WIND_TILES: Final = tile_set("winds")
LOSING_SHAPE: Final = "losing"
# A roster lists an arrangement's chows (three bits for each) or its suit pungs (one bit each).
ROSTER_WIDTH: Final = {"chow": 3, "pung": 1}
ROSTER_OF: Final = {"chow": "chow", "pung": "pung", "kong": "pung"}


class GroupTest(NamedTuple):
    """A kind of group. The four sets of tiles are masks; an empty one asks nothing."""

    kinds: frozenset[str] = frozenset()
    within: int = 0
    touching: int = 0
    avoiding: int = 0
    beyond: int = 0
    state: str = "any"
    waits: frozenset[str] = frozenset()

    def is_seated(self) -> bool:
        return bool((self.within | self.touching | self.avoiding | self.beyond) & SEATED)

    def select(self, groups: Sequence[Group], seat: int, round_wind: int) -> list[Group]:
        found = list(groups)
        if kinds := self.kinds:
            found = [group for group in found if group.kind in kinds]
        if waits := self.waits:
            found = [group for group in found if group.wait in waits]
        if within := as_seated(self.within, seat, round_wind):
            found = [group for group in found if not group.mask & ~within]
        if touching := as_seated(self.touching, seat, round_wind):
            found = [group for group in found if group.mask & touching]
        if avoiding := as_seated(self.avoiding, seat, round_wind):
            found = [group for group in found if not group.mask & avoiding]
        if beyond := as_seated(self.beyond, seat, round_wind):
            found = [group for group in found if group.mask & ~beyond]
        if self.state == "melded":
            return [group for group in found if group.melded]
        if self.state == "declared":
            return [group for group in found if group.declared]
        if self.state != "any":
            return [group for group in found if group.exposed == (self.state == "exposed")]
        return found


class Measure:
    """A count, from 0 to `most`, that depends on the whole hand and not on its arrangement.

    `reads` is `concealed` (the concealed tiles and the winning tile), `tiles` (melds too), or
    the extra that it counts: `flowers`, `dora` or `red-fives`. The prover relies on it, and on
    `viable`: given the counts of some tiles and how many are still to come, can it be met?
    A `late` measure is taken only when a pattern hangs on it. `tiles` says which ones it counted.
    """

    __slots__ = ("count", "late", "most", "reads", "tiles", "viable")

    def __init__(
        self,
        count: Callable[[Hand, Situation], int],
        most: int = 1,
        reads: str = "tiles",
        viable: Callable[[list[int], int], bool] | None = None,
        late: bool = False,
        tiles: Callable[[Hand, Situation], Iterable[int]] | None = None,
    ) -> None:
        self.tiles = tiles
        self.late = late or reads == "concealed"
        self.count = count
        self.most = most
        self.reads = reads
        self.viable = viable


class Field(NamedTuple):
    """Where one fact lies in the packed integer."""

    shift: int
    width: int

    def mask(self) -> int:
        return (1 << self.width) - 1 << self.shift


class Relation(NamedTuple):
    """Related chows or pungs. `found` maps their sorted tiles, or their places, to a bit."""

    roster: str
    size: int
    members: frozenset[tuple[int, ...]]
    field: Field
    places: tuple[int, ...]


class FactSheet:
    """The layout of the facts for one ruleset, and who fills each field."""

    def __init__(self) -> None:
        self.width = 0
        # Makes "at least n" a single bit: the counter starts so that n carries into its top.
        self.bias = 0
        self.fields: dict[Hashable, Field] = {}
        self.counted: list[tuple[GroupTest, Field]] = []
        self.listed: list[tuple[GroupTest, Field, list[int]]] = []
        self.rosters: dict[str, Field] = {}
        self.relations: list[Relation] = []
        self.measures: list[tuple[Measure, Field]] = []
        self.circumstances: list[tuple[Callable[[Situation], bool], Field]] = []
        self.flags: set[str] = set()

    def field(self, key: Hashable, width: int) -> tuple[Field, bool]:
        """The field for a key, and whether it is new."""
        if key in self.fields:
            return self.fields[key], False
        if len(self.fields) >= MOST_FACTS:
            raise RulesError(f"the detectors ask for more than the limit of {MOST_FACTS:,} facts")
        field = self.fields[key] = Field(self.width, width)
        self.width += width
        return field, True

    def _counter(self, key: Hashable, most: int, at_least: int) -> tuple[Field, bool]:
        top = (max(most, at_least) - 1).bit_length()
        field, new = self.field((key, at_least), top + 1)
        if new and at_least:
            self.bias += (1 << top) - at_least << field.shift
        return field, new

    def count_groups(self, test: GroupTest, at_least: int = 0) -> Field:
        """A count of groups or, with `at_least`, a field whose top bit says that it is reached."""
        field, new = self._counter(test, MOST_GROUPS, at_least)
        if new:
            self.counted.append((test, field))
        return field

    def count_in_hand(self, measure: Measure, at_least: int = 0) -> Field:
        field, new = self._counter(measure, measure.most, at_least)
        if new:
            self.measures.append((measure, field))
        return field

    def list_pungs(self, test: GroupTest, tiles: list[int]) -> Field:
        """One bit for each of these tiles: its pung is there, and passes the test."""
        field, new = self.field(("which", test), len(tiles))
        if new:
            self.listed.append((test, field, tiles))
        return field

    def circumstance(self, key: Hashable, test: Callable[[Situation], bool]) -> Field:
        field, new = self.field(key, 1)
        if new:
            self.circumstances.append((test, field))
        return field

    def shape(self, name: str) -> int:
        return self.field(("shape", name), 1)[0].mask()

    def roster(self, kind: str) -> Field:
        self.rosters[kind] = self.field(("roster", kind), EAST * ROSTER_WIDTH[kind])[0]
        return self.rosters[kind]

    def of_situation(self, situation: Situation) -> int:
        return self.bias + sum(
            [field.mask() for test, field in self.circumstances if test(situation)]
        )


class GroupFacts:
    """What each group contributes to the facts, in tables by the group's number."""

    def __init__(self, sheet: FactSheet, groups: Sequence[Group]) -> None:
        self.sheet = sheet
        self.with_winds = [group for group in groups if group.mask & WIND_TILES]
        # No number stands for a group that no shape declared: it must fail, not count as nothing.
        self.unseated: list[Any] = [None] * (max([group.number for group in groups]) + 1)
        for group in groups:
            kind = ROSTER_OF.get(group.kind, "")
            self.unseated[group.number] = (
                1 << sheet.rosters[kind].shift + ROSTER_WIDTH[kind] * group.tiles[0]
                if kind in sheet.rosters and group.tiles[0] < EAST
                else 0
            )
        self._add(self.unseated, groups, False, 0, 0)
        self._add(self.unseated, [one for one in groups if not one.mask & WIND_TILES], True, 0, 0)

    def seated(self, seat: int, round_wind: int) -> list[int]:
        """The table for one seat in one round, which only groups with winds can tell."""
        facts = self.unseated.copy()
        self._add(facts, self.with_winds, True, seat, round_wind)
        return facts

    def _add(
        self, facts: list[int], groups: Sequence[Group], seated: bool, seat: int, round_wind: int
    ) -> None:
        for test, field in self.sheet.counted:
            if test.is_seated() == seated:
                one = 1 << field.shift
                for group in test.select(groups, seat, round_wind):
                    facts[group.number] += one
        for test, field, tiles in self.sheet.listed:
            if test.is_seated() == seated:
                for group in test.select(groups, seat, round_wind):
                    facts[group.number] += 1 << field.shift + tiles.index(group.tiles[0])
