"""Tiles as small integers, and sets of tiles as bit masks.

0-8 are characters, 9-17 dots, 18-26 bamboo, 27-30 winds, 31-33 dragons, 34-41 flowers and
seasons, 42-49 animals and faces, 50-53 jokers set aside, 54 a joker in the hand, 55-57 the red
fives. A tile's *kind* is the tile itself, with a red five made plain.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

EAST: Final = 27
WHITE: Final = 31
KINDS: Final = 34
COPIES: Final = 4
FIRST_BONUS: Final = 34
FIRST_ANIMAL: Final = 42
# `9a` may repeat, so it has a number for each copy.
JOKER_ASIDE: Final = 50
JOKER: Final = 54
FIRST_RED: Final = 55
# Where flowers stay in the hand they are all alike, and of this kind.
FLOWER: Final = FIRST_BONUS

NAMES: Final = (
    *(f"{rank}{suit}" for suit in "mps" for rank in range(1, 10)),
    *(f"{rank}z" for rank in range(1, 8)),
    *(f"{rank}f" for rank in range(1, 9)),
    *(f"{rank}a" for rank in "123456789999"),
    "J",
    *("0m", "0p", "0s"),
)
TILES: Final = {name: NAMES.index(name) for name in NAMES}
KIND: Final = (*range(FIRST_RED), 4, 13, 22)
_RANK_AND_SUIT: Final = tuple((name[0], name[1:]) for name in NAMES)
# A red five sorts just before the plain ones.
_ORDER: Final = tuple(2 * kind - (kind != tile) for tile, kind in enumerate(KIND))


def is_flower(tile: int) -> bool:
    """A flower or a season."""
    return FIRST_BONUS <= tile < FIRST_ANIMAL


def kind_in_hand(tile: int) -> int:
    """Its kind, with all flowers and seasons alike."""
    return FLOWER if is_flower(tile) else KIND[tile]


def in_order(tiles: Iterable[int]) -> tuple[int, ...]:
    return tuple(sorted(tiles, key=_ORDER.__getitem__))


def spell(tiles: Iterable[int]) -> str:
    """Tiles in the order given, as in `340m77z` or `777sJ`."""
    text = suit = ""
    for tile in tiles:
        rank, own_suit = _RANK_AND_SUIT[tile]
        text += rank if own_suit == suit else suit + rank
        suit = own_suit
    return text + suit


def in_words(tiles: Iterable[int]) -> str:
    """As `7p, 9m, 9m and 2 flowers`: where flowers count in the hand, they are all alike."""
    kinds = [kind_in_hand(tile) for tile in tiles]
    words = [NAMES[kind] for kind in kinds if kind not in (FLOWER, JOKER)]
    for kind, word in ((FLOWER, "flower"), (JOKER, "joker")):
        if count := kinds.count(kind):
            words.append(f"a {word}" if count == 1 else f"{count} {word}s")
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def mask_of(tiles: Iterable[int]) -> int:
    mask = 0
    for tile in tiles:
        mask |= 1 << tile
    return mask


def lowest_bit(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def members(mask: int) -> list[int]:
    """The bits of a mask, lowest first."""
    found = []
    while mask:
        top = mask.bit_length() - 1
        found.append(top)
        mask ^= 1 << top
    found.reverse()
    return found


ALL: Final = (1 << KINDS) - 1
SUITS: Final = (0x1FF, 0x1FF << 9, 0x1FF << 18)
WIND_TILES: Final = 0xF << EAST
DRAGONS: Final = 0x7 << WHITE
HONOURS: Final = WIND_TILES | DRAGONS
FLOWERS: Final = 0xF << FIRST_BONUS
SEASONS: Final = 0xF0 << FIRST_BONUS
ANIMALS: Final = 0xF << FIRST_ANIMAL
FACES: Final = 0xF0 << FIRST_ANIMAL
JOKERS_ASIDE: Final = 0xF << JOKER_ASIDE
# The bonus tiles that only some sets have.
EXTRA_BONUS: Final = ANIMALS | FACES | JOKERS_ASIDE
TERMINALS: Final = mask_of((0, 8, 9, 17, 18, 26))
MAJORS: Final = TERMINALS | HONOURS

# Unicode has its own order: winds, dragons from red, characters, bamboo, dots, bonus tiles.
# It has a joker but no animals or faces, so pictures stand in for those.
GLYPHS: Final = "🀇🀈🀉🀊🀋🀌🀍🀎🀏🀙🀚🀛🀜🀝🀞🀟🀠🀡🀐🀑🀒🀓🀔🀕🀖🀗🀘🀀🀁🀂🀃🀆🀅🀄🀢🀣🀤🀥🀦🀧🀨🀩" + "🐈🐁🐓🐛👨👩👴👵🃏🃏🃏🃏🀪"


def glyphs(tiles: Iterable[int]) -> str:
    """Tiles as Unicode characters, which have no red five. The red dragon is asked for as text."""
    return "".join([GLYPHS[KIND[tile]] for tile in tiles]).replace("🀄", "🀄\ufe0e")
