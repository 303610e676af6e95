"""Whether a hand is ready when the wall runs out, and what it would be worth."""

from __future__ import annotations

from mahjong_core import Hand, Ruleset
from mahjong_core.kit import Value
from mahjong_core.model.tiles import COPIES


def ready_waits(hand: Hand, rules: Ruleset) -> list[int]:
    return list(wait_values(hand, rules))


def wait_values(hand: Hand, rules: Ruleset) -> dict[int, Value]:
    """What the hand wins on each wait, without the fan for how the tile comes.

    A kind that is held four times is no wait, unless some of the four are in a declared set.
    """
    hand = hand.unstated()
    live, held_four_times = rules.completing(hand)
    won = {kind: hand.won_on(kind) for kind in live}
    for kind in held_four_times:
        if hand.holding.count(kind) < COPIES:
            won[kind] = hand.won_on_a_fifth(kind)
    results = {kind: rules.score(won[kind]) for kind in sorted(won)}
    return {kind: result.as_win().value for kind, result in results.items() if result.win}
