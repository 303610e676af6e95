"""A hand as a row of groups, with lines of text under it."""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from unicodedata import east_asian_width

from .shapes import INK, element, escaped, line, picture, placed
from .tiles import BACK, HEIGHT, JOKER, WIDTH, tile_drawing, tile_label

_MARGIN = 14
_PITCH = WIDTH + 2
_GAP = 16
_LIFT = 8
_TOP = 34  # leaves room for the winning tile, lifted, and the word over it
_NOTES = 22  # the strip under the tiles that says "exposed"
_FONT_SIZE = 19
_LEADING = 27

_MAT = "#e9f0ea"
_GREY = "#4c5a53"
_AMBER = "#c25400"


@dataclass(frozen=True)
class TileGroup:
    """Tiles that lie together, by name; `winning` is the winning tile's position among them.

    `jokers` names the tile that each `J` stands for, in order, or is empty if that is not known.
    """

    tiles: Sequence[str]
    _: KW_ONLY
    exposed: bool = False
    concealed_kong: bool = False
    winning: int | None = None
    jokers: Sequence[str] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "tiles", tuple(self.tiles))
        object.__setattr__(self, "jokers", tuple(self.jokers))
        if self.jokers and len(self.jokers) != self.tiles.count(JOKER):
            raise ValueError(f"`jokers` needs one tile for each J of {' '.join(self.tiles)}")
        if self.winning is not None and self.winning not in range(len(self.tiles)):
            raise ValueError(f"a group of {len(self.tiles)} has no tile at position {self.winning}")
        if self.concealed_kong and len(self.tiles) != 4:
            raise ValueError(f"a concealed kong has 4 tiles, not {len(self.tiles)}")
        if self.concealed_kong and (self.exposed or self.winning is not None):
            raise ValueError("a concealed kong is not exposed and cannot hold the winning tile")


def hand_svg(
    groups: Iterable[TileGroup], *, caption: str | Iterable[str] = (), label: str | None = None
) -> str:
    """The groups from left to right, on a mat of their own so that they suit a dark page too.

    The caption is set in a fixed-width font and is not wrapped: a long line widens the picture.
    A screen reader gets `label`, by default the tiles in words, and then the caption.
    """
    row = [group for group in groups if group.tiles]
    lines = (caption if isinstance(caption, str) else "\n".join(caption)).expandtabs().splitlines()
    parts, x = [], _MARGIN
    for group in row:
        parts.append(placed(x, _TOP, _group(group)))
        x += _span(group) + _GAP
    bottom = _TOP + HEIGHT + _NOTES
    parts += [_caption(text, bottom + _LEADING * i) for i, text in enumerate(lines, 1)]

    width = max(x - _GAP, _MARGIN + max(map(_text_width, lines), default=0)) + _MARGIN
    height = bottom + _LEADING * len(lines) + _MARGIN
    mat = element("rect", width=width, height=height, rx=10, fill=_MAT)
    label = label or "; ".join(map(_in_words, row)) or "no tiles"
    return picture(". ".join(filter(None, [label, *lines])), width, height, mat, *parts)


def _span(group: TileGroup) -> int:
    return _PITCH * (len(group.tiles) - 1) + WIDTH


def _shown(group: TileGroup) -> Sequence[str]:
    if not group.concealed_kong:
        return group.tiles
    # A red five scores, so it must be one of the two that stay face up.
    red_first = sorted(group.tiles, key=lambda name: not name.startswith("0"))
    return (BACK, *red_first[:2], BACK)


def _stood_for(group: TileGroup) -> dict[int, str]:
    """The tile that each joker stands for, by the joker's position."""
    positions = [position for position, name in enumerate(group.tiles) if name == JOKER]
    return dict(zip(positions, group.jokers, strict=False))


def _group(group: TileGroup) -> str:
    parts, stood_for = [], _stood_for(group)
    for position, name in enumerate(_shown(group)):
        stands_for = stood_for.get(position)
        x = position * _PITCH
        tile = element("title", tile_label(name, stands_for)) + tile_drawing(name, stands_for)
        if position == group.winning:
            parts.append(placed(x, -_LIFT, tile, _winning_mark()))
        else:
            parts.append(placed(x, 0, tile))
    if group.exposed:
        # Turning a tile sideways would tell who discarded it, which we do not know.
        bracket = line(f"M2 {HEIGHT + 3}v4H{_span(group) - 2}v-4", _GREY, 1.6)
        parts += [bracket, _note("exposed", _span(group) / 2, HEIGHT + 23, _GREY)]
    return "".join(parts)


def _winning_mark() -> str:
    frame = element(
        "rect", width=WIDTH, height=HEIGHT, rx=7, fill="none", stroke=_AMBER, stroke_width=4
    )
    return frame + _note("win", WIDTH / 2, -7, _AMBER)


def _note(word: str, x: float, y: float, colour: str) -> str:
    font = {"font_family": "sans-serif", "font_size": "16", "font_weight": "bold"}
    return element("text", word, x=x, y=y, fill=colour, text_anchor="middle", **font)


def _in_words(group: TileGroup) -> str:
    stood_for = _stood_for(group)
    names = ", ".join(
        tile_label(name, stood_for.get(position))
        + (" (winning tile)" if position == group.winning else "")
        for position, name in enumerate(group.tiles)
    )
    if group.concealed_kong:
        return f"concealed kong: {names}"
    return f"exposed: {names}" if group.exposed else names


def _caption(text: str, y: int) -> str:
    # Browsers fold a run of plain spaces into one.
    spaced = escaped(text).replace(" ", "\N{NO-BREAK SPACE}")
    return element(
        "text", spaced, x=_MARGIN, y=y, fill=INK, font_family="monospace", font_size=_FONT_SIZE
    )


def _text_width(text: str) -> int:
    """We cannot measure the reader's font, but fixed-width ones stay under 0.62 em a column."""
    columns = sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)
    return round(columns * _FONT_SIZE * 0.62)
