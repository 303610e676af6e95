"""A claimed total, or han and fu, held against the hand."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from mahjong_core import Result
from mahjong_core.kit import ORDINARY
from mahjong_core.rulebook.patterns import amount_of
from mahjong_tools.referee.claims.catalogue import Prices, counted
from mahjong_tools.referee.claims.wording import Claim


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
    return [part for part in (figures, *sorted(totals)) if part]


def _excesses(claim: Claim, reading: Result, prices: Prices) -> Iterator[int]:
    figures, unit = claim.figures, reading.unit
    if list(figures) == [unit] and (figures[unit] == reading.total or not claim.patterns):
        # Points with no word of doubles are the total.
        yield _of_total(figures[unit], reading, prices)
    elif figures:
        yield _of_figures(figures, reading, prices)
    if claim.total is not None:
        yield _of_total(claim.total, reading, prices)
    if claim.limit is not None:
        yield _sign(claim.limit, reading.total)


def _sign(claimed: int | tuple[int, ...], real: int | tuple[int, ...]) -> int:
    return 0 if claimed == real else -1 if claimed < real else 1  # type: ignore[operator]


def _of_total(total: int, reading: Result, prices: Prices) -> int:
    """Over a cap, both the capped total and the full count are right."""
    if total == reading.total or total in _with_counters(reading):
        return 0
    if reading.unit not in prices.catalogue.book.units:
        return _sign(total, reading.total)
    counts = counted(reading)
    return _sign(
        prices.valued({reading.unit: total}, prices.tier(counts)).rank, prices.size(counts)
    )


def _with_counters(reading: Result) -> Iterator[int]:
    """Players often call a payment with its counters, and with the sticks too."""
    given, rules = reading.situation, reading.rules
    if reading.win and "counters" in rules.uses and (given.honba or given.sticks):
        unknown = not (given.self_draw or given.discarder)
        win = next(iter(reading.by_each_discarder().values())) if unknown else reading.as_win()
        for sticks in (0, given.sticks):
            if paid := rules.pay(replace(win, situation=win.situation.replace(sticks=sticks))):
                yield int(paid[given.seat])


def _of_figures(figures: dict[str, int], reading: Result, prices: Prices) -> int:
    counts = counted(reading)
    sums, tier = prices.sums(counts), prices.tier(counts)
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
