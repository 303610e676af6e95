"""Who pays whom. Shares that are fractions stay exact."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple, cast

from mahjong_core.model.seats import WINDS, others
from mahjong_core.play.win import Win
from mahjong_core.rules.book import Shares

Amount = int | Fraction
Payments = dict[str, Amount]


class Transfer(NamedTuple):
    payer: str
    payee: str
    amount: Amount


def net(transfers: Iterable[Transfer], seats: str = WINDS) -> Payments:
    """Each seat's net change."""
    payments: Payments = dict.fromkeys(seats, 0)
    for payer, payee, amount in transfers:
        payments[payer] -= amount
        payments[payee] += amount
    return payments


def exact(amount: Amount) -> Amount:
    return amount.numerator if amount.denominator == 1 else amount


def as_number(amount: Amount) -> int | float:
    """For JSON, and for people."""
    return amount.numerator if amount.denominator == 1 else float(amount)


def as_numbers(payments: Payments | None) -> dict[str, int | float] | None:
    if payments is None:
        return None
    if type(sum(payments.values())) is int:  # a single fraction would make the sum one
        return cast("dict[str, int | float]", payments.copy())
    return {seat: as_number(net) for seat, net in payments.items()}


def collect(winner: str, shares: Mapping[str, Amount], from_table: int = 0) -> Payments:
    """Each seat's net change, when these seats pay these shares to the winner."""
    payments: Payments = dict.fromkeys(WINDS, 0)
    for seat, share in shares.items():
        payments[seat] = -share if type(share) is int else exact(-share)
    payments[winner] = exact(sum(shares.values()) + from_table)
    return payments


def by_shares(win: Win, shares: Shares, seats: str, with_liability: bool) -> Payments | None:
    """Each loser pays a multiple of the stake. None where that needs the discarder."""
    given = win.situation
    losers = others(given.seat, seats)
    if given.self_draw or win.value.wins_incomplete:
        multiples = [shares.self_draw] * len(losers)
    else:
        # Which loser is the discarder does not change the sum.
        discarder = given.discarder or losers[0]
        multiples = [shares.discarder if seat == discarder else shares.others for seat in losers]
    if given.liable and with_liability:
        return collect(given.seat, {given.liable: sum(multiples) * win.value.stake})
    if given.discarder is None and len(set(multiples)) > 1:
        return None
    owed = [multiple * win.value.stake for multiple in multiples]
    return collect(given.seat, dict(zip(losers, owed, strict=True)))
