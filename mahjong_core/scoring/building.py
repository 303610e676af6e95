"""Rule files -> rule book -> program, with a warning for whatever a house file says in vain."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from mahjong_core.engine.compile.compiler import compile_book
from mahjong_core.engine.program import Program
from mahjong_core.errors import MahjongError, RulesError
from mahjong_core.model.tiles import FIRST_RED
from mahjong_core.notation.situation import as_situation
from mahjong_core.rules.book import RuleBook
from mahjong_core.rules.card import has_card
from mahjong_core.rules.card_slips import slips_in_the_card
from mahjong_core.rules.idle import Doubt, warn_of_idle_keys, warn_of_options_at_odds
from mahjong_core.rules.option_text import Options
from mahjong_core.rules.reading import read_book
from mahjong_core.rules.shapes import KnownShapes
from mahjong_core.rules.stack import RuleStack
from mahjong_core.scoring.impossible import Impossibilities
from mahjong_core.scoring.installed import plugin_of
from mahjong_core.scoring.plugin import Plugin, plain_sum
from mahjong_core.scoring.sources import Sources, preset_files
from mahjong_core.shapes.named import SHAPES

if TYPE_CHECKING:
    from mahjong_core.scoring.ruleset import Ruleset

# Uses that are up to a plugin's payments, which house rules cannot change.
_OF_PAYMENTS = ("counters", "liability")
_PLAIN_FLOW_OPTIONS = ("rounds", "dealer-repeats-on-draw")


class Built(NamedTuple):
    book: RuleBook
    program: Program
    stack: RuleStack


def build(sources: Sources, options: Options) -> Built:
    plugin = plugin_of(sources.family)
    stack = RuleStack(sources.documents, options)
    shapes = KnownShapes(stack, SHAPES | dict(plugin.shapes), lambda: preset_files(sources.family))
    book = read_book(stack, shapes)
    program = compile_book(book, stack, plugin.detectors, shapes)
    warn_of_options_at_odds(stack)
    has_plain_flow = bool(book.shares) and plugin.flow is None
    if has_plain_flow:
        _check_flow_options(stack)
    if not sources.is_named:
        book = book._replace(uses=_uses(stack, book, plugin))
        warn_of_idle_keys(stack, shapes, _PLAIN_FLOW_OPTIONS if has_plain_flow else ())
        for keys, message in _beyond_the_plugin(stack, book, program, plugin):
            stack.warn(stack.documents[-1], keys, message)
        if has_card(stack.documents[-1]):
            for keys, message in slips_in_the_card(book):
                stack.warn(stack.documents[-1], keys, message)
    return Built(book, program, stack)


def try_out(rules: Ruleset, stack: RuleStack) -> None:
    """Scores the patterns' examples, and looks for a hand for each of a house file's own."""
    for pattern in rules.patterns.values():
        if pattern.example is not None:
            keys, given = ("patterns", pattern.id, "example"), dict(pattern.example)
            with stack.at(*keys):
                try:
                    result = rules.score(str(given.pop("hand", "")), as_situation(given))
                except MahjongError as error:
                    raise RulesError(f"the example is no case: {error}") from None
            counts = any(line.pattern is pattern for line in (*result.patterns, *result.items))
            if not counts and not rules.changed_options:
                message = f"the example does not count {pattern.id}"
                stack.warn(stack.last_to_mention(*keys), keys, message)
    if not rules.is_named:
        file = stack.files[-1]
        for place, message in Impossibilities(rules.scorer, rules.book).among(
            file.patterns, file.bars
        ):
            stack.warn(stack.documents[-1], place, message)


def _check_flow_options(stack: RuleStack) -> None:
    """A file declares these itself, so nothing else has checked their types."""
    rounds = stack.options.get("rounds", 1)
    if type(rounds) is not int or rounds < 1:
        with stack.at("options", "rounds"):
            raise RulesError(f"write a whole number from 1 up, not {rounds!r}")
    repeats = stack.options.get("dealer-repeats-on-draw", False)
    if not isinstance(repeats, bool):
        with stack.at("options", "dealer-repeats-on-draw"):
            raise RulesError(f"write true or false, not {repeats!r}")


def _uses(stack: RuleStack, book: RuleBook, plugin: Plugin) -> tuple[str, ...]:
    """As the house file states them, but for those that the payments decide."""
    if plugin.payments is None:  # the rule file's own `payments` know liability
        return tuple([use for use in book.uses if use != "counters"])
    own = [use for use in stack.beneath.uses if use in _OF_PAYMENTS]
    return (*own, *[use for use in book.uses if use not in _OF_PAYMENTS])


def _beyond_the_plugin(
    stack: RuleStack, book: RuleBook, program: Program, plugin: Plugin
) -> Iterator[Doubt]:
    """Keys of the house file that the ruleset's code, or the rest of its rules, has no use for."""
    file, reads = stack.files[-1], {count.reads for count, _ in program.measures}
    for use in sorted(set(stack.merged.uses).symmetric_difference(book.uses)):
        does = "always take" if use in book.uses else "know nothing of"
        yield ["uses"], f"these rules' payments {does} {use}, whatever `uses` says"
    if not book.shapes:
        yield ["shapes"], "no hand can win: no shape is left"
    if file.red_fives and "red-fives" not in reads:
        yield ["red-fives"], "no pattern counts them; add one with `when: red-fives`"
    if any(tile < FIRST_RED for tile in book.tile_set.red_fives):
        yield ["red-fives"], "a red five is written 0m, 0p or 0s"
    if file.set_aside and reads.isdisjoint(("kita", "dora")):
        yield ["set-aside"], "no pattern counts them; add one with `when: set-aside`"
    if file.payments and plugin.payments:
        yield ["payments"], "this ruleset works out its own payments; see its options"
    for key in sorted(file.model_fields_set & {"minimum", "cap"}):
        if plugin.value is not plain_sum and key not in stack.beneath.model_fields_set:
            hint = "put it under `options`" if key in book.options else "see its options"
            yield [key], f"this ruleset has its own valuation; {hint}"
    for id_, entry in file.penalties.items():
        if entry.reverse and not (book.shares or (plugin.points and plugin.payments)):
            yield (
                ["penalties", id_, "reverse"],
                "`reverse` needs payments, and these rules have none",
            )
