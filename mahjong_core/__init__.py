"""Score a mahjong hand under any ruleset, and see why."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mahjong_core.comparison import Comparison, compare
    from mahjong_core.errors import (
        AmbiguousHandError,
        HandError,
        ImpossibleHandError,
        MahjongError,
        RulesError,
        SituationError,
        UnreadableHandError,
    )
    from mahjong_core.hand import Hand
    from mahjong_core.notation import parse_hand
    from mahjong_core.registry import load_ruleset, ruleset_names
    from mahjong_core.result import Result
    from mahjong_core.ruleset import Ruleset
    from mahjong_core.scoring import score
    from mahjong_core.situation import Situation
    from mahjong_core.waiting import Waits, waits

__all__ = [
    "AmbiguousHandError",
    "Comparison",
    "Hand",
    "HandError",
    "ImpossibleHandError",
    "MahjongError",
    "Result",
    "RulesError",
    "Ruleset",
    "Situation",
    "SituationError",
    "UnreadableHandError",
    "Waits",
    "compare",
    "load_ruleset",
    "parse_hand",
    "ruleset_names",
    "score",
    "waits",
]

_MODULES = (
    "errors",
    "hand",
    "notation",
    "situation",
    "registry",
    "result",
    "scoring",
    "waiting",
    "comparison",
)


def __getattr__(name: str) -> Any:
    """Names load on first use, so that `--help` pays for neither the engine nor pydantic."""
    if name in __all__:
        for module in (import_module(f"{__name__}.{one}") for one in _MODULES):
            if hasattr(module, name):
                globals()[name] = getattr(module, name)
                return globals()[name]
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
