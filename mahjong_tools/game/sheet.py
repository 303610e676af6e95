"""A sheet as people write it: its heading, its players, and its names, numbers and keys."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Mapping
from fractions import Fraction
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, ValidationError

from mahjong_core.errors import MahjongError, quote, unknown
from mahjong_core.model.seats import SEATS_IN_WORDS
from mahjong_core.rules.validation import Checked, first_fault
from mahjong_tools.people import find_name, spelling

MOST_DEALS = 2000
Model = TypeVar("Model", bound=Checked)
# Money can need five decimals. A third one may not be a final 0: 25.000 could mean thousands.
_DECIMALS = r"\.([0-9]{1,2}|[0-9]{2,4}[1-9])"
_NUMBER = re.compile(r"[-+]?([0-9]{1,12}|[1-9][0-9]{0,2}(,[0-9]{3}){1,3})" + f"({_DECIMALS})?")


class SheetError(MahjongError):
    """A sheet that we refuse. `deal` is the number of the line at fault, if one is."""

    def __init__(self, message: str, deal: int | None = None) -> None:
        super().__init__(message)
        self.deal = deal


def _in_ascii(value: object) -> str:
    return unicodedata.normalize("NFKC", str(value)).strip().replace("−", "-")


def is_number(value: object) -> bool:
    return _NUMBER.fullmatch(_in_ascii(value)) is not None


def read_number(value: object) -> Fraction:
    if not is_number(value):
        raise MahjongError(f"{quote(value)} is not a number; write it as 25000, -8 or 1.5")
    return Fraction(_in_ascii(value).replace(",", ""))


def read_whole(value: object) -> int:
    number = read_number(value)
    if number.denominator != 1 or number < 0:
        raise MahjongError(f"{quote(value)} is not a whole number, 0 or more")
    return int(number)


def _one_line(text: str) -> str:
    text = " ".join(text.split())
    if not text or any(unicodedata.category(c) in ("Cc", "Cs") for c in text):
        raise MahjongError(f"{quote(text)} is empty, or holds characters that are not text")
    return text


def listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _joined(value: Any) -> Any:
    return " ".join(map(str, value)) if isinstance(value, list | tuple) else value


Tiles = Annotated[str, BeforeValidator(_joined)]
Whole = Annotated[int, BeforeValidator(read_whole)]
Name = Annotated[str, Field(max_length=200), AfterValidator(_one_line)]
Names = Annotated[tuple[Name, ...], BeforeValidator(listed)]
Text = Annotated[str, Field(max_length=2000), AfterValidator(_one_line)]


class Sheet(Checked):
    ruleset: Text | None = None
    options: dict[str, Any] = Field({})
    title: Text = ""
    players: list[Name]
    deals: list[Any] = Field([])
    over: bool = False


class Players:
    """The names, East first. A deal may spell one in any way that fits no other."""

    def __init__(self, names: list[str], seats: str) -> None:
        if len(names) != len(seats):
            raise MahjongError(
                f"under these rules a game has {SEATS_IN_WORDS[len(seats)]} players, East first,"
                f" not {len(names)}"
            )
        self.names = tuple(names)
        for name in names:
            if [other.casefold() for other in names].count(name.casefold()) > 1:
                raise MahjongError(f"two players are called {quote(name)}")

    def index(self, name: object) -> int:
        found = find_name(str(name), self.names)
        if found is None:
            raise MahjongError(unknown("player", name, self.names))
        return self.names.index(found)

    def indices(self, names: Collection[object], what: str) -> list[int]:
        found = [self.index(name) for name in names]
        for player in found:
            if found.count(player) > 1:
                raise MahjongError(f"{what} names {quote(self.names[player])} twice")
        return found


def read_sheet(data: object) -> Sheet:
    sheet = checked(Sheet, stated(data, "a sheet", ()))
    if len(sheet.deals) > MOST_DEALS:
        raise MahjongError(f"a sheet holds at most {MOST_DEALS:,} deals")
    return sheet


def as_id(words: str) -> str:
    """`False win` as `false-win`."""
    return "-".join(words.lower().replace("_", " ").split())


def stated(data: object, what: str, names: Collection[str]) -> dict[str, Any]:
    """The keys in one spelling, without those left empty."""
    if not isinstance(data, Mapping):
        found = "nothing" if data is None else quote(data)
        raise MahjongError(f"{what} holds keys and values, not {found}")
    # Files are read as text, so that a player may be called Null.
    empty = [None, "", *(word for word in ("null", "~") if word not in names)]
    keys = {}
    for key, value in data.items():
        tidy = re.sub("[- ]", "_", spelling(str(key)))
        if tidy in keys:
            raise MahjongError(f"the key {quote(tidy)} is given twice")
        if value not in empty:
            keys[tidy] = value
    return keys


def checked(model: type[Model], data: Mapping[str, Any]) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        keys, problem = first_fault(error)
        key = next(str(key) for key in reversed(keys) if isinstance(key, str) and key != "[key]")
        named = problem.startswith((key, "unknown key"))
        raise MahjongError(problem if named else f"{key:.40}: {problem}") from None
