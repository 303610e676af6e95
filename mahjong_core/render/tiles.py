"""A tile by its name: what it is called, and its face on a body."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from . import animals, bonus, people, suits
from .lettering import character, index
from .shapes import BLUE, GREEN, INK, IVORY, PURPLE, RED, element, line, picture, placed

WIDTH, HEIGHT = 60, 86
BACK = "back"
JOKER = "J"

_JADE = "#2f8f6b"
_BLUSH = "#ffe3df"
_INSET = 0.62  # the size of the tile that a joker stands for


class _Face(NamedTuple):
    label: str
    corner: str
    corner_colour: str
    draw: Callable[[], str]
    ground: str = IVORY


def _honour(name: str, colour: str) -> Callable[[], str]:
    return partial(character, name, colour, 30, 47, 46, 52)


def _white_dragon() -> str:
    """The frame of Chinese sets: a blank face would pass for a picture that failed to load."""
    inner = line("M21 27H39L43 31V64L39 68H21L17 64V31z", BLUE, 1.4)
    return line("M12 22H48V73H12z", BLUE, 3.4) + inner


def _suit(letter: str, suit: str, draw: Callable[[int, bool], str]) -> dict[str, _Face]:
    faces = {
        f"{rank}{letter}": _Face(f"{rank} of {suit}", str(rank), INK, partial(draw, rank, False))
        for rank in range(1, 10)
    }
    faces[f"0{letter}"] = _Face(f"red 5 of {suit}", "5", RED, partial(draw, 5, True), _BLUSH)
    return faces


_FACES = {
    **_suit("m", "characters", suits.characters),
    **_suit("p", "dots", suits.dots),
    **_suit("s", "bamboo", suits.bamboo),
    "1z": _Face("East wind", "E", RED, _honour("東", INK)),
    "2z": _Face("South wind", "S", RED, _honour("南", INK)),
    "3z": _Face("West wind", "W", RED, _honour("西", INK)),
    "4z": _Face("North wind", "N", RED, _honour("北", INK)),
    "5z": _Face("white dragon", "Wh", INK, _white_dragon),
    "6z": _Face("green dragon", "G", INK, _honour("發", GREEN)),
    "7z": _Face("red dragon", "R", INK, _honour("中", RED)),
    "1f": _Face("plum, flower 1", "1", RED, bonus.plum),
    "2f": _Face("orchid, flower 2", "2", RED, bonus.orchid),
    "3f": _Face("bamboo, flower 3", "3", RED, bonus.bamboo_plant),
    "4f": _Face("chrysanthemum, flower 4", "4", RED, bonus.chrysanthemum),
    "5f": _Face("spring, season 1", "1", BLUE, bonus.spring),
    "6f": _Face("summer, season 2", "2", BLUE, bonus.summer),
    "7f": _Face("autumn, season 3", "3", BLUE, bonus.autumn),
    "8f": _Face("winter, season 4", "4", BLUE, bonus.winter),
    "1a": _Face("cat", "1", GREEN, animals.cat),
    "2a": _Face("mouse", "2", GREEN, animals.mouse),
    "3a": _Face("rooster", "3", GREEN, animals.rooster),
    "4a": _Face("centipede", "4", GREEN, animals.centipede),
    "5a": _Face("man, face 1", "1", PURPLE, people.man),
    "6a": _Face("woman, face 2", "2", PURPLE, people.woman),
    "7a": _Face("old man, face 3", "3", PURPLE, people.old_man),
    "8a": _Face("old woman, face 4", "4", PURPLE, people.old_woman),
    "9a": _Face("joker set aside", "J", PURPLE, people.joker_aside),
    JOKER: _Face("joker", "J", PURPLE, people.joker),
}


def tile_label(name: str, stands_for: str | None = None) -> str:
    """A tile in words: `3p` is "3 of dots", and `J` standing for it "joker for 3 of dots"."""
    label = "face-down tile" if name == BACK else _face(name).label
    if stands_for is None:
        return label
    if name != JOKER:
        raise ValueError(f"only a joker stands for another tile, and {name} is none")
    # Flowers that a joker can stand for are all alike.
    return f"{label} for {'a flower' if stands_for.endswith('f') else tile_label(stands_for)}"


def tile_svg(name: str, stands_for: str | None = None) -> str:
    """One tile, such as `3p`, as a labelled picture; `back` is a tile lying face down.

    A joker, `J`, carries the tile that it `stands_for` in its lower right corner.
    """
    return picture(tile_label(name, stands_for), WIDTH, HEIGHT, tile_drawing(name, stands_for))


@cache
def tile_drawing(name: str, stands_for: str | None = None) -> str:
    """The elements of a tile whose top left corner is the origin."""
    if stands_for is not None:
        x, y = WIDTH * (1 - _INSET), HEIGHT * (1 - _INSET)
        return tile_drawing(name) + placed(x, y, tile_drawing(stands_for), scale=_INSET)
    if name == BACK:
        return _body(_JADE, IVORY) + line("M30 24L43 41L30 58L17 41z", "#7cc4a6", 2)
    face = _face(name)
    return _body(face.ground, _JADE) + face.draw() + index(face.corner, face.corner_colour)


def _face(name: str) -> _Face:
    if name not in _FACES:
        raise ValueError(f"no tile is named {name!r}")
    return _FACES[name]


def _body(top: str, bottom: str) -> str:
    """Two slabs, of which the lower shows as an edge."""
    slab = partial(element, "rect", x=0.5, y=0.5, width=WIDTH - 1, rx=6, stroke="#77817c")
    return slab(height=HEIGHT - 1, fill=bottom) + slab(height=HEIGHT - 5.5, fill=top)
