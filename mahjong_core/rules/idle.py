"""Keys of a house rule file that load, but take no effect or another than they seem to.

Each earns a warning with its file and line. None is refused, because a file that a club saved
under an earlier release must still load.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from difflib import get_close_matches
from itertools import combinations, product
from typing import Any

from mahjong_core.errors import RulesError, quote, unknown
from mahjong_core.rules.documents import Keys
from mahjong_core.rules.option_text import TRUTHS, as_typed, switched_off, tidy_name
from mahjong_core.rules.options import (
    is_placeholder,
    tests_of,
)
from mahjong_core.rules.schema import FALSE_WINS, Detector, FlagEntry, OptionEntry, Switched
from mahjong_core.rules.stack import RuleStack

Doubt = tuple[Keys, str]
_AMOUNTS = {"to_each", "deduction", "after_game", "reverse", "worth"}


def warn_of_idle_keys(
    stack: RuleStack, shapes: Collection[str], flow_options: Collection[str]
) -> None:
    """Adds a warning to the stack for each such key of its last file.

    `shapes` are all we know, and `flow_options` those that the flow of play reads.
    """
    for doubts in (
        _switches(stack),
        _contradictions(stack),
        _what_the_game_lacks(stack),
        _options(stack, flow_options),
        _tables(stack),
        _removals(stack),
        _changes_to_what_is_off(stack),
        _shapes(stack, shapes),
        _patterns(stack),
        _edges(stack),
        _replaced_edges(stack),
        _tiers(stack),
        _detectors_and_flags(stack),
        _penalties(stack),
    ):
        for keys, message in doubts:
            stack.warn(stack.documents[-1], keys, message)


def warn_of_options_at_odds(stack: RuleStack) -> None:
    """A minimum above the cap, whether a file or the command line set it."""
    for name, entry in stack.declared.items():
        ceiling = stack.options.get(entry.up_to)
        if isinstance(ceiling, int) and 0 < ceiling < stack.options[name]:
            message = (
                f"no hand can win: {name} is {stack.options[name]}, above {entry.up_to}, which is"
                f" {ceiling}"
            )
            if all(stack.options[one] == stack.defaults[one] for one in (name, entry.up_to)):
                places = [stack.last_to_mention("options", one) for one in (name, entry.up_to)]
                last = max(places, key=stack.documents.index)
                stack.warn(last, ["options", name if last is places[0] else entry.up_to], message)
            else:
                stack.warnings.append(message)
    minimum, cap = stack.merged.minimum, stack.merged.cap
    message = f"no hand can win: minimum is {minimum}, above cap, which is {cap}"
    if 0 < cap < minimum and not any(said.endswith(message) for said in stack.warnings):
        keys = ("options", "minimum") if "minimum" in stack.options else ("minimum",)
        stack.warn(stack.last_to_mention(*keys), keys, message)


def _mappings(data: Any, keys: Keys = ()) -> Iterator[tuple[Keys, dict[str, Any]]]:
    """Every mapping in a file's data, with the keys that lead to it."""
    if isinstance(data, dict):
        yield keys, data
        for key, value in data.items():
            yield from _mappings(value, (*keys, key))
    elif isinstance(data, list):
        for index, item in enumerate(data):
            yield from _mappings(item, (*keys, index))


def _mentions(stack: RuleStack) -> Iterator[tuple[Keys, str, str | None]]:
    """Each place where the file tests an option: its keys, the option, and the value asked for."""
    for keys, mapping in _mappings(stack.documents[-1].data):
        if isinstance(mapping.get("if"), str):
            for test in tests_of(mapping["if"]):
                yield (*keys, "if"), tidy_name(test.option), test.value
        if is_placeholder(mapping) and isinstance(mapping.get("cases"), dict):
            for case in mapping["cases"]:
                yield (*keys, "cases", case), tidy_name(mapping["option"]), case


def _switches(stack: RuleStack) -> Iterator[Doubt]:
    for keys, name, value in _mentions(stack):
        try:
            if value is not None:
                stack.option_list.read(name, value)
            elif name not in stack.declared:
                yield keys, unknown("option", name, stack.declared)
            elif not _is_yes_or_no(stack.declared[name]):
                choices = stack.declared[name].choices
                example = f"{name} = {choices[-1] if choices else stack.options[name]}"
                yield keys, f"{name} is a choice, not yes or no; name a value, as `if: {example}`"
        except RulesError as error:
            yield keys, str(error)


