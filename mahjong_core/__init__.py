"""Score a mahjong hand under any ruleset, and see why.

Game logs are read by `mahjong_tools.audit.read_log`.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

from mahjong_core.errors import (
    AmbiguousHandError,
    HandError,
    ImpossibleHandError,
    MahjongError,
    RulesError,
    SituationError,
    UnreadableHandError,
)

if TYPE_CHECKING:
    from mahjong_core.analysis.advice import Advice, advise, shanten
    from mahjong_core.analysis.comparison import Comparison, compare
    from mahjong_core.analysis.waiting import Waits, waits
    from mahjong_core.claims import Ruling, check
    from mahjong_core.engine.native import is_native
    from mahjong_core.formats.columns import score_many
    from mahjong_core.model.hand import Hand
    from mahjong_core.notation import parse_hand
    from mahjong_core.notation.builders import hand_from_counts, hand_from_ids, hand_from_tiles
    from mahjong_core.notation.situation import Situation
    from mahjong_core.scoring.installed import ruleset_names
    from mahjong_core.scoring.registry import load_ruleset
    from mahjong_core.scoring.result import Result
    from mahjong_core.scoring.ruleset import Ruleset
    from mahjong_core.scoring.shortcuts import score

__all__ = [
    "Advice",
    "AmbiguousHandError",
    "Comparison",
    "Hand",
    "HandError",
    "ImpossibleHandError",
    "MahjongError",
    "Result",
    "RulesError",
    "Ruleset",
    "Ruling",
    "Situation",
    "SituationError",
    "UnreadableHandError",
    "Waits",
    "advise",
    "check",
    "compare",
    "hand_from_counts",
    "hand_from_ids",
    "hand_from_tiles",
    "is_native",
    "load_ruleset",
    "parse_hand",
    "ruleset_names",
    "score",
    "score_many",
    "shanten",
    "waits",
]

# These load on first use, so that `--help` pays for neither the engine nor pydantic.
_HOMES = {
    "Advice": "analysis.advice",
    "advise": "analysis.advice",
    "shanten": "analysis.advice",
    "Comparison": "analysis.comparison",
    "compare": "analysis.comparison",
    "Waits": "analysis.waiting",
    "waits": "analysis.waiting",
    "Ruling": "claims",
    "check": "claims",
    "is_native": "engine.native",
    "score_many": "formats.columns",
    "Hand": "model.hand",
    "parse_hand": "notation",
    "hand_from_counts": "notation.builders",
    "hand_from_ids": "notation.builders",
    "hand_from_tiles": "notation.builders",
    "Situation": "notation.situation",
    "ruleset_names": "scoring.installed",
    "load_ruleset": "scoring.registry",
    "Result": "scoring.result",
    "Ruleset": "scoring.ruleset",
    "score": "scoring.shortcuts",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__
