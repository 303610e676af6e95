"""Many templates matched at once, by counting, for hands with jokers and flowers.

Every template is expanded once into layouts, and each layout has a bit. For each kind and each
number of natural copies, one long integer has the bits of the layouts that so many would fit.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from mahjong_core.model.groups import Group
from mahjong_core.model.hand import Hand
from mahjong_core.model.tile_set import TileSet
from mahjong_core.model.tiles import FLOWER, JOKER, members
from mahjong_core.shapes.jokers import needs_of
from mahjong_core.shapes.suits import Split
from mahjong_core.shapes.template_shape import possible_layouts
from mahjong_core.shapes.templates import Template


class Line(NamedTuple):
    """One layout of the template called `name`. Its groups come smallest first."""

    name: str
    concealed: bool
    groups: Split


class Nearness(NamedTuple):
    """The kinds that a hand lacks for a template, once its jokers have done what they can."""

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
        self._needs = [needs_of(line.groups, smallest) for line in self.lines]
        every = (1 << len(self.lines)) - 1
        # Any line fits none of a kind, until it turns out to need a natural one.
        self.fitting = {kind: [every] + [0] * tile_set.copies(kind) for kind in self.kinds}
        for index, (needed, natural) in enumerate(self._needs):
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

    def nearest(self, hand: Hand, jokers: int) -> list[Nearness]:
        """For each template that the melds allow, its nearest layout; the nearest first."""
        held = [hand.holding.count(kind) for kind in range(max(self.kinds) + 1)]
        best: dict[str, list[int]] = {}
        for line, (needed, natural) in zip(self.lines, self._needs, strict=True):
            if hand.declared:
                if (split := self._beside_melds(line, hand.declared)) is None:
                    continue
                needed, natural = needs_of(split, self.tile_set.jokers.smallest_group)
            lacks = _lacks(needed, natural, held, jokers)
            if line.name not in best or len(lacks) < len(best[line.name]):
                best[line.name] = lacks
        return sorted(map(Nearness._make, best.items()), key=lambda one: len(one.lacks))


def example_hand(line: Line, tile_set: TileSet) -> Hand:
    """The line in natural tiles as far as the set has them, won on the first."""
    tiles: list[int] = []
    for kind, count in Counter([tile for group in line.groups for tile in group.tiles]).items():
        natural = min(count, tile_set.copies(kind))
        tiles += range(FLOWER, FLOWER + natural) if kind == FLOWER else [kind] * natural
        tiles += [JOKER] * (count - natural)
    return Hand((), tiles[1:], tiles[0], flowers_in_hand=True)


def _smallest_first(layout: tuple[tuple[tuple[Group, ...], int], ...]) -> Split:
    groups = [pool[0] for pool, count in layout for _ in range(count)]
    return tuple(sorted(groups, key=lambda group: len(group.tiles)))


def _has_room(split: Split, hand: Hand) -> bool:
    """Whether each concealed natural tile has a place in the groups."""
    room = Counter([tile for group in split for tile in group.tiles])
    return all(hand.holding.count(kind) <= room[kind] for kind in members(hand.holding.kinds))


def _lacks(needed: Counter[int], natural: Counter[int], held: list[int], jokers: int) -> list[int]:
    only_natural: list[int] = []
    or_joker: list[int] = []
    for kind, count in needed.items():
        if count > held[kind]:
            must = max(natural.get(kind, 0) - held[kind], 0)
            only_natural += [kind] * must
            or_joker += [kind] * (count - held[kind] - must)
    return sorted(only_natural + or_joker[jokers:])
