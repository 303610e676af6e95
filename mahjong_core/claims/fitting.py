"""The ways in which numbers beside a name can fit it: as its count, or as its price."""

from __future__ import annotations

from mahjong_core.claims.catalogue import Prices
from mahjong_core.claims.claim import Named
from mahjong_core.claims.vocabulary import Number, Times

LEAST_PAYMENT = 100


class Fitting:
    def __init__(self, prices: Prices) -> None:
        self.prices = prices
        self.catalogue = prices.catalogue
        self.units = prices.catalogue.rules.units
        self.total_is_payment = prices.rules.unit not in self.units

    def times(self, name: Named, number: Number | Times, *, before: bool = False) -> list[int]:
        """How often the name is claimed, by each way that the number fits it.

        `dragon pung 2` is one pung at 2 fan, or two pungs; `2 dragon pungs` is two.
        """
        counts = self.as_count(name, number)
        if counts and before and name.said.endswith("s"):
            return counts
        return list(dict.fromkeys([*self.as_price(name, number), *counts]))

    def times_by_both(self, name: Named, count: Number | Times, price: Number | Times) -> list[int]:
        """The count, if the price is that of one or of them all: `dragon pung x2, 4 fan`."""
        return [n for n in self.as_count(name, count) if {1, n} & {*self.as_price(name, price)}]

    def as_count(self, name: Named, number: Number | Times) -> list[int]:
        if isinstance(number, Times) or (not number.unit and number.amount <= self._most(name)):
            return [number.amount]
        return []

    def as_price(self, name: Named, number: Number | Times) -> list[int]:
        """The number of times for which this is the price."""
        if not self.is_in_unit_of(name, number):
            return []
        each = {price * name.times for id_ in name.ids for price in self.prices.as_called(id_)}
        counts = range(1, self._most(name) + 1)
        return [times for times in counts if any(times * one == number.amount for one in each)]

    def is_in_unit_of(self, name: Named, number: Number | Times) -> bool:
        """Whether the number could be a price for the pattern, right or wrong."""
        if isinstance(number, Times) or self.is_payment(number):
            return False
        return len(self.units) == 1 or number.unit in ("", self.catalogue.unit(name.ids[0]))

    def is_payment(self, number: Number) -> bool:
        """Where the total is a payment, a small bare number can only be the count."""
        if number.unit:
            return self.total_is_payment and number.unit not in self.units
        return self.total_is_payment and number.amount >= LEAST_PAYMENT

    def _most(self, name: Named) -> int:
        return max(len(name.ids), *map(self.catalogue.most_times, name.ids))
