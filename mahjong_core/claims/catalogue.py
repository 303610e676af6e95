"""The patterns that a player may name, switched off or not, and what a list of them is worth."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping

from mahjong_core.claims.claim import Named
from mahjong_core.model.amounts import amount_of, tidy
from mahjong_core.model.value import Tally, Value
from mahjong_core.scoring.result import Result
from mahjong_core.scoring.ruleset import Ruleset

# Pattern ids, and how often each counts.
Counts = Counter[str]
_MOST_DORA = 40
_MOST_FLOWERS = 8


class Catalogue:
    def __init__(self, rules: Ruleset, language: str = "en") -> None:
        self.rules = rules
        self.language = language
        self.entries = rules.all_patterns

    def name(self, id_: str) -> str:
        return self.entries[id_].name_in(self.language)

    def unit(self, id_: str) -> str:
        return self.entries[id_].unit

    def apart(self, id_: str) -> bool:
        return self.entries[id_].apart

    def most_times(self, id_: str) -> int:
        """The greatest number that could be meant as a count of the pattern."""
        pattern = self.entries[id_]
        if not pattern.repeats:
            return 1
        if pattern.of_flowers:
            return _MOST_FLOWERS
        return _MOST_DORA if pattern.bonus else self.rules.sets

    def is_extra(self, id_: str) -> bool:
        """Flowers and dora, which players call beside a total without listing the rest."""
        pattern = self.rules.patterns.get(id_)
        no_flowers = pattern is not None and pattern.idea == "no-bonus-tiles"
        return self.entries[id_].bonus or self.entries[id_].of_flowers or no_flowers

    def has_list(self, names: Iterable[Named]) -> bool:
        """Whether any of the names is more than an extra."""
        return not all(self.is_extra(name.ids[0]) for name in names)

    def includes(self, id_: str) -> Counts:
        """What the name brings with it in a claim, as 小三元 may bring its dragon pungs."""
        return Counter(self.entries[id_].called_with)


class Prices:
    """What lists of patterns would be worth in one hand, whether or not it holds them."""

    def __init__(self, catalogue: Catalogue, result: Result) -> None:
        self.catalogue = catalogue
        self.rules = catalogue.rules
        self.situation = result.situation
        self.total = result.total
        self.opened = any(group.melded for group in result.hand.declared)

    def of(self, id_: str) -> float:
        entry = self.catalogue.entries[id_]
        return (entry.open if self.opened and entry.open is not None else entry.value) or 0

    def as_called(self, id_: str) -> set[float]:
        """The prices that a player may give to a name: its own, and with what it includes."""
        included = sum(self.of(one) * n for one, n in self.catalogue.includes(id_).items())
        return {self.of(id_), self.of(id_) + included}

    def sums(self, counts: Counts) -> dict[str, int]:
        """The count in each unit, in its smallest parts."""
        units = self.catalogue.rules.units
        sums = dict.fromkeys(units, 0)
        for id_, times in counts.items():
            unit = self.catalogue.unit(id_)
            sums[unit] = sums.get(unit, 0) + times * round(self.of(id_) * units[unit].parts)
        return sums

    def valued(
        self, sums: Mapping[str, int], tier: str, bonus: Mapping[str, int] | None = None
    ) -> Value:
        filled = {**dict.fromkeys(self.catalogue.rules.units, 0), **sums}
        given = self.situation
        tally = Tally(filled, bonus or {}, tier, True, given.seat == "E", given.self_draw)
        return self.rules.value(tally)

    def value(self, counts: Counts) -> Value:
        """The ruleset's valuation, with its minimum and its limits."""
        entries = self.catalogue.entries
        bonuses = Counter({id_: times for id_, times in counts.items() if entries[id_].bonus})
        return self.valued(
            self.sums(counts - bonuses), self.rules.tier_of(counts), self.sums(bonuses)
        )

    def size(self, counts: Counts) -> tuple[int, ...]:
        """Orders lists by their count before any cap or limit, bonuses taken like the rest."""
        return self.valued(self.sums(counts), self.rules.tier_of(counts)).rank

    def mispricing(self, names: Iterable[Named]) -> Counter[str]:
        """By unit: how far the prices that the player gave lie above the true ones."""
        errors: Counter[str] = Counter()
        for name in names:
            if name.wrong_price is not None:
                unit = self.catalogue.unit(name.ids[0])
                error = name.wrong_price - self.of(name.ids[0])
                errors[unit] += round(error * self.catalogue.rules.units[unit].parts)
        return errors

    def in_words(self, counts: Counts, as_priced_in: Iterable[Named] = ()) -> str:
        """As `9 fan`, or `32 points, 2 doubles`."""
        units = self.catalogue.rules.units
        sums = Counter(self.sums(counts))
        sums.update(self.mispricing(as_priced_in))
        said = [
            amount_of(tidy(parts / units[unit].parts), unit)
            for unit, parts in sums.items()
            if parts and not units[unit].apart
        ]
        return ", ".join(said) or "nothing"


def counted(result: Result) -> Counts:
    """What a reading counts, the lines of fu included."""
    return Counter({line.id: line.count for line in (*result.patterns, *result.items)})
