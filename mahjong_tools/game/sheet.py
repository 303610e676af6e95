"""A sheet as people write it, checked for its form. What it means is the ledger's business."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Mapping
from fractions import Fraction
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, ValidationError

from mahjong_core.errors import MahjongError, quote, unknown
from mahjong_core.rules.validation import Checked, first_fault

MOST_DEALS = 2000
Model = TypeVar("Model", bound=Checked)
# Money can need five decimals. A third one may not be a final 0: 25.000 could mean thousands.
_DECIMALS = r"\.([0-9]{1,2}|[0-9]{2,4}[1-9])"
_NUMBER = re.compile(r"[-+]?([0-9]{1,12}|[0-9]{1,3}(,[0-9]{3}){1,3})" + f"({_DECIMALS})?")
_KINDS = {"wins": "wins", "winner": "win", "draw": "draw", "penalty": "penalty"}
_LINES = {"wins": "several wins", "win": "a win", "draw": "a draw", "penalty": "a penalty"}


class SheetError(MahjongError):
    """A sheet that we refuse. `deal` is the number of the line at fault, if one is."""

    def __init__(self, message: str, deal: int | None = None) -> None:
        super().__init__(message)
        self.deal = deal


def read_number(value: object) -> Fraction:
    text = unicodedata.normalize("NFKC", str(value)).strip().replace("−", "-")
    if not _NUMBER.fullmatch(text):
        raise MahjongError(f"{quote(value)} is not a number; write it as 25000, -8 or 1.5")
    return Fraction(text.replace(",", ""))


def _whole(value: object) -> int:
    number = read_number(value)
    if number.denominator != 1 or number < 0:
        raise MahjongError(f"{quote(value)} is not a whole number, 0 or more")
    return int(number)


def _one_line(text: str) -> str:
    text = " ".join(text.split())
    if not text or any(unicodedata.category(c) in ("Cc", "Cs") for c in text):
        raise MahjongError(f"{quote(text)} is empty, or holds characters that are not text")
    return text


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _joined(value: Any) -> Any:
    return " ".join(map(str, value)) if isinstance(value, list | tuple) else value


Tiles = Annotated[str, BeforeValidator(_joined)]
Whole = Annotated[int, BeforeValidator(_whole)]
Name = Annotated[str, Field(max_length=200), AfterValidator(_one_line)]
Names = Annotated[tuple[Name, ...], BeforeValidator(_listed)]
Text = Annotated[str, Field(max_length=2000), AfterValidator(_one_line)]


class Sheet(Checked):
    ruleset: Text | None = None
    options: dict[str, Any] = Field({})
    title: Text = ""
    players: list[Name]
    deals: list[Any] = Field([])
    over: bool = False


class Claim(Checked):
    """One player's win."""

    winner: Name
    figures: dict[str, Whole] = Field({})
    hand: str = ""
    flags: Names = ()
    liable: Name | None = None


class Offence(Checked):
    """A line of the schedule by its name; amounts given here take the place of its own."""

    penalty: Name
    player: Name
    times: Whole = 1
    to_each: Whole | None = None
    pays: dict[Name, Whole] | None = None
    deduction: Whole | None = None
    after_game: Whole | None = None


class Entry(Checked):
    """One line of `deals`. With neither wins nor a draw, it holds a penalty alone."""

    wins: list[Claim] = Field([])
    discarder: Name | None = None
    self_draw: bool | None = None
    dora: Tiles = ""
    ura: Tiles = ""
    scores: dict[Name, str] | None = None
    draw: Name | None = None
    riichi: Names = ()
    tenpai: Names = ()
    nagashi: Names = ()
    penalties: list[Offence] = Field([])
    written: Any = None
    note: Text = ""


