"""How far a hand is from complete, over all the shapes of a ruleset, and which tiles help.

The distance is the fewest tiles to draw, so one more than the *shanten*. The built-in shapes have
formulas. Templates and a plugin's own shapes are searched by their recipes.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import product
from math import inf
from typing import NamedTuple

from mahjong_core.model.hand import Hand
from mahjong_core.model.holding import NOTHING, Holding, holding_of
from mahjong_core.model.tile_set import TileSet
from mahjong_core.model.tiles import ALL, COPIES, JOKER, mask_of, members
from mahjong_core.shapes.jokers import concealed_jokers
from mahjong_core.shapes.lacking import OUT_OF_REACH, Lacking
from mahjong_core.shapes.shape import Recipe, Shape
from mahjong_core.shapes.suits import Split
from mahjong_core.shapes.targets import (
    Plan,
    Stock,
    Target,
    Work,
    by_kind,
    copies_left,
    plans_of,
    size_of,
)
from mahjong_core.shapes.templates import Template


class Form(NamedTuple):
    """A shape, with its formula or its template if it has one."""

    shape: Shape
    formula: Lacking | None
    template: Template | None


def meld_readings(hand: Hand) -> list[Split]:
    """The groups that the melds can be. Only a chow with a joker leaves a choice."""
    if not hand.jokers:
        return [hand.declared]
    return list(product(*[meld.groups for meld in hand.melds]))


class Distance:
    def __init__(self, forms: Mapping[str, Form], tile_set: TileSet) -> None:
        self.forms = forms
        self.tile_set = tile_set
        # A formula takes a joker for any tile of the set, and for nothing more.
        jokers = tile_set.jokers
        formulas_hold = not tile_set.flowers_in_hand and (
            not jokers.count
            or (jokers.smallest_group == 1 and not jokers.fifth_copy and tile_set.kinds == ALL)
        )
        self.formulas = {
            name: form.formula for name, form in forms.items() if form.formula and formulas_hold
        }
        self.searched = forms.keys() - self.formulas.keys()
        self._whole_set = NOTHING.plus(members(tile_set.kinds) * COPIES)
        self.plans: Callable[[str, Split], list[Plan]] = lru_cache(maxsize=1024)(self._plans)

    def draws(self, hand: Hand) -> int | None:
        """The fewest tiles that complete the hand; None if its melds fit no shape."""
        fewest, jokers = OUT_OF_REACH, concealed_jokers(hand)
        for melds in meld_readings(hand):
            room = self._room_beside(melds)
            for formula in self.formulas.values():
                lacking = formula(hand.holding, room)
                if lacking < OUT_OF_REACH and lacking - jokers < fewest:
                    fewest = lacking - jokers
            if self.searched:
                nearer = self._nearest(self._stock(hand, melds), fewest - 1)
                fewest = next((draws for draws, _ in nearer), fewest)
        return fewest if fewest < OUT_OF_REACH else None

    def useful(self, hand: Hand, draws: int) -> list[int]:
        """The kinds that bring a hand nearer than its `draws`, the joker last."""
        found, holding, lacking = 0, hand.holding, draws + concealed_jokers(hand)
        for melds in meld_readings(hand):
            room = self._room_beside(melds)
            for formula in self.formulas.values():
                if formula(holding, room) == lacking:
                    found |= 1 << JOKER
                    for kind in members(room.kinds & ~found):
                        if formula(holding.plus((kind,)), room) < lacking:
                            found |= 1 << kind
            if self.searched:
                stock = self._stock(hand, melds)
                for _, target in self._nearest(stock, draws):
                    found |= _useful_for(target, stock, draws)
        left = copies_left(hand, self.tile_set)
        return [kind for kind in members(found) if left[kind]]

    def _room_beside(self, melds: Split) -> Holding:
        room = self._whole_set
        for meld in melds:
            for kind in meld.tiles:
                if not room.count(kind):
                    return NOTHING  # a joker in a meld would be a fifth copy
                room = room.without(kind)
        return room

    def _stock(self, hand: Hand, melds: Split) -> Stock:
        left = copies_left(hand, self.tile_set)
        return Stock(hand, melds, concealed_jokers(hand), left, self.tile_set)

    def _nearest(self, stock: Stock, most: int) -> Iterator[tuple[int, Target]]:
        """The targets of the searched shapes that need at most so many draws, nearest first."""
        plans = [
            (at_least, plan)
            for name in self.searched
            for plan in self.plans(name, stock.melds)
            if (at_least := stock.at_least(plan)) <= most + stock.jokers
        ]
        # A joker that finds no place makes a target farther than its natural tiles say.
        waiting: dict[int | None, list[Target]] = {}
        for lacking in range(most + stock.jokers + 1):
            draws = lacking - stock.jokers
            for target in waiting.get(draws, ()):
                yield draws, target
            for plan in [plan for at_least, plan in plans if at_least <= lacking]:
                for target in stock.targets(plan, lacking, Work(inf)):
                    if not self._is_of_its_shape(target, stock.melds):
                        continue
                    if (own := stock.draws(target)) == draws:
                        yield draws, target
                    else:
                        waiting.setdefault(own, []).append(target)

    def _is_of_its_shape(self, target: Target, melds: Split) -> bool:
        """A recipe may cover more than its shape allows, such as the same pair twice."""
        form = self.forms[target.shape]
        if form.template:
            return True
        holding = holding_of(by_kind(target.tiles), size_of(target.tiles))
        holding.declared = melds
        return bool(form.shape.split(holding))

    @cached_property
    def _recipes(self) -> dict[str, list[Recipe]]:
        return {name: list(form.shape.recipes()) for name, form in self.forms.items()}

    def _plans(self, name: str, melds: Split) -> list[Plan]:
        template = self.forms[name].template
        if template and template.concealed and any(meld.melded for meld in melds):
            return []
        recipes = self._recipes[name]
        return [plan for recipe in recipes for plan in plans_of(name, recipe, melds, self.tile_set)]


def _useful_for(target: Target, stock: Stock, draws: int) -> int:
    """Masks the kinds that bring this target nearer."""
    lacking = stock.lacking(stock.without_jokers(target.groups))
    joker = 0
    if size_of(lacking) < draws:  # the jokers do not fill every place that they may
        lacking, joker = stock.lacking(target.tiles), 1 << JOKER
    return joker | mask_of([kind for kind, count in enumerate(by_kind(lacking)) if count])