def _contradictions(stack: RuleStack) -> Iterator[Doubt]:
    for keys, mapping in _mappings(stack.documents[-1].data):
        tests = tests_of(mapping["if"]) if isinstance(mapping.get("if"), str) else []
        for one, other in combinations(tests, 2):
            opposite = one.value == other.value and one.negated != other.negated
            both_wanted = one.value and other.value and not (one.negated or other.negated)
            if one.option == other.option and (opposite or (both_wanted and one != other)):
                yield (*keys, "if"), f"this never holds: it asks two things of {one.option}"


def _what_the_game_lacks(stack: RuleStack) -> Iterator[Doubt]:
    rules, file = stack.merged, stack.files[-1]
    for section in ("patterns", "bars"):
        for id_, entry in getattr(file, section).items():
            keys, parts = [section, id_, "when"], list(_parts_of(stack, [entry.when]))
            if not rules.jokers.count and any(part.jokers for part in parts):
                yield keys, "it counts jokers, and the set has none; see the key `jokers`"
            if not rules.set_aside and any(part.is_ == "set-aside" for part in parts):
                yield keys, "these rules set no tile aside; name one, as `set-aside: 4z`"
    if file.jokers.model_fields_set - {"count"} and not file.jokers.count:
        yield ["jokers"], "the set has no jokers, so the other keys do nothing"
    scores_losers = any(one.everyone for one in rules.patterns.values())
    if "losers_four" in file.model_fields_set and not scores_losers:
        yield ["losers-four"], "no pattern counts for a losing hand"
    for id_, penalty in file.penalties.items():
        if "furiten" in penalty.false_wins and "furiten" not in rules.uses:
            yield ["penalties", id_, "false-wins"], "these rules have no furiten; see `uses`"


def _is_yes_or_no(entry: OptionEntry) -> bool:
    """A number counts as one: 0 is no."""
    values = entry.choices or [entry.default]
    return all(isinstance(value, int) or as_typed(value) in TRUTHS for value in values)


def _options(stack: RuleStack, flow_options: Collection[str]) -> Iterator[Doubt]:
    data = stack.documents[-1].data
    read = {name for _, name, _ in _mentions(stack)} | set(flow_options)
    read |= {tidy_name(one["option"]) for _, one in _mappings(data) if is_placeholder(one)}
    for key, stated in (data.get("options") or {}).items():
        name = tidy_name(key)
        if not isinstance(stated, dict) or f"house-{name}" in stack.declared:
            continue
        entry = stack.declared[name]
        if name not in read:
            near = get_close_matches(name, stack.declared.keys() - {name}, n=1)
            hint = f"; to set the option {near[0]}, write `{near[0]}: VALUE`" if near else ""
            yield ["options", key], f"this declares a new option, and no rule reads it{hint}"
        for idle in stated.keys() - _keys_that_apply(entry):
            yield ["options", key, idle], f"an option such as {name} has no use for `{idle}`"
        if entry.up_to and entry.up_to not in stack.declared:
            yield ["options", key, "up-to"], unknown("option", entry.up_to, stack.declared)


def _keys_that_apply(entry: OptionEntry) -> set[str]:
    always = {"default", "about", "table"}
    if entry.table:
        return always
    if entry.choices:
        return always | {"choices"}
    if isinstance(entry.default, bool):
        return always
    return always | ({"min", "max", "up-to"} if isinstance(entry.default, int) else {"form"})


def _tables(stack: RuleStack) -> Iterator[Doubt]:
    tables = stack.files[-1].tables
    options = [name for name, entry in stack.declared.items() if entry.table]
    chosen = {values[name] for name in options for values in (stack.options, stack.defaults)}
    if tables and not options:
        yield ["tables"], "these rules look up no points table"
    elif tables and chosen.isdisjoint(tables):
        name = next(iter(tables))
        yield ["tables", name], f"no option picks this table; add `{options[0]}: {name}` to options"


def _removals(stack: RuleStack) -> Iterator[Doubt]:
    for section, what in (("patterns", "pattern"), ("shapes", "shape"), ("penalties", "penalty")):
        beneath = getattr(stack.beneath, section)
        for id_, entry in getattr(stack.files[-1], section).items():
            if not entry.remove:
                continue
            keys = [section, id_]
            if id_ not in beneath and not (section == "shapes" and _has_template(stack, id_)):
                yield keys, f"there is nothing to remove: {unknown(what, id_, beneath)}"
            elif _stated_as(stack, section, id_) is None:
                yield keys, f"an empty entry removes the {what}; if you mean that, write `remove`"
            elif entry.if_:
                yield [*keys, "if"], "`remove` holds whatever the `if` says; use `if` alone"
            elif entry.model_fields_set != {"remove"}:
                yield keys, f"the {what} is removed, so its other keys do nothing"


