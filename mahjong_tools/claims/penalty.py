"""The line of the schedule that answers an offence, and what it costs."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from mahjong_core import Ruleset
from mahjong_core.play.payments import as_numbers
from mahjong_core.play.penalties import Cost
from mahjong_core.rules.book import Penalty

_WRONG_TILE_COUNT = "wrong-tile-count"


@dataclass(frozen=True)
class PenaltyGiven:
    """A line of the schedule, the seat that it falls on, and what it costs that seat."""

    penalty: Penalty
    offender: str
    cost: Cost

    @property
    def id(self) -> str:
        return self.penalty.id

    @property
    def name(self) -> str:
        return self.penalty.name

    def to_dict(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "name": self.name,
            "offender": self.offender,
            "payments": as_numbers(self.cost.payments),
            "deduction": self.cost.deduction,
            "after_game": self.cost.after_game,
            "dead_hand": self.penalty.dead_hand,
            "redeal": self.penalty.redeal,
            "unconfirmed": self.penalty.unconfirmed,
        }


def penalty_for(kind: str, rules: Ruleset, offender: str) -> tuple[PenaltyGiven | None, list[str]]:
    """The penalty for a kind of false win, or else a note that says why there is none.

    Where two lines answer it, the later stands: that is the house's own.
    """
    for entry in reversed(rules.penalties.values()):
        if kind in entry.false_wins:
            return PenaltyGiven(entry, offender, rules.cost(entry, offender)), []
    for entry in rules.all_penalties.values():
        if kind in entry.false_wins:
            option = next((word for word in entry.switch.split() if word in rules.options), None)
            remedy = f"; the option {option} sets one" if option else ""
            return None, [f"no {entry.name.lower()} exists under {rules.name}{remedy}"]
    return None, [f"the schedule of {rules.name} has no penalty for this"]


def redeal_for_tile_count(rules: Ruleset, offender: str) -> PenaltyGiven | None:
    """The penalty for too many or too few tiles, where that voids the whole deal."""
    entry = rules.penalties.get(_WRONG_TILE_COUNT)
    if entry is None or not entry.redeal:
        return None
    return PenaltyGiven(entry, offender, rules.cost(entry, offender))
