"""What each group contributes to the facts."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mahjong_core.engine.program import SET_LIST_OF, SET_LIST_WIDTH, GroupTest, Program
from mahjong_core.model.groups import Group
from mahjong_core.model.tile_classes import SEATED, as_seated
from mahjong_core.model.tiles import EAST, WIND_TILES


def select(test: GroupTest, groups: Sequence[Group], seat: int, round_wind: int) -> list[Group]:
    """The groups that pass a test, for a seat wind and a round wind from 0 (East) to 3."""
    found = list(groups)
    if kinds := test.kinds:
        found = [group for group in found if group.kind in kinds]
    if waits := test.waits:
        found = [group for group in found if group.wait in waits]
    if within := as_seated(test.within, seat, round_wind):
        found = [group for group in found if not group.mask & ~within]
    if touching := as_seated(test.touching, seat, round_wind):
        found = [group for group in found if group.mask & touching]
    if avoiding := as_seated(test.avoiding, seat, round_wind):
        found = [group for group in found if not group.mask & avoiding]
    if beyond := as_seated(test.beyond, seat, round_wind):
        found = [group for group in found if group.mask & ~beyond]
    if test.state == "melded":
        return [group for group in found if group.melded]
    if test.state == "declared":
        return [group for group in found if group.declared]
    if test.state != "any":
        return [group for group in found if group.exposed == (test.state == "exposed")]
    return found


def is_seated(test: GroupTest) -> bool:
    return bool((test.within | test.touching | test.avoiding | test.beyond) & SEATED)


class GroupFacts:
    """Tables of each group's contribution, by the group's number."""

    def __init__(self, program: Program, groups: Sequence[Group]) -> None:
        self.counters = program.counters
        self.with_winds = [group for group in groups if group.mask & WIND_TILES]
        # No number stands for a group that no shape declared: it must fail, not count as nothing.
        self.unseated: list[Any] = [None] * (max([group.number for group in groups]) + 1)
        for group in groups:
            kind, tile = SET_LIST_OF.get(group.kind, ""), group.tiles[0]
            self.unseated[group.number] = 0
            if kind in program.set_lists and tile < EAST:
                shift = program.set_lists[kind].shift + SET_LIST_WIDTH[kind] * tile
                self.unseated[group.number] = 1 << shift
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
        for test, field, tiles in self.counters:
            if is_seated(test) == seated:
                one = 1 << field.shift
                for group in select(test, groups, seat, round_wind):
                    facts[group.number] += one << tiles.index(group.tiles[0]) if tiles else one
