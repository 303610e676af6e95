"""What a ruleset's package hands to the core. Everything else about it is in its rule files."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from mahjong_core.engine.counting import Selections
from mahjong_core.engine.facts import Measure
from mahjong_core.engine.tally import Tally, Value
from mahjong_core.hand import Hand
from mahjong_core.payments import Payments, Transfer
from mahjong_core.shapes import Shape
from mahjong_core.situation import Situation

if TYPE_CHECKING:
    from mahjong_core.flow import Flow
    from mahjong_core.points import Points
    from mahjong_core.ruleset import Ruleset


def plain_sum(tally: Tally, rules: Ruleset) -> Value:
    """The valuation that adds up the prices in the ruleset's own unit."""
    return Value(tally[rules.unit], (tally[rules.unit],))


@dataclass(slots=True)
class Win:
    """A win as the payments see it: its value, how it came and, unless it was called as
    figures, each counted pattern's worth and the hand.
    """

    value: Value
    situation: Situation
    patterns: Mapping[str, float] = field(default_factory=dict)
    hand: Hand | None = None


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
