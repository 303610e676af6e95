"""Facts about a whole hand, which no single group can tell."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from mahjong_core.engine.facts import Measure
from mahjong_core.errors import RulesError, quote
from mahjong_core.hand import ONE, Hand, Holding
from mahjong_core.situation import MOST_INDICATORS, Situation
from mahjong_core.tiles import ALL, EAST, WINDS, as_seated, members

_HIGH: Final = 0x888888888


def _dora(hand: Hand, situation: Situation) -> int:
    count = 0
    for kind in situation.dora_kinds:
        count += hand.counts[kind]
    return count


def _ura_dora(hand: Hand, situation: Situation) -> int:
    count = 0
    for kind in situation.ura_kinds:
        count += hand.counts[kind]
    return count


def _held(hand: Hand, kinds: tuple[int, ...]) -> list[int]:
    return [kind for kind in kinds if hand.counts[kind]]


def _red_fives(hand: Hand, situation: Situation) -> int:
    return len(hand.reds)


def _last_copy_shown(hand: Hand, situation: Situation) -> int:
    """The winner's own melds show the other three copies of the winning tile."""
    kind = hand.winning_kind
    return 1 if kind >= 0 and hand.counts[kind] == 4 and hand.holding.count(kind) == 1 else 0


def named_measures(waits: Callable[[Holding], int]) -> dict[str, Measure]:
    """The measures that a rule file calls by name, given the ruleset's winning tiles."""

    def only_wait(is_out: Callable[[Hand, int], bool] | None) -> Measure:
        def count(hand: Hand, situation: Situation) -> int:
            kind = hand.winning_kind
            if kind < 0:
                return 0
            others = waits(hand.holding.without(kind)) & ~(1 << kind)
            if others and is_out is not None:
                return 1 if all(is_out(hand, other) for other in members(others)) else 0
            return 0 if others else 1

        return Measure(count, reads="tiles" if is_out else "concealed", late=True)

    most = 4 * MOST_INDICATORS
    return {
        # No other tile completes the hand: not even a fifth copy,
        "only-wait": only_wait(None),
        # or none but one that the winner holds four times,
        "only-live-wait": only_wait(lambda hand, kind: hand.counts[kind] == 4),
        # or none but one whose four copies lie in declared groups.
        "only-place": only_wait(
            lambda hand, kind: hand.counts[kind] == 4 and not hand.holding.count(kind)
        ),
        "last-copy-shown": Measure(_last_copy_shown),
        "dora": Measure(_dora, most, "dora", tiles=lambda h, given: _held(h, given.dora_kinds)),
        "ura-dora": Measure(
            _ura_dora, most, "dora", tiles=lambda h, given: _held(h, given.ura_kinds)
        ),
        "red-fives": Measure(_red_fives, 12, "red-fives", tiles=lambda hand, _: hand.reds),
    }


def bonus_tiles(mask: int) -> Measure:
    by_seat = {wind: as_seated(mask, seat, 0) for seat, wind in enumerate(WINDS)}
    if mask & ALL or by_seat["E"] & ALL:
        raise RulesError("only flowers and seasons are bonus tiles")

    def count(hand: Hand, situation: Situation) -> int:
        return (hand.bonus & by_seat[situation.seat]).bit_count() if hand.bonus else 0

    def tiles(hand: Hand, situation: Situation) -> list[int]:
        return members(hand.bonus & by_seat[situation.seat])

    return Measure(count, by_seat["E"].bit_count(), "flowers", tiles=tiles)


def fours(mask: int) -> Measure:
    """Kinds held four times outside a kong."""
    if mask & ~ALL:
        raise RulesError("`each-four` takes suits, winds and dragons by name or number")

    def count(hand: Hand, situation: Situation) -> int:
        found = 0
        kind = hand.counts.find(4)
        while kind >= 0:
            found += mask >> kind & 1
            kind = hand.counts.find(4, kind + 1)
        if found:
            for group in hand.declared:
                if group.kind == "kong" and group.mask & mask:
                    found -= 1
        return found

    def tiles(hand: Hand, situation: Situation) -> list[int]:
        kongs = [group.tiles[0] for group in hand.declared if group.kind == "kong"]
        return [kind for kind in members(mask) if hand.counts[kind] == 4 and kind not in kongs]

    return Measure(count, 4, tiles=tiles)


def ranks_held(ranks: str, before_winning: bool) -> Measure:
    """The concealed tiles include these ranks in the suit of the winning tile."""
    if (
        not (ranks.isascii() and ranks.isdigit())
        or "0" in ranks
        or max(map(ranks.count, ranks)) > 4
    ):
        raise RulesError(f"{quote(ranks)} is not the ranks of one suit, such as 1112345678999")
    wanted = sum([ONE[int(rank) - 1] for rank in ranks])

    def count(hand: Hand, situation: Situation) -> int:
        kind = hand.winning_kind
        if not 0 <= kind < EAST:
            return 0
        held = hand.holding.suits[kind // 9]
        if before_winning:
            held -= ONE[kind]
        # A rank that falls short borrows from its high bit.
        return 1 if (held | _HIGH) - wanted & _HIGH == _HIGH else 0

    needed = [ranks.count(str(rank)) for rank in range(1, 10)]

    def viable(counts: list[int], to_come: int) -> bool:
        return any(
            sum([max(need - counts[first + rank], 0) for rank, need in enumerate(needed)])
            <= to_come
            for first in (0, 9, 18)
        )

    return Measure(count, reads="concealed", viable=viable)
