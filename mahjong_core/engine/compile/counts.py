"""The counts of a whole hand that a detector can ask for, which no single group can tell."""

from __future__ import annotations

from mahjong_core.engine.measure import Measure
from mahjong_core.engine.program import HandCount
from mahjong_core.errors import RulesError, quote
from mahjong_core.model.holding import ONE
from mahjong_core.model.tile_classes import as_seated, tile_class
from mahjong_core.model.tiles import ALL, COPIES
from mahjong_core.notation.situation import MOST_INDICATORS

# Those that a rule file calls by name.
NAMED = {
    # No other tile completes the hand: not even a fifth copy,
    "only-wait": HandCount("only-wait", reads="concealed", late=True),
    # or none but one that the winner holds four times,
    "only-live-wait": HandCount("only-live-wait", late=True),
    # or none but one whose four copies lie in declared groups.
    "only-place": HandCount("only-place", late=True),
    "last-copy-shown": HandCount("last-copy-shown"),
    "set-aside": HandCount("set-aside", COPIES, "kita"),
}
JOKERS = HandCount("jokers", 16, "jokers")


def of_plugin(name: str, measure: Measure) -> HandCount:
    return HandCount("plugin", measure.most, measure.reads, measure.late, name=name)


def indicated(indicators: str) -> HandCount:
    return HandCount("indicated", COPIES * MOST_INDICATORS, "dora", name=indicators)


def red_tiles(text: str) -> HandCount:
    return HandCount("red", 3 * COPIES, "red-fives", tiles=_playing(text, "each-red"))


def bonus_tiles(text: str) -> HandCount:
    tiles = tile_class(text)
    for_east = as_seated(tiles, 0, 0)
    if for_east & ALL:
        raise RulesError("only flowers, seasons, animals and faces are bonus tiles")
    return HandCount("bonus", for_east.bit_count(), "flowers", tiles=tiles)


def fours(text: str) -> HandCount:
    return HandCount("fours", 4, tiles=_playing(text, "each-four"))


def winning_tile(text: str) -> HandCount:
    return HandCount("winning", 1, "concealed", True, _playing(text, "winning"))


def ranks_held(kind: str, ranks: str) -> HandCount:
    """`holding` or `waiting`. Its `tiles` are the ranks, as the packed counts of a suit."""
    is_ranks = all(rank in "123456789" and ranks.count(rank) <= COPIES for rank in ranks)
    if not is_ranks:
        raise RulesError(f"{quote(ranks)} is not the ranks of one suit, such as 1112345678999")
    return HandCount(kind, 1, "concealed", True, sum([ONE[int(rank) - 1] for rank in ranks]))


def _playing(text: str, key: str) -> int:
    tiles = tile_class(text)
    if tiles & ~ALL:
        raise RulesError(f"`{key}` takes suits, winds and dragons by name or number")
    return tiles
