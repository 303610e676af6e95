"""Who pays whom. Shares that are fractions stay exact."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

from mahjong_core.tiles import WINDS

Amount = int | Fraction
Payments = dict[str, Amount]


class Transfer(NamedTuple):
    payer: str
    payee: str
    amount: Amount


def net(transfers: Iterable[Transfer]) -> Payments:
    payments: Payments = dict.fromkeys(WINDS, 0)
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
    return None if payments is None else {seat: as_number(net) for seat, net in payments.items()}


def others(seat: str) -> list[str]:
    return [wind for wind in WINDS if wind != seat]


def collect(winner: str, shares: Mapping[str, Amount], from_table: int = 0) -> Payments:
    """Each seat's net change, when these seats pay these shares to the winner."""
    payments: Payments = dict.fromkeys(WINDS, 0)
    for seat, share in shares.items():
        payments[seat] = exact(-share)
    payments[winner] = exact(sum(shares.values()) + from_table)
    return payments
