"""The four faces and the jokers, on a tile 60 wide."""

from .shapes import BLUE, GOLD, GREEN, GREY, INK, PINK, PURPLE, RED, disc, line, patch, placed

_SKIN = "#f7d2a8"
_SILVER = "#b4bac2"


def man() -> str:
    hat = patch("M-15 -5V-14H-9V-24Q0 -30 9 -24V-14H15V-5z", INK) + line("M-23 -10H23", INK, 3.4)
    moustache = line("M-7 7Q-3 3 0 5Q3 3 7 7", INK, 1.8)
    return _portrait(BLUE, hat + moustache)


def woman() -> str:
    flower = disc(11, -15, 4, PINK) + disc(11, -15, 1.6, GOLD)
    return _portrait(RED, _hair(INK) + flower)


def old_man() -> str:
    beard = patch("M-14 3Q-12 20 0 30Q12 20 14 3Q8 12 0 12T-14 3z", _SILVER)
    brows = line("M-11 -4Q-7 -9 -3 -6M11 -4Q7 -9 3 -6M-14 -7V0M14 -7V0", _SILVER, 2.8)
    return _portrait(GREEN, beard + brows)


def old_woman() -> str:
    spectacles = line("M-1.5 0a4.5 4.5 0 1 0 0 .1M1.5 0a4.5 4.5 0 1 1 0 .1M-1.5 0h3", GREY, 1.2)
    return _portrait(PURPLE, _hair(_SILVER) + spectacles)


def joker() -> str:
    """A jester."""
    points = (
        patch("M-14 -5Q-15 -16 -22 -10Q-18 -28 0 -12V-5z", PURPLE)
        + patch("M14 -5Q15 -16 22 -10Q18 -28 0 -12V-5z", GREEN)
        + patch("M-8 -5Q-7 -24 4 -32Q3 -20 8 -5z", RED)
    )
    bells = disc(-22, -8, 3, GOLD) + disc(22, -8, 3, GOLD) + disc(5, -32, 3, GOLD)
    collar = patch("M-10 10L-20 23L-9 21L-7 30L0 23L7 30L9 21L20 23L10 10z", PURPLE)
    head = disc(0, 3, 13.5, _SKIN) + disc(-5.5, 1, 1.7, INK) + disc(5.5, 1, 1.7, INK)
    grin = line("M-7 8Q0 16 7 8", RED, 1.8) + disc(0, 5.5, 2.4, RED)
    return placed(30, 45, collar, head, grin, points, line("M-13 -5H13", GOLD, 3), bells)


def joker_aside() -> str:
    """The jester in a ring, so that it is not taken for the joker in the hand."""
    ring = disc(30, 47, 26, GOLD) + disc(30, 47, 23.5, "#fff1c9")
    return ring + placed(10.2, 18, joker(), scale=0.66)


def _portrait(robe: str, features: str) -> str:
    shoulders = patch("M-22 33Q-21 17 -6 14H6Q21 17 22 33z", robe)
    lapel = line("M-6 16L3 27M6 16L-3 32", GOLD, 1.6)
    head = patch("M-14 0C-15 -22 15 -22 14 0C13 22 -13 22 -14 0z", _SKIN)
    eyes = disc(-6, 0, 1.7, INK) + disc(6, 0, 1.7, INK)
    smile = line("M-3.5 9Q0 11.5 3.5 9", RED, 1.8)
    return placed(30, 42, shoulders, lapel, head, eyes, smile, features)


def _hair(colour: str) -> str:
    """Parted in the middle, with a bun."""
    sides = patch("M-15 5C-23 -26 23 -26 15 5Q12 -7 0 -11Q-12 -7 -15 5z", colour)
    return disc(0, -22, 7, colour) + sides
