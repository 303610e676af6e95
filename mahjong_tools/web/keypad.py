"""The keys of the scorer's keypad: a ruleset's tiles, and how many of each its set has."""

from __future__ import annotations

from collections import Counter
from itertools import groupby
from typing import Any

from mahjong_core import Ruleset
from mahjong_core.model.tiles import COPIES, NAMES, members
from mahjong_tools.web.flowers import BONUS_TILES


def describe_keypad(rules: Ruleset) -> dict[str, Any]:
    """`rows` has the keys, a suit to a row. A tile of `bonus` lies beside the hand, not in it."""
    playing = [NAMES[kind] for kind in members(rules.tile_set.kinds)]
    bonus = [NAMES[tile] for tile in BONUS_TILES] if "flowers" in rules.uses else []
    reds = Counter(NAMES[tile] for tile in rules.tile_set.red_fives)
    rows = [list(suit) for _, suit in groupby([*playing, *bonus], key=lambda name: name[-1])]
    if reds:
        rows.append(list(reds))
    copies = dict.fromkeys(playing, COPIES) | dict.fromkeys(bonus, 1) | reds
    return {"rows": rows, "bonus": bonus, "copies": copies}
