"""The line of the schedule that answers an offence, and what it costs."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from mahjong_core import Ruleset
from mahjong_core.payments import as_numbers
from mahjong_core.penalties import Charge, charge
from mahjong_core.rulebook.schema import PenaltyEntry

_WRONG_TILE_COUNT = "wrong-tile-count"


@dataclass(frozen=True)
class Penalty:
    id: str
    entry: PenaltyEntry
    offender: str
    charge: Charge

    @property
    def name(self) -> str:
        return self.entry.name or self.id

    def to_dict(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "name": self.name,
            "offender": self.offender,
            "payments": as_numbers(self.charge.payments),
            "deduction": self.charge.deduction,
            "after_game": self.charge.after_game,
            "dead_hand": self.entry.dead_hand,
            "redeal": self.entry.redeal,
            "unconfirmed": self.entry.unconfirmed,
        }


def penalty_for(kind: str, rules: Ruleset, offender: str) -> tuple[Penalty | None, list[str]]:
    """The penalty for a kind of false win, or else a note that says why there is none.

    Where two lines answer it, the later stands: that is the house's own.
    """
    for id_, entry in reversed(rules.penalties.items()):
        if kind in entry.false_wins:
            return Penalty(id_, entry, offender, charge(rules, entry, offender)), []
    for id_, entry in rules.book.merged.penalties.items():
        if kind in entry.false_wins:
            option = next((word for word in entry.if_.split() if word in rules.options), None)
            remedy = f"; the option {option} sets one" if option else ""
            return None, [f"no {(entry.name or id_).lower()} exists under {rules.name}{remedy}"]
    return None, [f"the schedule of {rules.name} has no penalty for this"]


def redeal_for_tile_count(rules: Ruleset, offender: str) -> Penalty | None:
    """The penalty for too many or too few tiles, where that voids the whole deal."""
    entry = rules.penalties.get(_WRONG_TILE_COUNT)
    if entry is None or not entry.redeal:
        return None
    return Penalty(_WRONG_TILE_COUNT, entry, offender, charge(rules, entry, offender))
