"""Puts a hand's own tiles in the groups of a reading: red fives, flowers and jokers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mahjong_core.model.groups import Group
from mahjong_core.model.hand import Hand
from mahjong_core.model.tiles import JOKER, KIND, NAMES, in_order, kind_in_hand
from mahjong_core.scoring.lines import GroupRead


def plain_arrangement(groups: Sequence[Group], hand: Hand) -> list[dict[str, Any]]:
    """What `with_own_tiles` gives, as data and far more quickly, where a hand has nothing unusual
    but red fives and no group has tiles of two suits.
    """
    data = []
    for group in groups:
        one = {"kind": group.kind, "tiles": group.text, "melded": group.melded}
        if group.wait and hand.winning is not None:
            one["winning"], one["wait"] = NAMES[hand.winning], group.wait
        data.append(one)
    previous = None
    for red in hand.reds:
        if red != previous:
            _mark(red, groups, hand, data)
        previous = red
    return data


def _mark(red: int, groups: Sequence[Group], hand: Hand, data: list[dict[str, Any]]) -> None:
    """Writes 0 for each copy of a red five. The loose ones go to the first groups with room."""
    five, loose = KIND[red], hand.concealed.count(red)
    for at, group in enumerate(groups):
        if five not in group.tiles:
            continue
        if group in hand.declared:
            alike = [meld.tiles for meld in hand.melds if meld.group is group]
            reds = sorted(alike)[at - groups.index(group)].count(red)
        else:
            room = group.tiles.count(five) - (group.winning == five)
            reds = room if room < loose else loose
            loose -= reds
            reds += group.winning == five and hand.winning == red
        if reds:
            data[at]["tiles"] = group.text.replace("5", "0", reds)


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
