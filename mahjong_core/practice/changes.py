"""Small random changes to a win. A run of them turns one example of a rare pattern into others."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from mahjong_core.model.groups import CONCEALED_SETS, PAIRS, SINGLES
from mahjong_core.model.tiles import DRAGONS, EAST, FLOWER, SUITS, WIND_TILES, members
from mahjong_core.practice.play import Play
from mahjong_core.practice.sketch import Part, Sketch

_POOLS = {1: SINGLES, 2: PAIRS, 3: CONCEALED_SETS, 4: CONCEALED_SETS}
_MELDED = 0.35
_RANKS = 9


def changed(sketch: Sketch, play: Play) -> Sketch:
    """The sketch with one thing changed. It may well be no win any more."""
    [change] = play.chance.choices(list(_CHANGES), list(_CHANGES.values()))
    return change(sketch, play)


def _with_part(sketch: Sketch, at: int, part: Part, play: Play) -> Sketch:
    parts = (*sketch.parts[:at], part, *sketch.parts[at + 1 :])
    sketch = sketch._replace(parts=parts)
    keeps_its_place = any(sketch.winning in one.kinds for one in parts if not one.declared)
    return sketch if keeps_its_place else _other_winning_tile(sketch, play)


def _other_group(sketch: Sketch, play: Play) -> Sketch:
    at = play.chance.randrange(len(sketch.parts))
    pool = _POOLS.get(len(sketch.parts[at].kinds), ())
    part = play.part(pool, claims=play.chance.random() < _MELDED)
    return _with_part(sketch, at, part, play) if part else sketch


def _other_tile_in_a_group(sketch: Sketch, play: Play) -> Sketch:
    """A kong stays a kong, and a pair a pair."""
    at = play.chance.randrange(len(sketch.parts))
    part, kind = sketch.parts[at], play.chance.choice(members(play.rules.tile_set.kinds))
    if len(set(part.kinds)) > 1:
        return sketch
    return _with_part(sketch, at, part._replace(kinds=(kind,) * len(part.kinds)), play)


def _other_copy(sketch: Sketch, play: Play) -> Sketch:
    """One concealed tile becomes a copy of another, as when Thirteen Orphans moves its pair."""
    at = play.chance.randrange(len(sketch.parts))
    part, copied = sketch.parts[at], play.chance.choice(play.chance.choice(sketch.parts).kinds)
    kinds = list(part.kinds)
    kinds[play.chance.randrange(len(kinds))] = copied
    return sketch if part.declared else _with_part(sketch, at, Part(tuple(kinds)), play)


def _claimed_or_not(sketch: Sketch, play: Play) -> Sketch:
    at = play.chance.randrange(len(sketch.parts))
    part = sketch.parts[at]
    melded = play.may_claim(part.kinds) and play.chance.random() < _MELDED
    is_kong = part.declared and len(part.kinds) > 3 and not play.rules.tile_set.flowers_in_hand
    if is_kong and play.chance.random() < 0.5:
        return _with_part(sketch, at, part._replace(melded=not part.melded), play)
    return _with_part(
        sketch, at, play.laid(part.kinds[:3] if is_kong else part.kinds, melded), play
    )


def _other_winning_tile(sketch: Sketch, play: Play) -> Sketch:
    return sketch if sketch.winning is None else sketch._replace(winning=play.winning(sketch.parts))


def _renamed(sketch: Sketch, names: Mapping[int, int]) -> Sketch:
    parts = [
        part._replace(kinds=tuple(sorted(names.get(kind, kind) for kind in part.kinds)))
        for part in sketch.parts
    ]
    winning = None if sketch.winning is None else names.get(sketch.winning, sketch.winning)
    return sketch._replace(parts=tuple(parts), winning=winning)


def _other_suits(sketch: Sketch, play: Play) -> Sketch:
    shuffled = play.chance.sample(SUITS, len(SUITS))
    return _renamed(sketch, dict(enumerate(kind for suit in shuffled for kind in members(suit))))


def _other_honours(sketch: Sketch, play: Play) -> Sketch:
    kinds = members(play.chance.choice((WIND_TILES, DRAGONS)))
    return _renamed(sketch, dict(zip(kinds, play.chance.sample(kinds, len(kinds)), strict=True)))


def _other_ranks(sketch: Sketch, play: Play) -> Sketch:
    """Every rank moves up or down alike. What passes 9 starts again at 1."""
    step = play.chance.randrange(1, _RANKS)
    names = {kind: kind - kind % _RANKS + (kind + step) % _RANKS for kind in range(EAST)}
    return _renamed(sketch, names)


def _other_bonus(sketch: Sketch, play: Play) -> Sketch:
    """Flowers, seasons and animals come in fours. One four is drawn again."""
    fresh = play.bonus()
    if not (held := sketch.bonus + fresh):
        return sketch
    four = (play.chance.choice(held) - FLOWER) // 4
    kept = [tile for tile in sketch.bonus if (tile - FLOWER) // 4 != four]
    return sketch._replace(bonus=(*kept, *[one for one in fresh if (one - FLOWER) // 4 == four]))


def _other_situation(sketch: Sketch, play: Play) -> Sketch:
    """A new one, but each flag of the old may stay: the pattern may be that very flag."""
    fresh = play.situation()
    kept = [flag for flag in sorted(sketch.situation.flags) if play.chance.random() < 0.6]
    return sketch._replace(situation=fresh.replace(flags=[*fresh.flags, *kept]))


_CHANGES: dict[Callable[[Sketch, Play], Sketch], int] = {
    _other_group: 8,
    _other_tile_in_a_group: 3,
    _other_copy: 1,
    _claimed_or_not: 3,
    _other_winning_tile: 1,
    _other_suits: 1,
    _other_honours: 1,
    _other_ranks: 1,
    _other_bonus: 2,
    _other_situation: 4,
}
