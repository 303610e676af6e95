"""Puts a hand's own tiles in the groups of a reading: red fives, flowers and jokers."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter

from mahjong_core.model.groups import Group
from mahjong_core.model.hand import Hand
from mahjong_core.model.tiles import FIRST_RED, JOKER, KIND, in_order, kind_in_hand
from mahjong_core.scoring.lines import GroupRead, as_read


def with_red_fives(groups: Sequence[Group], hand: Hand) -> list[GroupRead]:
    """The same as `with_own_tiles`, and quicker, for a hand with nothing unusual but red fives."""
    read = list(map(as_read, groups))
    fives = 0
    for red in hand.reds:
        fives |= 1 << KIND[red]
    melds = sorted(hand.melds, key=attrgetter("tiles"))
    loose = tuple([red for red in hand.concealed if red >= FIRST_RED])
    for at, group in enumerate(groups):
        if not group.mask & fives:
            continue
        for meld in melds:
            if meld.group is group:
                melds.remove(meld)
                read[at] = GroupRead(group.kind, meld.tiles, group.melded, None, "")
                break
        else:
            winning = hand.winning if group.wait else None
            read[at], loose = _with_reds(group, loose, winning)
    return read


@lru_cache(maxsize=20_000)
def _with_reds(
    group: Group, reds: tuple[int, ...], winning: int | None
) -> tuple[GroupRead, tuple[int, ...]]:
    """The group with as many of the red fives as it has room for, and those that are left."""
    loose = [*reds, *group.tiles]
    tiles = in_order(_taken(group, loose, winning))
    left = tuple([tile for tile in loose if tile >= FIRST_RED])
    return GroupRead(group.kind, tiles, group.melded, winning, group.wait), left


def with_own_tiles(groups: Sequence[Group], hand: Hand, smallest_for_joker: int) -> list[GroupRead]:
    """`groups` are those of the whole hand, in the order in which they are shown."""
    melds = sorted(hand.melds, key=lambda meld: meld.tiles)
    loose = list(hand.concealed)
    own: dict[int, list[int]] = {}
    # Groups that can hold no joker have the first choice of the natural tiles.
    turns = sorted(range(len(groups)), key=lambda at: len(groups[at].tiles) >= smallest_for_joker)
    for at in turns:
        group = groups[at]
        meld = next((one for one in melds if one.group is group), None)
        if meld is not None:
            melds.remove(meld)
            own[at] = list(meld.tiles)
        else:
            own[at] = _taken(group, loose, hand.winning if group.wait else None)
    read = [_as_read(group, own[at], hand) for at, group in enumerate(groups)]
    # A loser's jokers stand for nothing.
    return read + [
        GroupRead("single", (JOKER,), False, None, "") for tile in loose if tile == JOKER
    ]


def _taken(group: Group, loose: list[int], winning: int | None) -> list[int]:
    """Takes the group's tiles out of the loose ones, with a joker for each that is not there."""
    kinds, tiles = list(group.tiles), []
    if winning is not None:
        kinds.remove(group.winning)
        tiles.append(winning)
    for kind in kinds:
        tile = next((tile for tile in loose if kind_in_hand(tile) == kind), JOKER)
        loose.remove(tile)
        tiles.append(tile)
    return tiles


def _as_read(group: Group, tiles: list[int], hand: Hand) -> GroupRead:
    stood_for = list(group.tiles)
    for tile in tiles:
        if tile != JOKER:
            stood_for.remove(kind_in_hand(tile))
    winning = hand.winning if group.wait else None
    return GroupRead(
        group.kind, in_order(tiles), group.melded, winning, group.wait, tuple(stood_for)
    )
