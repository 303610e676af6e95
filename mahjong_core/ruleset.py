"""A ruleset in force: a plugin, its rule files and its options."""

from __future__ import annotations

import inspect
import json
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from mahjong_core.documents import Document
from mahjong_core.engine.measures import named_measures
from mahjong_core.engine.scorer import Scorer
from mahjong_core.engine.tables import Tables
from mahjong_core.errors import (
    AmbiguousHandError,
    HandError,
    MahjongError,
    RulesError,
    SituationError,
    UnreadableHandError,
    quote,
    unknown,
)
from mahjong_core.hand import Hand
from mahjong_core.memo import Memo
from mahjong_core.names import folded
from mahjong_core.notation import parse_hand, parse_tiles
from mahjong_core.payments import Payments
from mahjong_core.plugin import Plugin, Win
from mahjong_core.points import Figures
from mahjong_core.result import Result, score_hand
from mahjong_core.rulebook.book import RuleBook
from mahjong_core.rulebook.graph import as_networkx, read_edges
from mahjong_core.rulebook.idle import warn_of_idle_keys, warn_of_options_at_odds
from mahjong_core.rulebook.options import TRUTHS, Options, as_key, as_typed, switched_off
from mahjong_core.rulebook.patterns import Pattern, find_pattern, read_patterns
from mahjong_core.shapes import SHAPES, Shape, waits_of
from mahjong_core.situation import Situation, as_situation
from mahjong_core.tiles import FIRST_RED

if TYPE_CHECKING:
    import networkx

DEFINITION_FORMAT = 1
_PLAIN = Situation()