class Players:
    """The four names. A deal may spell one in another case or width."""

    def __init__(self, names: list[str]) -> None:
        if len(names) != 4:
            raise MahjongError(f"a game has four players, East first, not {len(names)}")
        self.names = tuple(names)
        self._folded = [_folded(name) for name in names]
        for name in names:
            if self._folded.count(_folded(name)) > 1:
                raise MahjongError(f"two players are called {quote(name)}")

    def index(self, name: object) -> int:
        if _folded(str(name)) not in self._folded:
            raise MahjongError(unknown("player", name, self.names))
        return self._folded.index(_folded(str(name)))

    def indices(self, names: Collection[object], what: str) -> list[int]:
        found = [self.index(name) for name in names]
        for player in found:
            if found.count(player) > 1:
                raise MahjongError(f"{what} names {quote(self.names[player])} twice")
        return found


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def read_sheet(data: object) -> Sheet:
    sheet = _checked(Sheet, _stated(data, "a sheet", ()))
    if len(sheet.deals) > MOST_DEALS:
        raise MahjongError(f"a sheet holds at most {MOST_DEALS:,} deals")
    return sheet


def read_entry(data: object, form: Mapping[str, Any], players: Players) -> Entry:
    """A line in one shape: a lone winner joins `wins`, and a lone penalty `penalties`."""
    line = _stated(data, "a deal", players.names)
    kind = _kind(line, form["keys"])
    line["penalties"] = [
        _stated(one, "a penalty", players.names) for one in _listed(line.get("penalties", []))
    ]
    if kind == "penalty":
        line["penalties"] = [_taken(line, Offence.model_fields)]
    elif kind == "win":
        figures = _taken(line, form["figures"])
        line["wins"] = [_taken(line, Claim.model_fields) | {"figures": figures}]
    elif kind == "wins":
        line["wins"] = [_claim(one, form, players) for one in _listed(line["wins"])]
        if not line["wins"]:
            raise MahjongError("`wins` names no winner")
    return _checked(Entry, line)


def _claim(data: object, form: Mapping[str, Any], players: Players) -> dict[str, Any]:
    claim = _stated(data, "each of `wins`", players.names)
    _check_keys(claim, form["keys"]["winner"], "one of several wins")
    return {"figures": _taken(claim, form["figures"]), **claim}


def _kind(line: Mapping[str, Any], keys: Mapping[str, list[str]]) -> str:
    kinds = [key for key in _KINDS if key in line]
    if not kinds:
        _check_keys(line, sorted({key for some in keys.values() for key in some}), "a deal")
        raise MahjongError("a deal needs a `winner`, a `draw` or a `penalty`")
    if len(kinds) > 1:
        hint = "; list a deal's penalties under `penalties`" if "penalty" in kinds else ""
        raise MahjongError(f"a deal cannot have both `{kinds[0]}` and `{kinds[1]}`{hint}")
    kind = _KINDS[kinds[0]]
    if kind not in keys:
        raise MahjongError("under these rules a deal has one `winner`, not `wins`")
    _check_keys(line, keys[kind], _LINES[kind])
    return kind


def _check_keys(line: Mapping[str, Any], known: list[str], what: str) -> None:
    for key in line:
        if key not in known:
            raise MahjongError(
                f"under these rules {what} has no {quote(key)}; it takes {', '.join(known)}"
            )


def _stated(data: object, what: str, names: Collection[str]) -> dict[str, Any]:
    """The keys in one spelling, without those left empty."""
    if not isinstance(data, Mapping):
        found = "nothing" if data is None else quote(data)
        raise MahjongError(f"{what} holds keys and values, not {found}")
    # Files are read as text, so that a player may be called Null.
    empty = [None, "", *(word for word in ("null", "~") if word not in names)]
    stated = {}
    for key, value in data.items():
        tidy = re.sub("[- ]", "_", _folded(str(key)))
        if tidy in stated:
            raise MahjongError(f"the key {quote(tidy)} is given twice")
        if value not in empty:
            stated[tidy] = value
    return stated


def _taken(line: dict[str, Any], keys: Collection[str]) -> dict[str, Any]:
    return {key: line.pop(key) for key in keys if key in line}


def _checked(model: type[Model], data: Mapping[str, Any]) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        keys, problem = first_fault(error)
        key = next(str(key) for key in reversed(keys) if isinstance(key, str) and key != "[key]")
        named = problem.startswith((key, "unknown key"))
        raise MahjongError(problem if named else f"{key:.40}: {problem}") from None
