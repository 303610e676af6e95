"""A player's tiles."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, Final

from mahjong_core.errors import FalseMeldError, ImpossibleHandError, TileCountError
from mahjong_core.model.groups import DECLARED, Group
from mahjong_core.model.holding import NOTHING
from mahjong_core.model.tiles import (
    COPIES,
    FIRST_BONUS,
    FIRST_RED,
    KIND,
    KINDS,
    NAMES,
    in_order,
    mask_of,
    spell,
)

USUAL_SETS: Final = 4


def hand_size(sets: int) -> int:
    """The tiles of a winning hand: so many sets and a pair, a kong taken as three."""
    return 3 * sets + 2


class Meld:
    """A declared chow, pung or kong, with its own tiles: one of them may be a red five."""

    __slots__ = ("group", "tiles")

    def __init__(self, tiles: Iterable[int], exposed: bool = True) -> None:
        self.tiles = in_order(tiles)
        group = DECLARED.get((tuple([KIND[tile] for tile in self.tiles]), exposed))
        if group is None:
            raise FalseMeldError(_no_meld(self.tiles, exposed))
        self.group: Group = group

    def __str__(self) -> str:
        return f"({spell(self.tiles)})" if self.group.melded else f"[{spell(self.tiles)}]"


def _no_meld(tiles: tuple[int, ...], exposed: bool) -> str:
    text = spell(tiles[:8]) or "an empty bracket"
    if len(tiles) == 2 and KIND[tiles[0]] == KIND[tiles[1]]:
        return f"{text} is not a meld: a pair goes without brackets"
    if len({NAMES[tile][1] for tile in tiles}) > 1:
        return f"{text} is not a meld: it mixes suits"
    return f"{text} is not a {'chow, pung or kong' if exposed else 'concealed kong'}"


class Hand:
    """Melds, concealed tiles, bonus tiles and the winning tile. Make one with `parse_hand`.

    `str(hand)` is its canonical spelling. Hands are values: do not change one.

    Two attributes say how sure the bonus tiles are. `doubtful_flowers`: one was written as
    竹 or 菊, which we read as 3f and 4f and many sets number the other way round.
    `flowers_by_count`: only their number was given, so the tiles from 1f up stand in for them.
    """

    __slots__ = (
        "bonus", "concealed", "counts", "declared", "doubtful_flowers", "flowers_by_count",
        "holding", "melds", "reds", "size", "stated", "winning", "winning_kind",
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
    ) -> None:
        self.melds = tuple(melds)
        self.concealed = in_order(concealed)
        self.winning = winning
        self.winning_kind = -1 if winning is None else KIND[winning]
        self.bonus = _bonus_mask(list(bonus)) if bonus else 0
        self.doubtful_flowers = doubtful_flowers
        self.flowers_by_count = flowers_by_count
        # What the text itself said of the situation, for `Situation.joined`.
        self.stated = stated
        self.declared = tuple([meld.group for meld in self.melds])
        loose = self.concealed if winning is None else (*self.concealed, winning)
        tiles = [*loose, *[tile for meld in self.melds for tile in meld.tiles]]
        self.counts = _count_copies(tiles)
        self.reds = tuple([tile for tile in tiles if tile >= FIRST_RED])
        self.holding = NOTHING.plus([KIND[tile] for tile in loose] if self.reds else loose)
        self.holding.declared = self.declared
        self.size = len(loose) + 3 * len(self.melds)
        if self.size % 3 != (1 if winning is None else 2):
            raise self.miscounted(hand_size(USUAL_SETS))

    def miscounted(self, needed: int) -> TileCountError:
        """The error for this hand where a winning hand has `needed` tiles."""
        has_four = any(self.holding.count(kind) == COPIES for kind in range(KINDS))
        return TileCountError.of(self.size, needed, self.winning is not None, has_four)

    @property
    def bonus_tiles(self) -> tuple[int, ...]:
        return tuple([tile for tile in range(FIRST_BONUS, FIRST_RED) if self.bonus >> tile & 1])

    def won_on(self, winning: int | None) -> Hand:
        """The same tiles with another winning tile, or with none."""
        return Hand(self.melds, self.concealed, winning, self.bonus_tiles, *self._as_written())

    def _as_written(self) -> tuple[Mapping[str, Any] | None, bool, bool]:
        """What the text said besides the tiles, in the order of the constructor's arguments."""
        return self.stated, self.doubtful_flowers, self.flowers_by_count

    def unstated(self) -> Hand:
        """The same tiles, without what their text said of the situation."""
        flowers = self.doubtful_flowers, self.flowers_by_count
        return Hand(self.melds, self.concealed, self.winning, self.bonus_tiles, None, *flowers)

    def __str__(self) -> str:
        parts = [*[str(meld) for meld in self.melds], spell(self.concealed)]
        if self.bonus:
            parts.append(spell(self.bonus_tiles))
        if self.winning is not None:
            parts.append("+" + NAMES[self.winning])
        return " ".join(parts)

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
    mask = mask_of(bonus)
    if mask.bit_count() < len(bonus):
        twice = next(tile for tile in bonus if bonus.count(tile) > 1)
        raise ImpossibleHandError(f"{NAMES[twice]} appears twice; a set has one of each bonus tile")
    return mask


def _count_copies(tiles: list[int]) -> bytes:
    counts = [0] * KINDS
    for tile in tiles:
        counts[KIND[tile]] += 1
    most = max(counts)
    if most > COPIES:
        raise ImpossibleHandError(f"{most} copies of {NAMES[counts.index(most)]}; a set has four")
    return bytes(counts)
