"""What a ruleset's package hands to the core. Everything else about it is in its rule files."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from numbers import Rational
from typing import TYPE_CHECKING

from mahjong_core.engine.measure import Measure
from mahjong_core.engine.run.counting import Selections
from mahjong_core.errors import RulesError
from mahjong_core.model.amounts import amount_of
from mahjong_core.model.hand import Hand
from mahjong_core.model.value import Tally, Value
from mahjong_core.notation.situation import Situation
from mahjong_core.play.flow import Flow
from mahjong_core.play.payments import Payments, Transfer
from mahjong_core.play.win import Figures, Win
from mahjong_core.shapes.shape import Shape

if TYPE_CHECKING:
    from mahjong_core.scoring.ruleset import Ruleset

# How many rows a plain table of payments has, where the rules set no cap.
_TABLE_ROWS = 13


def plain_sum(tally: Tally, rules: Ruleset) -> Value:
    """Adds up the prices in the ruleset's own unit, between the rule file's `minimum` and `cap`."""
    counted = tally[rules.unit]
    total = counted if rules.cap is None else min(counted, rules.cap)
    qualifying = min(tally.qualifying.get(rules.unit, 0), total)
    reason = None
    if qualifying < rules.minimum:
        reason = f"{amount_of(qualifying, rules.unit)} of the {rules.minimum} needed"
    working = f"{amount_of(counted, rules.unit)}, capped" if counted > total else ""
    return Value(total, (reason is None, total, counted), reason, working=working, stake=total)


def checked_value(tally: Tally, rules: Ruleset) -> Value:
    """The plugin's valuation, or an error that names it if we cannot use what it returns."""
    value: object = rules.plugin.value(tally, rules)
    if not isinstance(value, Value):
        raise RulesError(f"the valuation of {rules.family} must return a Value, not {value!r}")
    if rules.book.shares and not rules.plugin.payments and not isinstance(value.stake, Rational):
        raise RulesError(
            f"the valuation of {rules.family} gives the stake {value.stake!r}; payments are exact,"
            " so it must be an int or a Fraction"
        )
    return value


@dataclass(frozen=True)
class Points:
    """How a ruleset reads called figures, such as `{"han": 3, "fu": 40}`.

    `tally` refuses figures that no hand can have. `table` lists the rows of the whole table.
    """

    figures: tuple[str, ...]
    tally: Callable[[Figures, Situation, Ruleset], Tally]
    table: Callable[[Ruleset], Iterable[Figures]]


def plain_points(unit: str) -> Points:
    """For a game whose players call one figure, the total."""

    def tally(figures: Figures, situation: Situation, rules: Ruleset) -> Tally:
        nothing = dict.fromkeys(rules.units, 0)
        is_dealer = situation.seat == "E"
        return Tally(
            {**nothing, **figures}, nothing, dealer=is_dealer, self_draw=situation.self_draw
        )

    def table(rules: Ruleset) -> list[Figures]:
        highest = rules.minimum + _TABLE_ROWS if rules.cap is None else rules.cap
        return [{unit: total} for total in range(rules.minimum, highest + 1)]

    return Points((unit,), tally, table)


@dataclass(frozen=True)
class Plugin:
    """A ruleset, registered in the entry-point group `mahjong_score.rulesets`.

    `package` holds `rules.yaml`, and may hold `presets/*.yaml` and `examples.yaml`.
    """

    package: str
    value: Callable[[Tally, Ruleset], Value] = plain_sum
    # Each seat's net change, or None where it depends on a discarder who is not given.
    payments: Callable[[Win, Ruleset], Payments | None] | None = None
    # Which links may count together; without it, all of them do.
    selections: Selections | None = None
    shapes: Mapping[str, Callable[..., Shape]] = field(default_factory=dict)
    detectors: Mapping[str, Measure] = field(default_factory=dict)
    # Refuses what the rule file's `flags` cannot express.
    check: Callable[[Situation], None] | None = None
    notes: Callable[[Win, Ruleset], Iterable[str]] | None = None
    points: Points | None = None
    # Where losers score too: each seat's score, the winner and a liable seat -> who pays whom.
    settle: Callable[[Mapping[str, int], str, str | None], list[Transfer]] | None = None
    # Who deals next and when the game ends; without it, no game can be kept.
    flow: Callable[[Ruleset], Flow] | None = None
    # The kinds that make a hand ready at a draw, if not all that complete it and can still come.
    ready_waits: Callable[[Hand, Ruleset], list[int]] | None = None
    # Why a hand that is declared ready may not kong the tile just drawn, though its waits stay.
    kong_objection: Callable[[Hand, Ruleset], str | None] | None = None
