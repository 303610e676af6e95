"""One hand under several rulesets, with the same idea on one row."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mahjong_core.errors import HandError, ImpossibleHandError, MahjongError, RulesError, unknown
from mahjong_core.model.amounts import Number
from mahjong_core.model.hand import Hand
from mahjong_core.notation.situation import as_situation
from mahjong_core.play.payments import Amount
from mahjong_core.rules.book import Pattern
from mahjong_core.rules.option_text import tidy_name
from mahjong_core.scoring.installed import ruleset_names
from mahjong_core.scoring.lines import NotCounted
from mahjong_core.scoring.registry import compared_by_default
from mahjong_core.scoring.result import Result
from mahjong_core.scoring.ruleset import Ruleset
from mahjong_core.scoring.shortcuts import Rules, as_ruleset

NOT_IN_RULES = "not in these rules"


class Cell(NamedTuple):
    """An idea under one ruleset: the patterns that stand for it, and their value or why none."""

    patterns: list[Pattern]
    value: Number | None
    unit: str | None
    why: str | None

    def to_dict(self) -> dict[str, Any]:
        names = [pattern.name for pattern in self.patterns]
        ids = [pattern.id for pattern in self.patterns]
        return {"ids": ids, "names": names, "value": self.value, "unit": self.unit, "why": self.why}


class Row(NamedTuple):
    idea: str
    pattern: Pattern
    cells: list[Cell]


@dataclass(frozen=True)
class Comparison(Sequence[Result]):
    """A sequence of results, one for each ruleset.

    A ruleset under which the hand cannot even exist has a result that is no win, with the cause.
    After `every_family`, `left_out` has each family that cannot hold the tiles, and why not.
    """

    results: list[Result]
    left_out: dict[str, str] = field(default_factory=dict)

    def __getitem__(self, index: Any) -> Any:
        return self.results[index]

    def __len__(self) -> int:
        return len(self.results)

    def rows(self, language: str = "en") -> list[Row]:
        """Every idea that counts under any of the rulesets."""
        ideas: dict[str, Pattern] = {}
        for result in self.results:
            for line in result.patterns:
                ideas.setdefault(line.pattern.idea, line.pattern)
        return [
            Row(idea, pattern, [_cell(result, idea, language) for result in self.results])
            for idea, pattern in ideas.items()
        ]

    def to_dict(self) -> dict[str, Any]:
        return {
            "results": [result.to_dict() for result in self.results],
            "rows": [
                {"idea": idea, "name": pattern.name, "cells": [cell.to_dict() for cell in cells]}
                for idea, pattern, cells in self.rows()
            ],
            "left_out": [{"ruleset": name, "reason": why} for name, why in self.left_out.items()],
        }


def is_refused(result: Result) -> bool:
    """Whether the hand, or its situation, cannot exist under the rules of this column."""
    return result.is_barred and not result.complete and not result.patterns


def _cell(result: Result, idea: str, language: str) -> Cell:
    if counted := [line for line in result.patterns if line.pattern.idea == idea]:
        unit = counted[0].unit
        same = [line for line in counted if line.unit == unit]
        return Cell([one.pattern for one in same], sum(one.value for one in same), unit, None)
    for line in result.not_counted:
        if line.pattern.idea == idea:
            return Cell([line.pattern], None, None, _briefly(line, language))
    patterns = [one for one in result.rules.patterns.values() if one.idea == idea and not one.apart]
    if not patterns:
        return Cell([], None, None, NOT_IN_RULES)
    if result.is_scored_as_loser:
        return Cell(patterns[:1], None, None, "no winning hand")
    elsewhere = any(
        line.pattern.idea == idea for other in result.alternatives() for line in other.patterns
    )
    return Cell(patterns[:1], None, None, "in a lesser reading" if elsewhere else "not met here")


def _briefly(line: NotCounted, language: str) -> str:
    if line.by is not None:
        return line._replace(detail="").why(language)
    return "barred by account-once" if line.cause == "account-once" else line.detail


def collected(result: Result) -> list[Amount]:
    """What the winner collects. With no discarder given, each amount that it could be."""
    given = result.situation
    if not (result.win and result.rules.has_payments):
        return []
    if result.payments is not None:
        return [result.payments[given.seat]]
    paid = [result.rules.pay(win) for win in result.by_each_discarder().values()]
    return sorted({payments[given.seat] for payments in paid if payments})


def compare(
    hand: Hand | str,
    rulesets: Sequence[Rules] | Rules = (),
    *,
    every_family: bool = False,
    options: Mapping[str, Any] | None = None,
    **situation: Any,
) -> Comparison:
    """Score a hand under each ruleset; by default, under each that offers itself for comparison.

    `every_family` adds to those named each other family in which the tiles can be held.
    An option goes to the rulesets that have it. Input that every ruleset refuses is an error.
    """
    names = (
        rulesets if isinstance(rulesets, Sequence) and not isinstance(rulesets, str) else [rulesets]
    )
    named = [as_ruleset(name) for name in names]
    if every_family:
        unnamed = _other_families(named)
    else:
        unnamed = [] if named else [as_ruleset(name) for name in compared_by_default()]
    columns = list(_with_options(named + unnamed, options or {}))
    given = as_situation(situation)
    held = hand if isinstance(hand, Hand) else _parsed(hand, columns)
    known = {flag for rules in columns for flag in rules.known_flags}
    results, refusals, left_out = [], [], {}
    for index, rules in enumerate(columns):
        if every_family and index >= len(named) and (why := _cannot_hold(rules, held)):
            left_out[rules.name] = why
            continue
        foreign = (given.flags & known) - rules.known_flags.keys()
        try:
            results.append(rules.score(held, given.replace(flags=given.flags - foreign)))
        except MahjongError as error:
            refusals.append(error)
            results.append(Result.refused(rules, held, given, str(error)))
    if not results:
        causes = "".join(f"\n  {name}: {why}" for name, why in left_out.items())
        raise ImpossibleHandError(f"no ruleset can hold this hand{causes}")
    if len(refusals) == len(results):
        if not (named or every_family or held.is_plain):
            raise ImpossibleHandError(f"{refusals[0]}. Name a ruleset, or try `compare --all`")
        raise refusals[0]
    return Comparison(results, left_out)


def _other_families(named: list[Ruleset]) -> list[Ruleset]:
    """Those of the usual comparison first."""
    taken, others = {rules.family for rules in named}, []
    for family in dict.fromkeys([*compared_by_default(), *ruleset_names()]):
        if family not in taken:
            with suppress(RulesError):  # a broken plugin must not spoil the others' comparison
                others.append(as_ruleset(family))
    return others


def _cannot_hold(rules: Ruleset, hand: Hand) -> str | None:
    """Why no player could have these tiles, in any situation."""
    try:
        rules.admit(hand)
    except MahjongError as error:
        return str(error)
    return None


def _parsed(text: str, columns: list[Ruleset]) -> Hand:
    """As the first rules that can read it do: they differ on bare digits and on flowers."""
    errors = []
    for rules in sorted(columns, key=lambda rules: rules.book.bare_suit is None):
        try:
            return rules.parse(text)
        except HandError as error:
            errors.append(error)
    raise errors[0]


def _with_options(columns: list[Ruleset], options: Mapping[str, Any]) -> Iterator[Ruleset]:
    known = {name for rules in columns for name in rules.options}
    wanted = {tidy_name(name): value for name, value in options.items()}
    if strangers := [name for name in wanted if name not in known]:
        raise RulesError(unknown("option", strangers[0], sorted(known)))
    for rules in columns:
        own = {name: value for name, value in wanted.items() if name in rules.options}
        yield rules.with_options(own) if own else rules