def _has_template(stack: RuleStack, shape: str) -> bool:
    return any(
        one.hand and shape == (one.shape or id_) for id_, one in stack.merged.patterns.items()
    )


def _stated_as(stack: RuleStack, section: str, id_: str) -> Any:
    """An entry as it stands in the file, before `remove` and its like are spelled out."""
    return stack.option_list.filled_in(stack.documents[-1].data[section], stack.options)[id_]


def _is_off(stack: RuleStack, entry: Switched) -> str:
    """Why an entry is not in force, or nothing if it is."""
    if getattr(entry, "remove", False):
        return "removed"
    return "" if stack.can_hold(entry.if_) else switched_off(entry.if_)


def _changes_to_what_is_off(stack: RuleStack) -> Iterator[Doubt]:
    for section in ("patterns", "penalties", "flags"):
        for id_, patch in getattr(stack.files[-1], section).items():
            if getattr(patch, "remove", False) or id_ not in getattr(stack.beneath, section):
                continue
            why = _is_off(stack, getattr(stack.merged, section)[id_])
            if why == "removed":
                yield [section, id_], f"the rules beneath removed {id_}; add `remove: false`"
            elif why and not patch.if_:
                yield [section, id_], f"this changes nothing: {id_} is {why}"
            elif not patch.model_fields_set:
                yield [section, id_], "this changes nothing: the entry has no keys"


def _shapes(stack: RuleStack, known: Collection[str]) -> Iterator[Doubt]:
    for name, entry in stack.files[-1].shapes.items():
        if name not in known and not entry.remove:
            yield ["shapes", name], unknown("shape", name, known)
        elif entry.settings and _has_template(stack, name):
            yield ["shapes", name, "settings"], "a template takes no settings"


def _patterns(stack: RuleStack) -> Iterator[Doubt]:
    for id_, patch in stack.files[-1].patterns.items():
        if patch.open is not None and patch.closed_only:
            yield ["patterns", id_, "open"], "`closed-only` overrules this price"
        words = " ".join(stack.merged.patterns[id_].hand)
        for key, is_used in (
            ("x", "X" in words),
            ("y", "Y" in words),
            ("slide", any(symbol in words for symbol in "123456789XY")),
            ("concealed", bool(words)),
            ("shape", bool(patch.hand)),
        ):
            if getattr(patch, key) and not is_used:
                lack = "the `hand` has no use for it" if words else "it goes with a `hand`"
                yield ["patterns", id_, key], f"`{key}` does nothing: {lack}"
        was = stack.beneath.patterns.get(id_)
        is_awarded = patch.when is not None and patch.when.is_ == "awarded"
        if is_awarded and not (was and was.when and was.when.is_ == "awarded"):
            yield ["patterns", id_, "when"], "only a ruleset's own code can award a pattern"


def _edges(stack: RuleStack) -> Iterator[Doubt]:
    patterns = stack.merged.patterns
    for index, edge in enumerate(stack.files[-1].edges):
        keys: list[str | int] = ["edges", index]
        if not (edge.source and edge.target):
            yield keys, "the edge joins no patterns"
        if edge.remove:
            if edge.model_fields_set & {"scope", "shapes", "count"}:
                yield keys, "the whole edge is removed, whatever `scope`, `shapes` or `count` say"
            continue
        for id_ in (*edge.source, *edge.target):
            entry = patterns[id_]
            if (why := _is_off(stack, entry)) and not _switched_here(stack, id_) and not edge.if_:
                yield keys, f"the edge does nothing for {id_}, which is {why}"
            if entry.when and entry.when.is_ == "awarded":
                yield keys, f"no edge reaches {id_}, which follows from the count itself"
        for name in edge.shapes:
            if name in stack.merged.shapes and (why := _is_off(stack, stack.merged.shapes[name])):
                yield [*keys, "shapes"], f"the shape {name} is {why}"


def _replaced_edges(stack: RuleStack) -> Iterator[Doubt]:
    later: set[tuple[str, str]] = set()
    for index, edge in reversed(list(enumerate(stack.files[-1].edges))):
        ends = set() if edge.if_ else set(product(edge.source, edge.target))
        if ends and ends <= later and not edge.remove:
            yield ["edges", index], "a later edge between the same patterns replaces this one"
        later |= ends


