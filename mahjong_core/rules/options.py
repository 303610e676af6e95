"""Options: their values, and the places in a rule file that depend on them."""

from __future__ import annotations

import re
from collections.abc import Collection
from typing import Any, NamedTuple

from pydantic_core import SchemaError, SchemaValidator, core_schema

from mahjong_core.errors import RulesError, quote, unknown
from mahjong_core.rules.option_text import TRUTHS, Options, as_typed, tidy_name
from mahjong_core.rules.schema import OptionEntry

_LONGEST_TEXT = 199


def option_name(name: object, known: Collection[str]) -> str:
    if tidy_name(name) not in known:
        raise RulesError(unknown("option", name, known))
    return tidy_name(name)


def form_checker(form: str) -> SchemaValidator | None:
    """Checks a text against a `form` in linear time, which `re` cannot promise.

    None for a form that looks around or back, as no such check can follow it.
    """
    try:
        re.compile(form)
    except (re.error, OverflowError, RecursionError) as error:
        raise RulesError(f"{quote(form)} is not a regular expression: {error}") from None
    try:
        return SchemaValidator(core_schema.str_schema(pattern=f"^(?:{form})$"))
    except SchemaError:
        return None


def read_option(name: str, entry: OptionEntry, value: object, tables: Collection[str]) -> Any:
    """The value in the option's own type. Text is welcome: it is all that a shell has."""
    text = as_typed(value).strip().lower()
    if entry.table:
        if text in tables or re.fullmatch(r"[0-9]{1,9}(, ?[0-9]{1,9}){1,199}", text):
            return text
        wanted = f"one of {', '.join(tables)}, or points such as 1,2,4,8"
    elif entry.choices:
        for choice in entry.choices:
            if as_typed(choice).lower() == text:
                return choice
        wanted = f"one of {', '.join(map(str, entry.choices))}"
    elif isinstance(entry.default, bool):
        if text in TRUTHS:
            return TRUTHS[text]
        wanted = "true or false"
    elif isinstance(entry.default, int):
        if text == "none" and entry.default == 0:  # as in `cap: none`
            return 0
        if re.fullmatch(r"-?[0-9]{1,12}", text) and entry.min <= int(text) <= entry.max:
            return int(text)
        wanted = f"a whole number from {entry.min:,} to {entry.max:,}"
    else:
        checker = form_checker(entry.form or ".*")
        if len(text) <= _LONGEST_TEXT and (checker is None or checker.isinstance_python(text)):
            return text
        wanted = f"written like {entry.default}"
    raise RulesError(f"option {name} is {wanted}, not {quote(as_typed(value))}")


class Test(NamedTuple):
    """One part of an `if`: `OPTION`, `not OPTION`, `OPTION = VALUE` or `not OPTION = VALUE`."""

    option: str
    value: str | None
    negated: bool


def tests_of(condition: str) -> list[Test]:
    tests = []
    for part in condition.split(" and ") if condition else ():
        name, equals, value = part.strip().removeprefix("not ").partition("=")
        negated = part.strip().startswith("not ")
        tests.append(Test(name.strip(), value.strip() if equals else None, negated))
    return tests


def is_placeholder(data: Any) -> bool:
    """Whether this is `{option: NAME}` or `{option: NAME, cases: {...}}`."""
    return isinstance(data, dict) and "option" in data and not data.keys() - {"option", "cases"}


class OptionList:
    """The options that a stack of rule files declares, and the points tables they may name."""

    def __init__(self) -> None:
        self.declared: dict[str, OptionEntry] = {}
        self.tables: list[str] = []

    def read(self, name: object, value: object) -> Any:
        known = option_name(name, self.declared)
        return read_option(known, self.declared[known], value, self.tables)

    def equals(self, name: str, text: str, values: Options) -> bool:
        """Whether an option has this value, in any spelling: `yes` is `true`."""
        known = option_name(name, self.declared)
        try:
            return bool(self.read(known, text) == values[known])
        except RulesError:  # no value of this option, which earns a warning
            return False

    def holds(self, condition: str, values: Options) -> bool:
        # A list, so that an unknown option is found even after a test that fails.
        passed = [self._passes(test, values) for test in tests_of(condition)]
        return all(passed)

    def _passes(self, test: Test, values: Options) -> bool:
        if test.value is not None:
            return self.equals(test.option, test.value, values) != test.negated
        value = values[option_name(test.option, values)]
        is_on = TRUTHS.get(as_typed(value), value not in ("", "none"))
        return is_on != test.negated

    def filled_in(self, data: Any, values: Options) -> Any:
        """The data with each placeholder replaced by what the options make of it."""
        if isinstance(data, list):
            return [self.filled_in(item, values) for item in data]
        if not isinstance(data, dict):
            return data
        if not is_placeholder(data):
            return {key: self.filled_in(value, values) for key, value in data.items()}
        name = option_name(data["option"], values)
        if "cases" not in data:
            return values[name]
        for case in data["cases"] if isinstance(data["cases"], dict) else ():
            if self.equals(name, case, values):
                return self.filled_in(data["cases"][case], values)
        raise RulesError(f"no case for option {name} = {as_typed(values[name])}")


def with_option_renamed(data: Any, old: str, new: str) -> Any:
    """A rule file's data, with each `if` and placeholder that names one option naming another."""
    if isinstance(data, list):
        return [with_option_renamed(item, old, new) for item in data]
    if not isinstance(data, dict):
        return data
    renamed = {key: with_option_renamed(value, old, new) for key, value in data.items()}
    if is_placeholder(data) and tidy_name(data["option"]) == old:
        renamed["option"] = new
    if isinstance(data.get("if"), str):
        naming = rf"((?:^|\band )\s*(?:not )?){re.escape(old)}(?![\w-])"
        renamed["if"] = re.sub(naming, lambda found: found[1] + new, data["if"])
    return renamed
