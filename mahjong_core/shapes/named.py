"""The shapes by the names that a rule file uses."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from mahjong_core.shapes import special
from mahjong_core.shapes.shape import Shape
from mahjong_core.shapes.standard import standard

# Each takes the number of sets, then the file's settings.
SHAPES: Final[dict[str, Callable[..., Shape]]] = {
    "standard": standard,
    "seven-pairs": special.seven_pairs,
    "thirteen-orphans": special.thirteen_orphans,
    "knitted-straight": special.knitted_straight,
    "honours-and-knitted": special.honours_and_knitted,
}
