"""The order of a deal's moves, where a log has only each player's takes and gives.

After a discard, a player whose next take claims that tile from that player may have claimed it
now, or a later copy. So we try the claim first, and go back if the lists do not come out even.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from mahjong_core.model.tiles import KIND
from mahjong_tools.audit.events import CLAIM, DISCARD, DRAW, LogError, Move


class Turn(NamedTuple):
    """A tile drawn or claimed, and what the player did next: nothing, if the deal ended."""

    take: Move
    gives: tuple[Move, ...]


def in_turn_order(turns: Sequence[Sequence[Turn]], dealer: int) -> list[Move]:
    """`turns` has a list for each player."""
    total, furthest = sum(map(len, turns)), 0
    # Each choice is a player to move, the turns that all have had, and the moves so far.
    choices: list[tuple[int, tuple[int, ...], tuple[Move, ...]]] = []
    if turns[dealer]:
        choices.append((dealer, (0,) * len(turns), ()))
    tried = set()
    while choices:
        player, had, moves = choices.pop()
        if (player, had) in tried:
            continue
        tried.add((player, had))
        turn = turns[player][had[player]]
        moves = (*moves, turn.take, *turn.gives)
        had = (*had[:player], had[player] + 1, *had[player + 1 :])
        if sum(had) == total:
            return list(moves)
        furthest = max(furthest, sum(had))
        waiting = [own[count].take for own, count in zip(turns, had, strict=True) if own[count:]]
        choices += [(take.player, had, moves) for take in _may_follow(moves[-1], waiting, len(had))]
    raise LogError(f"the players' takes and gives fit no order of play beyond turn {furthest}")


def _may_follow(last: Move, waiting: list[Move], players: int) -> list[Move]:
    """Those of the players' next takes that can come now, the likeliest last."""
    if last.kind == DRAW:
        return []
    drawer = (last.player + 1) % players if last.kind == DISCARD else last.player
    draws = [take for take in waiting if take.kind == DRAW and take.player == drawer]
    claims = [
        take
        for take in waiting
        if take.kind == CLAIM
        and (DISCARD, take.giver, take.tile) == (last.kind, last.player, last.tile)
    ]
    return draws + sorted(claims, key=_is_pung_or_kong)


def _is_pung_or_kong(claim: Move) -> bool:
    return KIND[claim.tile] == KIND[claim.own[0]]
