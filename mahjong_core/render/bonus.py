"""The faces of the bonus tiles: a plant for each flower, an emblem and a name for each season."""

from .lettering import character
from .shapes import (
    BLUE,
    BROWN,
    GOLD,
    GREEN,
    IVORY,
    PINK,
    PURPLE,
    RED,
    RUST,
    disc,
    line,
    patch,
    placed,
    rosette,
)


def plum() -> str:
    branch = line("M12 74L22 60L24 46L38 28", BROWN, 3.6)
    twigs = line("M22 60L42 60L52 46M38 28L48 11M24 46L12 30", BROWN, 2)
    buds = disc(48, 11, 3, PINK) + disc(52, 46, 3, PINK) + disc(12, 30, 3, PINK)
    spots = ((37, 28, 1.15), (19, 48, 0.9), (40, 62, 1))
    return branch + twigs + buds + "".join(placed(x, y, _blossom(), scale=s) for x, y, s in spots)


def orchid() -> str:
    leaves = patch(
        "M28 76Q22 44 5 38Q17 52 24 76M27 76Q16 58 5 66Q16 63 23 76"
        "M28 76Q36 48 56 46Q40 55 32 76M30 76Q44 60 55 70Q44 66 34 76",
        GREEN,
    )
    bloom = rosette(_leaf(18, PURPLE), 5) + disc(0, 0, 4, IVORY) + disc(0, 0, 2.7, GOLD)
    return leaves + line("M28 75Q26 50 34 30", GREEN, 2) + placed(34, 28, bloom, turn=12)


def bamboo_plant() -> str:
    canes = "M21 75L22 57M22.2 53L24 35M24.4 31L28 11"
    joints = "M17 55H27M19.5 32.5L29 33.5"
    sprays = ((28, 20, (70, 112)), (28, 39, (82, 122, 156)), (21, 42, (-150, -70)))
    leaves = "".join(
        placed(x, y, _leaf(26 if turn > 0 else 17, GREEN, belly=5), turn=turn)
        for x, y, turns in sprays
        for turn in turns
    )
    return line(canes, "#5d9e2f", 6) + line(joints, GREEN, 2) + leaves


def chrysanthemum() -> str:
    leaves = "".join(placed(30, 73, _leaf(24, GREEN), turn=turn) for turn in (-62, 62))
    outer = rosette(line("M0 -8V-18", GOLD, 4.6), 16)
    inner = rosette(line("M0 -4V-10", RUST, 3.2), 12)
    bloom = placed(32, 35, outer, inner, disc(0, 0, 4, BROWN))
    return line("M30 76L32 45", GREEN, 2.6) + leaves + bloom


def spring() -> str:
    leaves = "".join(placed(0, 3, _leaf(17, GREEN), turn=turn) for turn in (-55, 45))
    return _season("春", leaves + line("M0 3V11", GREEN, 2.4))


def summer() -> str:
    return _season("夏", disc(0, 0, 6.5, RED) + rosette(line("M0 -9.5V-12.5", GOLD, 2.6), 10))


def autumn() -> str:
    lobes = ((-95, 11), (-48, 16), (0, 19), (48, 16), (95, 11))
    maple = "".join(placed(0, 5, _leaf(size, RUST), turn=turn) for turn, size in lobes)
    return _season("秋", maple + line("M0 4V12", BROWN, 1.8))


def winter() -> str:
    arm = line("M0 0V-12M-3.5 -10L0 -6.5L3.5 -10", "#2b8fd0", 1.8)
    return _season("冬", rosette(arm, 6))


def _season(name: str, emblem: str) -> str:
    return placed(35, 20, emblem) + character(name, BLUE, 30, 56, 42, 38)


def _blossom() -> str:
    return rosette(disc(0, -6.4, 4.5, PINK), 5) + disc(0, 0, 3.8, IVORY) + disc(0, 0, 2.2, GOLD)


def _leaf(length: float, colour: str, belly: int = 8) -> str:
    middle = -length / 2
    return patch(f"M0 0Q-{belly} {middle:g} 0 {-length:g}Q{belly} {middle:g} 0 0", colour)
