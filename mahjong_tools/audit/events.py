"""What a log says, in the one form that every reader yields.

Players are numbered from the first dealer. A tile is a number of `mahjong_core.model.tiles`,
raised by `numbered` where the log tells a tile's four copies apart.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple

from mahjong_core.errors import MahjongError
from mahjong_core.model.tiles import COPIES, KIND, in_order, spell

DRAW: Final = "draw"
DISCARD: Final = "discard"
CLAIM: Final = "claim"
ADDED_KONG: Final = "added kong"
CONCEALED_KONG: Final = "concealed kong"
KITA: Final = "kita"
RIICHI: Final = "riichi"
STICK: Final = "stick"
INDICATOR: Final = "indicator"

NAGASHI: Final = "nagashi"
NINE_TERMINALS: Final = "nine-terminals"
FOUR_WINDS: Final = "four-winds"
FOUR_RIICHI: Final = "four-riichi"
FOUR_KONGS: Final = "four-kongs"
TRIPLE_RON: Final = "triple-ron"

# No deal comes near this, so a log that passes it is refused before it fills the memory.
MOST_MOVES: Final = 1000
# A tile without its copy: `FACE[numbered(tile, 2)]` is `tile`.
FACE: Final = tuple(range(len(KIND))) * (COPIES + 1)

# What a log records and the rules decide, by name, such as `{"fu": 30, "total": 2000}`.
Figures = dict[str, Any]


class LogError(MahjongError):
    """A log that cannot be read or replayed. `deal` is the number of the deal at fault, if any."""

    def __init__(self, message: str, deal: int | None = None) -> None:
        super().__init__(message)
        self.deal = deal


def numbered(tile: int, copy: int) -> int:
    """One particular copy of a tile, from 0 to 3."""
    return tile + len(KIND) * (copy + 1)


def faces(tiles: Iterable[int]) -> list[int]:
    return [FACE[tile] for tile in tiles]


def spelled(tiles: Iterable[int]) -> str:
    return spell(in_order(faces(tiles)))


class Move(NamedTuple):
    """One thing that happens in a deal.

    A claim takes `tile`, from `giver` if the log names one.
    `own` are the tiles that a claim or a concealed kong takes
    from the hand, or the pung that a tile is added to, if the log names it. The move `STICK` is
    the log's word that a riichi stands, with its `figures`.
    """

    kind: str
    player: int = 0
    tile: int = 0
    own: tuple[int, ...] = ()
    giver: int | None = None
    figures: Figures | None = None


class ListedPattern(NamedTuple):
    """A pattern by its id or its name. `value` is None where the log gives none."""

    name: str
    value: int | None
    times: int = 1


class Won(NamedTuple):
    player: int
    figures: Figures
    patterns: Sequence[ListedPattern] | None = None
    ura: Sequence[int] = ()


class Drawn(NamedTuple):
    """A deal without a winner. The figure `draw`, if there is one, says of which kind."""

    figures: Figures


class Fault(NamedTuple):
    """A deal that the judge ended, and for which the player pays each of the others."""

    player: int
    name: str
    to_each: int
    figures: Figures
    is_false_win: bool = False


@dataclass(slots=True)
class LoggedDeal:
    """`round` counts from 0, for East. `figures` are those at the start of the deal."""

    round: int
    dealer: int
    hands: list[list[int]]
    figures: Figures = field(default_factory=dict)
    moves: list[Move] = field(default_factory=list)
    wins: list[Won] = field(default_factory=list)
    ending: Drawn | Fault | None = None
    # Where it starts in the file, if the format has lines.
    line: int | None = None

    @property
    def is_over(self) -> bool:
        return bool(self.wins or self.ending)

    def add(self, event: Move | Won | Drawn | Fault) -> None:
        if self.ending or (self.wins and not isinstance(event, Won)):
            raise LogError("the deal goes on after its result")
        if isinstance(event, Move):
            self.moves.append(event)
        elif isinstance(event, Won):
            self.wins.append(event)
        else:
            self.ending = event
        if len(self.moves) + len(self.wins) > MOST_MOVES:
            raise LogError(f"a deal holds at most {MOST_MOVES:,} moves")


@dataclass
class Record:
    """One game, or an excerpt of one.

    `ruleset` and `options` are what the log states or, unless `names_rules`, what its format
    suggests. `final` has the figures at the end of the game; an excerpt has none.
    """

    format: str
    ruleset: str
    names_rules: bool = False
    options: dict[str, Any] = field(default_factory=dict)
    # The log's own words for rules that we cannot tell, so that the user must name them.
    unclear_rules: str = ""
    # A private or tournament lobby, which sets its own starting score and uma.
    has_own_stakes: bool = False
    # A single deal in any round, with no game around it.
    is_one_deal: bool = False
    title: str = ""
    names: list[str] = field(default_factory=list)
    deals: list[LoggedDeal] = field(default_factory=list)
    final: Figures | None = None
    # Why the rest could not be read. The deals before that point can still be audited.
    broken: LogError | None = None
