"""Sketches wins as play tends to make them: mostly chows, a meld or two, seldom a kong.

The odds here are our own rough picture of a table. They are the same for every game: its rules
let only some of these sketches win.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import NamedTuple

from mahjong_core.model.groups import CHOWS, Group
from mahjong_core.model.seats import WINDS, others
from mahjong_core.model.tiles import (
    COPIES,
    DRAGONS,
    EAST,
    FLOWER,
    FLOWERS,
    HONOURS,
    MAJORS,
    SEASONS,
    SUITS,
    WIND_TILES,
    members,
)
from mahjong_core.notation.situation import Situation
from mahjong_core.practice.sketch import Part, Sketch
from mahjong_core.scoring.ruleset import Ruleset
from mahjong_core.shapes.shape import Recipe, exactly

# How often a winner has claimed no set, one, two, three and four.
_MELD_ODDS = (22, 26, 30, 19, 3)
_MELD_ODDS_WITH_RIICHI = (52, 15, 21, 11, 1)
_ROUND_ODDS = (45, 35, 10, 10)
# The usual shape; another that any tiles can make, as seven pairs; one that names its tiles.
_USUAL_SHAPE, _FREE_SHAPE, _FIXED_SHAPE = 100.0, 4.0, 0.2
# Each beside a chow, which has 1.
_SUIT_PUNG, _HONOUR_PUNG, _PUNG_BY_PLAN = 0.1, 0.4, 20.0
_CLAIMED_KONG, _CONCEALED_KONG = 0.08, 0.05
# The step from one chow to the next, and the number of suits.
_THREE_CHOWS = ((0, 3), (0, 3), (1, 3), (1, 3), (1, 3), (3, 3), (3, 1), (1, 1))
_TYPES = (*SUITS, WIND_TILES, DRAGONS)
_SELF_DRAW = 0.33
# The share of the wall that is drawn before a win. A bonus tile in it goes to any seat.
_WALL_DRAWN = 0.55
# The chance of each flag, where the hand allows it. The rest are too rare for ordinary play.
_FLAG_CHANCES = {
    "riichi": 0.75,
    "ippatsu": 0.18,
    "replacement": 0.2,
    "last-of-kind": 0.04,
    "last-tile": 0.015,
    "robbing-kong": 0.005,
}


class Aim(NamedTuple):
    """What a player goes for: so many `melds` in a `shape`."""

    shape: str
    melds: int


class _Plan(NamedTuple):
    """The tiles that a player keeps, as a mask, and whether they collect pungs.

    `first` has narrower masks, one each for the first groups.
    """

    kinds: int
    pungs: bool = False
    first: tuple[int, ...] = ()


class Play:
    def __init__(self, rules: Ruleset, chance: Random) -> None:
        self.rules = rules
        self.chance = chance

    @cached_property
    def recipes(self) -> dict[str, list[Recipe]]:
        """For each shape that can be made, the ways to fill it."""
        scorer = self.rules.scorer
        found: dict[str, list[Recipe]] = {}
        if self.rules.tile_set.flowers_in_hand:
            for line in scorer.jokers.card.lines:
                found.setdefault(line.name, []).append(exactly(line.groups))
        for name, shape in scorer.shapes.items():
            if name not in found and (recipes := list(filter(_can_be_filled, shape.recipes()))):
                found[name] = recipes
        return found

    def aim(self, shape: str = "") -> Aim:
        """For this shape if the rules have one of that name, or else for any."""
        if shape not in self.recipes:
            odds = [_odds_of_shape(name, recipes[0]) for name, recipes in self.recipes.items()]
            [shape] = self.chance.choices(list(self.recipes), odds)
        of_melds = _MELD_ODDS_WITH_RIICHI if "riichi" in self.rules.flags else _MELD_ODDS
        [melds] = self.chance.choices(range(len(of_melds)), of_melds)
        return Aim(shape, melds)

    def sketch(self, aim: Aim) -> Sketch | None:
        """None if the shape asks for a tile that the plan, or the set, lacks."""
        plan, recipe = self._plan(), self.chance.choice(self.recipes[aim.shape])
        pools = [pool for pool, count in recipe for _ in range(count)]
        self.chance.shuffle(pools)
        pools.sort(key=lambda pool: pool[0].kind == "pair")  # a plan begins with its sets
        claimed = self.chance.sample(range(self.rules.sets), min(aim.melds, self.rules.sets))
        parts: list[Part] = []
        for at, pool in enumerate(pools):
            kinds = plan.first[at] if at < len(plan.first) else plan.kinds
            part = self.part(pool, at in claimed, plan._replace(kinds=kinds), beside=parts)
            if part is None:
                return None
            parts.append(part)
        return Sketch(tuple(parts), self.winning(parts), self.bonus(), self.situation())

    def _plan(self) -> _Plan:
        every = self.rules.tile_set.hand_kinds
        suits = [suit for suit in SUITS if suit & every == suit] or list(SUITS)
        suit = self.chance.choice(suits)
        if bare := self.rules.book.bare_suit:
            return _Plan(SUITS["mps".index(bare)])
        plans = [
            (_Plan(every), 67),
            (_Plan(every & ~suit), 6),
            (_Plan(every & ~MAJORS), 6),
            (_Plan(every & (suit | HONOURS)), 2.5),
            (_Plan(every & suit), 0.5),
            (_Plan(every, pungs=True), 3),
            (_Plan(every, first=self._three_chows()), 13),
            (_Plan(every, first=tuple(self.chance.sample(_TYPES, len(_TYPES)))), 2),
        ]
        return self.chance.choices(plans, [odds for _, odds in plans])[0][0]

    def _three_chows(self) -> tuple[int, ...]:
        """Alike, a step apart, or end to end; in three suits, or in one."""
        step, suits = self.chance.choice(_THREE_CHOWS)
        lowest = self.chance.randrange(7 - 2 * step)
        ones = self.chance.sample(range(0, EAST, 9), suits) * 3
        return tuple([CHOWS[ones[at] + lowest + at * step].mask for at in range(3)])

    def part(
        self,
        pool: Sequence[Group],
        claims: bool,
        plan: _Plan | None = None,
        beside: Sequence[Part] = (),
    ) -> Part | None:
        """One group of the pool. With `claims` it is a meld, if the rules let any of them be."""
        plan = plan or _Plan(self.rules.tile_set.hand_kinds)
        groups = [group for group in pool if not group.declared]
        if len(groups) > 1:
            groups = [group for group in groups if not group.mask & ~plan.kinds]
        claimable = [group for group in groups if self.may_claim(group.tiles)] if claims else []
        if not (groups := claimable or groups):
            return None
        held = Counter(kind for part in beside for kind in part.kinds)
        odds = [_odds_of_group(one, plan) * _share_left(one, held) for one in groups]
        [group] = self.chance.choices(groups, odds)
        return self.laid(group.tiles, melded=bool(claimable))

    def may_claim(self, kinds: tuple[int, ...]) -> bool:
        if len(kinds) < 3:
            return False
        if len(set(kinds)) > 1:
            return kinds == tuple(range(kinds[0], kinds[0] + 3)) and "chow" in self.rules.melds
        return ("pung" if len(kinds) == 3 else "kong") in self.rules.melds

    def laid(self, kinds: tuple[int, ...], melded: bool) -> Part:
        """Now and then a pung grows into a kong."""
        is_pung = kinds == kinds[:1] * 3 and not self.rules.tile_set.flowers_in_hand
        if is_pung and self.chance.random() < (_CLAIMED_KONG if melded else _CONCEALED_KONG):
            return Part(kinds[:1] * COPIES, melded, declared=True)
        return Part(kinds, melded, declared=melded)

    def winning(self, parts: Sequence[Part]) -> int | None:
        """Players prefer a wait on two sides, so the ends of a chow come twice as often."""
        kinds: list[int] = []
        for part in parts:
            if not part.declared:
                kinds += part.kinds
                kinds += part.kinds[::2] if len(set(part.kinds)) == 3 else ()
        return self.chance.choice(kinds) if kinds else None

    def bonus(self) -> tuple[int, ...]:
        tile_set = self.rules.tile_set
        if "flowers" not in self.rules.uses or tile_set.flowers_in_hand:
            return ()
        tiles = members(FLOWERS | SEASONS | tile_set.extra_bonus)
        return tuple([tile for tile in tiles if self._is_drawn()])

    def _is_drawn(self) -> bool:
        """Whether one particular tile of the wall comes to the winner."""
        return self.chance.random() < _WALL_DRAWN / len(self.rules.seats)

    def situation(self) -> Situation:
        rules, chance = self.rules, self.chance
        if not rules.has_payments:  # nobody sits anywhere
            return Situation()
        seat, drawn = chance.choice(rules.seats), chance.random() < _SELF_DRAW
        rounds = WINDS[: len(rules.seats)]
        return Situation(
            self_draw=drawn,
            seat=seat,
            round=chance.choices(rounds, _ROUND_ODDS[: len(rounds)])[0],
            discarder=None if drawn else chance.choice(others(seat, rules.seats)),
            flags=[flag for flag in rules.flags if chance.random() < _FLAG_CHANCES.get(flag, 0)],
            kita=sum(self._is_drawn() for _ in range(COPIES)) if "kita" in rules.uses else 0,
        )


def _can_be_filled(recipe: Recipe) -> bool:
    return all(pool for pool, count in recipe if count)


def _odds_of_shape(name: str, recipe: Recipe) -> float:
    if name == "standard":
        return _USUAL_SHAPE
    return _FREE_SHAPE if all(len(pool) > COPIES for pool, _ in recipe) else _FIXED_SHAPE


def _share_left(group: Group, held: Counter[int]) -> float:
    """A group is the harder to get, the more of its tiles the hand has used already."""
    return 0.5 ** sum([held[kind] for kind in group.tiles if kind in held])


def _odds_of_group(group: Group, plan: _Plan) -> float:
    if group.kind != "pung":
        return 1
    if plan.pungs:
        return _PUNG_BY_PLAN
    return _HONOUR_PUNG if EAST <= group.tiles[0] < FLOWER else _SUIT_PUNG
