"""A claimed total, han and fu, or payment, held against the hand."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from mahjong_core.claims.catalogue import Prices, counted
from mahjong_core.claims.claim import Claim, Payment
from mahjong_core.model.amounts import amount_of
from mahjong_core.model.seats import others
from mahjong_core.model.value import ORDINARY
from mahjong_core.notation.situation import Situation
from mahjong_core.play.payments import Amount
from mahjong_core.scoring.result import Result


def excess_of(claim: Claim, readings: Sequence[Result], prices: Prices) -> int:
    """0 if the figures are those of one of these readings; else 1 for too much, -1 too little."""
    found = [list(_excesses(claim, reading, prices)) for reading in readings]
    return 0 if not all(map(any, found)) else combined(*found[0])


def combined(*excesses: int) -> int:
    """The parts of one claim: too much in any part is too much."""
    return 1 if 1 in excesses else min(excesses, default=0)


def in_words(claim: Claim, unit: str) -> list[str]:
    figures = " ".join(amount_of(amount, name) for name, amount in claim.figures.items())
    totals = {amount_of(one, unit) for one in (claim.total, claim.limit) if one is not None}
    amounts = dict.fromkeys((figures, *sorted(totals), *map(str, claim.payments)))
    return [part for part in amounts if part]


def _excesses(claim: Claim, reading: Result, prices: Prices) -> Iterator[int]:
    figures, unit = claim.figures, reading.unit
    has_list = prices.catalogue.has_list(claim.patterns)
    if list(figures) == [unit] and (figures[unit] == reading.total or not has_list):
        # Points with no word of doubles are the total.
        yield _of_total(figures[unit], reading, prices)
    elif figures:
        yield _of_figures(figures, reading, prices)
    if claim.total is not None:
        yield _of_total(claim.total, reading, prices)
    if claim.limit is not None:
        yield _sign(claim.limit, reading.total)
    for payment in claim.payments:
        yield _of_payment(payment, reading)


def _sign(claimed: Amount | tuple[int, ...], real: Amount | tuple[int, ...]) -> int:
    return 0 if claimed == real else -1 if claimed < real else 1  # type: ignore[operator]


def _of_total(total: int, reading: Result, prices: Prices) -> int:
    """Over a cap, both the capped total and the full count are right."""
    if total == reading.total:
        return 0
    counts = counted(reading)
    return _sign(
        prices.valued({reading.unit: total}, prices.rules.tier_of(counts)).rank, prices.size(counts)
    )


class _Due(NamedTuple):
    """The winner's `take`, and what each loser who pays anything pays, the least first."""

    take: Amount
    shares: list[Amount]
    self_draw: bool
    losers: int


def _of_payment(payment: Payment, reading: Result) -> int:
    """Where the discarder is not known, a call is right if it is right for any of them."""
    given = reading.situation
    discarders: Sequence[str | None] = [given.discarder]
    if not (given.self_draw or given.discarder):
        discarders = others(given.seat, reading.rules.seats)
    excesses = [_of_call(payment, reading, discarder) for discarder in discarders]
    return 0 if 0 in excesses else excesses[0]


def _of_call(payment: Payment, reading: Result, discarder: str | None) -> int:
    """Players call a payment bare, with its counters, or with the counters and sticks added."""
    given = reading.situation
    bare, *fuller = (
        _due(reading, given.replace(honba=honba, sticks=sticks, discarder=discarder))
        for honba in (0, given.honba)
        for sticks in (0, given.sticks)
    )
    called = next((due for due in (bare, *fuller) if _is_call_of(payment, due)), None)
    if called is None:
        return _against(payment, bare)
    # `1500/2800 + 1000` has the counters in its shares, and adds the stick.
    in_all = [due.take - called.take for due in fuller]
    from_each = [due.shares[0] - called.shares[0] for due in fuller if due.shares]
    if payment.added in (0, *in_all, *from_each):
        return 0
    return _sign(payment.added, max(in_all))


def _due(reading: Result, given: Situation) -> _Due:
    """A call is the same whoever is liable."""
    losers = len(reading.rules.seats) - 1
    paid = reading.rules.pay(replace(reading.as_win(), situation=given.replace(liable=None)))
    if not paid:
        return _Due(reading.total, [], given.self_draw, losers)
    shares = sorted(-net for net in paid.values() if net < 0)
    return _Due(paid[given.seat], shares, given.self_draw, losers)


def _is_call_of(payment: Payment, due: _Due) -> bool:
    """A single number is the winner's take, the discarder's share, or everyone's equal share."""
    if payment.each:
        return due.shares == [payment.shares[0]] * due.losers
    if len(payment.shares) > 2:
        return list(payment.shares) == due.shares
    if len(payment.shares) == 2:
        return set(payment.shares) == set(due.shares)
    has_one_share = not due.self_draw or len(set(due.shares)) == 1
    return payment.shares[0] in (due.take, *(due.shares[-1:] if has_one_share else ()))


def _against(payment: Payment, due: _Due) -> int:
    """A wrong call is too much if any share of it is, and also if it comes out even."""
    least, most = payment.shares[0], payment.shares[-1]
    alike = len(due.shares) == due.losers and len(set(due.shares)) == 1
    if payment.each:
        return _sign(due.losers * least, due.take) or 1
    if least == most:
        # Where all pay alike, one number is their share or the take: whichever it is nearer.
        is_share = alike and least * least < due.shares[0] * due.take
        return _sign(least, due.shares[0] if is_share else due.take) or 1
    if len(set(due.shares)) == 2:
        return combined(_sign(least, due.shares[0]), _sign(most, due.shares[-1])) or 1
    return _sign((due.losers - 1) * least + most, due.take) or 1


def _of_figures(figures: dict[str, int], reading: Result, prices: Prices) -> int:
    counts = counted(reading)
    sums, tier = prices.sums(counts), prices.rules.tier_of(counts)
    # Fu may be called before rounding or after.
    wrong = {u: n for u, n in figures.items() if n not in (sums[u], reading.figures.get(u))}
    # A yakuman has no fu, so beside its han any will do.
    idle = {unit for unit in prices.rules.units_apart if tier != ORDINARY and not sums[unit]}
    if wrong.keys() <= idle and figures.keys() - wrong.keys():
        return 0
    if tier != ORDINARY and not all(sums[unit] for unit in wrong):
        claimed = prices.valued(figures, ORDINARY)  # an ordinary count of a limit hand
    else:
        claimed = prices.valued(sums | wrong, tier)
    signs = {_sign(amount, sums[unit]) for unit, amount in wrong.items()}
    if len(signs) == 2 and claimed.total == reading.total and not claimed.limit:
        return 1  # too much of one and too little of the other, and it comes out even
    return _sign(claimed.rank, prices.size(counts)) or max(signs)
