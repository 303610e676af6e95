"""The circumstances of a win: who, how, and what lay on the table."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Mapping
from functools import lru_cache, partial
from numbers import Integral
from typing import Any, Final, NoReturn

from mahjong_core.errors import HandError, SituationError, quote, unknown
from mahjong_core.model.memo import Memo
from mahjong_core.model.seats import read_wind
from mahjong_core.model.tiles import COPIES, FIRST_RED, KIND, KINDS, spell
from mahjong_core.notation import parse_tiles

MOST_INDICATORS: Final = 5
MOST_COUNTERS: Final = 999
MOST_FLOWERS: Final = 8
MOST_DORA: Final = COPIES * MOST_INDICATORS
_VALUES: Final = (tuple, list, str, frozenset)
KEYS: Final = (
    "self_draw", "seat", "round", "discarder", "flags", "dora", "ura", "honba", "sticks", "kita",
    "liable", "flowers", "dora_count",
)  # fmt: skip


class Situation:
    """How a hand was won. The defaults are East in the East round, on someone's discard.

    `dora` and `ura` are indicator tiles, `honba` the counters, `sticks` the riichi deposits on
    the table, `kita` the tiles set aside, and `liable` a seat that must pay for the others.
    `flowers` and `dora_count` are numbers, for a player who cannot say which tiles they were.
    Situations are values: do not change one, use `replace`.
    """

    __slots__ = (
        "discarder", "dora", "dora_count", "dora_kinds", "flags", "flowers", "given", "has_counts",
        "honba", "indicators", "key", "kita", "liable", "reds", "round", "seat", "self_draw",
        "sticks", "ura", "ura_kinds",
    )  # fmt: skip

    def __init__(
        self,
        *,
        self_draw: object = None,
        seat: object = None,
        round: object = None,
        discarder: object = None,
        flags: object = (),
        dora: object = "",
        ura: object = "",
        honba: object = 0,
        sticks: object = 0,
        kita: object = 0,
        liable: object = None,
        flowers: object = None,
        dora_count: object = None,
    ) -> None:
        # Hands are many and the ways to win them few, so each way is read once.
        if type(flags) not in _VALUES and isinstance(flags, Iterable):
            flags = flags if isinstance(flags, str | bytes) else list(flags)
        try:
            named = tuple(flags) if type(flags) is list else flags
            way = _known_way(self_draw, seat, round, discarder, liable, named)
        except (TypeError, SituationError):  # a value that is no key, or a fault to word as given
            way = _read_way(self_draw, seat, round, discarder, liable, flags)
        (
            self.self_draw, self.seat, self.round, self.discarder, self.liable, self.flags,
            self.given, self.key,
        ) = way  # fmt: skip

        # The kinds are those of the indicators themselves. What they point at is up to the rules.
        if not (isinstance(dora, str) and isinstance(ura, str)):
            _refuse_indicators(dora)
        self.dora, self.dora_kinds, reds_over = _DORA[dora]
        self.ura, self.ura_kinds, reds_under = _URA[ura]
        self.indicators, self.reds = self.dora_kinds + self.ura_kinds, reds_over + reds_under
        if honba is sticks is kita and type(kita) is int and kita == 0:  # as nearly always
            self.honba = self.sticks = self.kita = 0
        else:
            self.honba, self.sticks = _read_count(honba, "honba"), _read_count(sticks, "sticks")
            self.kita = _read_count(kita, "kita", COPIES)
        # Here 0 says that there are none, and None says nothing.
        self.flowers: int | None = None
        self.dora_count: int | None = None
        self.has_counts = False
        if flowers is not None:
            self.flowers, self.has_counts = _read_count(flowers, "flowers", MOST_FLOWERS), True
        if dora_count is not None:
            self.dora_count = _read_count(dora_count, "dora_count", MOST_DORA)
            self.has_counts = True

    def to_dict(self) -> dict[str, Any]:
        """The keywords that make this situation, without those left at their default."""
        named = (("self_draw", self.self_draw), ("seat", self.seat), ("round", self.round))
        stated = {key: value for (key, value), said in zip(named, self.given, strict=True) if said}
        rest = {
            "discarder": self.discarder,
            "flags": sorted(self.flags),
            "dora": self.dora,
            "ura": self.ura,
            "honba": self.honba,
            "sticks": self.sticks,
            "kita": self.kita,
            "liable": self.liable,
        }
        keywords = stated | {key: value for key, value in rest.items() if value}
        if self.has_counts:
            counts = {"flowers": self.flowers, "dora_count": self.dora_count}
            keywords |= {key: count for key, count in counts.items() if count is not None}
        return keywords

    def replace(self, **changes: Any) -> Situation:
        return Situation(**(self.to_dict() | changes))

    def joined(self, stated: Mapping[str, Any]) -> Situation:
        """This situation, with the keywords that a hand's text gave and the flags it `denied`."""
        keywords = dict(stated)
        if denied := self.flags.intersection(keywords.pop("denied", ())):
            raise SituationError(
                f"the hand says that it was not {min(denied)}, but that flag is given"
            )
        mine, theirs = self.to_dict(), Situation(**keywords).to_dict()
        flags = {*mine.pop("flags", ()), *theirs.pop("flags", ())}
        for key in mine.keys() & theirs.keys():
            if mine[key] != theirs[key]:
                raise SituationError(
                    f"the hand says {key} is {theirs[key]}, but {mine[key]} is given"
                )
        return Situation(**(mine | theirs), flags=flags)

    def _identity(self) -> tuple[object, ...]:
        counts = (self.honba, self.sticks, self.kita, self.flowers, self.dora_count)
        return (self.key, self.dora, self.ura, counts)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Situation) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __repr__(self) -> str:
        return f"Situation({', '.join(f'{k}={v!r}' for k, v in self.to_dict().items())})"

    def __reduce__(self) -> tuple[Any, ...]:
        return as_situation, (self.to_dict(),)


