"""A set laid on the table during play."""

from __future__ import annotations

from collections.abc import Iterable

from mahjong_core.errors import FalseMeldError
from mahjong_core.model.groups import ALIKE, DECLARED, Group, exposure
from mahjong_core.model.tiles import (
    FLOWER,
    JOKER,
    KIND,
    NAMES,
    in_order,
    kind_in_hand,
    mask_of,
    spell,
)

_LONGEST = max(ALIKE)


class Meld:
    """A declared group, with its own tiles: one may be a red five, and some may be jokers.

    `groups` are the groups that it can be, and `group` is the first. Only a chow with a joker can
    be more than one.
    """

    __slots__ = ("group", "groups", "text", "tiles")

    def __init__(self, tiles: Iterable[int], exposed: bool = True) -> None:
        self.tiles = in_order(tiles)
        group = DECLARED.get((tuple([KIND[tile] for tile in self.tiles]), exposed))
        self.groups = (group,) if group else _unusual_groups(self.tiles, exposed)
        if not self.groups:
            raise FalseMeldError(no_meld(self.tiles, exposed))
        self.group: Group = self.groups[0]
        self.text = f"({spell(self.tiles)})" if exposed else f"[{spell(self.tiles)}]"

    @property
    def jokers(self) -> int:
        return self.tiles.count(JOKER)

    def as_group(self, group: Group) -> Meld:
        """The same tiles, taken as one of its groups."""
        meld = Meld(self.tiles, self.group.melded)
        meld.group = group
        return meld

    def __str__(self) -> str:
        return self.text


def _unusual_groups(tiles: tuple[int, ...], exposed: bool) -> tuple[Group, ...]:
    """Those of a meld with jokers or flowers, or of more than four tiles."""
    natural = [kind_in_hand(tile) for tile in tiles if tile != JOKER]
    if not (exposed and natural and 3 <= len(tiles) <= _LONGEST) or max(natural) > FLOWER:
        return ()
    if len(set(natural)) == 1:
        return (exposure(natural[0], len(tiles)),)
    if len(tiles) == 3 and len(natural) == 2:
        chows = [group for group in DECLARED.values() if group.kind == "chow"]
        return tuple([chow for chow in chows if not mask_of(natural) & ~chow.mask])
    return ()


def no_meld(tiles: tuple[int, ...], exposed: bool) -> str:
    text, natural = spell(tiles[:8]) or "an empty bracket", [t for t in tiles if t != JOKER]
    if len(tiles) == 2 and len({KIND[tile] for tile in natural}) == 1:
        return f"{text} is not a meld: a pair goes without brackets"
    if tiles and not natural:
        return f"{text} is not a meld: it needs a natural tile, since a joker cannot be claimed"
    if len({NAMES[tile][1] for tile in natural}) > 1:
        return f"{text} is not a meld: it mixes suits"
    if len(tiles) > _LONGEST and len({kind_in_hand(tile) for tile in natural}) == 1:
        return f"{text} is not a meld: no group has as many as {len(tiles)} tiles"
    if len(natural) < len(tiles) and not exposed:
        return f"{text} is not a concealed kong: that holds no joker"
    return f"{text} is not a {'chow, pung or kong' if exposed else 'concealed kong'}"
