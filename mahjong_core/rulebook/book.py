"""A stack of rule files, merged into the rules in force."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from mahjong_core.documents import Document, Keys
from mahjong_core.errors import RulesError
from mahjong_core.rulebook.options import (
    Options,
    filled_in,
    holds,
    option_name,
    read_option,
    switched_off,
)
from mahjong_core.rulebook.schema import EdgeEntry, OptionEntry, RuleFile, ShapeEntry, Switched
from mahjong_core.validation import first_fault

Model = TypeVar("Model", bound=BaseModel)
Switch = TypeVar("Switch", bound=Switched)

# Sections whose entries a later file changes key by key, and those that it replaces whole.
_PATCHED = ("patterns", "penalties", "shapes", "flags")
_JOINED = ("detectors", "bars", "tables", "units")
# The plugin's code relies on these.
_RULESETS_OWN = {"unit", "units", "default_preset", "compared"}


def validated(model: type[Model], data: Any, document: Document, keys: Keys = ()) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        inner, problem = first_fault(error)
        raise RulesError(f"{document.place([*keys, *inner])}: {problem}") from None


@contextmanager
def placed(document: Document, keys: Keys) -> Iterator[None]:
    """Adds the file, line and key to a `RulesError` raised within."""
    try:
        yield
    except RulesError as error:
        raise RulesError(f"{document.place(keys)}: {error}") from None


class RuleBook:
    """The ruleset's own file, then presets, then house rules, then the options given."""

    def __init__(self, documents: Sequence[Document], given: Options) -> None:
        self.documents = tuple(documents)
        self.declared: dict[str, OptionEntry] = {}
        self.options: dict[str, Any] = {}
        self._read_options(given)
        self.files = [self._read(document) for document in documents]
        self.merged = self.files[0]
        for document, file in zip(self.documents[1:], self.files[1:], strict=True):
            self.merged = _overlaid(self.merged, file)
            self._refuse_idle_prices(document, file)
        self.merged = _with_tiers_by_unit(self.merged)

    def _refuse_idle_prices(self, document: Document, file: RuleFile) -> None:
        """A new price for a pattern that stays switched off would do nothing, in silence."""
        for id_, patch in file.patterns.items():
            switch = self.merged.patterns[id_].if_
            if switch and not patch.if_ and patch.value is not None:
                with placed(document, ["patterns", id_]):
                    if not (holds(switch, self.options) or holds(switch, self.defaults)):
                        raise RulesError(f"{id_} is {switched_off(switch)}; set that option too")

    def _read_options(self, given: Options) -> None:
        tables: list[str] = []
        for document in self.documents:
            if not isinstance(document.data, dict):
                raise RulesError(f"{document.name}: a rule file holds keys and values")
            head = {k: v for k in ("options", "tables") if (v := document.data.get(k)) is not None}
            file = validated(RuleFile, head, document)
            tables += file.tables
            for name, value in file.options.items():
                if isinstance(value, dict) and name not in self.declared:
                    self.declared[name] = validated(OptionEntry, value, document, ["options", name])
                    value = self.declared[name].default
                with placed(document, ["options", name]):
                    self._set(name, value, tables)
        self.defaults = dict(self.options)
        for name, value in given.items():
            self._set(name, value, tables)

    def _set(self, name: str, value: object, tables: list[str]) -> None:
        name = option_name(name, self.declared)
        self.options[name] = read_option(name, self.declared[name], value, tables)

    def _read(self, document: Document) -> RuleFile:
        data = {}
        for section, content in document.data.items():
            if content is not None and section != "options":
                with placed(document, [section]):
                    data[section] = filled_in(content, self.options)
        file = validated(RuleFile, data, document)
        for name in file.unconfirmed:
            with placed(document, ["unconfirmed"]):
                option_name(name, self.options)
        if file.extends and (own := sorted(file.model_fields_set & _RULESETS_OWN)):
            place = document.place([own[0].replace("_", "-")])
            raise RulesError(f"{place}: only a ruleset's own rule file can say this")
        return file

    def own_detectors(self) -> list[str]:
        """The names of those that presets and house rules define."""
        return [name for file in self.files if file.extends for name in file.detectors]

    def at(self, *keys: str) -> Any:
        """A context that blames the last file to mention these keys for any `RulesError`."""

        if keys[-1] == "tier":  # a file that replaces the tiers may have left this one out
            listing = [one for one in self.documents[2:] if ("tiers",) in one.lines]
            if listing and keys not in self.documents[-1].lines:
                return placed(listing[-1], ["tiers"])

        def depth(document: Document) -> int:
            return sum(keys[: length + 1] in document.lines for length in range(len(keys)))

        return placed(max(reversed(self.documents), key=depth), keys)

    def in_force(self, section: str, entries: dict[str, Switch]) -> dict[str, Switch]:
        """The entries that are neither removed nor switched off."""
        kept = {}
        for name, entry in entries.items():
            if entry.if_:
                with self.at(section, name, "if"):
                    if not holds(entry.if_, self.options):
                        continue
            if not getattr(entry, "remove", False):
                kept[name] = entry
        return kept

    def edges(self) -> Iterator[tuple[EdgeEntry, Document, int]]:
        for document, file in zip(self.documents, self.files, strict=True):
            for index, edge in enumerate(file.edges):
                yield edge, document, index

    @property
    def unconfirmed(self) -> list[str]:
        """The options whose value in force no source confirms."""
        return [
            name for name in self.merged.unconfirmed if self.options[name] == self.defaults[name]
        ]


def _stated(model: BaseModel) -> dict[str, Any]:
    return {name: getattr(model, name) for name in model.model_fields_set}


def _overlaid(base: RuleFile, layer: RuleFile) -> RuleFile:
    changes = _stated(layer)
    for section in _JOINED:
        changes[section] = getattr(base, section) | getattr(layer, section)
    for section in _PATCHED:
        entries = changes[section] = dict(getattr(base, section))
        for name, entry in getattr(layer, section).items():
            entries[name] = _patched(entries[name], entry) if name in entries else entry
    return base.model_copy(update=changes)


def _with_tiers_by_unit(rules: RuleFile) -> RuleFile:
    """Where a tier owns a unit, a price in that unit needs no `tier`."""
    owners = {tier.unit: tier.id for tier in rules.tiers if tier.unit}
    placed_by_unit = {
        id_: entry.model_copy(update={"tier": owners[entry.unit]})
        for id_, entry in rules.patterns.items()
        if entry.unit in owners and "tier" not in entry.model_fields_set
    }
    return rules.model_copy(update={"patterns": rules.patterns | placed_by_unit})


def _patched(entry: Model, patch: Model) -> Model:
    old = _stated(entry)
    changes: dict[str, Any] = _stated(patch)
    if isinstance(patch, ShapeEntry) or "when" in changes:
        changes = {"if_": "", "remove": False, **changes}  # to define it is to want it
    if "aliases" in type(entry).model_fields:
        # A renamed pattern still answers to its old names.
        former = [old["name"]] if "name" in changes and "name" in old else []
        changes["aliases"] = [*changes.get("aliases", []), *old.get("aliases", []), *former]
        changes["names"] = old.get("names", {}) | changes.get("names", {})
    return entry.model_copy(update=changes)
