"""A ruleset in force: a plugin, its rule files and its options."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from pathlib import PureWindowsPath
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from mahjong_core.engine.native import kernel_for
from mahjong_core.engine.program import Program
from mahjong_core.engine.run.admission import check_copies, is_met
from mahjong_core.engine.run.scorer import Code, Scorer
from mahjong_core.errors import (
    AmbiguousHandError,
    RulesError,
    SituationError,
    TileCountError,
    UnreadableHandError,
)
from mahjong_core.model.hand import Hand, hand_size
from mahjong_core.model.memo import Memo
from mahjong_core.model.tiles import FLOWERS, SEASONS
from mahjong_core.model.value import ORDINARY, Tally, Value
from mahjong_core.notation import parse_hand
from mahjong_core.notation.names import folded
from mahjong_core.notation.situation import Situation
from mahjong_core.play.flow import Flow
from mahjong_core.play.payments import Payments, Transfer, by_shares
from mahjong_core.play.penalties import Cost, cost_of
from mahjong_core.play.win import Figures, Win
from mahjong_core.rules.book import Flag, Option, Pattern, Penalty, RuleBook
from mahjong_core.rules.graph import as_networkx
from mahjong_core.rules.lookup import find_pattern
from mahjong_core.rules.option_text import Options, OptionsKey, as_key, as_typed, switched_off
from mahjong_core.scoring import counts, notes
from mahjong_core.scoring.compiled import Compiled, cached_in, keep_in
from mahjong_core.scoring.explanation import Explainer
from mahjong_core.scoring.installed import plugin_of
from mahjong_core.scoring.plugin import checked_value, plain_points
from mahjong_core.scoring.result import Result
from mahjong_core.scoring.sources import Sources, as_definition, cache_entry, stored_sources
from mahjong_core.shapes.jokers import concealed_jokers
from mahjong_core.shapes.named import SHAPES

if TYPE_CHECKING:
    import networkx

_PLAIN = Situation()
_HIGHEST_FIGURE = 1_000_000


class Ruleset:
    """Get one from `load_ruleset`. It pickles, and threads can share it.

    `book`, `scorer`, `explainer` and `plugin` are for the core alone; the tools have the rest.
    """

    def __init__(self, sources: Sources, options: Options) -> None:
        self._sources = sources
        self.name, self.family, self.is_named = sources.name, sources.family, sources.is_named
        self.plugin = plugin_of(sources.family)
        entry = cache_entry(sources, options)
        if compiled := cached_in(entry):
            book, program, warnings = compiled
            self._set_up(book, program)
        else:
            from mahjong_core.scoring import building  # and with it pydantic and the compiler

            book, program, stack = building.build(sources, options)
            self._set_up(book, program)
            building.try_out(self, stack)
            warnings = tuple(stack.warnings)
            keep_in(entry, Compiled(book, program, warnings))
        # What loaded, but may not mean what it says.
        self.warnings = warnings
        self.kernel = kernel_for(self.scorer, self, self.score, Result)
        if self.kernel:  # a method that passed the call on would take a tenth of the time
            vars(self)["score"] = self.kernel.score

    def _set_up(self, book: RuleBook, program: Program) -> None:
        self.book, plugin = book, self.plugin
        shapes = SHAPES | dict(plugin.shapes)
        code = Code(self.value, shapes, plugin.detectors, plugin.selections, plugin.check)
        self.scorer = Scorer(program, code)
        self.explainer = Explainer(self.scorer, book)

        self.title, self.about = book.title or self.name, book.about
        self.options: Mapping[str, Any] = MappingProxyType(book.options)
        self.declared_options: Mapping[str, Option] = book.declared_options
        self.changed_options = book.changed_options

        self.seats = book.seats
        self.tile_set = book.tile_set
        self.melds = book.melds
        self.sets = book.sets
        self.hand_size = hand_size(book.sets)
        # The flags that are known, and those that matter here.
        self.known_flags: Mapping[str, Flag] = book.flags
        self.flags: Mapping[str, Flag] = {name: book.flags[name] for name in program.flags}
        # The other facts beside the tiles that matter here.
        reads = {count.reads for count, _ in program.measures} - {"tiles", "concealed"}
        self.uses = frozenset({*book.uses, *reads})
        # Whether it matters which bonus tiles are held, and not only how many.
        self.tells_flowers_apart = any(
            count.reads == "flowers" and count.tiles != FLOWERS | SEASONS
            for count, _ in program.measures
        )

        self.unit, self.units = book.unit, book.units
        self.units_apart = [name for name, unit in book.units.items() if unit.apart]
        self.patterns: Mapping[str, Pattern] = MappingProxyType(book.patterns)
        # With those that are switched off or removed, which a player may still name.
        self.all_patterns: Mapping[str, Pattern] = book.all_patterns
        self.edges, self.tiers = book.edges, book.tiers
        self.unites_arrangements = book.unites_arrangements
        self.tables = book.tables
        self.minimum, self.cap = book.minimum, book.cap

        self._points = plugin.points or (plain_points(book.unit) if book.shares else None)
        # What a win can be called by, without its tiles.
        self.figures = self._points.figures if self._points else ()
        self.has_payments = bool(plugin.payments or book.shares)
        self.losers_score = plugin.settle is not None
        self.pays_as_claimed = book.pays_as_claimed
        self.penalties, self.all_penalties = book.penalties, book.all_penalties

        self._varied: Memo[OptionsKey, Ruleset] = Memo(self._vary, limit=32)

    # Hands.

    def parse(self, text: str) -> Hand:
        """`parse_hand`, and bare digits too where the ruleset has only one suit."""
        try:
            hand = parse_hand(
                text, suit=self.book.bare_suit, flowers_in_hand=self.tile_set.flowers_in_hand
            )
        except TileCountError as error:
            raise error.needing(self.hand_size) from None
        if hand.reds and self.book.bare_suit and not any(map(str.isalpha, text)):
            raise UnreadableHandError("bare digits run from 1 to 9, without 0")
        return hand

    def score(self, hand: Hand | str, situation: Situation | None = None) -> Result:
        """The best reading of a hand. One that does not win is a result too."""
        if not isinstance(hand, Hand):
            hand = self.parse(hand)
        elif hand.flowers_in_hand != self.tile_set.flowers_in_hand:
            hand = self.as_counted(hand)
        if situation is None:
            situation = _PLAIN
        if hand.stated is not None:
            situation = situation.joined(hand.stated)
        if situation.has_counts or hand.flowers_by_count:
            return self._score_with_counts(hand, situation)
        best, readings = self.scorer.read(hand, situation)
        return Result(self, hand, situation, best, readings)

    def _score_with_counts(self, hand: Hand, situation: Situation) -> Result:
        hand = self.with_flowers(hand, situation)
        result = Result(self, hand, situation, *self.scorer.read(hand, situation))
        if situation.dora_count is not None and "dora" in self.uses:
            counts.check_dora(result, situation.dora_count)
        return result

    def with_flowers(self, hand: Hand, situation: Situation) -> Hand:
        """The hand with the number of flowers that the situation gives, where that is enough."""
        if situation.flowers is not None and "flowers" in self.uses:
            hand = counts.with_flowers(hand, situation.flowers)
        self.check_flowers(hand)
        return hand

    def as_counted(self, hand: Hand) -> Hand:
        """A hand that was read without these rules may have its flowers on the wrong side."""
        if hand.flowers_in_hand == self.tile_set.flowers_in_hand:
            return hand
        recounted = self.parse(str(hand))
        recounted.stated = hand.stated
        return recounted

    def check_flowers(self, hand: Hand) -> None:
        """Refuses a bare count of flowers, where it matters which they are."""
        if hand.flowers_by_count and self.tells_flowers_apart:
            raise AmbiguousHandError(
                f"a count of flowers is not enough under {self.name}, where it matters which they"
                " are: name them, as 15f, or by the letters a to h"
            )

    def check_situation(self, situation: Situation) -> None:
        """Refuses a situation that cannot be, whatever the hand."""
        self.scorer.setting(situation)

    def admit(
        self, hand: Hand, situation: Situation = _PLAIN, discards: Iterable[int] = ()
    ) -> None:
        """Refuses a hand that cannot be, in this situation and after these discards of its own."""
        hand = self.as_counted(hand)
        self.scorer.admit(hand, situation)
        if thrown := tuple(discards):
            if strangers := [kind for kind in thrown if not self.tile_set.kinds >> kind & 1]:
                raise SituationError(
                    f"discards: {self.scorer.admission.not_in_the_set(strangers[0])}"
                )
            beside = self.scorer.admission.beside_the_hand(situation)
            what = "the discards and indicators" if beside else "the discards"
            check_copies(hand, beside + thrown, what)

    def fitting_flags(self, hand: Hand, situation: Situation) -> set[str]:
        """The situation's flags, less those whose needs this hand and way to win do not meet."""
        rules = self.scorer.program.flags
        return {
            flag
            for flag in situation.flags
            if flag not in rules or all(is_met(one, hand, situation) for one in rules[flag].demands)
        }

    def completing(self, hand: Hand) -> tuple[list[int], list[int]]:
        """The kinds that complete a hand, its winning tile aside; and those it holds four of."""
        held = hand if hand.winning is None else hand.won_on(None)
        kinds = self.scorer.completing(held)
        dead = [kind for kind in kinds if held.counts[kind] == self.tile_set.copies(kind)]
        return [kind for kind in kinds if kind not in dead], dead

    def ready_waits(self, hand: Hand) -> list[int]:
        """The kinds on which a hand counts as waiting at a draw."""
        if self.plugin.ready_waits:
            return self.plugin.ready_waits(hand, self)
        return self.completing(hand)[0]

    def kong_objection(self, hand: Hand) -> str | None:
        """Why a hand declared ready may not kong the tile just drawn, though its waits stay."""
        return self.plugin.kong_objection(hand, self) if self.plugin.kong_objection else None

    def nearest(self, hand: Hand, most: int = 3) -> list[tuple[Pattern, list[int]]]:
        """The patterns with a template that the hand's melds allow, the nearest first, each with
        the tiles that the hand lacks for it.
        """
        found = self.scorer.jokers.card.nearest(hand, concealed_jokers(hand), most)
        return [(self.patterns[name], lacks) for name, lacks in found if name in self.patterns]

    def furiten(self, hand: Hand, discards: Iterable[int]) -> list[int]:
        """The completing kinds among a player's own discards, where that forbids a claimed win."""
        if "furiten" not in self.uses:
            return []
        live, _ = self.completing(hand)
        return sorted(set(live).intersection(discards))

    def notes_on(self, hand: Hand, win: Win) -> list[str]:
        remarks = notes.ignored(hand, win.situation, self.uses, self.flags)
        if self.warnings:
            remarks = [*self.warnings, *remarks]
        if hand.flowers_by_count and "flowers" in self.uses:
            remarks.append(notes.flowers_by_count(hand))
        if win.situation.has_counts:
            remarks += notes.dora_by_count(win.situation, hand, self.uses)
        if hand.doubtful_flowers:
            remarks += notes.doubtful_flowers(hand, win.situation, self.score)
        if self.plugin.notes:
            remarks += self.plugin.notes(win, self)
        return remarks

    # Patterns.

    def pattern(self, name: str) -> Pattern:
        """A pattern in force, by its id, an alias, or its name in any language."""
        try:
            return find_pattern(name, self.patterns.values())
        except RulesError:
            for id_, pattern in self.all_patterns.items():
                if id_ not in self.patterns and pattern.switch and folded(name) == folded(id_):
                    why = switched_off(pattern.switch)
                    raise RulesError(f"under {self.name}, {id_} is {why}") from None
            raise

    @cached_property
    def graph(self) -> networkx.DiGraph[str]:
        """Pattern ids, with an edge from the pattern that stays to the one that goes."""
        return as_networkx(self.patterns.values(), self.edges)

    def removes(self, source: str) -> dict[str, str]:
        """All that a pattern removes in any shape, itself or through what it implies, by kind."""
        found: dict[str, str] = {}
        for edge in self.edges:
            if edge.source == source and not edge.shapes:
                passed_on = self.removes(edge.target) if edge.kind == "implies" else {}
                found = passed_on | found | {edge.target: edge.kind}
        return found

    def outranks(self, higher: str, lower: str) -> bool:
        """Whether the tiers leave the second pattern out of a count that has the first."""
        return self.book.outranks(self.all_patterns[higher], self.all_patterns[lower])

    def height(self, pattern: str) -> int | None:
        """The place of a pattern's tier, from the lowest; None if it counts beside every tier."""
        return self.book.height(self.all_patterns[pattern])

    def tier_of(self, patterns: Iterable[str]) -> str:
        """The highest tier to which these patterns raise a hand."""
        heights = [self.height(id_) for id_ in patterns if not self.all_patterns[id_].bonus]
        reached = [height for height in heights if height is not None]
        return self.tiers[max(reached)].id if reached else ORDINARY

    # Values and payments.

    def value(self, tally: Tally) -> Value:
        """What a count is worth, with the minimum and the limits."""
        return checked_value(tally, self)

    def table(self, option: str) -> list[int]:
        """The points table that an option names or lists."""
        value = self.options[option]
        return list(self.book.tables.get(value) or map(int, value.split(",")))

    def points_table(self) -> list[Figures]:
        """The figures of each row in the table of payments."""
        return list(self._points.table(self)) if self._points else []

    def called(self, figures: Figures, situation: Situation) -> Win:
        """A win given by its figures, such as `{"han": 3, "fu": 40}`, not by its tiles."""
        if self._points is None:
            raise RulesError(f"{self.name} has no payments to look up")
        for figure, amount in figures.items():
            if figure not in self.figures:
                raise SituationError(
                    f"{self.name} counts in {', '.join(self.figures)}, not {figure}"
                )
            if not 0 <= amount <= _HIGHEST_FIGURE:
                raise SituationError(f"no hand has {amount} {figure}")
        self.check_situation(situation)
        return Win(self.value(self._points.tally(figures, situation, self)), situation)

    def pay(self, win: Win) -> Payments | None:
        """Each seat's net change; None without payments, or where it needs the discarder."""
        payments = None
        if self.plugin.payments:
            payments = self.plugin.payments(win, self)
        elif self.book.shares:
            payments = by_shares(win, self.book.shares, self.seats, "liability" in self.uses)
        if payments is None or len(payments) <= len(self.seats):
            return payments
        if any(amount for seat, amount in payments.items() if seat not in self.seats):
            raise RulesError(f"the payments of {self.family} are for four seats")
        return {seat: payments[seat] for seat in self.seats}

    def settle(self, scores: Mapping[str, int], winner: str, liable: str | None) -> list[Transfer]:
        """Who pays whom, given each seat's score, where losers score too."""
        if self.plugin.settle is None:
            raise RulesError(
                f"under {self.name} only the winner scores: there is nothing to settle"
            )
        return self.plugin.settle(scores, winner, liable)

    def cost(self, penalty: Penalty, offender: str) -> Cost:
        return cost_of(self, penalty, offender)

    def flow(self) -> Flow:
        """Who deals next, when the game ends, and how it is ranked."""
        if self.plugin.flow:
            return self.plugin.flow(self)
        if not self.book.shares:
            raise RulesError(f"{self.name} scores hands only: it has no flow of play")
        return Flow(self)

    # The rules as a whole.

    def describe(self) -> str:
        """The rules in force, in a line."""
        changed = "".join(f", {k}={as_typed(v)}" for k, v in self.changed_options.items())
        return f"{self.title} ({self.name}{changed})"

    @cached_property
    def definition(self) -> str:
        """All the rule files and options, as JSON. `restore_ruleset` rebuilds the same rules."""
        return as_definition(self._sources, self.changed_options)

    def with_options(self, options: Options) -> Ruleset:
        return self._varied[as_key(options)]

    def _vary(self, options: OptionsKey) -> Ruleset:
        return Ruleset(self._sources, {**self.changed_options, **dict(options)})

    def without_folders(self) -> Ruleset:
        """The same rules, whose warnings and errors name their file but not where it lies."""
        *beneath, last = self._sources.documents
        last = last._replace(name=PureWindowsPath(last.name).name)  # it splits at either slash
        return Ruleset(self._sources._replace(documents=(*beneath, last)), self.changed_options)

    def __repr__(self) -> str:
        options = f", {self.changed_options!r}" if self.changed_options else ""
        return f"load_ruleset({self.name!r}{options})"

    def __reduce__(self) -> tuple[Any, ...]:
        # The lines go along so that a worker's warnings name them too.
        return restore_ruleset, (self.definition, tuple(self._sources.documents[-1].lines.items()))


@lru_cache(maxsize=32)
def restore_ruleset(definition: str, lines: tuple[Any, ...] = ()) -> Ruleset:
    """The rules as they were when `Ruleset.definition` was taken."""
    sources, options = stored_sources(definition)
    sources.documents[-1].lines.update(lines)
    return Ruleset(sources, options)
