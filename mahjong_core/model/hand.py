"""A player's tiles."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from copy import copy
from typing import Any, Final

from mahjong_core.errors import FalseMeldError, ImpossibleHandError, TileCountError
from mahjong_core.model.groups import Group
from mahjong_core.model.holding import Holding, holding_of
from mahjong_core.model.meld import Meld, no_meld
from mahjong_core.model.tiles import (
    COPIES,
    FIRST_ANIMAL,
    FIRST_RED,
    FLOWER,
    JOKER,
    JOKER_ASIDE,
    JOKERS_ASIDE,
    KIND,
    KINDS,
    NAMES,
    in_order,
    is_flower,
    kind_in_hand,
    mask_of,
    members,
    spell,
)

USUAL_SETS: Final = 4
# Masks of bonus tiles from this one up have more than flowers and seasons.
_EXTRA: Final = 1 << FIRST_ANIMAL
# A tile fits a byte, so `bytes.translate` can pick from a hand, or change it, all at once.
_ALL_BUT_RED: Final = bytes(range(FIRST_RED))
_SHARED: Final = bytes([tile for tile, kind in enumerate(KIND) if kind < KINDS])
_KIND_OF: Final = bytes(KIND).ljust(256)
_MOST_IN_A_BYTE: Final = 255
_COUNTS_THAT_FIT: Final = bytes(range(COPIES + 1))


def hand_size(sets: int) -> int:
    """The tiles of a winning hand: so many sets and a pair, a kong taken as three."""
    return 3 * sets + 2


class Hand:
    """Melds, concealed tiles, bonus tiles and the winning tile. Make one with `parse_hand`.

    `str(hand)` is its canonical spelling. Hands are values: do not change one.

    Two attributes say how sure the bonus tiles are. `doubtful_flowers`: one was written as
    竹 or 菊, which we read as 3f and 4f and many sets number the other way round; or,
    with `flowers_in_hand`, a green dragon was written as F, which on a card is a flower.
    `flowers_by_count`: only their number was given, so the tiles from 1f up stand in for them.

    `counts` and `holding` know only natural tiles, and `jokers` is how many others there are. With
    `flowers_in_hand`, flowers are among the tiles like any other, and `size` takes melds in full.
    """

    __slots__ = (
        "bonus", "concealed", "counts", "declared", "doubtful_flowers", "flowers_by_count",
        "flowers_in_hand", "holding", "is_plain", "jokers", "melds", "reds", "size", "spelt",
        "stated", "winning", "winning_kind",
    )  # fmt: skip

    def __init__(
        self,
        melds: Iterable[Meld],
        concealed: Iterable[int],
        winning: int | None = None,
        bonus: Iterable[int] = (),
        stated: Mapping[str, Any] | None = None,
        doubtful_flowers: bool = False,
        flowers_by_count: bool = False,
        flowers_in_hand: bool = False,
    ) -> None:
        self.melds = tuple(melds)
        self.concealed = in_order(concealed)
        # The text that it was read from, where that was its canonical spelling.
        self.spelt = ""
        self.winning = winning
        self.bonus = _bonus_mask(list(bonus)) if bonus else 0
        self.doubtful_flowers = doubtful_flowers
        self.flowers_by_count = flowers_by_count
        self.flowers_in_hand = flowers_in_hand
        # What the text itself said of the situation, for `Situation.joined`.
        self.stated = stated
        loose = tiles = self.concealed if winning is None else (*self.concealed, winning)
        declared: tuple[Group, ...] = ()
        for meld in self.melds:
            declared += (meld.group,)
            tiles += meld.tiles
        self.declared = declared
        as_bytes = bytes(tiles)
        self.reds = tuple(as_bytes.translate(None, _ALL_BUT_RED))
        # Nearly every hand has only the tiles that all games share.
        unusual = as_bytes.translate(None, _SHARED)
        self.is_plain = not (flowers_in_hand or unusual) and self.bonus < _EXTRA
        if self.is_plain:
            self.jokers = 0
            self.winning_kind = -1 if winning is None else KIND[winning]
            kinds = as_bytes.translate(_KIND_OF)
            self.counts, self.holding = _counted(kinds, len(loose))
        else:
            self._count_unusual(tiles, loose)
        self.holding.declared = declared
        self.size = len(tiles) if flowers_in_hand else len(loose) + 3 * len(self.melds)
        if self.size % 3 != (1 if winning is None else 2):
            raise self.miscounted(hand_size(USUAL_SETS))

    def _count_unusual(self, tiles: tuple[int, ...], loose: tuple[int, ...]) -> None:
        self.jokers = tiles.count(JOKER)
        self.winning_kind = -1 if self.winning in (None, JOKER) else kind_in_hand(self.winning or 0)
        kinds = bytes([kind_in_hand(tile) for tile in tiles if tile != JOKER])
        self.counts, self.holding = _counted(kinds, len(loose) - loose.count(JOKER))
        _bonus_mask([*filter(is_flower, tiles), *self.bonus_tiles])  # each is there only once
        if self.flowers_in_hand:
            return
        for meld in self.melds:
            if meld.group.tiles[0] == FLOWER or len(meld.tiles) > COPIES:
                raise FalseMeldError(no_meld(meld.tiles, exposed=True))
        if self.winning_kind == FLOWER:
            raise ImpossibleHandError("a bonus tile cannot be the winning tile")

    def completed(self, melds: Iterable[Meld], stand_ins: Iterable[int], winning: int) -> Hand:
        """The hand as it counts: with these melds, with its concealed jokers as these kinds, and
        won on this kind. It keeps its own tiles and its `jokers`, and may pass four of a kind.
        """
        hand = copy(self)
        hand.melds = tuple(melds)
        hand.declared = tuple([meld.group for meld in hand.melds])
        hand.holding = self.holding.plus(stand_ins)
        hand.holding.declared = hand.declared
        counts = hand.holding.counts()
        for group in hand.declared:
            for kind in group.tiles:
                counts[kind] += 1
        hand.counts, hand.winning_kind = bytes(counts), winning
        return hand

    def __copy__(self) -> Hand:
        hand = Hand.__new__(Hand)
        for name in Hand.__slots__:
            setattr(hand, name, getattr(self, name))
        hand.spelt = ""  # a copy is made to be changed
        return hand

    def miscounted(self, needed: int) -> TileCountError:
        """The error for this hand where a winning hand has `needed` tiles."""
        has_four = not self.flowers_in_hand and any(
            self.holding.count(kind) == COPIES for kind in range(KINDS)
        )
        return TileCountError.of(self.size, needed, self.winning is not None, has_four)

    @property
    def bonus_tiles(self) -> tuple[int, ...]:
        return tuple(members(self.bonus))

    def next_copy(self, kind: int) -> int:
        """A tile of this kind to add: for flowers in the hand, one that it does not have."""
        if kind != FLOWER:
            return kind
        held = {*self.concealed, *[tile for meld in self.melds for tile in meld.tiles]}
        return next(tile for tile in range(FLOWER, FIRST_ANIMAL) if tile not in held)

    def won_on(self, winning: int | None) -> Hand:
        """The same tiles with another winning tile, or with none."""
        return Hand(self.melds, self.concealed, winning, self.bonus_tiles, *self._as_written())

    def won_on_a_fifth(self, kind: int) -> Hand:
        """A waiting hand won on an imagined fifth copy, which its `counts` leave out."""
        hand = copy(self)
        hand.winning = hand.winning_kind = kind
        hand.holding = self.holding.plus((kind,))
        hand.size += 1
        hand.is_plain = False
        return hand

    def _as_written(self) -> tuple[Mapping[str, Any] | None, bool, bool, bool]:
        """What the text said besides the tiles, in the order of the constructor's arguments."""
        return self.stated, self.doubtful_flowers, self.flowers_by_count, self.flowers_in_hand

    def unstated(self) -> Hand:
        """The same tiles, without what their text said of the situation."""
        _, *flowers = self._as_written()
        return Hand(self.melds, self.concealed, self.winning, self.bonus_tiles, None, *flowers)

    def __str__(self) -> str:
        if self.spelt:
            return self.spelt
        words = [*map(str, self.melds), *self._concealed_words()]
        if self.bonus:
            words.append(spell(self.bonus_tiles))
        if self.winning is not None:
            words.append(f"+{NAMES[self.winning]}")
        return " ".join(words)

    def _concealed_words(self) -> list[str]:
        """Jokers are a word of their own, before any flowers."""
        if self.is_plain:
            return [spell(self.concealed)]
        flowers = [tile for tile in self.concealed if is_flower(tile)]
        others = [tile for tile in self.concealed if tile != JOKER and not is_flower(tile)]
        words = spell(others), NAMES[JOKER] * self.concealed.count(JOKER), spell(flowers)
        return [word for word in words if word]

    def __repr__(self) -> str:
        return f"parse_hand({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Hand) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))

    def __reduce__(self) -> tuple[Any, ...]:
        melds = [(meld.tiles, meld.group.melded) for meld in self.melds]
        return _restore, (
            melds,
            self.concealed,
            self.winning,
            self.bonus_tiles,
            *self._as_written(),
        )


