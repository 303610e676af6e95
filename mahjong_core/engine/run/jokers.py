"""The arrangements of a hand with jokers, or with flowers among its tiles."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import product
from typing import NamedTuple

from mahjong_core.engine.program import Program
from mahjong_core.model.groups import Group
from mahjong_core.model.hand import Hand
from mahjong_core.model.holding import Holding
from mahjong_core.model.tiles import JOKER
from mahjong_core.shapes.card import Card
from mahjong_core.shapes.jokers import JokerRecipe, StandIns, concealed_jokers, unpacked
from mahjong_core.shapes.shape import Shape
from mahjong_core.shapes.suits import Split


class Arrangement(NamedTuple):
    """`winning` is the kind that the winning tile counts as, and `won` the group that it is in.

    `stand_ins` has the kinds of the concealed jokers, packed.
    """

    shape: str
    declared: tuple[Group, ...]
    split: Split
    stand_ins: int
    won: Group
    winning: int


class JokerSplitter:
    def __init__(self, program: Program, shapes: Mapping[str, Shape]) -> None:
        self.tile_set = program.tile_set
        self.shapes = shapes
        self.order = {name: index for index, name in enumerate(shapes)}
        self.templates = {
            name: rule.template for name, rule in program.shapes.items() if rule.template
        }
        # Words of `?` leave too much open for a card, so their templates go by their recipes.
        self.on_card = {
            name: one for name, one in self.templates.items() if "?" not in "".join(one.hands)
        }
        self.only_lines_win = len(self.on_card) == len(shapes)

    @cached_property
    def card(self) -> Card:
        return Card(self.on_card, self.tile_set)

    @cached_property
    def recipes(self) -> list[tuple[str, JokerRecipe]]:
        return [
            (name, JokerRecipe(recipe, self.tile_set.hand_kinds))
            for name, shape in self.shapes.items()
            if name not in self.on_card
            for recipe in shape.recipes()
        ]

    def arrangements(self, hand: Hand) -> Iterator[Arrangement]:
        """In the order of the shapes, so that among equals the earlier shape stands."""
        for groups in product(*[meld.groups for meld in hand.melds]):
            holding = Holding(hand.holding.suits, hand.holding.kinds, hand.holding.size, groups)
            jokers = concealed_jokers(hand)
            splits = list(self.card.splits(hand)) if self.on_card else []
            splits += [
                (name, split) for name, one in self.recipes for split in one.splits(holding, jokers)
            ]
            stand_ins = StandIns(holding, self.tile_set)
            for name, split in sorted(splits, key=lambda one: self.order[one[0]]):
                if (kinds := stand_ins.of(split)) is not None:
                    for won, winning in self._wins(hand, split, kinds):
                        yield Arrangement(name, groups, split, kinds, won, winning)

    def _wins(self, hand: Hand, split: Split, stand_ins: int) -> list[tuple[Group, int]]:
        """Each group that the winning tile can be in, with the kind that it is there."""
        if hand.winning != JOKER:
            kind = hand.winning_kind
            return [(group, kind) for group in split if group.mask >> kind & 1]
        smallest = self.tile_set.jokers.smallest_group
        return [
            (group, kind)
            for kind in dict.fromkeys(unpacked(stand_ins))
            for group in split
            if group.mask >> kind & 1 and len(group.tiles) >= smallest
        ]

    def completed(self, hand: Hand, one: Arrangement) -> Hand | None:
        """The hand with its jokers filled in, or None if the arrangement is not of its shape.

        A recipe may cover more than its shape allows, such as the same pair twice.
        """
        melds = [
            meld if meld.group is group else meld.as_group(group)
            for meld, group in zip(hand.melds, one.declared, strict=True)
        ]
        whole = hand.completed(melds, unpacked(one.stand_ins), one.winning)
        if one.shape in self.templates:
            return whole
        groups, splits = sorted(one.split, key=id), self.shapes[one.shape].split(whole.holding)
        return whole if any(sorted(split, key=id) == groups for split in splits) else None

    def is_complete(self, hand: Hand) -> bool:
        return any(self.completed(hand, one) for one in self.arrangements(hand))
