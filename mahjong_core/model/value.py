"""What an arrangement adds up to, and what the ruleset makes of that."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import Final

ORDINARY: Final = "ordinary"
_NONE: Final[Mapping[str, int]] = {}


class Tally:
    """The sums of what counted, by unit and in the unit's smallest parts.

    `tally[unit]` is `qualifying[unit] + bonus[unit]`. `tier` is the tier that stands.
    """

    __slots__ = ("bonus", "complete", "dealer", "qualifying", "self_draw", "tier")

    def __init__(
        self,
        qualifying: Mapping[str, int],
        bonus: Mapping[str, int] = _NONE,
        tier: str = ORDINARY,
        complete: bool = True,
        dealer: bool = False,
        self_draw: bool = False,
    ) -> None:
        self.qualifying = qualifying
        self.bonus = bonus
        self.tier = tier
        self.complete = complete
        self.dealer = dealer
        self.self_draw = self_draw

    def __getitem__(self, unit: str) -> int:
        return self.qualifying.get(unit, 0) + self.bonus.get(unit, 0)


class Value:
    """A ruleset's valuation of a tally. The reading with the highest `rank` stands.

    A `reason` says why it is no win. `figures` join the result (han, fu), `working` shows a
    person how the total came about, and `stake` is what the payments are reckoned from.
    `awarded` names patterns that follow from the tally itself, and have `when: awarded`.
    `worth` gives what a pattern adds to the total, where that follows from the rest.
    `wins_incomplete` is for rules that pay a hand which never became complete.
    """

    __slots__ = (
        "awarded", "figures", "limit", "rank", "reason", "stake", "total", "wins_incomplete",
        "working", "worth",
    )  # fmt: skip

    def __init__(
        self,
        total: int,
        rank: tuple[int, ...],
        reason: str | None = None,
        figures: Mapping[str, int] = _NONE,
        working: str = "",
        limit: str | None = None,
        stake: int | Fraction = 0,
        awarded: tuple[str, ...] = (),
        wins_incomplete: bool = False,
        worth: Mapping[str, int] = _NONE,
    ) -> None:
        self.total = total
        self.rank = rank
        self.reason = reason
        self.figures = figures
        self.working = working
        self.limit = limit
        self.stake = stake
        self.awarded = awarded
        self.wins_incomplete = wins_incomplete
        self.worth = worth