class Ruleset:
    """Get one from `load_ruleset`. It pickles, and threads can share it."""

    def __init__(
        self,
        name: str,
        family: str,
        plugin: Plugin,
        documents: Sequence[Document],
        options: Options,
    ) -> None:
        self.name = name
        self.family = family
        self.plugin = plugin
        self.book = book = RuleBook(documents, options)
        rules = book.merged
        if not (rules.units and rules.unit and rules.shapes):
            raise RulesError(f"{documents[1].name}: a ruleset needs `unit`, `units` and `shapes`")
        self.title = rules.title or name
        self.unit = rules.unit
        self.units_apart = [unit for unit, entry in rules.units.items() if entry.apart]
        self.options: Mapping[str, Any] = MappingProxyType(book.options)
        self.changed_options = {k: v for k, v in book.options.items() if v != book.defaults[k]}
        self.patterns: Mapping[str, Pattern] = MappingProxyType(read_patterns(book))
        self.edges = read_edges(book, self.patterns)
        self.penalties = book.in_force("penalties", rules.penalties)
        self.shapes = self._shapes()
        measures = named_measures(waits_of(self.shapes.values()))
        tables = Tables(
            book,
            self.patterns,
            self.edges,
            measures | dict(plugin.detectors),
            [*(SHAPES | dict(plugin.shapes))],
            plugin.selections,
        )
        self.scorer = Scorer(
            tables,
            self.shapes,
            lambda tally: plugin.value(tally, self),
            self._red_fives(),
            plugin.check,
        )
        self.flags = self.scorer.flags
        # The facts beside the tiles that matter here, flags aside.
        self.uses = frozenset({*self._uses(), *self.scorer.reads} - {"tiles", "concealed"})
        # Whether it matters which bonus tiles are held, and not only how many.
        self.tells_flowers_apart = tables.vocabulary.tells_flowers_apart
        self._varied: Memo[tuple[tuple[str, str], ...], Ruleset] = Memo(self._vary, limit=32)
        self.warnings: tuple[str, ...] = ()
        self._check_examples()
        warn_of_options_at_odds(book)
        if not self.is_named:
            warn_of_idle_keys(book, SHAPES | dict(plugin.shapes))
            self._warn_of_what_the_plugin_lacks()
        # What loaded, but may not mean what it says.
        self.warnings = tuple(book.warnings)

    def _uses(self) -> set[str]:
        """Counters and liability are up to the payments, which house rules cannot change."""
        stated: set[str] = set(self.book.merged.uses)
        if self.is_named:
            return stated
        fixed, own = {"counters", "liability"}, set(self.book.beneath.uses)
        for use in sorted((stated ^ own) & fixed):
            does = "always take" if use in own else "know nothing of"
            message = f"the payments of {self.family} {does} {use}, whatever `uses` says"
            self.book.warn(self.book.documents[-1], ["uses"], message)
        return stated - fixed | own & fixed

    def _warn_of_what_the_plugin_lacks(self) -> None:
        book, file = self.book, self.book.files[-1]
        document = book.documents[-1]
        if not self.shapes:
            book.warn(document, ["shapes"], "no hand can win: every shape is removed")
        if file.red_fives and "red-fives" not in self.uses:
            book.warn(document, ["red-fives"], "no pattern counts them; add `when: red-fives`")
        if any(tile < FIRST_RED for tile in self.scorer.red_fives):
            book.warn(document, ["red-fives"], "a red five is written 0m, 0p or 0s")
        for id_, entry in file.penalties.items():
            if entry.reverse and not (self.plugin.points and self.plugin.payments):
                message = f"`reverse` needs payments, and {self.family} has none"
                book.warn(document, ["penalties", id_, "reverse"], message)

    def _check_examples(self) -> None:
        for pattern in self.patterns.values():
            if (example := pattern.entry.example) is not None:
                given = dict(example)
                with self.book.at("patterns", pattern.id, "example"):
                    try:
                        result = self.score(str(given.pop("hand", "")), as_situation(given))
                    except MahjongError as error:
                        raise RulesError(f"the example is no case: {error}") from None
                if all(line.pattern is not pattern for line in (*result.patterns, *result.items)):
                    keys = ("patterns", pattern.id, "example")
                    message = f"the example does not count {pattern.id}"
                    self.book.warn(self.book.last_to_mention(*keys), keys, message)

    def _shapes(self) -> dict[str, Shape]:
        known, rules = SHAPES | dict(self.plugin.shapes), self.book.merged
        shapes = {}
        for name, entry in self.book.in_force("shapes", rules.shapes).items():
            with self.book.at("shapes", name):
                if name not in known:
                    raise RulesError(unknown("shape", name, known))
                settings = {
                    key.replace("-", "_"): self._setting(name, known[name], key, value)
                    for key, value in entry.settings.items()
                }
                try:
                    shapes[name] = known[name](rules.sets, **settings)
                except (TypeError, AttributeError):
                    raise RulesError(
                        f"the shape cannot take the settings {entry.settings}"
                    ) from None
        return shapes

    def _setting(self, shape: str, make: Callable[..., Shape], key: str, value: object) -> object:
        """A shape's setting, in the type of its default: `no` is false."""
        parameter = inspect.signature(make).parameters.get(key.replace("-", "_"))
        default = parameter.default if parameter else None
        if isinstance(default, str):
            return as_typed(value)
        if not isinstance(default, bool):
            return value
        text = as_typed(value).lower()
        if text not in TRUTHS:
            keys = ("shapes", shape, "settings", key)
            message = f"{key} is true or false; {quote(value)} is read as {as_typed(bool(value))}"
            self.book.warn(self.book.last_to_mention(*keys), keys, message)
        return TRUTHS.get(text, bool(value))

    def _red_fives(self) -> tuple[int, ...]:
        with self.book.at("red-fives"):
            try:
                return parse_tiles(text) if (text := self.book.merged.red_fives) else ()
            except HandError as error:
                raise RulesError(str(error)) from None

    @property
    def is_named(self) -> bool:
        """Whether its name is enough to load it, as it is not for house rules."""
        return self.name.partition(":")[0] == self.family

    def parse(self, text: str) -> Hand:
        """`parse_hand`, and bare digits too where the ruleset has only one suit."""
        hand = parse_hand(text, suit=self.book.merged.bare_suit)
        if hand.reds and self.book.merged.bare_suit and not any(map(str.isalpha, text)):
            raise UnreadableHandError("bare digits run from 1 to 9, without 0")
        return hand

    def score(self, hand: Hand | str, situation: Situation | None = None) -> Result:
        """The best reading of a hand. One that does not win is a result too."""
        if not isinstance(hand, Hand):
            hand = self.parse(hand)
        if hand.flowers_by_count and self.tells_flowers_apart:
            raise AmbiguousHandError(
                f"a count of flowers is not enough under {self.name}, where it matters which they"
                " are: name them, as 15f, or by the letters a to h"
            )
        return score_hand(self, self.scorer, hand, situation or _PLAIN)

    def pattern(self, name: str) -> Pattern:
        """A pattern in force, by its id, an alias, or its name in any language."""
        try:
            return find_pattern(name, self.patterns.values())
        except RulesError:
            for id_, entry in self.book.merged.patterns.items():
                if id_ not in self.patterns and entry.if_ and folded(name) == folded(id_):
                    raise RulesError(
                        f"under {self.name}, {id_} is {switched_off(entry.if_)}"
                    ) from None
            raise

    @cached_property
    def graph(self) -> networkx.DiGraph[str]:
        """Pattern ids, with an edge from the pattern that stays to the one that goes."""
        return as_networkx(self.patterns.values(), self.edges)

    def table(self, option: str) -> list[int]:
        """The points table that an option names or lists."""
        value = self.options[option]
        return self.book.merged.tables.get(value) or [int(points) for points in value.split(",")]

    def pay(self, win: Win) -> Payments | None:
        return self.plugin.payments(win, self) if self.plugin.payments else None

    def called(self, figures: Figures, situation: Situation) -> Win:
        """A win given by its figures, such as `{"han": 3, "fu": 40}`, not by its tiles."""
        points = self.plugin.points
        if points is None:
            raise RulesError(f"{self.name} has no payments to look up")
        for figure, amount in figures.items():
            if figure not in points.figures:
                raise SituationError(
                    f"{self.name} counts in {', '.join(points.figures)}, not {figure}"
                )
            if not 0 <= amount <= 1_000_000:
                raise SituationError(f"no hand has {amount} {figure}")
        self.scorer.setting(situation)
        value = self.plugin.value(points.tally(figures, situation, self), self)
        return Win(value, situation)

    def notes_on(self, hand: Hand, win: Win) -> list[str]:
        given, uses = win.situation, self.uses
        ignored = sorted(given.flags.difference(self.flags))
        if hand.bonus and "flowers" not in uses:
            ignored.append("flowers and seasons")
        if hand.reds and "red-fives" not in uses:
            ignored.append("the red of a five")
        if given.indicators and "dora" not in uses:
            ignored.append("dora")
        if (given.honba or given.sticks) and "counters" not in uses:
            ignored.append("counters and sticks")
        if given.liable and "liability" not in uses:
            ignored.append("liability")
        notes = [*self.warnings, *[f"ignored under these rules: {what}" for what in ignored]]
        return notes + list(self.plugin.notes(win, self)) if self.plugin.notes else notes

    def describe(self) -> str:
        """The rules in force, in a line."""
        changed = "".join(f", {k}={as_typed(v)}" for k, v in self.changed_options.items())
        return f"{self.title} ({self.name}{changed})"

    @cached_property
    def definition(self) -> str:
        """All the rule files and options, as JSON. `restore_ruleset` rebuilds the same rules."""
        return json.dumps(
            {
                "format": DEFINITION_FORMAT,
                "name": self.name,
                "family": self.family,
                "files": [{"name": one.name, "data": one.data} for one in self.book.documents],
                "options": self.changed_options,
            },
            ensure_ascii=False,
            separators=(",", ":"),
        )

    def with_options(self, options: Options) -> Ruleset:
        return self._varied[as_key(options)]

    def _vary(self, options: tuple[tuple[str, str], ...]) -> Ruleset:
        given = {**self.changed_options, **dict(options)}
        return Ruleset(self.name, self.family, self.plugin, self.book.documents, given)

    def __repr__(self) -> str:
        options = f", {self.changed_options!r}" if self.changed_options else ""
        return f"load_ruleset({self.name!r}{options})"

    def __reduce__(self) -> tuple[Any, ...]:
        from mahjong_core.registry import restore_ruleset  # which imports this module

        # The lines go along so that a worker's warnings name them too.
        return restore_ruleset, (self.definition, tuple(self.book.documents[-1].lines.items()))
