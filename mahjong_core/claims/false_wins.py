"""Why a declared hand is no legal win."""

from __future__ import annotations

from typing import NamedTuple

from mahjong_core.analysis.waiting import won_on_a_joker
from mahjong_core.claims.readiness import completing, waits_in_words
from mahjong_core.errors import FalseMeldError, TileCountError
from mahjong_core.model.hand import Hand
from mahjong_core.model.tiles import COPIES, JOKER, NAMES, in_words, members
from mahjong_core.scoring.result import Result
from mahjong_core.scoring.ruleset import Ruleset


class FalseWin(NamedTuple):
    """`kind` is one of those that a penalty lists under `false-wins`."""

    kind: str
    why: str


def of_tiles(error: TileCountError | FalseMeldError, rules: Ruleset) -> FalseWin:
    """For tiles that make no hand at all."""
    if isinstance(error, FalseMeldError):
        return FalseWin("false-meld", str(error))
    too_many = error.count > rules.hand_size
    return FalseWin("too-many-tiles" if too_many else "too-few-tiles", str(error))


def of_result(result: Result, discards: list[int]) -> FalseWin | None:
    hand = result.hand
    result.rules.admit(hand, result.situation, discards)
    if result.reason is None:
        return _furiten(result, discards)
    if hand.winning is None:
        why = f"{hand.size} tiles and no winning tile; if it was left out, add it after +"
        return FalseWin("too-few-tiles", why)
    if not result.complete:
        return _incomplete(result, hand.winning)
    if result.is_barred or result.is_scored_as_loser:
        return FalseWin("not-allowed", result.reason)
    has_minimum = "minimum" in result.rules.options or result.rules.minimum
    return FalseWin("below-minimum" if has_minimum else "no-yaku", result.reason)


def can_be_furiten(result: Result) -> bool:
    claimed_tile = result.complete and not result.situation.self_draw
    return claimed_tile and "furiten" in result.rules.uses


def _furiten(result: Result, discards: list[int]) -> FalseWin | None:
    if not (discards and can_be_furiten(result)):
        return None
    waits, _ = completing(result.hand, result.rules)
    thrown = [NAMES[kind] for kind in result.rules.furiten(result.hand, discards)]
    why = f"the hand waits on {', '.join(waits)}, and the player discarded {', '.join(thrown)}"
    return FalseWin("furiten", why) if thrown else None


def _incomplete(result: Result, winning: int) -> FalseWin:
    hand, rules = result.hand, result.rules
    waits, dead = rules.completing(hand)
    if not waits and won_on_a_joker(rules, hand):
        waits = [JOKER]
    if waits:
        why = f"the hand waits on {waits_in_words(waits)}, not on {in_words([winning])}"
        return FalseWin("wrong-tile", why)
    if dead:
        fifth = " or ".join(NAMES[kind] for kind in dead)
        return FalseWin("not-waiting", f"only a fifth {fifth} would complete the hand")
    if any(pattern.section for pattern in rules.patterns.values()):
        return FalseWin("not-waiting", "the hand is no line of the card, and was waiting on none")
    far = "one tile" if _one_from_waiting(hand, rules) else "two or more tiles"
    return FalseWin("not-waiting", f"the hand is {far} short of waiting")


def _one_from_waiting(hand: Hand, rules: Ruleset) -> bool:
    held = hand.won_on(None)
    for tile in set(held.concealed) - {JOKER}:
        kept = list(held.concealed)
        kept.remove(tile)
        for kind in members(rules.tile_set.kinds):
            if held.counts[kind] < COPIES and rules.completing(Hand(held.melds, (*kept, kind)))[0]:
                return True
    return False
