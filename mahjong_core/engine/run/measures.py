"""Takes each of a program's counts of the whole hand."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import reduce
from operator import attrgetter, or_
from typing import Final, NamedTuple

from mahjong_core.engine.measure import Measure
from mahjong_core.engine.program import HandCount, Program
from mahjong_core.model.hand import Hand
from mahjong_core.model.holding import ONE, Holding
from mahjong_core.model.seats import own_wind
from mahjong_core.model.tile_classes import as_seated
from mahjong_core.model.tiles import COPIES, EAST, JOKERS_ASIDE, KIND, members
from mahjong_core.notation.situation import Situation

Waits = Callable[[Holding], int]
# The top bit of each rank's count.
_HIGH: Final = 0x888888888


class _Counter(NamedTuple):
    """The working parts of a `Measure`."""

    take: Callable[[Hand, Situation], int]
    tiles: Callable[[Hand, Situation], Iterable[int]] | None = None
    viable: Callable[[list[int], int], bool] | None = None


def measure_for(
    wanted: HandCount, program: Program, waits: Waits, of_plugin: Mapping[str, Measure]
) -> Measure:
    match wanted.kind:
        case "plugin":
            return of_plugin[wanted.name]
        case "only-wait" | "only-live-wait" | "only-place":
            counter = _only_wait(wanted.kind, waits)
        case "last-copy-shown":
            counter = _Counter(_last_copy_shown)
        case "indicated":
            counter = _indicated(wanted.name, program)
        case "set-aside":
            counter = _set_aside(program.set_aside)
        case "jokers":
            counter = _Counter(_jokers)
        case "red":
            counter = _red(wanted.tiles)
        case "bonus":
            counter = _bonus(wanted.tiles, program)
        case "fours":
            counter = _fours(wanted.tiles)
        case "winning":
            counter = _winning(wanted.tiles)
        case _:
            counter = _ranks_held(wanted.tiles, before_winning=wanted.kind == "waiting")
    take, tiles, viable = counter
    return Measure(take, wanted.most, wanted.reads, viable, wanted.late, tiles)


def _only_wait(kind: str, waits: Waits) -> _Counter:
    def is_out(hand: Hand, other: int) -> bool:
        if kind == "only-wait" or hand.counts[other] < COPIES:
            return False
        return kind == "only-live-wait" or not hand.holding.count(other)

    def count(hand: Hand, situation: Situation) -> int:
        winning = hand.winning_kind
        if winning < 0:
            return 0
        others = waits(hand.holding.without(winning)) & ~(1 << winning)
        if others and (kind == "only-wait" or COPIES not in hand.counts):
            return 0
        return 1 if all(is_out(hand, other) for other in members(others)) else 0

    return _Counter(count)


def _last_copy_shown(hand: Hand, situation: Situation) -> int:
    """The winner's own melds show the other three copies of the winning tile."""
    kind = hand.winning_kind
    return 1 if kind >= 0 and hand.counts[kind] == COPIES and hand.holding.count(kind) == 1 else 0


def _jokers(hand: Hand, situation: Situation) -> int:
    return hand.jokers + (hand.bonus & JOKERS_ASIDE).bit_count()


def _indicated(key: str, program: Program) -> _Counter:
    """Tiles that the indicators under a situation's key point at, those set aside included."""
    indicators: Callable[[Situation], tuple[int, ...]] = attrgetter(f"{key}_kinds")
    after, set_aside = program.tile_set.successors(), program.set_aside
    reds = _red(reduce(or_, [one.tiles for one, _ in program.measures if one.kind == "red"], 0))
    counts_kita = any(one.kind == "set-aside" for one, _ in program.measures)

    def count(hand: Hand, situation: Situation) -> int:
        if situation.dora_count and key == "dora" and not situation.indicators:
            # The number is of all the dora. Red fives and kita are counted by their own patterns.
            known = reds.take(hand, situation) + (situation.kita if counts_kita else 0)
            return max(situation.dora_count - known, 0)
        found = 0
        for indicator in indicators(situation):
            kind = after[indicator]
            found += hand.counts[kind]
            if kind == set_aside:
                found += situation.kita
        return found

    def tiles(hand: Hand, situation: Situation) -> list[int]:
        kinds = []
        for indicator in indicators(situation):
            kind = after[indicator]
            if hand.counts[kind] or (kind == set_aside and situation.kita):
                kinds.append(kind)
        return kinds

    return _Counter(count, tiles)


def _set_aside(kind: int | None) -> _Counter:
    if kind is None:
        return _Counter(lambda hand, situation: 0)
    return _Counter(lambda hand, situation: situation.kita, lambda hand, situation: [kind])


def _red(within: int) -> _Counter:
    def tiles(hand: Hand, situation: Situation) -> list[int]:
        return [tile for tile in hand.reds if within >> KIND[tile] & 1]

    def count(hand: Hand, situation: Situation) -> int:
        found = 0
        for tile in hand.reds:
            found += within >> KIND[tile] & 1
        return found

    return _Counter(count, tiles)


def _bonus(within: int, program: Program) -> _Counter:
    seats = program.seats
    by_seat = {seat: as_seated(within, own_wind(seat, program.door, seats), 0) for seat in seats}

    def count(hand: Hand, situation: Situation) -> int:
        return (hand.bonus & by_seat[situation.seat]).bit_count()

    return _Counter(count, lambda hand, situation: members(hand.bonus & by_seat[situation.seat]))


def _fours(within: int) -> _Counter:
    """Kinds held four times outside a kong."""

    def tiles(hand: Hand, situation: Situation) -> list[int]:
        kongs = [group.tiles[0] for group in hand.declared if group.kind == "kong"]
        fours = [kind for kind, copies in enumerate(hand.counts) if copies == COPIES]
        return [kind for kind in fours if within >> kind & 1 and kind not in kongs]

    def count(hand: Hand, situation: Situation) -> int:
        return len(tiles(hand, situation)) if COPIES in hand.counts else 0

    return _Counter(count, tiles)


def _winning(within: int) -> _Counter:
    def count(hand: Hand, situation: Situation) -> int:
        return 0 if hand.winning_kind < 0 else within >> hand.winning_kind & 1

    return _Counter(count)


def _ranks_held(wanted: int, before_winning: bool) -> _Counter:
    """The concealed tiles include these packed counts, in the suit of the winning tile."""
    needed = [wanted // ONE[rank] & 15 for rank in range(9)]

    def count(hand: Hand, situation: Situation) -> int:
        kind = hand.winning_kind
        if not 0 <= kind < EAST:
            return 0
        held = hand.holding.suits[kind // 9]
        if before_winning:
            held -= ONE[kind]
        # A rank that falls short borrows from its high bit.
        return 1 if (held | _HIGH) - wanted & _HIGH == _HIGH else 0

    def viable(counts: list[int], to_come: int) -> bool:
        return any(
            sum([max(need - counts[first + rank], 0) for rank, need in enumerate(needed)])
            <= to_come
            for first in (0, 9, 18)
        )

    return _Counter(count, viable=viable)
