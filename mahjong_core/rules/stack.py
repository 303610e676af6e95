"""A stack of rule files, checked and merged. It knows which file and line said what."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from mahjong_core.errors import RulesError
from mahjong_core.rules.card import has_card, with_card_as_patterns
from mahjong_core.rules.documents import Document, Keys
from mahjong_core.rules.option_text import Options, switched_off, tidy_name
from mahjong_core.rules.options import (
    OptionList,
    form_checker,
    option_name,
    with_option_renamed,
)
from mahjong_core.rules.schema import (
    Detector,
    EdgeEntry,
    OptionEntry,
    PatternEntry,
    RuleFile,
    ShapeEntry,
    Switched,
)
from mahjong_core.rules.validation import first_fault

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


class RuleStack:
    """The ruleset's own file, then presets, then house rules, then the options given."""

    def __init__(self, documents: Sequence[Document], given: Options) -> None:
        # What loads, but may not mean what it says. Each names its file and line.
        self.warnings: list[str] = []
        self.option_list = OptionList()
        self.declared = self.option_list.declared
        self.options: dict[str, Any] = {}
        # As the rest is read from them, which is not always as they were written.
        self.documents = [with_card_as_patterns(self._read_options(one)) for one in documents]
        self.defaults = dict(self.options)
        for name, value in given.items():
            self._set(name, value)
        self.files = [self._read(document) for document in self.documents]
        # The rules that the last file changes.
        self.beneath = self.merged = self.files[0]
        for document, file in zip(self.documents[1:], self.files[1:], strict=True):
            self.beneath = _without_card(self.merged) if has_card(document) else self.merged
            self.merged = _overlaid(self.beneath, file)
            self._refuse_idle_prices(document, file)
        self.merged = _with_tiers_by_unit(self.merged)

    def warn(self, document: Document, keys: Keys, message: str) -> None:
        warning = f"{document.place(keys)}: {message}"
        if warning not in self.warnings:
            self.warnings.append(warning)

    def holds(self, condition: str) -> bool:
        """Whether an `if` holds under the options in force."""
        return self.option_list.holds(condition, self.options)

    def can_hold(self, condition: str) -> bool:
        """The same, or under the files' own options: one run's options are no fault of theirs."""
        return self.holds(condition) or self.option_list.holds(condition, self.defaults)

    def _refuse_idle_prices(self, document: Document, file: RuleFile) -> None:
        """A new price for a pattern that stays switched off would do nothing, in silence."""
        for id_, patch in file.patterns.items():
            switch = self.merged.patterns[id_].if_
            if switch and not patch.if_ and patch.value is not None:
                with placed(document, ["patterns", id_]):
                    if not self.can_hold(switch):
                        raise RulesError(f"{id_} is {switched_off(switch)}; set that option too")

    def _read_options(self, document: Document) -> Document:
        if not isinstance(document.data, dict):
            raise RulesError(f"{document.name}: a rule file holds keys and values")
        head = {k: v for k in ("options", "tables") if (v := document.data.get(k)) is not None}
        file = validated(RuleFile, head, document)
        self.option_list.tables += file.tables
        for key, value in file.options.items():
            if isinstance(value, dict):
                document = self._declare(document, key, value)
            else:
                with placed(document, ["options", key]):
                    self._set(key, value)
        return document

    def _declare(self, document: Document, key: str, data: dict[str, Any]) -> Document:
        """A new release may bring an option that a club's file had declared for itself.

        The club's then goes under another name, and its file keeps its meaning.
        """
        entry, name = validated(OptionEntry, data, document, ["options", key]), tidy_name(key)
        with placed(document, ["options", key, "form"]):
            if entry.form and form_checker(entry.form) is None:
                message = "a form that looks ahead, behind or back is not checked"
                self.warn(document, ["options", key, "form"], message)
        if name in self.declared:
            old, name = name, f"house-{name}"
            message = f"the rules already have an option {old}, so this one is called {name}"
            self.warn(document, ["options", key], f"{message}; to set theirs, write `{old}: VALUE`")
            document = document._replace(data=with_option_renamed(document.data, old, name))
        self.declared[name] = entry
        with placed(document, ["options", key]):
            self._set(name, entry.default)
        return document

    def _set(self, name: str, value: object) -> None:
        self.options[option_name(name, self.declared)] = self.option_list.read(name, value)

    def _read(self, document: Document) -> RuleFile:
        data = {}
        for section, content in document.data.items():
            if content is not None and section != "options":
                with placed(document, [section]):
                    data[section] = self.option_list.filled_in(content, self.options)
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
        return [name for file in self.files[2:] for name in file.detectors]

    def at(self, *keys: str) -> Any:
        """A context that blames the last file to mention these keys for any `RulesError`."""
        if keys[-1] == "tier":  # a file that replaces the tiers may have left this one out
            listing = [one for one in self.documents[2:] if ("tiers",) in one.lines]
            if listing and keys not in self.documents[-1].lines:
                return placed(listing[-1], ["tiers"])

        return placed(self.last_to_mention(*keys), keys)

    def last_to_mention(self, *keys: str) -> Document:
        def depth(document: Document) -> int:
            data, found = document.data, 0
            while found < len(keys) and isinstance(data, dict) and keys[found] in data:
                data, found = data[keys[found]], found + 1
            return found

        return sorted(self.documents, key=depth)[-1]  # among equals, the later file

    def in_force(self, section: str, entries: dict[str, Switch]) -> dict[str, Switch]:
        """The entries that are neither removed nor switched off."""
        kept = {}
        for name, entry in entries.items():
            if entry.if_:
                with self.at(section, name, "if"):
                    if not self.holds(entry.if_):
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
    for id_, patch in layer.patterns.items():
        if patch.hand:
            changes["patterns"][id_] = _asking_for_its_hand(id_, changes["patterns"][id_], patch)
    return base.model_copy(update=changes)


def _without_card(rules: RuleFile) -> RuleFile:
    kept = {id_: entry for id_, entry in rules.patterns.items() if not entry.section}
    return rules.model_copy(update={"patterns": kept})


def _asking_for_its_hand(id_: str, entry: PatternEntry, patch: PatternEntry) -> PatternEntry:
    """A pattern with a `hand` is met by that shape, and by any `when` that stands beside it."""
    beside = [patch.when] if patch.when else []
    return entry.model_copy(update={"when": Detector(shape=[entry.shape or id_], all=beside)})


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
    if isinstance(patch, ShapeEntry) or "when" in changes or "hand" in changes:
        changes = {"if_": "", "remove": False, **changes}  # to define it is to want it
    if isinstance(entry, ShapeEntry) and isinstance(patch, ShapeEntry):
        changes["settings"] = entry.settings | patch.settings
    if isinstance(entry, PatternEntry):
        if changes.get("open") is not None:
            changes = {"closed_only": False, **changes}  # to price an open hand is to allow it
        elif entry.open is None and changes.get("closed_only") is False:
            # The same price for both, stated so that we warn if no open hand can earn it.
            changes["open"] = changes.get("value", entry.value)
        # A renamed pattern still answers to its old names.
        former = [old["name"]] if "name" in changes and "name" in old else []
        changes["aliases"] = [*changes.get("aliases", []), *old.get("aliases", []), *former]
        changes["names"] = old.get("names", {}) | changes.get("names", {})
    return entry.model_copy(update=changes)
