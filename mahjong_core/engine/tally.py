"""What an arrangement adds up to, and what the ruleset makes of that."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

ORDINARY = "ordinary"
_COLUMN = 40
_HEADER = 8


@dataclass(frozen=True)
class Tally:
    """The sums of what counted, by unit and in the unit's smallest parts.

    `tally[unit]` is `qualifying[unit] + bonus[unit]`. `tier` is the tier that stands.
    """

    qualifying: Mapping[str, int]
    bonus: Mapping[str, int] = field(default_factory=dict)
    tier: str = ORDINARY
    complete: bool = True
    dealer: bool = False
    self_draw: bool = False

    def __getitem__(self, unit: str) -> int:
        return self.qualifying.get(unit, 0) + self.bonus.get(unit, 0)


@dataclass(frozen=True)
class Value:
    """A ruleset's valuation of a tally. The reading with the highest `rank` stands.

    A `reason` says why it is no win. `figures` join the result (han, fu), `working` shows a
    person how the total came about, and `stake` is what the payments are reckoned from.
    """

    total: int
    rank: tuple[int, ...]
    reason: str | None = None
    figures: Mapping[str, int] = field(default_factory=dict)
    working: str = ""
    limit: str | None = None
    stake: int | Fraction = 0
    # Patterns that follow from the tally itself, and have `when: awarded`.
    awarded: tuple[str, ...] = ()
    # Some rules pay a hand that never became complete.
    wins_incomplete: bool = False


class Columns:
    """Packs a tally into an integer, so that adding up prices is one addition.

    The low bits hold the tier. Above them is a column for each unit, bonus or not, and each set
    of tiers under which a pattern counts.
    """

    def __init__(self, tiers: list[str], columns: list[tuple[str, bool, int]]) -> None:
        self.tiers = tiers
        self.shifts = {
            column: _HEADER + _COLUMN * index for index, column in enumerate(dict.fromkeys(columns))
        }
        self.width = _HEADER + _COLUMN * len(self.shifts)
        self.kept = [
            sum([(1 << _COLUMN) - 1 << at for key, at in self.shifts.items() if key[2] >> tier & 1])
            for tier in range(len(tiers))
        ]

    @staticmethod
    def header(tier: int, complete: bool) -> int:
        return tier << 1 | complete

    def unpack(self, packed: int, dealer: bool, self_draw: bool) -> Tally:
        qualifying: dict[str, int] = {}
        bonuses: dict[str, int] = {}
        for (unit, bonus, _), shift in self.shifts.items():
            sums = bonuses if bonus else qualifying
            sums[unit] = sums.get(unit, 0) + (packed >> shift & (1 << _COLUMN) - 1)
        tier = self.tiers[(packed & (1 << _HEADER) - 1) >> 1]
        return Tally(qualifying, bonuses, tier, bool(packed & 1), dealer, self_draw)
