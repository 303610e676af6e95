"""A sketch of a win, and the real tiles that it becomes."""

from __future__ import annotations

from collections import Counter
from random import Random
from typing import NamedTuple

from mahjong_core.errors import MahjongError
from mahjong_core.model.hand import Hand
from mahjong_core.model.meld import Meld
from mahjong_core.model.tiles import (
    COPIES,
    FLOWER,
    FLOWERS,
    JOKER,
    KIND,
    NAMES,
    SEASONS,
    kind_in_hand,
    members,
)
from mahjong_core.notation.situation import MOST_INDICATORS, Situation
from mahjong_core.scoring.result import Result
from mahjong_core.scoring.ruleset import Ruleset

# The chance that the winner has any one of the set's jokers.
_JOKER_CHANCE = 0.25
# Players hold on to dora, so this often a hand has some beyond what luck would give it.
_DORA_KEPT = 0.2
_RIICHI_FLAGS = frozenset({"riichi", "double-riichi"})


class Part(NamedTuple):
    """A group, as kinds of tile. A `declared` one lies on the table: a meld or a concealed kong."""

    kinds: tuple[int, ...]
    melded: bool = False
    declared: bool = False


class Sketch(NamedTuple):
    """A win without its red fives, jokers and indicators, which `scored` leaves to chance.

    `winning` is the kind of the winning tile, or None for a win that needs none.
    """

    parts: tuple[Part, ...]
    winning: int | None
    bonus: tuple[int, ...]
    situation: Situation


def sketch_of(result: Result) -> Sketch:
    hand = result.hand
    parts = [Part(group.tiles, group.melded, declared=True) for group in hand.declared]
    if result.is_scored_as_loser:  # the tiles need no shape, so each stands alone
        tiles = [*hand.concealed, *([] if hand.winning is None else [hand.winning])]
        parts += [Part((kind_in_hand(tile),)) for tile in tiles]
    else:
        parts += [Part(group.tiles) for group in result.reading.split]
    if hand.winning == JOKER and result.reading.won:
        winning: int | None = result.reading.won.winning
    else:
        winning = None if hand.winning is None else kind_in_hand(hand.winning)
    return Sketch(tuple(parts), winning, hand.bonus_tiles, result.situation)


def scored(sketch: Sketch, rules: Ruleset, chance: Random) -> Result | None:
    """The sketch in real tiles, scored; None if there can be no such hand."""
    try:
        if (hand := _hand(sketch, rules, chance)) is None:
            return None
        return rules.score(hand, _situation(sketch.situation, hand, rules, chance))
    except MahjongError:
        return None


def _hand(sketch: Sketch, rules: Ruleset, chance: Random) -> Hand | None:
    groups = [list(part.kinds) for part in sketch.parts]
    places = [(tiles, at) for tiles in groups for at in range(len(tiles))]
    ends = [
        (tiles, at)
        for part, tiles in zip(sketch.parts, groups, strict=True)
        for at, kind in enumerate(tiles)
        if kind == sketch.winning and not part.declared
    ]
    if sketch.winning is not None and not ends:
        return None
    end = chance.choice(ends) if ends else None
    if rules.tile_set.jokers.count:
        _add_jokers(sketch.parts, groups, rules, chance)
    _name_copies(places, rules, chance)

    winning = end[0].pop(end[1]) if end else None
    melds, concealed = [], []
    for part, tiles in zip(sketch.parts, groups, strict=True):
        if part.declared:
            melds.append(Meld(tiles, part.melded))
        else:
            concealed += tiles
    in_hand = rules.tile_set.flowers_in_hand
    return Hand(melds, concealed, winning, sketch.bonus, flowers_in_hand=in_hand)


def _add_jokers(
    parts: tuple[Part, ...], groups: list[list[int]], rules: Ruleset, chance: Random
) -> None:
    """Some by luck, and one for each copy that the set lacks. A group keeps one natural tile."""
    tile_set = rules.tile_set
    places = [
        (tiles, at)
        for part, tiles in zip(parts, groups, strict=True)
        if len(tiles) >= tile_set.jokers.smallest_group
        and (tile_set.flowers_in_hand or not (part.declared and len(tiles) == COPIES))
        for at in chance.sample(range(len(tiles)), max(len(tiles) - 1, 1))
    ]
    chance.shuffle(places)
    held, left = Counter(kind for part in parts for kind in part.kinds), tile_set.jokers.count
    for tiles, at in places:
        kind = tiles[at]
        if held[kind] > (tile_set.copies(kind) if tile_set.hand_kinds >> kind & 1 else 0):
            held[kind] -= 1
            tiles[at], left = JOKER, left - 1
    lucky = sum(chance.random() < _JOKER_CHANCE for _ in range(left))
    for tiles, at in places[:lucky]:
        tiles[at] = JOKER


def _name_copies(places: list[tuple[list[int], int]], rules: Ruleset, chance: Random) -> None:
    """Where the copies of a kind differ, as fives and flowers may, each place draws its own."""
    copies = {FLOWER: members(FLOWERS | SEASONS)}
    if "red-fives" in rules.uses:
        for red in rules.tile_set.red_fives:
            fives = copies.setdefault(KIND[red], [KIND[red]] * COPIES)
            fives[fives.index(KIND[red])] = red
    for tiles, at in places:
        if left := copies.get(tiles[at]):
            tiles[at] = left.pop(chance.randrange(len(left)))


def _situation(given: Situation, hand: Hand, rules: Ruleset, chance: Random) -> Situation:
    """With the flags that fit the hand, an indicator, and one more for each kong."""
    flags = rules.fitting_flags(hand, given)
    flags = {one for one in flags if _has_company(one, flags, rules)}
    if "dora" not in rules.uses:
        return given.replace(flags=flags)
    kongs = sum(group.kind == "kong" for group in hand.declared)
    shown = min(1 + kongs, MOST_INDICATORS)
    kinds = members(rules.tile_set.kinds)
    unseen = [COPIES - hand.counts[kind] for kind in kinds]
    drawn = chance.sample(kinds, 2 * shown, counts=unseen)
    after = rules.tile_set.successors()
    useful = [kind for kind in kinds if hand.counts[after[kind]] and hand.counts[kind] < COPIES]
    if useful and chance.random() < _DORA_KEPT:
        drawn[0] = chance.choice(useful)
    turned = [NAMES[kind] for kind in drawn]
    has_ura = any(pattern.idea == "ura-dora" for pattern in rules.patterns.values())
    ura = turned[shown:] if has_ura and flags & _RIICHI_FLAGS else []
    return given.replace(flags=flags, dora="".join(turned[:shown]), ura="".join(ura))


def _has_company(flag: str, flags: set[str], rules: Ruleset) -> bool:
    """Ippatsu, for one, goes only with a riichi."""
    needed = rules.known_flags[flag].with_
    return not needed or not flags.isdisjoint(needed)
