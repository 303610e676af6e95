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
from mahjong_core.model.meld import Meld
from mahjong_core.model.tiles import JOKER
from mahjong_core.shapes.card import Card
from mahjong_core.shapes.jokers import JokerRecipe, stand_ins
from mahjong_core.shapes.shape import Shape
from mahjong_core.shapes.suits import Split


class Arrangement(NamedTuple):
    """`hand` has its jokers filled in, and `won` is the group that the winning tile is in."""

    hand: Hand
    shape: str
    split: Split
    won: Group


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
            melds = [
                meld if meld.group is group else meld.as_group(group)
                for meld, group in zip(hand.melds, groups, strict=True)
            ]
            holding = Holding(hand.holding.suits, hand.holding.kinds, hand.holding.size, groups)
            jokers = concealed_jokers(hand)
            splits = list(self.card.splits(hand)) if self.on_card else []
            splits += [
                (name, split) for name, one in self.recipes for split in one.splits(holding, jokers)
            ]
            for name, split in sorted(splits, key=lambda one: self.order[one[0]]):
                kinds = stand_ins(split, holding, self.tile_set)
                if kinds is not None and len(kinds) == jokers:
                    yield from self._with_a_winner(hand, melds, kinds, name, split)

    def _with_a_winner(
        self, hand: Hand, melds: list[Meld], kinds: list[int], name: str, split: Split
    ) -> Iterator[Arrangement]:
        won_on_joker = hand.winning == JOKER
        smallest = self.tile_set.jokers.smallest_group if won_on_joker else 1
        for winning in dict.fromkeys(kinds) if won_on_joker else (hand.winning_kind,):
            completed = hand.completed(melds, kinds, winning)
            if name not in self.templates and not self._is_split(name, completed, split):
                return
            for group in dict.fromkeys(split):
                if group.mask >> winning & 1 and len(group.tiles) >= smallest:
                    yield Arrangement(completed, name, split, group)

    def _is_split(self, name: str, completed: Hand, split: Split) -> bool:
        """A recipe may cover more than its shape allows, such as the same pair twice."""
        groups = sorted(split, key=id)
        return any(
            sorted(one, key=id) == groups for one in self.shapes[name].split(completed.holding)
        )


def concealed_jokers(hand: Hand) -> int:
    """With the winning tile, if that is one."""
    return hand.jokers - sum([meld.jokers for meld in hand.melds])
