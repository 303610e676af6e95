"""Hands from the forms that programs hold them in: a list of tiles, 34 counts, or 136 ids.

Each is spelled out and then read like any other hand, so the same faults get the same errors.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from numbers import Integral
from typing import Any, NamedTuple

from mahjong_core.errors import (
    AmbiguousHandError,
    FalseMeldError,
    ImpossibleHandError,
    UnreadableHandError,
    quote,
)
from mahjong_core.model.hand import USUAL_SETS, Hand, hand_size
from mahjong_core.model.tiles import (
    COPIES,
    EAST,
    FIRST_RED,
    JOKER,
    KIND,
    KINDS,
    NAMES,
    TILES,
    in_order,
    spell,
)
from mahjong_core.notation import parse_hand, parse_tiles
from mahjong_core.notation.tokens import BONUS

_MOST_ITEMS = KINDS * COPIES
_RED_BY_ID = {COPIES * KIND[red]: red for red in range(FIRST_RED, len(NAMES))}
# Ours, and PyMahjongGB's. A lone B1 could be bamboo in English, so no other such names are taken.
_CODES = [f"{suit}{rank}" for suit in "WBT" for rank in range(1, 10)]
_CODES += ["F1", "F2", "F3", "F4", "J3", "J2", "J1", *[f"H{rank}" for rank in "56781234"]]
_BY_NAME = TILES | {code: kind for kind, code in enumerate(_CODES)}
# How PyMahjongGB names its melds, and their tiles as steps from the one that it gives.
_PACKS = {"CHI": (-1, 0, 1), "PENG": (0, 0, 0), "GANG": (0, 0, 0, 0)}


class _Declared(NamedTuple):
    tiles: list[int]
    exposed: bool


def hand_from_tiles(
    tiles: Iterable[Any],
    *,
    winning: Any = None,
    melds: Iterable[Any] = (),
    concealed_kongs: Iterable[Any] = (),
) -> Hand:
    """From concealed and bonus tiles, each a name, as `1m` or `W1`, or a number from 0 to 33.

    The winning tile may be among them or not; without `winning`, a full hand's last tile wins.
    A meld is a list of tiles, a text, or a pack of PyMahjongGB's.

    >>> hand_from_tiles(["2p", "3p", "1z", "1z"], winning="4p", melds=["123m", "777z", "999s"])
    parse_hand('(123m) (777z) (999s) 23p11z +4p')
    """
    declared = _declared(melds, concealed_kongs, _meld_of_tiles)
    loose = _tiles(tiles, "tiles")
    if winning is None and _is_full(loose, declared):
        return _hand(declared, loose, [tile for tile in loose if tile not in BONUS][-1])
    return _hand(declared, loose, None if winning is None else _tile(winning))


def hand_from_counts(
    counts: Iterable[Any],
    *,
    winning: Any = None,
    melds: Iterable[Any] = (),
    concealed_kongs: Iterable[Any] = (),
    red_fives: Iterable[Any] = (),
) -> Hand:
    """From how many of each of the 34 kinds are concealed: 1m to 9m, dots, bamboo, 1z to 7z.

    `red_fives` says which of those are red, as `0m0p`. The rest is as for `hand_from_tiles`.
    """
    listed = _items(counts, "counts")
    if len(listed) != KINDS:
        raise UnreadableHandError(f"{len(listed)} counts; there is one for each of {KINDS} kinds")
    loose = []
    for kind, count in enumerate(listed):
        loose += [kind] * _number(count, COPIES, f"the count of {NAMES[kind]}")
    for red in _tiles(red_fives, "red_fives"):
        if red < FIRST_RED:
            raise UnreadableHandError(f"a red five is written 0m, 0p or 0s, not {NAMES[red]}")
        if KIND[red] not in loose:
            raise ImpossibleHandError(f"the counts have no {NAMES[KIND[red]]} to be {NAMES[red]}")
        loose[loose.index(KIND[red])] = red
    declared = _declared(melds, concealed_kongs, _meld_of_tiles)
    return _hand(declared, loose, None if winning is None else _tile(winning))


def hand_from_ids(
    ids: Iterable[Any],
    *,
    red_fives: bool,
    winning: Any = None,
    melds: Iterable[Any] = (),
    concealed_kongs: Iterable[Any] = (),
) -> Hand:
    """From ids of 0 to 135, four for each kind. With `red_fives`, 16, 52 and 88 are red.

    `ids` may list the winning tile and the melds' tiles too, or leave them out. A meld is a list
    of ids, or an object with `tiles` and `opened`, as `mahjong` and riichienv have.
    """
    if red_fives not in (True, False):
        raise UnreadableHandError(f"red_fives is true or false, not {quote(red_fives)}")

    def tile_of(id_: int) -> int:
        return _RED_BY_ID[id_] if red_fives and id_ in _RED_BY_ID else id_ // COPIES

    declared = _declared(melds, concealed_kongs, _meld_of_ids)
    held, won = _ids(ids, "ids"), _ids([] if winning is None else [winning], "winning")
    apart = [*won, *[id_ for meld in declared for id_ in meld.tiles]]
    for listed in (held, apart):
        if len(set(listed)) < len(listed):
            twice = next(id_ for id_ in listed if listed.count(id_) > 1)
            raise ImpossibleHandError(
                f"the id {twice} ({NAMES[tile_of(twice)]}) is given twice; each copy has its own"
            )
    return _spelled(
        [_Declared([*map(tile_of, meld.tiles)], meld.exposed) for meld in declared],
        [tile_of(id_) for id_ in held if id_ not in apart],
        tile_of(won[0]) if won else None,
    )


def _is_full(loose: list[int], declared: list[_Declared]) -> bool:
    """Whether the winning tile must be among these, to judge by their number."""
    # Where flowers count in the hand, thirteen tiles are one short, whichever they are.
    if len(loose) + sum(len(meld.tiles) for meld in declared) == hand_size(USUAL_SETS) - 1:
        return False
    return len([tile for tile in loose if tile not in BONUS]) % 3 == 2


def _hand(declared: list[_Declared], loose: list[int], winning: int | None) -> Hand:
    if winning is not None and _is_full(loose, declared):
        if winning not in loose:
            raise ImpossibleHandError(
                f"the tiles make a full hand, and the winning tile {NAMES[winning]} is not in it"
            )
        loose.remove(winning)
    return _spelled(declared, loose, winning)


def _spelled(declared: list[_Declared], loose: list[int], winning: int | None) -> Hand:
    words = []
    for tiles, exposed in declared:
        text = spell(in_order(tiles))
        if not exposed and len(tiles) != COPIES:
            raise FalseMeldError(f"{text or 'an empty meld'} is not a concealed kong")
        words.append(f"({text})" if exposed else f"[{text}]")
    words.append(spell(in_order([tile for tile in loose if KIND[tile] < KINDS])))
    words += [NAMES[tile] for tile in loose if tile in BONUS or tile == JOKER]
    if winning is not None:
        words.append(f"+{NAMES[winning]}")
    hand = parse_hand(" ".join(words))
    if winning is None and hand.winning is not None:
        raise AmbiguousHandError("the hand is full, so say which tile won it, with `winning`")
    return hand


def _declared(
    melds: Iterable[Any], concealed_kongs: Iterable[Any], read: Callable[[Any], _Declared]
) -> list[_Declared]:
    kongs = [read(kong) for kong in _items(concealed_kongs, "concealed_kongs")]
    return [*map(read, _items(melds, "melds")), *[_Declared(one.tiles, False) for one in kongs]]


def _meld_of_ids(meld: Any) -> _Declared:
    return _Declared(_ids(getattr(meld, "tiles", meld), "a meld"), getattr(meld, "opened", True))


def _meld_of_tiles(meld: Any) -> _Declared:
    if isinstance(meld, str):
        return _Declared(_tiles(meld, "a meld"), True)
    parts = _items(meld, "a meld")
    if not (len(parts) == 3 and isinstance(parts[0], str) and parts[0] in _PACKS):
        return _Declared(_tiles(parts, "a meld"), True)
    name, tile, offered_by = parts[0], KIND[_tile(parts[1])], _number(parts[2], 7, "an offer")
    if name == "CHI" and not (tile < EAST and 0 < tile % 9 < 8):
        raise FalseMeldError(f"{NAMES[tile]} cannot be the middle tile of a chow")
    return _Declared([tile + step for step in _PACKS[name]], name != "GANG" or offered_by != 0)


def _items(given: Any, what: str) -> list[Any]:
    try:
        if not isinstance(given, str | Mapping):
            items = list(islice(given, _MOST_ITEMS + 1))
            if len(items) > _MOST_ITEMS:
                raise UnreadableHandError(f"{what}: more items than a set has tiles")
            return items
    except TypeError:
        pass
    raise UnreadableHandError(f"{what}: a list is needed, not {quote(given)}")


def _tiles(given: Any, what: str) -> list[int]:
    if isinstance(given, str):
        return list(parse_tiles(given)) if given else []
    return [_tile(one) for one in _items(given, what)]


def _tile(given: Any) -> int:
    if not isinstance(given, str):
        return _number(given, KINDS - 1, "a tile that is no name")
    if given in _BY_NAME:
        return _BY_NAME[given]
    if given[:1].isascii() and given[:1].isalpha() and given[1:].isdigit():
        raise UnreadableHandError(
            f"{quote(given)}: with the letter first, tiles are W, B (dots) and T, F1 to F4, and J1"
            " to J3; or write them as 1m, 1p and 1s"
        )
    tiles = parse_tiles(given)
    if len(tiles) != 1:
        raise UnreadableHandError(f"{quote(given)} is not one tile")
    return tiles[0]


def _ids(given: Any, what: str) -> list[int]:
    return [_number(one, _MOST_ITEMS - 1, "an id") for one in _items(given, what)]


def _number(given: Any, most: int, what: str) -> int:
    if isinstance(given, bool) or not isinstance(given, Integral) or not 0 <= int(given) <= most:
        raise UnreadableHandError(f"{what} is a whole number from 0 to {most}, not {quote(given)}")
    return int(given)
