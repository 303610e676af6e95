"""What a cell means, and how text is kept from being taken for a formula or a number."""

import re
from dataclasses import dataclass

from mahjong_core.errors import MahjongError
from mahjong_core.formats.typed_values import read_truth, read_whole, trim

from .errors import SpreadsheetError


@dataclass(frozen=True, slots=True)
class UnreliableCell:
    """A cell such as `#REF!`, or an id turned into a date. Its `text` is copied, but never used."""

    text: str
    why: str


class DateCell(UnreliableCell):
    """A workbook's date, as `2026-03-07`. Only in a column of dates is it what was typed."""


class Verbatim(str):
    """Text of our own that needs no guard, such as a date in the form that a report asks for."""

    __slots__ = ()


Cell = str | UnreliableCell
# A line number and its cells, before they are matched with the header.
RawRow = tuple[int, list[Cell] | SpreadsheetError]

INEXACT_FROM = 10**15  # a spreadsheet keeps 15 digits of a number

_FORMULA = r"\s*[=+\-@＝＋－＠]|[\t\r\n]"
# What a spreadsheet would rewrite: 007, 1.50, 1e5, 3-4, (12), Mar 1, and very long numbers.
_NUMBER = r"(?!(?:0|[1-9]\d{0,10})\Z) *[($.]?\d[\d.,:/ -]*+(?:e[+-]?\d+|[%)]|[ap]m)? *\Z"
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
_DATE = rf"(?:{_MONTH}[ -]?\d+|\d+[ -]?{_MONTH})\Z"
_AT_RISK = re.compile(f"'*+(?:{_FORMULA}|{_NUMBER}|{_DATE})", re.IGNORECASE)

_FLOAT = re.compile(r"-?(?:0|[1-9][0-9]*)\.0")
_ERRORS = frozenset(["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"])


def to_bool(value: object, what: str = "the cell") -> bool:
    """Yes, TRUE, 1 or x; no, FALSE, 0 or nothing."""
    try:
        return read_truth(value, what)
    except MahjongError as error:
        raise SpreadsheetError(str(error)) from None


def to_int(value: object, what: str = "the cell") -> int:
    """A whole number, even if saved as 2.0 or 2,00. Nothing is rounded."""
    try:
        return read_whole(value, what)
    except MahjongError as error:
        raise SpreadsheetError(str(error)) from None


def bare_cell(text: str) -> Cell:
    """A cell of CSV that is not in quotes: without padding, and 12 where a program wrote 12.0."""
    text = trim(text)
    if text in _ERRORS:
        return UnreliableCell(text, "a spreadsheet's error")
    if text.endswith(".0") and _FLOAT.fullmatch(text):
        return text.removesuffix(".0")
    return unguard(text)


def number_text(number: float) -> str:
    """A number to the 15 digits that a spreadsheet keeps: 3, not 3.0 or 2.9999999999999996."""
    if isinstance(number, int):
        return str(number)
    return f"{number:z.15g}"  # z writes -0 as 0


def guard(text: str) -> str:
    """Text behind an apostrophe, if a spreadsheet would otherwise run it or rewrite it."""
    return "'" + text if _AT_RISK.match(text) and not isinstance(text, Verbatim) else text


def unguard(text: str) -> str:
    """The inverse of `guard`. The apostrophe of 't Hooft is no guard, and stays."""
    return text[1:] if text.startswith("'") and _AT_RISK.match(text) else text