def _restore(melds: list[tuple[tuple[int, ...], bool]], *rest: Any) -> Hand:
    return Hand([Meld(tiles, exposed) for tiles, exposed in melds], *rest)


def _bonus_mask(bonus: list[int]) -> int:
    aside = len([tile for tile in bonus if tile >= JOKER_ASIDE])
    if aside > JOKERS_ASIDE.bit_count():
        raise ImpossibleHandError(f"{aside} jokers set aside; a set has four at most")
    bonus = [tile for tile in bonus if tile < JOKER_ASIDE] + [
        *range(JOKER_ASIDE, JOKER_ASIDE + aside)
    ]
    mask = mask_of(bonus)
    if mask.bit_count() < len(bonus):
        twice = next(tile for tile in bonus if bonus.count(tile) > 1)
        raise ImpossibleHandError(f"{NAMES[twice]} appears twice; a set has one of each bonus tile")
    return mask


def _counted(kinds: bytes, loose: int) -> tuple[bytes, Holding]:
    """The copies of each kind, flowers in the hand last; and the holding of the first so many."""
    counts = [0] * (FLOWER + 1)
    for kind in kinds[:loose]:
        counts[kind] += 1
    held = counts.copy()
    for kind in kinds[loose:]:
        counts[kind] += 1
    if len(kinds) > _MOST_IN_A_BYTE or (copies := bytes(counts)).translate(None, _COUNTS_THAT_FIT):
        most = max(counts[:KINDS])
        if most > COPIES:
            raise ImpossibleHandError(
                f"{most} copies of {NAMES[counts.index(most)]}; a set has four"
            )
        copies = bytes(counts)
    return copies, holding_of(copies if loose == len(kinds) else bytes(held), loose)
