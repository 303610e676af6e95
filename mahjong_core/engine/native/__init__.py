"""`engine/run` a second time, in Cython, for a hand's value alone. Start at `kernel.pyx`.

The Python engine is the reference. It explains every result, words every refusal, and scores
whatever the kernel leaves undecided.
"""

from __future__ import annotations

import os
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mahjong_core.engine.run.scorer import Scorer


@cache
def kernel_module() -> ModuleType | None:
    """None if it was not built, or if MAHJONG_SCORE_PURE is set."""
    if os.environ.get("MAHJONG_SCORE_PURE", "") not in ("", "0"):
        return None
    try:
        return import_module(f"{__name__}.kernel")
    except ImportError:
        return None


def is_native() -> bool:
    """Whether hands are scored by the native kernel."""
    return kernel_module() is not None


def kernel_for(scorer: Scorer, rules: object, in_python: object, result_type: type) -> Any:
    """A `Kernel`, or None where the Python engine must score every hand."""
    module, program = kernel_module(), scorer.program
    if module is None or program.unites_arrangements or program.tile_set.flowers_in_hand:
        return None
    try:
        return module.Kernel(scorer, rules, in_python, result_type)
    except module.TooLarge:
        return None
