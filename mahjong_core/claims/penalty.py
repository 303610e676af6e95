"""The line of the schedule that answers an offence, and what it costs."""

from __future__ import annotations

from mahjong_core.play.penalties import PenaltyGiven
from mahjong_core.scoring.ruleset import Ruleset

__all__ = ["PenaltyGiven", "penalty_for", "redeal_for_tile_count"]

_WRONG_TILE_COUNT = "wrong-tile-count"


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
