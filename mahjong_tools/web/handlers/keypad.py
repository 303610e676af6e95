"""The keys of the scorer's keypad: a ruleset's tiles, how many of each its set has, its melds."""

from __future__ import annotations

from collections import Counter
from itertools import groupby
from typing import Any

from mahjong_core import Ruleset
from mahjong_core.model.tiles import FLOWER, JOKER, NAMES, members
from mahjong_tools.web.handlers.flowers import BONUS_TILES

_MELD_SIZES = {"chow": 3, "pung": 3, "kong": 4, "closed-kong": 4, "quint": 5, "sextet": 6}


def describe_keypad(rules: Ruleset) -> dict[str, Any]:
    """`rows` has the keys, a suit to a row. A tile of `bonus` lies beside the hand, not in it.

    Where flowers stay in the hand they are all alike, and share one key.
    """
    tile_set = rules.tile_set
    playing = {NAMES[kind]: tile_set.copies(kind) for kind in members(tile_set.kinds)}
    special = {NAMES[FLOWER]: tile_set.copies(FLOWER)} if tile_set.flowers_in_hand else {}
    if tile_set.jokers.count:
        special[NAMES[JOKER]] = tile_set.jokers.count
    flowers = BONUS_TILES if "flowers" in rules.uses and not tile_set.flowers_in_hand else ()
    bonus = Counter(NAMES[tile] for tile in (*flowers, *members(tile_set.extra_bonus)))
    reds = Counter(NAMES[tile] for tile in tile_set.red_fives)

    rows = _by_suit(list(playing))
    if rows[-1][0].endswith("z"):  # the honours leave room for two more keys
        rows[-1] += special
    else:
        rows.append(list(special))
    rows += [*_by_suit(list(bonus)), list(reds)]
    return {
        "rows": [row for row in rows if row],
        "bonus": list(bonus),
        "copies": playing | special | bonus | reds,
        "melds": {
            kind: {"size": _MELD_SIZES[kind], "jokers": _most_jokers(kind, rules)}
            for kind in _meld_kinds(rules)
        },
    }


def _by_suit(names: list[str]) -> list[list[str]]:
    return [list(suit) for _, suit in groupby(names, key=lambda name: name[-1])]


def _meld_kinds(rules: Ruleset) -> list[str]:
    if not rules.tile_set.flowers_in_hand:
        return [*rules.melds, "closed-kong"]
    return [*rules.melds, "quint", "sextet"] if "kong" in rules.melds else list(rules.melds)


def _most_jokers(kind: str, rules: Ruleset) -> int:
    """A meld needs a natural tile, and a chow two. A kong that earns a replacement needs all."""
    size, jokers = _MELD_SIZES[kind], rules.tile_set.jokers
    if size < jokers.smallest_group or (size > 3 and not rules.tile_set.flowers_in_hand):
        return 0
    return min(1 if kind == "chow" else size - 1, jokers.count)
