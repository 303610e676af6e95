"""The faces of the three suits, on a tile 60 wide. A red five is red all over."""

from .lettering import character
from .shapes import BLUE, GOLD, GREEN, INK, IVORY, RED, disc, line, patch, placed, rosette

_PAINTS = {"b": BLUE, "g": GREEN, "r": RED}

# For each rank: the radius of a dot, then each dot's paint, x and y.
_DOTS = {
    2: (13, "g 30 28, b 30 60"),
    3: (10, "b 16 28, r 30 46, g 44 64"),
    4: (11, "b 17 32, g 43 32, g 17 62, b 43 62"),
    5: (9.5, "b 15.5 29, g 44.5 29, r 30 47, g 15.5 65, b 44.5 65"),
    6: (8.5, "g 20 26, g 40 26, r 20 50, r 40 50, r 20 68, r 40 68"),
    7: (7.2, "g 14 26, g 30 31, g 46 36, r 21 54, r 39 54, r 21 70, r 39 70"),
    8: (7.3, "b 22 23, b 39 23, b 22 38.5, b 39 38.5, b 22 54, b 39 54, b 22 69.5, b 39 69.5"),
    9: (
        7.8,
        "b 13 28, b 30 28, b 47 28, r 13 47, r 30 47, r 47 47, g 13 66, g 30 66, g 47 66",
    ),
}

# For each rank: the length of a stick, then each stick's paint, x, y and any lean in degrees.
_STICKS = {
    2: (26, "g 30 27, g 30 60"),
    3: (26, "g 30 27, g 17 60, g 43 60"),
    4: (23, "g 19 32, g 41 32, g 19 63, g 41 63"),
    5: (23, "g 14 33, g 46 33, r 30 48, g 14 63, g 46 63"),
    6: (23, "g 14 33, g 30 33, g 46 33, g 14 63, g 30 63, g 46 63"),
    7: (17, "r 30 20, g 14 43, g 30 43, g 46 43, g 14 66, g 30 66, g 46 66"),
    8: (
        20,
        """g 9.5 33, g 23 35 32, g 37 35 -32, g 50.5 33,
        g 9.5 64, g 23 62 -32, g 37 62 32, g 50.5 64""",
    ),
    9: (
        14,
        "g 14 28, r 30 28, g 46 28, g 14 48, r 30 48, g 46 48, g 14 68, r 30 68, g 46 68",
    ),
}


def characters(rank: int, red: bool) -> str:
    numeral = character("一二三四五六七八九"[rank - 1], RED if red else INK, 33, 24, 35, 27)
    return numeral + character("萬", RED, 30.5, 58.5, 42, 35)


def dots(rank: int, red: bool) -> str:
    if rank == 1:
        return _great_dot()
    radius, layout = _DOTS[rank]
    return "".join(placed(x, y, _dot(radius, paint)) for paint, (x, y) in _spots(layout, red))


def bamboo(rank: int, red: bool) -> str:
    if rank == 1:
        return _bird()
    length, layout = _STICKS[rank]
    return "".join(
        placed(x, y, _stick(length, paint), turn=sum(lean))
        for paint, (x, y, *lean) in _spots(layout, red)
    )


def _spots(layout: str, red: bool) -> list[tuple[str, list[float]]]:
    return [
        (RED if red else _PAINTS[paint], [float(number) for number in numbers])
        for paint, *numbers in map(str.split, layout.split(","))
    ]


def _dot(radius: float, paint: str) -> str:
    rings = ((1, paint), (0.62, IVORY), (0.46, paint))
    return "".join(disc(0, 0, radius * share, colour) for share, colour in rings)


def _great_dot() -> str:
    rim = disc(0, 0, 24, GREEN) + rosette(disc(0, -19.3, 2.2, IVORY), 14)
    return placed(30, 45, rim, disc(0, 0, 15, IVORY), _dot(12.5, RED))


def _stick(length: float, paint: str) -> str:
    end = length / 2
    joints = "".join(f"M-3 {y:g}h6" for y in (-end, 0, end))
    grooves = f"M0 {2.5 - end:g}V-2.5M0 2.5V{end - 2.5:g}"
    stem = patch(f"M-3.2 {-end:g}h6.4V{end:g}h-6.4z", paint)
    return stem + line(joints, paint, 3.4) + line(grooves, IVORY, 0.9)


def _bird() -> str:
    """A crested bird on a bamboo perch, with a peacock's tail."""
    feather = patch("M0 0Q-8 20 -4.5 28Q0 35 4.5 28Q8 20 0 0", GREEN)
    feather += disc(0, 25, 3.4, GOLD) + disc(0, 25, 1.9, BLUE)
    return "".join(
        [
            *(placed(33, 45, feather, turn=turn) for turn in (-40, -14, 12)),
            placed(16, 59, _stick(17, GREEN), turn=80, scale=0.9),
            line("M22 46L17 55M26 48L22 54", RED, 1.8),
            line("M25 15L27 8M26 15L32 10M27 17L35 15", RED, 2.2),
            patch("M18 18L9 23L18 25z", RED),
            patch("M17 22C16 11 32 11 31 23Q44 32 41 51C22 54 9 42 18 28z", GREEN),
            patch("M18 28C11 39 17 48 27 50Q19 41 22 30z", RED),
            line("M26 32Q25 43 37 47M31 33Q31 39 37 42", IVORY, 1.4),
            disc(23, 20, 2.7, IVORY) + disc(22.6, 20, 1.4, INK),
        ]
    )