def as_situation(keywords: Mapping[str, Any]) -> Situation:
    """`Situation(**keywords)`, with our own error for an unknown key."""
    for key in keywords:
        if key not in KEYS:
            raise SituationError(unknown("key", key, KEYS))
    return Situation(**keywords)


# How a hand was won, which is all of a situation but its indicators and counters: self-draw, seat,
# round, discarder, liable and flags. Then which defaults were stated outright, so that a hand's own
# suffix cannot overrule them; and all but that as a key, in the form that is quickest to look up.
_Way = tuple[bool, str, str, str | None, str | None, frozenset[str], tuple[bool, bool, bool], str]


def _read_way(
    self_draw: object, seat: object, round: object, discarder: object, liable: object, flags: object
) -> _Way:
    if self_draw not in (None, True, False):
        raise SituationError(f"self_draw is true or false, not {quote(self_draw)}")
    given = (self_draw is not None, seat is not None, round is not None)
    seat = "E" if seat is None else read_wind(seat, "seat")
    round = "E" if round is None else read_wind(round, "round")
    discarder = None if discarder is None else read_wind(discarder, "discarder")
    liable = None if liable is None else read_wind(liable, "liable")
    names = read_flags(flags)
    key = sys.intern(f"{bool(self_draw):d}{seat}{round}{discarder}{liable}{sorted(names)}")
    return bool(self_draw), seat, round, discarder, liable, names, given, key


_known_way = lru_cache(maxsize=4096)(_read_way)


def read_flags(flags: object) -> frozenset[str]:
    if isinstance(flags, tuple) and not flags:
        return frozenset()
    names = flags.replace(",", " ").split() if isinstance(flags, str) else flags
    if isinstance(names, Iterable):
        names = list(names)
        if all(isinstance(name, str) for name in names):
            return frozenset([name.strip().lower().replace("_", "-") for name in names])
    raise SituationError(f"flags are a list of names, not {quote(flags)}")


def _refuse_indicators(dora: object) -> NoReturn:
    if isinstance(dora, str):
        read_indicators(dora, "dora")  # its fault comes first
    what = "ura" if isinstance(dora, str) else "dora"
    raise SituationError(f"{what}: indicators are written as text, such as 3p7z")


def _indicators(what: str, text: str) -> tuple[str, tuple[int, ...], tuple[int, ...]]:
    """Their spelling, their kinds, and the red fives among them."""
    tiles = read_indicators(text, what)
    kinds = tuple([KIND[tile] for tile in tiles])
    reds = tuple([tile for tile in tiles if tile >= FIRST_RED])
    return spell(tiles), kinds, reds


_DORA: Final = Memo(partial(_indicators, "dora"), limit=4096)
_URA: Final = Memo(partial(_indicators, "ura"), limit=4096)


def read_indicators(text: str, what: str) -> tuple[int, ...]:
    if text == "":
        return ()
    try:
        tiles = parse_tiles(text)
    except HandError as error:
        raise SituationError(f"{what}: {error}") from None
    if any(KIND[tile] >= KINDS for tile in tiles):
        raise SituationError(f"{what}: a bonus tile or a joker cannot be an indicator")
    if len(tiles) > MOST_INDICATORS:
        raise SituationError(f"{what}: {len(tiles)} indicators; a wall shows five at most")
    return tiles


def _read_count(count: object, what: str, most: int = MOST_COUNTERS) -> int:
    if type(count) is int and 0 <= count <= most:
        return count
    if isinstance(count, Integral) and not isinstance(count, bool) and 0 <= int(count) <= most:
        return int(count)  # one of NumPy's integers
    raise SituationError(f"{what} is a whole number from 0 to {most}, not {quote(count)}")