def _switched_here(stack: RuleStack, id_: str) -> bool:
    patch = stack.files[-1].patterns.get(id_)
    return patch is not None and bool(patch.if_)


def _tiers(stack: RuleStack) -> Iterator[Doubt]:
    rules, tiers = stack.merged, stack.files[-1].tiers
    filled = {"ordinary", *[entry.tier for entry in rules.patterns.values()]}
    inherited = {tier.id for tier in stack.beneath.tiers}
    for index, tier in enumerate(tiers):
        keys: list[str | int] = ["tiers", index]
        if tier.unit and tier.unit not in rules.units:
            yield [*keys, "unit"], unknown("unit", tier.unit, rules.units)
        elif tier.id not in filled | inherited:
            yield keys, f"no pattern is in the tier {tier.id}"
        if tier.competes and index == 0:
            yield [*keys, "competes"], "the lowest tier has nothing to compete with"
        if tier.shapes and not any(higher.competes for higher in tiers[index + 1 :]):
            yield [*keys, "shapes"], "`shapes` matters only under a tier that `competes`"
        for name in tier.shapes:
            if name not in rules.shapes and not _has_template(stack, name):
                yield [*keys, "shapes"], unknown("shape", name, rules.shapes)


def parts_in_use(stack: RuleStack) -> Iterator[Detector]:
    """Every part of every detector that some pattern or bar reaches, switched on or not."""
    rules = stack.merged
    of_patterns = [entry.when for entry in rules.patterns.values() if not entry.remove]
    return _parts_of(stack, [*of_patterns, *[bar.when for bar in rules.bars.values()]])


def _parts_of(stack: RuleStack, detectors: list[Detector | None]) -> Iterator[Detector]:
    rules, waiting = stack.merged, [one for one in detectors if one]
    followed = set()
    while waiting:
        part = waiting.pop()
        yield part
        waiting += [*part.all, *part.any, *([part.not_] if part.not_ else [])]
        if part.is_ in rules.detectors and part.is_ not in followed:
            followed.add(part.is_)
            waiting.append(rules.detectors[part.is_])


def _detectors_and_flags(stack: RuleStack) -> Iterator[Doubt]:
    file, parts = stack.files[-1], list(parts_in_use(stack))
    # `closed` also decides between a pattern's open and closed prices.
    names = {"closed", *[part.is_ for part in parts]}
    names |= {
        value
        for _, mapping in _mappings(stack.documents[-1].data)
        if is_placeholder(mapping)
        for value in _texts(mapping)
    }
    for name in file.detectors:
        if name not in names:
            yield ["detectors", name], "no pattern uses this detector"
    flags = {name for part in parts for name in part.flag}
    for name, flag in file.flags.items():
        if name not in flags and not stack.beneath.flags.get(name, FlagEntry()).for_payments:
            yield ["flags", name], f"no pattern asks for this flag; use `when: {{flag: {name}}}`"
        named = {"with": flag.with_, "without": flag.without, "needs-with": list(flag.needs_with)}
        for key, others in named.items():
            for other in others:
                if other not in stack.merged.flags:
                    yield ["flags", name, key], unknown("flag", other, stack.merged.flags)


def _texts(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, list | dict):
        for item in data.values() if isinstance(data, dict) else data:
            yield from _texts(item)


def _penalties(stack: RuleStack) -> Iterator[Doubt]:
    beneath = stack.beneath.penalties
    has_table = any(entry.table for entry in stack.declared.values())
    for id_, entry in stack.files[-1].penalties.items():
        keys = ["penalties", id_]
        is_unnamed_and_new = id_ not in beneath and not entry.name and not entry.remove
        if is_unnamed_and_new and (near := get_close_matches(id_, beneath, n=1, cutoff=0.7)):
            yield keys, f"did you mean {quote(near[0])}? If the penalty is new, give it a `name`"
        if id_ in beneath and entry.name and not entry.model_fields_set.isdisjoint(_AMOUNTS):
            # It reads as a new line, and may have been one before the schedule gained this id.
            for amount in sorted(_AMOUNTS - entry.model_fields_set):
                if kept := getattr(beneath[id_], amount):
                    key = amount.replace("_", "-")
                    yield keys, f"it keeps `{key}: {kept}` from the rules beneath; state {key} too"
        for kind in entry.false_wins:
            if kind not in FALSE_WINS:
                yield [*keys, "false-wins"], unknown("kind of false win", kind, FALSE_WINS)
        if "worth" in entry.model_fields_set and not has_table:
            yield [*keys, "worth"], "`worth` needs a points table, and these rules have none"
