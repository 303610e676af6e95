"""Numbers and dates as organisers type them. What has two readings is refused."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from datetime import date, datetime
from fractions import Fraction

from mahjong_core.errors import quote
from mahjong_core.formats.typed_values import trim
from mahjong_core.play.flow import Flow
from mahjong_core.play.payments import Amount, exact
from mahjong_tools.tournament.errors import TournamentError

DATE_ORDERS = ("dmy", "mdy")
_LONGEST = 60  # characters in a number or a date
_THOUSAND = 1000
_FILLERS = datetime(2004, 1, 1), datetime(2008, 3, 3)

# A loss may be written with any dash, with a triangle as in Japan, or in an accountant's brackets.
_LOSS = re.compile(r"[-−–—‐▲△] ?(.*)|\((.*)\)|(.*)-")
_DECIMAL = re.compile(r"([0-9]{1,12})(?:[.,]([0-9]{1,9}))?")
_EXPONENT = re.compile(r"[0-9](?:[.,][0-9]{1,15})?[eE][-+]0[0-9]")  # as a spreadsheet writes it
_GROUPED = re.compile(
    r"([1-9][0-9]{0,2}([.,'’ ])[0-9]{3}(?:\2[0-9]{3}){0,2})(?:(?!\2)[.,]([0-9]{1,9}))?"
)
_DOTTED_DATE = re.compile(r"[0-9]{1,2}\. ?[0-9]{1,2}\.")
# Day, month and year in an order that is not known, perhaps after the day of the week.
_DATE_IN_FIGURES = re.compile(
    r"(?i:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\W+)?"
    r"([0-9]{1,2})[-/. ]+([0-9]{1,2})[-/. ]+([0-9]{4}|[0-9]{2})(?![0-9:])"
)
_YEAR_FIRST = re.compile(r"([0-9]{4})[-/. ]+([0-9]{1,2})[-/. ]+([0-9]{1,2})(?![0-9])")
_MONTH_NAME = re.compile("(?i)jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec")


def read_points(text: str) -> Amount:
    """Points of the standings, where `1,500` could be either.

    >>> read_points("0,500"), read_points("−1.5")
    (Fraction(1, 2), Fraction(-3, 2))
    """
    return _read_number(text, thousands="")


def read_score(text: str, flow: Flow) -> Amount:
    """A score. `1,500` is in thousands, and so is `1.500` where scores run to thousands."""
    in_thousands = flow.start >= _THOUSAND and not flow.fractions
    return _read_number(text, thousands=",." if in_thousands else ",")


def _read_number(text: str, thousands: str) -> Amount:
    """`thousands` are the signs that, before the last three digits, cannot be a decimal point."""
    digits, sign = trim(unicodedata.normalize("NFKC", text))[:_LONGEST], 1
    if loss := _LOSS.fullmatch(digits):
        digits, sign = "".join(loss.groups("")), -1
    else:
        digits = digits.removeprefix("+").removeprefix("±").lstrip()
    if _EXPONENT.fullmatch(digits):
        return exact(sign * Fraction(digits.replace(",", ".")))
    grouped, decimal = _GROUPED.fullmatch(digits), _DECIMAL.fullmatch(digits)
    if grouped and decimal and grouped[2] not in thousands:
        either = f"{digits.replace(grouped[2], '')} or {float(digits.replace(',', '.')):g}"
        raise TournamentError(
            f"{quote(text)} could be {either}; write it without a separator or with other decimals"
        )
    if grouped:
        return exact(sign * Fraction(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}"))
    if decimal:
        return exact(sign * Fraction(f"{decimal[1]}.{decimal[2] or 0}"))
    raise TournamentError(f"{quote(text)} is not a number; write it as 25000, -8 or 1.5")


def read_date(text: str, order: str | None = None) -> date:
    """A day. `order`, `dmy` or `mdy`, settles one such as 03/04/2026.

    >>> read_date("7 March 2026") == read_date("07.03.2026") == read_date("3/7/2026", "mdy")
    True
    """
    readings = _readings(text)
    days = set(readings.values())
    if len(days) == 1:
        return days.pop()
    if order in readings:
        return readings[order]
    if not days:
        raise TournamentError(f"{quote(text)} is not a whole date; write it as 2026-03-07")
    either = " or ".join(f"{day.day} {day:%B %Y}" for day in sorted(days))
    raise TournamentError(f"{quote(text)} could be {either}; write the year first, as 2026-03-07")


def date_order(texts: Iterable[str]) -> str | None:
    """The only order in which all these dates can be read, as when one is 25/03/2026."""
    orders = set(DATE_ORDERS)
    for text in set(texts):
        orders &= _readings(text).keys() or orders
    return orders.pop() if len(orders) == 1 else None


def _readings(text: str) -> dict[str, date]:
    """The day that a text is in each order of day, month and year that makes one of it."""
    text = trim(unicodedata.normalize("NFKC", text))[:_LONGEST]
    text = re.sub(r"([0-9]+)[年년] ?([0-9]+)[月월] ?([0-9]+)[日일]", r"\1-\2-\3", text)
    text = re.sub(r"^([0-9]{4})([0-9]{2})([0-9]{2})$", r"\1-\2-\3", text)
    numbers = _DATE_IN_FIGURES.match(text)
    if not numbers:
        day = _spelled_out(text)
        return dict.fromkeys(DATE_ORDERS, day) if day else {}
    forms = {"dmy": "%d %m %Y", "mdy": "%m %d %Y"}
    if len(numbers[3]) == 2:
        forms = {"dmy": "%d %m %y", "mdy": "%m %d %y", "ymd": "%y %m %d"}
    if _DOTTED_DATE.search(text):  # those who write dots put the day first
        forms = dict.fromkeys(DATE_ORDERS, forms["dmy"])
    readings = {}
    for order, form in forms.items():
        try:
            readings[order] = datetime.strptime(" ".join(numbers.groups()), form).date()
        except ValueError:
            continue
    return readings


def _spelled_out(text: str) -> date | None:
    """A date that starts with its year, or names its month."""
    from dateutil.parser import parse  # only a league pays for it

    try:
        if year_first := _YEAR_FIRST.match(text):
            return date(*map(int, year_first.groups()))
        if not _MONTH_NAME.search(text):
            return None
        # The parser fills in what is missing, which shows if it is given two things to fill in.
        one, other = (parse(text, default=day, ignoretz=True) for day in _FILLERS)
    except (ValueError, OverflowError):
        return None
    return one.date() if one.date() == other.date() else None
