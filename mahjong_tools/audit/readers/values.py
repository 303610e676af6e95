"""What the readers share: values from outside, checked for their type, and a record's upkeep."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from mahjong_core.errors import MahjongError, quote
from mahjong_tools.audit.events import LogError, LoggedDeal, Record
from mahjong_tools.game.sheet import MOST_DEALS

Found = TypeVar("Found")
LARGEST = 10**9
PLAYERS = 4  # the formats have room for four, even where three play


def as_whole(value: object, what: str) -> int:
    """An integer, also as `25000.0` or as its digits."""
    match value:
        case str() if len(value) < 12 and value.strip(" ").removeprefix("-").isdecimal():
            value = int(value)
        case float() if value.is_integer():
            value = int(value)
    if type(value) is not int or abs(value) > LARGEST:
        raise LogError(f"{what} is a whole number, not {_shown(value)}")
    return value


def as_number(value: object, what: str) -> float:
    try:
        if type(value) in (str, int, float) and abs(number := float(str(value))) <= LARGEST:
            return number
    except ValueError:
        pass
    raise LogError(f"{what} is a number, not {_shown(value)}")


def as_index(value: object, what: str, below: int = PLAYERS) -> int:
    if not 0 <= (index := as_whole(value, what)) < below:
        raise LogError(f"{what} is from 0 to {below - 1}, not {index}")
    return index


def as_list(value: object, what: str, length: int | None = None) -> list[Any]:
    if not isinstance(value, list):
        raise LogError(f"{what} is a list, not {_shown(value)}")
    if length is not None and len(value) != length:
        raise LogError(f"{what} has {length} entries, not {len(value)}")
    return value


def as_wholes(value: object, what: str, length: int | None = None) -> list[int]:
    return [as_whole(one, f"each of {what}") for one in as_list(value, what, length)]


def as_object(value: object, what: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise LogError(f"{what} holds keys and values, not {_shown(value)}")
    return value


def as_text(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise LogError(f"{what} is text, not {_shown(value)}")
    return value


def as_names(value: object) -> list[str]:
    """Names are for people to read, so any that is not text is merely left blank."""
    return [one if isinstance(one, str) else "" for one in value] if isinstance(value, list) else []


def look_up(table: Mapping[Any, Found], value: object, what: str) -> Found:
    if type(value) not in (str, int, float) or value not in table:
        raise LogError(f"{_shown(value)} is not {what}")
    return table[value]


def for_players(values: list[Found], players: int, what: str) -> list[Found]:
    """One value for each player. With three, a fourth may follow, which must be nothing."""
    if not players <= len(values) <= PLAYERS or any(values[players:]):
        raise LogError(f"{what} does not fit {players} players: {quote(values)}")
    return values[:players]


def dealt_hands(hands: list[list[int]]) -> list[list[int]]:
    """Without the empty fourth hand of a game for three."""
    return hands[:3] if len(hands) == PLAYERS and not hands[3] else hands


def _shown(value: object) -> str:
    return "nothing" if value is None else quote(value)


def start_deal(record: Record, deal: LoggedDeal) -> None:
    if record.deals and not record.deals[-1].is_over:
        raise LogError("the next deal starts, but this one has no result")
    if len(record.deals) == MOST_DEALS:
        raise LogError(f"a game holds at most {MOST_DEALS:,} deals")
    record.deals.append(deal)


def current_deal(record: Record) -> LoggedDeal:
    if not record.deals:
        raise LogError("play starts before any tiles are dealt")
    return record.deals[-1]


def check_ended(record: Record) -> None:
    if not record.deals:
        raise LogError("the log holds no deal")
    if not record.deals[-1].is_over:
        raise LogError("the log is cut off: the deal has no result")


def mark_broken(record: Record, error: MahjongError, line: int | None = None) -> None:
    """Keeps a record's first fault, and leaves it only the deals that were read to their end."""
    if record.broken:
        return
    deal = error.deal if isinstance(error, LogError) else None
    if record.deals and not record.deals[-1].is_over:
        deal = len(record.deals)
        record.deals.pop()
    record.broken = LogError(f"line {line}: {error}" if line else str(error), deal)
