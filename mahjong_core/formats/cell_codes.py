"""What each cell of a column says, as a number for the native kernel.

A column has few different values, and each is read once, as the same key of a case would be. The
codes of the columns that make a situation's setting are bits of one key.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from mahjong_core.errors import MahjongError
from mahjong_core.formats.case_spellings import FLAGS, standard_case, standard_value
from mahjong_core.formats.cases import read_case
from mahjong_core.model.seats import WINDS
from mahjong_core.model.tiles import FIRST_RED
from mahjong_core.notation.situation import Situation
from mahjong_core.scoring.ruleset import Ruleset

# The code of a cell whose row the Python engine must take.
_FOR_PYTHON = -1
# A setting's key has a bit for self-draw, three for each wind, then two bits for each flag: one
# that it is set, and one that its own column denies it.
_WIND_SHIFTS = {"seat": 1, "round": 4, "discarder": 7, "liable": 10}
_FIRST_FLAG = 13
_MOST_FLAGS = 25


def without_gap(cell: Any) -> Any:
    """None for what a data frame has in an empty cell, and a list for an array."""
    if hasattr(cell, "tolist"):
        cell = cell.tolist()
    is_gap = cell != cell if isinstance(cell, float) else type(cell).__name__ == "NAType"
    return None if is_gap else cell


class CellCodes:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        flags = list(rules.known_flags)[:_MOST_FLAGS]
        self.flag_bits = {flag: 1 << _FIRST_FLAG + 2 * index for index, flag in enumerate(flags)}
        self.all_flags = sum(self.flag_bits.values())

    def reader(self, key: str, cells: list[Any]) -> tuple[str, list[Any], Callable[[Any], int]]:
        """What a column's codes are for, its cells, and the function from a cell to its code."""
        role = key if key in ("dora", "ura", "kita") else "setting"
        return role, cells, partial(self._code, key)

    def _code(self, key: str, cell: Any) -> int:
        cell = without_gap(cell)
        if cell is None:
            return 0
        try:
            if key == "ruleset":
                rules = read_case({"hand": "", key: cell}).rules(self.rules)
                is_same = (rules.name, rules.options) == (self.rules.name, self.rules.options)
                return 0 if is_same and self.rules.is_named else _FOR_PYTHON
            if key == "options":
                return _FOR_PYTHON if read_case({"hand": "", key: cell}).options else 0
            return self._of_situation(key, _situation_with(key, cell), cell)
        except MahjongError:
            return _FOR_PYTHON

    def _of_situation(self, key: str, given: Situation, cell: Any) -> int:
        if given.has_counts:
            return _FOR_PYTHON
        if key in ("dora", "ura"):
            return _of_indicators(given)
        if key == "kita":
            return given.kita
        if key in _WIND_SHIFTS:
            wind = getattr(given, key)
            return 0 if wind is None else WINDS.index(wind) + 1 << _WIND_SHIFTS[key]
        if not self.flag_bits.keys() >= given.flags:
            return _FOR_PYTHON
        if key in FLAGS and not given.flags and standard_value(key, cell) is False:
            return 2 * self.flag_bits.get(key, 0)
        return given.self_draw + sum([self.flag_bits[flag] for flag in given.flags])

    def situation(self, key: int) -> Situation | None:
        """The one with this key, or None if a flag is both set and denied."""
        flags = [flag for flag, bit in self.flag_bits.items() if key & bit]
        if key & key >> 1 & self.all_flags:
            return None
        seat, round_wind, discarder, liable = [
            (None, *WINDS)[key >> shift & 7] for shift in _WIND_SHIFTS.values()
        ]
        return Situation(
            self_draw=bool(key & 1),
            seat=seat,
            round=round_wind,
            discarder=discarder,
            liable=liable,
            flags=flags,
        )


def _situation_with(key: str, cell: Any) -> Situation:
    """Text and truths need no more than their spelling mended, which spares building `Case`."""
    is_names = key == "flags" and type(cell) is list and all(type(one) is str for one in cell)
    if is_names or type(cell) is str or (type(cell) is bool and key in (*FLAGS, "self_draw")):
        spelt = standard_case({key: cell})
        return Situation(**{name: value for name, value in spelt.items() if value is not None})
    return read_case({"hand": "", key: cell}).situation()


def _of_indicators(given: Situation) -> int:
    """Three bits for each suit's red fives, then six for each kind plus one."""
    code = 0
    for kind in reversed(given.indicators):
        code = code << 6 | kind + 1
    return code << 9 | sum([1 << 3 * (red - FIRST_RED) for red in given.reds])
