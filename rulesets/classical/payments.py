"""The winner is paid by all, losers settle among themselves, and East pays and takes double."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import combinations

from mahjong_core import Ruleset
from mahjong_core.kit import Payments, Transfer, Win, net, others


def _transfer(payer: str, payee: str, points: int) -> Transfer:
    return Transfer(payer, payee, points * (2 if "E" in (payer, payee) else 1))


def _to_winner(winner: str, score: int, liable: str | None, seats: str) -> list[Transfer]:
    due = [_transfer(loser, winner, score) for loser in others(winner, seats)]
    return [Transfer(liable, winner, sum(one.amount for one in due))] if liable else due


def payments(win: Win, rules: Ruleset) -> Payments:
    """What the winner is paid. What the losers owe each other needs their hands: see `settle`."""
    given = win.situation
    return net(_to_winner(given.seat, win.value.total, given.liable, rules.seats), rules.seats)


def settle(scores: Mapping[str, int], winner: str, liable: str | None) -> list[Transfer]:
    seats = "".join(scores)
    transfers = _to_winner(winner, scores[winner], liable, seats)
    if liable is None:
        for pair in combinations(others(winner, seats), 2):
            lower, higher = sorted(pair, key=scores.__getitem__)
            transfers.append(_transfer(lower, higher, scores[higher] - scores[lower]))
    return [transfer for transfer in transfers if transfer.amount]
