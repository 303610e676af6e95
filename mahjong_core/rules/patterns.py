"""From the merged rule files to the patterns of the rule book."""

from __future__ import annotations

import re
from collections.abc import Iterator

from mahjong_core.errors import RulesError, unknown
from mahjong_core.model.amounts import tidy
from mahjong_core.model.value import ORDINARY
from mahjong_core.notation.names import folded
from mahjong_core.rules.book import ANY_TIER, Pattern
from mahjong_core.rules.schema import Detector, PatternEntry, RuleFile
from mahjong_core.rules.shapes import template_of
from mahjong_core.rules.stack import RuleStack

MOST_PATTERNS = 500
_ONLY_WAITS = ("only-wait", "only-live-wait", "only-place")


def read_patterns(stack: RuleStack) -> tuple[dict[str, Pattern], dict[str, Pattern]]:
    """The patterns in force, and all that the files mention."""
    entries = stack.merged.patterns
    for id_, entry in entries.items():
        if entry.when is None:
            with stack.at("patterns", id_):
                raise RulesError(_not_defined(id_, stack.merged))
    in_force = stack.in_force("patterns", entries)
    if len(in_force) > MOST_PATTERNS:
        with stack.at("patterns"):
            raise RulesError(f"more than {MOST_PATTERNS} patterns")
    for id_, entry in in_force.items():
        _check(stack, id_, entry)
    # A card's lines come first, though the card may be in a later file than the rest.
    ids = sorted(entries, key=lambda id_: not entries[id_].section)
    every = {id_: _pattern(stack.merged, id_, position) for position, id_ in enumerate(ids)}
    return {id_: every[id_] for id_ in ids if id_ in in_force}, every


def _not_defined(id_: str, rules: RuleFile) -> str:
    defined = [name for name, entry in rules.patterns.items() if entry.when]
    for name in defined:
        if folded(id_) in map(folded, rules.patterns[name].aliases):
            return f"a rule file names this pattern by its id, {name}"
    return f"{unknown('pattern', id_, defined)} (a new pattern needs `when` or `hand`)"


def _unit_of(entry: PatternEntry, rules: RuleFile) -> str:
    return entry.unit or next(iter(rules.units))


def _name_from_id(id_: str) -> str:
    """`run-2` is Run 2, and `2468-2`, where two numbers would meet, is 2468 Line 2."""
    return re.sub(r"(?<=[0-9])-(?=[0-9]+$)", "-line-", id_).replace("-", " ").title()


def _pattern(rules: RuleFile, id_: str, position: int) -> Pattern:
    entry = rules.patterns[id_]
    unit_name = _unit_of(entry, rules)
    unit = rules.units.get(unit_name)
    parts = list(_required_parts(entry.when, rules))
    detector = entry.when.is_ if entry.when else ""
    return Pattern(
        id=id_,
        name=entry.name or _name_from_id(id_),
        value=tidy(entry.value or 0),
        unit=unit_name,
        names={str(language): name for language, name in entry.names.items()},
        aliases=tuple(entry.aliases),
        number=entry.number,
        about=entry.about,
        open=None if entry.open is None else tidy(entry.open),
        closed_only=entry.closed_only,
        fishing=None if entry.fishing is None else tidy(entry.fishing),
        tier=entry.tier,
        bonus=entry.bonus,
        everyone=entry.everyone,
        link=entry.link,
        idea=entry.idea or (id_ if detector in ("", "always", "awarded") else detector),
        called_with=dict(entry.called_with),
        unconfirmed=entry.unconfirmed,
        example=entry.example,
        template=template_of(entry),
        section=entry.section,
        switch=entry.if_,
        position=position,
        apart=unit is not None and unit.apart,
        parts=unit.parts if unit else 1,
        awarded=detector == "awarded",
        repeats=_repeats(entry, parts),
        of_flowers=any(part.bonus or part.each_bonus for part in parts),
        of_tiles_alone=not any(map(_asks_how_it_was_won, parts)),
        sole_wait=_sole_wait(parts),
    )


def _required_parts(when: Detector | None, rules: RuleFile) -> Iterator[Detector]:
    """Every part of a detector, named ones followed, but for what it must `not` be."""
    waiting, followed = [when] if when else [], set()
    while waiting:
        part = waiting.pop()
        yield part
        waiting += [*part.all, *part.any]
        if part.is_ in rules.detectors and part.is_ not in followed:
            followed.add(part.is_)
            waiting.append(rules.detectors[part.is_])


def _repeats(entry: PatternEntry, parts: list[Detector]) -> bool:
    if entry.bonus or any(part.counts for part in parts):
        return True
    # Four sets have room for two links of two sets each, but not for two of three.
    sizes = [len(sets.split()) for part in parts for sets in part.sets]
    return entry.link and min(sizes, default=2) <= 2


def _sole_wait(parts: list[Detector]) -> tuple[str, ...] | None:
    if not any(part.is_ in _ONLY_WAITS for part in parts):
        return None
    return tuple(sorted({wait for part in parts if part.groups for wait in part.groups.wait}))


def _asks_how_it_was_won(part: Detector) -> bool:
    groups = part.groups
    return bool(part.flag or part.not_ or (groups and (groups.wait or groups.state != "any")))


def _check(stack: RuleStack, id_: str, entry: PatternEntry) -> None:
    rules = stack.merged
    unit = _unit_of(entry, rules)
    if unit not in rules.units:
        with stack.at("patterns", id_, "unit"):
            raise RulesError(unknown("unit", unit, rules.units))
    if problem := _wrong_tier(rules, entry, unit):
        with stack.at("patterns", id_, "tier"):
            raise RulesError(problem)
    for key in ("value", "open", "fishing"):
        if getattr(entry, key) is not None and (problem := _mispriced(rules, entry, key, unit)):
            with stack.at("patterns", id_, key):
                raise RulesError(problem)
    if entry.value is None:
        with stack.at("patterns", id_):
            raise RulesError("a pattern needs a `value`")
    for other in entry.called_with:
        if other not in rules.patterns:
            with stack.at("patterns", id_, "called-with"):
                raise RulesError(unknown("pattern", other, rules.patterns))


def _wrong_tier(rules: RuleFile, entry: PatternEntry, unit: str) -> str:
    tiers = {tier.id: tier for tier in rules.tiers}
    owner = next((tier.id for tier in tiers.values() if tier.unit == unit), None)
    if entry.tier not in (*tiers, ORDINARY, ANY_TIER):
        return unknown("tier", entry.tier, [*tiers, ANY_TIER])
    if owner and entry.tier != owner:
        return f"a price in {unit} belongs in the tier {owner}"
    if entry.tier in tiers and tiers[entry.tier].unit not in ("", unit):
        return f"the tier {entry.tier} takes prices in {tiers[entry.tier].unit}, not in {unit}"
    return ""


def _mispriced(rules: RuleFile, entry: PatternEntry, key: str, unit: str) -> str:
    price, limits = tidy(getattr(entry, key)), rules.units[unit]
    step = next((tier.step for tier in rules.tiers if tier.id == entry.tier), 0)
    if abs(price * limits.parts - round(price * limits.parts)) > 1e-6:
        return f"{unit} cannot be split as finely as {price}"
    if limits.max is not None and price > limits.max:
        return f"a price in {unit} is at most {tidy(limits.max)}, not {price}"
    if step and (not price or price % step):
        return f"prices in the tier {entry.tier} are multiples of {tidy(step)}, not {price}"
    if key == "value" and (entry.open or 0) > price:
        return f"an open hand would get more, {tidy(entry.open or 0)}; set `open` too"
    return ""
