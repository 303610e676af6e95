"""The patterns of a rule book."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from mahjong_core.errors import RulesError, unknown
from mahjong_core.names import folded
from mahjong_core.rulebook.book import RuleBook
from mahjong_core.rulebook.schema import Detector, PatternEntry

Number = int | float


def tidy(value: float) -> Number:
    return int(value) if value == int(value) else value


def amount_of(value: float, unit: str) -> str:
    """As `2 doubles`, `1 double` or `0.5 limit`."""
    return f"{value:,} {re.sub('ies$', 'y', unit).removesuffix('s') if value == 1 else unit}"


@dataclass(frozen=True, eq=False)
class Pattern:
    """Something that a hand can show, and its price."""

    id: str
    name: str
    value: Number
    unit: str
    names: Mapping[str, str] = field(repr=False)
    apart: bool = field(repr=False)
    parts: int = field(repr=False)
    position: int = field(repr=False)
    idea: str = field(repr=False)
    when: Detector = field(repr=False)
    entry: PatternEntry = field(repr=False)

    def name_in(self, language: str) -> str:
        """The name in `zh`, `ja` or `romaji`; else in the other script that has one, or English."""
        kin = {"zh": "ja", "ja": "zh"}.get(language, "")
        return self.names.get(language) or self.names.get(kin) or self.name


def read_patterns(book: RuleBook) -> dict[str, Pattern]:
    rules = book.merged
    for id_, entry in rules.patterns.items():
        if entry.when is None:
            with book.at("patterns", id_):
                whole = [name for name, other in rules.patterns.items() if other.when]
                for name in whole:
                    if folded(id_) in map(folded, rules.patterns[name].aliases):
                        raise RulesError(f"a rule file names this pattern by its id, {name}")
                raise RulesError(f"{unknown('pattern', id_, whole)} (a new pattern needs `when`)")
    in_force = book.in_force("patterns", rules.patterns)
    return {id_: _pattern(book, id_, in_force[id_], n) for n, id_ in enumerate(in_force)}


def _pattern(book: RuleBook, id_: str, entry: PatternEntry, position: int) -> Pattern:
    units = book.merged.units
    unit = entry.unit or next(iter(units))
    if unit not in units:
        with book.at("patterns", id_, "unit"):
            raise RulesError(unknown("unit", unit, units))
    _check_tier(book, id_, entry, unit)
    for key in ("value", "open", "fishing"):
        if getattr(entry, key) is not None and (problem := _mispriced(book, entry, key, unit)):
            with book.at("patterns", id_, key):
                raise RulesError(problem)
    if entry.value is None or entry.when is None:
        with book.at("patterns", id_):
            raise RulesError("a pattern needs a `value`")
    return Pattern(
        id=id_,
        name=entry.name or id_.replace("-", " ").title(),
        value=tidy(entry.value),
        unit=unit,
        names={str(language): name for language, name in entry.names.items()},
        apart=units[unit].apart,
        parts=units[unit].parts,
        position=position,
        idea=entry.idea or (id_ if entry.when.is_ in ("", "always", "awarded") else entry.when.is_),
        when=entry.when,
        entry=entry,
    )


def _check_tier(book: RuleBook, id_: str, entry: PatternEntry, unit: str) -> None:
    tiers = {tier.id: tier for tier in book.merged.tiers}
    owner = next((tier.id for tier in tiers.values() if tier.unit == unit), None)
    problem = ""
    if entry.tier not in (*tiers, "ordinary", "any"):
        problem = unknown("tier", entry.tier, [*tiers, "any"])
    elif owner and entry.tier != owner:
        problem = f"a price in {unit} belongs in the tier {owner}"
    elif entry.tier in tiers and tiers[entry.tier].unit not in ("", unit):
        problem = f"the tier {entry.tier} takes prices in {tiers[entry.tier].unit}, not in {unit}"
    if problem:
        with book.at("patterns", id_, "tier"):
            raise RulesError(problem)


def _mispriced(book: RuleBook, entry: PatternEntry, key: str, unit: str) -> str:
    price, limits = tidy(getattr(entry, key)), book.merged.units[unit]
    step = next((tier.step for tier in book.merged.tiers if tier.id == entry.tier), 0)
    if abs(price * limits.parts - round(price * limits.parts)) > 1e-6:
        return f"{unit} cannot be split as finely as {price}"
    if limits.max is not None and price > limits.max:
        return f"a price in {unit} is at most {tidy(limits.max)}, not {price}"
    if step and (not price or price % step):
        return f"prices in the tier {entry.tier} are multiples of {tidy(step)}, not {price}"
    if key == "value" and (entry.open or 0) > price:
        return f"an open hand would get more, {tidy(entry.open or 0)}; set `open` too"
    return ""


def find_pattern(name: str, patterns: Iterable[Pattern]) -> Pattern:
    """By id first, then by a name in any language, an alias or an official number."""
    candidates = list(patterns)
    wanted = folded(name)
    for names_of in (
        lambda p: [p.id],
        lambda p: [p.name, *p.names.values()],
        lambda p: [*p.entry.aliases, str(p.entry.number or "")],
        lambda p: [p.idea],
    ):
        found = [p for p in candidates if wanted in map(folded, names_of(p))] if wanted else []
        if len(found) > 1:
            raise RulesError(f"{name!r} may be any of {', '.join(p.id for p in found)}")
        if found:
            return found[0]
    raise RulesError(unknown("pattern", name, [pattern.id for pattern in candidates]))
