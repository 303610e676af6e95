"""From the parts of one reading to a claim: which figure is the total, and what it includes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from mahjong_core.claims.catalogue import Prices
from mahjong_core.claims.claim import Claim, ClaimError, Limit, Named, Payment
from mahjong_core.claims.vocabulary import Mark

_TOTAL = ""  # in place of a unit


class Figure(NamedTuple):
    """A number that belongs to no name.

    One that stands beside a name `may_be_price` instead; `follows` says that the name came first.
    """

    amount: int
    unit: str
    may_be_price: bool = False
    follows: bool = False


Part = Named | Figure | Limit | Payment | Mark


def claims_of(parts: Sequence[Part], prices: Prices) -> list[Claim]:
    """The claims that these parts may be: none, if they make no sense together."""
    limits = [part.total for part in parts if isinstance(part, Limit)]
    if len(limits) > 1:
        raise ClaimError("it names two limits")
    claim = Claim(
        patterns=[part for part in parts if isinstance(part, Named)],
        limit=limits[0] if limits else None,
        payments=[part for part in parts if isinstance(part, Payment)],
    )
    extras = _worth(
        [one for one in claim.patterns if prices.catalogue.is_extra(one.ids[0])], prices
    )
    listed = _worth(claim.patterns, prices) - extras
    figures = [part for part in parts if isinstance(part, Figure)]
    # A number beside a name is no total if the names alone come to more, unless a cap holds it.
    doubtful = [one for one in figures if one.may_be_price and one.amount != prices.total]
    if any(one.amount < listed[_unit(one, prices)] for one in doubtful):
        return []
    claims = []
    for counts, paid in _meanings(figures, extras, prices):
        amounts, summed_up = _amounts(counts, extras, prices)
        ways = [amounts] if summed_up else _with_extras(amounts, extras, listed, parts, prices)
        claims += [
            replace(claim, total=way.pop(_TOTAL, None), figures=way, payments=payments)
            for payments in _payments(claim.payments + paid, prices)
            for way in map(dict, ways)
        ]
    return claims


def _meanings(
    figures: list[Figure], extras: Counter[str], prices: Prices
) -> list[tuple[list[Figure], list[Payment]]]:
    """The ways to part the figures into counts and payments, and to give a bare one its unit."""
    rules = prices.rules
    units = [one.unit for one in figures]
    if units == ["", "doubles"] and rules.unit == "points":
        # In `32, 2 doubles` the 32 may be the total, or the points before doubling.
        return [(figures, []), ([figures[0]._replace(unit="points"), figures[1]], [])]
    in_points = [one for one in figures if one.unit == "points" and one.unit not in rules.units]
    counts = [one for one in figures if one not in in_points]
    paid = [Payment((one.amount,)) for one in in_points]
    if not counts and "table" in rules.options:
        # `8 points` may be 8 faan, or what the points table pays for 3.
        return [(figures, []), ([], paid)]
    # In `4 faan, 16 points` the points are the payment; in `8 points, 3 flowers, 11` they are not.
    amounts = [one.amount for one in figures]
    adds_up = bool(in_points) and max(amounts) - min(amounts) == extras[rules.unit]
    if not counts or (adds_up and rules.unit not in units):
        return [(figures, [])]
    return [(counts, paid)]


def _unit(figure: Figure, prices: Prices) -> str:
    """The unit of the rule book in which a figure is compared with a list."""
    units = prices.catalogue.rules.units
    return figure.unit if figure.unit in units else next(iter(units))


def _worth(names: list[Named], prices: Prices) -> Counter[str]:
    """What the names come to, by unit."""
    worth: Counter[str] = Counter()
    for name in names:
        worth[prices.catalogue.unit(name.ids[0])] += int(name.times * min(map(prices.of, name.ids)))
    return worth


def _amounts(
    figures: list[Figure], extras: Counter[str], prices: Prices
) -> tuple[dict[str, int], bool]:
    """One amount for each unit, and whether the player has added the extras to it already."""
    units = prices.catalogue.rules.units
    called: dict[str, list[int]] = {}
    for figure in figures:
        is_total = prices.rules.unit in units and (len(units) == 1 or not figure.unit)
        called.setdefault(_TOTAL if is_total else _unit(figure, prices), []).append(figure.amount)
    amounts, summed_up = {}, False
    for unit, said in called.items():
        least, most = min(said), max(said)
        amounts[unit] = most
        if least == most:
            continue
        if len(set(said)) == 2 and most - least == extras[unit or prices.rules.unit]:
            summed_up = True  # `8 fan, 3 flowers, 11 in all`
        elif (
            len(said) == 2
            and unit == prices.rules.unit
            and _TOTAL not in called
            and len(called) > 1
        ):
            amounts[unit], amounts[_TOTAL] = least, most  # `30 points, 2 doubles, 120 points`
        else:
            twice = f"{unit} twice" if unit else "two totals"
            raise ClaimError(f"it gives {twice}, {least} and {most}; to add them, put + between")
    return amounts, summed_up


def _with_extras(
    amounts: dict[str, int],
    extras: Counter[str],
    listed: Counter[str],
    parts: Sequence[Part],
    prices: Prices,
) -> list[dict[str, int]]:
    """The amounts with the flowers or dora added, as in `8 fan, 3 flowers`, and as they are."""
    units = prices.catalogue.rules.units
    # A total that is doubled cannot simply be added to.
    unit_of = {unit: unit or (prices.rules.unit if len(units) == 1 else "") for unit in amounts}
    added = {unit: amount + extras[unit_of[unit]] for unit, amount in amounts.items()}
    if added == amounts or Mark.INCLUDING in parts:
        return [amounts]
    if listed:  # a whole list shows which is meant
        apart = all(amounts[u] == listed[unit_of[u]] for u in amounts if extras[unit_of[u]])
        return [added if apart else amounts]
    plus = any(Mark.PLUS in pair and Figure in map(type, pair) for pair in pairwise(parts))
    if plus or any(amounts[unit] < extras[unit_of[unit]] for unit in amounts):
        return [added]
    return [added, amounts]


def _payments(payments: list[Payment], prices: Prices) -> list[list[Payment]]:
    """`1300 2600` is two shares; with counters, it may be one payment without them and with."""
    given = prices.situation
    single = [one.shares[0] for one in payments if len(one.shares) == 1 and not one.each]
    if not (given.self_draw and given.seat != "E" and len(set(single)) == len(payments) == 2):
        return [payments]
    shares = [Payment(tuple(sorted(single)), added=payments[1].added)]
    return [shares, payments] if given.honba or given.sticks else [shares]
