"""Chows, pungs, kongs, pairs and the other groups that a hand splits into."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count
from typing import Final

from mahjong_core.model.tiles import EAST, FLOWER, KINDS, mask_of, spell

_LAYOUT: Final = {"knitted": 0, "single": 2, "pair": 3}
_NUMBERS: Final = count()


class Group:
    """Tiles that belong together. Each group exists once, so identity is equality.

    `melded` groups were called from a discard. `drawn` and `claimed` give the same group as
    the winning tile completed it; such a group has a `wait`, and came from `before`.
    """

    __slots__ = (
        "before", "claimed", "drawn", "exposed", "kind", "mask", "melded", "number", "order",
        "text", "tiles", "wait", "winning",
    )  # fmt: skip

    def __init__(
        self,
        kind: str,
        tiles: tuple[int, ...],
        *,
        melded: bool = False,
        winning: int = -1,
        by_claim: bool = False,
        before: Group | None = None,
    ) -> None:
        self.number = next(_NUMBERS)  # its place in tables of all groups
        self.kind = kind
        self.tiles = tiles
        self.text: str = before.text if before else spell(tiles)
        self.mask: int = before.mask if before else mask_of(tiles)
        self.melded = melded
        self.exposed = melded or by_claim
        self.winning = winning
        self.wait = _wait(kind, tiles, winning) if winning >= 0 else ""
        # Where it stands when a hand is laid out: sets, then loose tiles, then pairs.
        place = (_LAYOUT.get(kind, 1), tiles[0], tiles[-1], not melded, winning >= 0)
        self.order = int.from_bytes(place)  # a number is quicker to sort by
        self.drawn: dict[int, Group] = {}
        self.claimed: dict[int, Group] = {}
        self.before: Group = before or self
        if not (self.declared or self.wait):
            for tile in dict.fromkeys(tiles):
                self.drawn[tile] = Group(kind, tiles, winning=tile, before=self)
                self.claimed[tile] = Group(kind, tiles, winning=tile, by_claim=True, before=self)

    @property
    def declared(self) -> bool:
        """Laid on the table during play: a meld, or a concealed kong."""
        return self.melded or self.kind == "kong"

    def forms(self) -> Iterator[Group]:
        """This group, and each way in which a winning tile completes it."""
        yield self
        yield from self.drawn.values()
        yield from self.claimed.values()

    def __repr__(self) -> str:
        return f"<{'exposed' if self.exposed else 'concealed'} {self.kind} {self.text}>"


def _wait(kind: str, tiles: tuple[int, ...], winning: int) -> str:
    if kind != "chow":
        return kind if kind in ("pair", "pung") else "other"
    if winning == tiles[1]:
        return "closed"
    at_edge = (tiles[0] % 9, winning % 9) in ((0, 2), (6, 6))
    return "edge" if at_edge else "two-sided"


_CHOW_STARTS: Final = [tile for tile in range(EAST) if tile % 9 < 7]

SINGLES: Final = tuple(Group("single", (tile,)) for tile in range(KINDS))
PAIRS: Final = tuple(Group("pair", (tile,) * 2) for tile in range(KINDS))
PUNGS: Final = tuple(Group("pung", (tile,) * 3) for tile in range(KINDS))
CHOWS: Final = {low: Group("chow", (low, low + 1, low + 2)) for low in _CHOW_STARTS}
KNITTED: Final = {
    low: Group("knitted", (low, low + 3, low + 6)) for low in range(EAST) if low % 9 < 3
}
CONCEALED_SETS: Final = (*CHOWS.values(), *PUNGS)

# Every group that can be declared, by its tiles and whether it is exposed.
DECLARED: Final = {
    (group.tiles, group.melded): group
    for group in (
        *(Group(concealed.kind, concealed.tiles, melded=True) for concealed in CONCEALED_SETS),
        *(Group("kong", (t,) * 4, melded=up) for t in range(KINDS) for up in (True, False)),
    )
}
SETS: Final = (*CONCEALED_SETS, *DECLARED.values())
CONCEALED_KONGS: Final = tuple(DECLARED[(tile,) * 4, False] for tile in range(KINDS))
# The groups that every ruleset knows. A shape may bring others.
COMMON_GROUPS: Final = (*SETS, *PAIRS, *SINGLES, *KNITTED.values())

ALIKE: Final = {1: "single", 2: "pair", 3: "pung", 4: "quad", 5: "quint", 6: "sextet"}
_CONCEALED: Final = {(one.kind, one.tiles): one for one in (*SINGLES, *PAIRS, *PUNGS)}
_EXPOSED: Final = {group.tiles: group for group in DECLARED.values() if group.melded}


def concealed_group(kind: str, tiles: tuple[int, ...]) -> Group:
    """The one group of this kind with these tiles, which is made when it is first asked for."""
    if (kind, tiles) not in _CONCEALED:
        _CONCEALED.setdefault((kind, tiles), Group(kind, tiles))  # another thread may be first
    return _CONCEALED[kind, tiles]


def exposure(tile: int, size: int) -> Group:
    """The exposed group of three to six of one kind, flowers too."""
    tiles = (tile,) * size
    if tiles not in _EXPOSED:
        _EXPOSED.setdefault(tiles, Group("kong" if size == 4 else ALIKE[size], tiles, melded=True))
    return _EXPOSED[tiles]


def groups_with_flowers() -> list[Group]:
    """What a hand can hold besides, where flowers count in it: a loser's flowers, and exposures."""
    flowers = [concealed_group("single", (FLOWER,))]
    sizes = [size for size in ALIKE if size >= 3]
    return flowers + [exposure(tile, size) for tile in range(FLOWER + 1) for size in sizes]
