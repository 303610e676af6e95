"""Many templates matched at once, by counting, for hands with jokers and flowers.

Every template is expanded once into layouts, and each layout has a bit. For each kind and each
number of natural copies, one long integer has the bits of the layouts that so many would fit.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from mahjong_core.model.groups import Group
from mahjong_core.model.hand import Hand
from mahjong_core.model.tile_set import TileSet
from mahjong_core.model.tiles import FLOWER, JOKER, mask_of, members
from mahjong_core.shapes.jokers import needs_of
from mahjong_core.shapes.suits import Split
from mahjong_core.shapes.template_shape import possible_layouts
from mahjong_core.shapes.templates import Template

_BITS_FOR_A_KIND = 20


class Line(NamedTuple):
    """One layout of the template called `name`. Its groups come smallest first."""

    name: str
    concealed: bool
    groups: Split


class Nearness(NamedTuple):
    """The tiles that a hand lacks for a template, once its jokers have done what they can."""

    name: str
    lacks: list[int]


class Card:
    def __init__(self, templates: Mapping[str, Template], tile_set: TileSet) -> None:
        self.tile_set = tile_set
        self.lines = [
            Line(name, template.concealed, _smallest_first(layout))
            for name, template in templates.items()
            for layout in possible_layouts(template, tile_set)
        ]
        self.kinds = members(tile_set.hand_kinds)
        smallest = tile_set.jokers.smallest_group
        every = (1 << len(self.lines)) - 1
        # Any line fits none of a kind, until it turns out to need a natural one.
        self.fitting = {kind: [every] + [0] * tile_set.copies(kind) for kind in self.kinds}
        for index, line in enumerate(self.lines):
            needed, natural = needs_of(line.groups, smallest)
            bit = 1 << index
            for kind, count in needed.items():
                by_copies = self.fitting[kind]
                if natural[kind]:
                    by_copies[0] ^= bit
                for copies in range(max(natural[kind], 1), min(count + 1, len(by_copies))):
                    by_copies[copies] |= bit

    def splits(self, hand: Hand) -> Iterator[tuple[str, Split]]:
        """Each template that the natural tiles fit, with its groups but for the melds."""
        counts, fitting = list(hand.counts), -1
        for meld in filter(self._is_replaced, hand.declared):
            counts[meld.tiles[0]] -= 1
        for kind in self.kinds:
            fitting &= self.fitting[kind][counts[kind]]
        for index in members(fitting):
            line = self.lines[index]
            split = self._beside_melds(line, hand.declared)
            if split is not None and _has_room(split, hand):
                yield line.name, split

    def _is_replaced(self, meld: Group) -> bool:
        """A kong whose fourth tile was replaced takes the place of a pung."""
        return meld.kind == "kong" and not self.tile_set.flowers_in_hand

    def _beside_melds(self, line: Line, melds: tuple[Group, ...]) -> Split | None:
        """Each meld must be one whole group of the line."""
        groups = list(line.groups)
        for meld in melds:
            tiles = meld.tiles[:3] if self._is_replaced(meld) else meld.tiles
            same = [group for group in groups if group.tiles == tiles]
            if not same or (line.concealed and meld.melded):
                return None
            groups.remove(same[0])
        return tuple(groups)

    def nearest(self, hand: Hand, jokers: int, most: int) -> list[Nearness]:
        """Of the templates that the melds allow, the `most` nearest, each in its nearest layout.

        `jokers` are the concealed ones. Among equals, the order is the card's.
        """
        held = _copies_mask({kind: hand.holding.count(kind) for kind in self.kinds})
        melded = mask_of([meld.tiles[0] for meld in hand.declared])
        best: dict[str, tuple[int, Split]] = {}
        for line, (kinds, needed, natural) in zip(self.lines, self._masks, strict=True):
            split: Split | None = line.groups
            if melded:
                split = None if melded & ~kinds else self._beside_melds(line, hand.declared)
                if split is None or not self._can_be_had(split, hand):
                    continue
                _, needed, natural = self._masks_of(split)
            away = max((natural & ~held).bit_count(), (needed & ~held).bit_count() - jokers)
            if split and (line.name not in best or away < best[line.name][0]):
                best[line.name] = away, split
        ranked = sorted(best, key=lambda name: best[name][0])[:most]
        return [Nearness(name, self._lacks(best[name][1], hand, jokers)) for name in ranked]

    @cached_property
    def _masks(self) -> list[tuple[int, int, int]]:
        return [self._masks_of(line.groups) for line in self.lines]

    def _masks_of(self, split: Split) -> tuple[int, int, int]:
        """The kinds of these groups, the copies that they need, and those that must be natural."""
        needed, natural = needs_of(split, self.tile_set.jokers.smallest_group)
        return mask_of(needed), _copies_mask(needed), _copies_mask(natural)

    def _beside_the_exposed(self, kind: int, hand: Hand) -> int:
        """How many natural copies the concealed part of the hand could have."""
        return self.tile_set.copies(kind) - hand.counts[kind] + hand.holding.count(kind)

    def _can_be_had(self, split: Split, hand: Hand) -> bool:
        """Whether the hand's melds leave the set enough tiles and jokers for these groups."""
        needed, natural = needs_of(split, self.tile_set.jokers.smallest_group)
        left = {kind: self._beside_the_exposed(kind, hand) for kind in needed}
        jokers = self.tile_set.jokers.count - sum([meld.jokers for meld in hand.melds])
        beyond = sum([max(needed[kind] - left[kind], 0) for kind in needed])
        return beyond <= jokers and all(natural[kind] <= left[kind] for kind in needed)

    def _lacks(self, split: Split, hand: Hand, jokers: int) -> list[int]:
        """The hand's jokers go first where no natural copy is left, as for a quint's fifth."""
        needed, natural = needs_of(split, self.tile_set.jokers.smallest_group)
        only_natural: list[int] = []
        either: list[int] = []
        only_jokers: list[int] = []
        for kind, count in needed.items():
            held, most = hand.holding.count(kind), self._beside_the_exposed(kind, hand)
            only_natural += [kind] * (natural[kind] - held)
            either += [kind] * (min(count, most) - max(natural[kind], held))
            only_jokers += [JOKER] * (count - most)
        return sorted(only_natural + (only_jokers + either)[jokers:])


