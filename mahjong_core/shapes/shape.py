"""What a shape is: one way for the tiles of a hand to be complete."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Final, TypeVar

from mahjong_core.model.groups import Group
from mahjong_core.model.holding import Holding
from mahjong_core.model.tiles import ALL, KINDS, mask_of
from mahjong_core.shapes.suits import Split

# Pools of groups, and how many to take from each; a group may be taken more than once.
Recipe = Sequence[tuple[Sequence[Group], int]]
T = TypeVar("T")
NO_WAY: Final[list[Split]] = []
_MOST_CONCEALED: Final = 17


class Shape:
    """One way for tiles to be complete.

    `split` gives every way to group the concealed tiles. `recipes` must cover every hand of the
    shape, for the prover. `waits` is a faster route to the mask of completing tiles, if any.
    `fits(size, kinds)` rules out concealed tiles by their number and their variety alone.
    `groups` lists any that the shape makes for itself, beyond the common ones.
    `size` is its number of tiles, where that does not follow the number of sets.
    """

    __slots__ = ("fits", "groups", "recipes", "size", "split", "waits")

    def __init__(
        self,
        split: Callable[[Holding], list[Split]],
        recipes: Callable[[], Iterable[Recipe]],
        waits: Callable[[Holding], int] | None = None,
        fits: Callable[[int, int], bool] = lambda size, kinds: True,
        groups: Iterable[Group] = (),
        size: int | None = None,
    ) -> None:
        self.size = size
        self.groups = tuple(groups)
        self.fits = fits
        self.split = split
        self.recipes = recipes
        self.waits: Callable[[Holding], int] = waits or self.try_every_tile

    def try_every_tile(self, holding: Holding) -> int:
        return mask_of([kind for kind in range(KINDS) if self.split(holding.plus((kind,)))])


def exactly(groups: Iterable[Group]) -> Recipe:
    """The recipe for these groups and no others."""
    return [((group,), 1) for group in groups]


def by_variety(shapes: Sequence[tuple[Shape, T]], waiting: bool = False) -> list[list[list[T]]]:
    """`[size][kinds]`: what goes with each shape that such tiles could make, or could wait on."""

    def fitting(size: int, kinds: int) -> list[T]:
        if not waiting:
            return [one for shape, one in shapes if shape.fits(size, kinds)]
        return [
            one
            for shape, one in shapes
            if shape.fits(size + 1, kinds) or shape.fits(size + 1, kinds + 1)
        ]

    sizes = range(_MOST_CONCEALED + 1)
    return [[fitting(size, kinds) for kinds in range(size + 1)] for size in sizes]


def waits_of(shapes: Iterable[Shape], in_set: int = ALL) -> Callable[[Holding], int]:
    """The function that masks the tiles of the set which complete any of the shapes."""
    routes = by_variety([(shape, shape.waits) for shape in shapes], waiting=True)

    def waits(holding: Holding) -> int:
        found = 0
        for route in routes[holding.size][holding.kinds.bit_count()]:
            found |= route(holding)
        return found & in_set

    return waits
