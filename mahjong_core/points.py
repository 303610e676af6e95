"""Payments without tiles, from the figures that players call out."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from mahjong_core.engine.tally import Tally
from mahjong_core.situation import Situation

if TYPE_CHECKING:
    from mahjong_core.ruleset import Ruleset

Figures = Mapping[str, int]


@dataclass(frozen=True)
class Points:
    """How a ruleset reads called figures, such as `{"han": 3, "fu": 40}`.

    `tally` refuses figures that no hand can have. `table` lists the rows of the whole table.
    """

    figures: tuple[str, ...]
    tally: Callable[[Figures, Situation, Ruleset], Tally]
    table: Callable[[Ruleset], Iterable[Figures]]