def example_hand(line: Line, tile_set: TileSet, last_is_joker: bool = False) -> Hand:
    """The line in natural tiles as far as the set has them, won on the first."""
    tiles: list[int] = []
    for kind, count in Counter([tile for group in line.groups for tile in group.tiles]).items():
        natural = min(count, tile_set.copies(kind))
        tiles += range(FLOWER, FLOWER + natural) if kind == FLOWER else [kind] * natural
        tiles += [JOKER] * (count - natural)
    if last_is_joker:
        tiles[-1] = JOKER
    return Hand((), tiles[1:], tiles[0], flowers_in_hand=True)


def _smallest_first(layout: tuple[tuple[tuple[Group, ...], int], ...]) -> Split:
    groups = [pool[0] for pool, count in layout for _ in range(count)]
    return tuple(sorted(groups, key=lambda group: len(group.tiles)))


def _has_room(split: Split, hand: Hand) -> bool:
    """Whether each concealed natural tile has a place in the groups."""
    room = Counter([tile for group in split for tile in group.tiles])
    return all(hand.holding.count(kind) <= room[kind] for kind in members(hand.holding.kinds))


def _copies_mask(counts: Mapping[int, int]) -> int:
    """A bit for each copy of each kind, so that `a & ~b` is the tiles that `b` lacks."""
    return sum([(1 << count) - 1 << _BITS_FOR_A_KIND * kind for kind, count in counts.items()])
