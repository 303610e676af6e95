"""The patterns that a player may name, switched off or not, and what a list of them is worth."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from mahjong_core import Result, Ruleset
from mahjong_core.kit import ORDINARY, Tally, Value
from mahjong_core.rulebook.patterns import amount_of, tidy
from mahjong_core.rulebook.schema import Detector
from mahjong_tools.claims.claim import Named
from mahjong_tools.claims.vocabulary import words

# Pattern ids, and how often each counts.
Counts = Counter[str]
_MOST_DORA = 40


class Catalogue:
    def __init__(self, rules: Ruleset, language: str = "en") -> None:
        self.rules = rules
        self.language = language
        self.book = rules.book.merged
        self.entries = self.book.patterns
        self.tiers = [tier.id for tier in self.book.tiers] or [ORDINARY]

    def name(self, id_: str) -> str:
        if id_ in self.rules.patterns:
            return self.rules.patterns[id_].name_in(self.language)
        return self.entries[id_].name or id_

    def unit(self, id_: str) -> str:
        return self.entries[id_].unit or next(iter(self.book.units))

    def apart(self, id_: str) -> bool:
        return self.unit(id_) in self.rules.units_apart

    def height(self, id_: str) -> int | None:
        """The place of a pattern's tier, from the lowest; None if it counts beside every tier."""
        tier = self.entries[id_].tier
        return self.tiers.index(tier) if tier in self.tiers else None

    def outranks(self, higher: str, lower: str) -> bool:
        above, below = self.height(higher), self.height(lower)
        if above is None or below is None or above < below:
            return False
        tier = self.book.tiers[above] if self.book.tiers else None
        if tier is None or lower in tier.keeps or higher == lower:
            return False
        return above > below or tier.single

    def removes(self, source: str) -> dict[str, str]:
        """All that a pattern removes, itself or through what it implies, and the edge's kind."""
        found: dict[str, str] = {}
        for edge in self.rules.edges:
            if edge.source == source and not edge.shapes:
                passed_on = self.removes(edge.target) if edge.kind == "implies" else {}
                found = passed_on | found | {edge.target: edge.kind}
        return found

    def detectors(self, id_: str) -> list[Detector]:
        """Every part of a pattern's definition."""
        return list(self._parts(self.entries[id_].when, frozenset()))

    def _parts(self, when: Detector | None, within: frozenset[str]) -> Iterator[Detector]:
        if when is not None and when.is_ not in within:
            yield when
            for part in (*when.all, *when.any):
                yield from self._parts(part, within)
            yield from self._parts(self.book.detectors.get(when.is_), within | {when.is_})

    def repeats(self, id_: str) -> bool:
        """Whether one hand can count the pattern more than once."""
        entry, parts = self.entries[id_], self.detectors(id_)
        each = any(part.each or part.each_bonus or part.each_four for part in parts)
        # Four sets have room for two links of two sets each, but not for two of three.
        linked = [len(sets.split()) for part in parts for sets in part.sets]
        return each or entry.bonus or (entry.link and min(linked, default=2) <= 2)

    def most_times(self, id_: str) -> int:
        """The greatest number that could be meant as a count of the pattern."""
        if not self.repeats(id_):
            return 1
        if self.of_flowers(id_):
            return 8
        return _MOST_DORA if self.entries[id_].bonus else self.book.sets

    def of_flowers(self, id_: str) -> bool:
        return any(part.bonus or part.each_bonus for part in self.detectors(id_))

    def is_extra(self, id_: str) -> bool:
        """Flowers and dora, which players call beside a total without listing the rest."""
        pattern = self.rules.patterns.get(id_)
        no_flowers = pattern is not None and pattern.idea == "no-bonus-tiles"
        return self.entries[id_].bonus or self.of_flowers(id_) or no_flowers

    def has_list(self, names: Iterable[Named]) -> bool:
        """Whether any of the names is more than an extra."""
        return not all(self.is_extra(name.ids[0]) for name in names)

    def includes(self, id_: str) -> Counts:
        """What the name brings with it in a claim, as 小三元 its dragon pungs in Hong Kong."""
        return Counter(words()["includes"].get(self.rules.family, {}).get(id_, {}))

    def of_tiles_alone(self, id_: str) -> bool:
        """Whether a pattern asks nothing about concealment or about how the hand was won."""
        return not any(
            part.flag
            or part.not_
            or (part.groups and (part.groups.wait or part.groups.state != "any"))
            for part in self.detectors(id_)
        )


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
        units = self.catalogue.book.units
        sums = dict.fromkeys(units, 0)
        for id_, times in counts.items():
            unit = self.catalogue.unit(id_)
            sums[unit] = sums.get(unit, 0) + times * round(self.of(id_) * units[unit].parts)
        return sums

    def tier(self, counts: Counts) -> str:
        entries, height = self.catalogue.entries, self.catalogue.height
        heights = [h for id_ in counts if (h := height(id_)) is not None and not entries[id_].bonus]
        return self.catalogue.tiers[max(heights)] if heights else ORDINARY

    def valued(
        self, sums: Mapping[str, int], tier: str, bonus: Mapping[str, int] | None = None
    ) -> Value:
        filled = {**dict.fromkeys(self.catalogue.book.units, 0), **sums}
        given = self.situation
        tally = Tally(filled, bonus or {}, tier, True, given.seat == "E", given.self_draw)
        return self.rules.plugin.value(tally, self.rules)

    def value(self, counts: Counts) -> Value:
        """The ruleset's valuation, with its minimum and its limits."""
        entries = self.catalogue.entries
        bonuses = Counter({id_: times for id_, times in counts.items() if entries[id_].bonus})
        return self.valued(self.sums(counts - bonuses), self.tier(counts), self.sums(bonuses))

    def size(self, counts: Counts) -> tuple[int, ...]:
        """Orders lists by their count before any cap or limit, bonuses taken like the rest."""
        return self.valued(self.sums(counts), self.tier(counts)).rank

    def mispricing(self, names: Iterable[Named]) -> Counter[str]:
        """By unit: how far the prices that the player gave lie above the true ones."""
        errors: Counter[str] = Counter()
        for name in names:
            if name.wrong_price is not None:
                unit = self.catalogue.unit(name.ids[0])
                error = name.wrong_price - self.of(name.ids[0])
                errors[unit] += round(error * self.catalogue.book.units[unit].parts)
        return errors

    def in_words(self, counts: Counts, as_priced_in: Iterable[Named] = ()) -> str:
        """As `9 fan`, or `32 points, 2 doubles`."""
        units = self.catalogue.book.units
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


def present(result: Result) -> Counts:
    """What a reading shows, counted or not."""
    matches = result.rules.scorer.matches_of(result.reading.found)
    return Counter(match.pattern.id for match in matches if not match.void) | counted(result)
