"""One route to a legal win: what to draw, what to let go, and what the hand then scores."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import Any

from mahjong_core.model.hand import Hand
from mahjong_core.model.tile_set import TileSet
from mahjong_core.model.tiles import (
    FIRST_ANIMAL,
    FIRST_RED,
    FLOWER,
    JOKER,
    KIND,
    NAMES,
    in_order,
    kind_in_hand,
)
from mahjong_core.notation.situation import Situation
from mahjong_core.rules.book import Pattern
from mahjong_core.scoring.result import Result
from mahjong_core.shapes.jokers import packed, unpacked
from mahjong_core.shapes.targets import Stock, Target


@dataclass(frozen=True)
class Route:
    """`draw` ends with the winning tile. `main` is the pattern that the route is built on."""

    draw: list[str]
    let_go: list[str]
    main: Pattern | None
    result: Result

    @property
    def draws(self) -> int:
        return len(self.draw)

    @property
    def total(self) -> int:
        return self.result.total

    @property
    def case(self) -> dict[str, Any]:
        """The winning hand and its situation, as `batch` takes them. It names no rule file."""
        rules = self.result.rules
        case: dict[str, Any] = {"ruleset": rules.name} if rules.is_named else {}
        case["hand"] = str(self.result.hand)
        options = {"options": dict(rules.changed_options)} if rules.changed_options else {}
        return case | self.result.situation.to_dict() | options

    def to_dict(self) -> dict[str, Any]:
        return {
            "draws": self.draws,
            "case": self.case,
            "total": self.total,
            "draw": self.draw,
            "let_go": self.let_go,
            "main": self.main and self.main.id,
            "patterns": [line.to_dict() for line in self.result.patterns],
        }


@dataclass(frozen=True)
class Change:
    """The `hand` that a player has after these tiles come and go."""

    hand: Hand
    draw: list[int]
    let_go: list[int]

    def as_route(self, main: Pattern | None, result: Result) -> Route:
        draw, let_go = [[NAMES[tile] for tile in tiles] for tiles in (self.draw, self.let_go)]
        return Route(draw, let_go, main, result)


def loose_tiles(hand: Hand) -> tuple[int, ...]:
    """Those outside the melds, the winning tile too."""
    return hand.concealed if hand.winning is None else in_order((*hand.concealed, hand.winning))


def change_for(
    hand: Hand, target: Target, last: int, stock: Stock, tile_set: TileSet, given: Situation
) -> Change | None:
    """How the hand becomes the target, won on the kind `last`; None if the tiles are not there."""
    kinds = _kinds_to_draw(target, last, stock)
    if kinds is None:
        return None
    staying = Counter(unpacked(target.tiles - packed([last])))
    staying[JOKER] = stock.jokers
    kept: list[int] = []
    let_go: list[int] = []
    for tile in loose_tiles(hand):  # a red five comes before the plain ones, and so is kept
        staying[kind_in_hand(tile)] -= 1
        (kept if staying[kind_in_hand(tile)] >= 0 else let_go).append(tile)

    had = [*loose_tiles(hand), *[tile for meld in hand.melds for tile in meld.tiles]]
    draw: list[int] = []
    for kind in kinds:
        draw.append(_next_copy(kind, [*had, *draw], tile_set, given))
    won = Hand(
        hand.melds,
        [*kept, *draw[:-1]],
        draw[-1],
        hand.bonus_tiles,
        flowers_by_count=hand.flowers_by_count,
        flowers_in_hand=hand.flowers_in_hand,
    )
    return Change(won, draw, let_go)


def _kinds_to_draw(target: Target, last: int, stock: Stock) -> list[int] | None:
    """The hand's jokers stand for the scarcest tiles. A joker is drawn only where none is left."""
    before_last = target.tiles - packed([last])
    needed = stock.lacking(stock.without_jokers(target.groups))
    last_is_natural = last in unpacked(needed)
    if last_is_natural:
        needed -= packed([last])
    left = stock.left.copy()
    for kind in (*unpacked(needed), last):
        left[kind] -= 1
    if left[last] < 0 and not last_is_natural:
        left[last] += 1
        left[JOKER] -= 1
        last = JOKER

    # Each other tile, with the copies that there would be to draw it from.
    others = []
    for kind in unpacked(stock.lacking(before_last) - needed):
        others.append((left[kind], kind))
        if left[kind] > 0:
            left[kind] -= 1
    drawn = [kind if copies > 0 else JOKER for copies, kind in sorted(others)[stock.jokers :]]
    left[JOKER] -= drawn.count(JOKER)
    if len(others) < stock.jokers or min(left.values()) < 0:
        return None
    return [*sorted(unpacked(needed) + drawn), last]


def _next_copy(kind: int, had: list[int], tile_set: TileSet, given: Situation) -> int:
    """A flower that the hand has not had; a red five only when the plain ones are gone."""
    if kind == FLOWER:
        return next(tile for tile in range(FLOWER, FIRST_ANIMAL) if tile not in had)
    reds = [red for red in tile_set.red_fives if KIND[red] == kind]
    shown = given.indicators.count(kind) - sum([KIND[red] == kind for red in given.reds])
    if reds and had.count(kind) + shown + len(reds) >= tile_set.copies(kind):
        seen = [tile for tile in (*had, *given.reds) if tile >= FIRST_RED]
        return reds[0] if seen.count(reds[0]) < len(reds) else kind
    return kind
