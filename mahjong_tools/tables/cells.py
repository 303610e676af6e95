"""What a cell means, and how text is kept from being taken for a formula or a number."""

import re
from dataclasses import dataclass
from decimal import Decimal
from unicodedata import normalize

from mahjong_core.errors import quote

from .errors import TableError


@dataclass(frozen=True, slots=True)
class Doubtful:
    """A cell that may be carried through as `text`, but not relied on."""

    text: str
    why: str


Cell = str | Doubtful
Record = tuple[int, list[Cell] | TableError]

# A spreadsheet saves TRUE and FALSE in its own language. A cross means yes here and no in Japan,
# so the typed letter x is taken and the sign × is not.
_YES = "yes y true t 1 x on ✓ ✔ ☑ ○ 是 はい ja oui si sí wahr vrai waar vero verdadero истина"
_NO = "no n false f 0 - off ☐ 否 いいえ nein nee non falsch faux onwaar falso ложь"
_TRUTH = {"": False} | dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)

# Three zeros after the point could as well be thousands.
_WHOLE = re.compile(r"([+-]?[0-9]{1,18})(?:[.,](?!000$)0+)?")
_EXPONENT = re.compile(r"[+-]?[0-9](?:\.[0-9]{1,15})?[eE]\+?0?[0-4]")  # larger ones are rounded
_GROUPED = re.compile(r"[+-]?[0-9]{1,3}([.,' ][0-9]{3})+")

_FORMULA = r"\s*[=+\-@＝＋－＠]|[\t\r\n]"
# What a spreadsheet would rewrite: 007, 1.50, 1e5, 3-4, (12), Mar 1, and very long numbers.
_NUMBER = r"(?!(?:0|[1-9]\d{0,10})\Z) *[($.]?\d[\d.,:/ -]*+(?:e[+-]?\d+|[%)]|[ap]m)? *\Z"
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
_DATE = rf"(?:{_MONTH}[ -]?\d+|\d+[ -]?{_MONTH})\Z"
_AT_RISK = re.compile(f"'*+(?:{_FORMULA}|{_NUMBER}|{_DATE})", re.IGNORECASE)

_FLOAT = re.compile(r"-?(?:0|[1-9][0-9]*)\.0")
_ERRORS = frozenset(["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"])
_INVISIBLE = "\ufeff\u200b\u200e\u200f\x1a"  # pasted from the web; the end mark of DOS


def to_bool(value: object, what: str = "the cell") -> bool:
    """Yes, TRUE, 1 or x; no, FALSE, 0 or nothing."""
    word = _plain(value).casefold()
    if whole := _WHOLE.fullmatch(word):
        word = whole[1]
    if word not in _TRUTH:
        raise TableError(f"{what} must be yes or no, not {quote(value)}")
    return _TRUTH[word]


def to_int(value: object, what: str = "the cell") -> int:
    """A whole number, even if saved as 2.0 or 2,00. Nothing is rounded."""
    text = _plain(value).replace("−", "-")
    if whole := _WHOLE.fullmatch(text):
        return int(whole[1])
    if _EXPONENT.fullmatch(text) and not Decimal(text) % 1:
        return int(Decimal(text))
    hint = "; write it without separators" if _GROUPED.fullmatch(text) else ""
    raise TableError(f"{what} must be a whole number, not {quote(value)}{hint}")


def _plain(value: object) -> str:
    return "" if value is None else trim(normalize("NFKC", str(value)))


def trim(text: str) -> str:
    return text.strip().strip(_INVISIBLE).strip()


def bare_cell(text: str) -> Cell:
    """A cell of CSV that is not in quotes: without padding, and 12 where a program wrote 12.0."""
    text = trim(text)
    if text in _ERRORS:
        return Doubtful(text, "a spreadsheet's error")
    return text[:-2] if text.endswith(".0") and _FLOAT.fullmatch(text) else unguard(text)


def number_text(number: float) -> str:
    """A number to the 15 digits that a spreadsheet keeps: 3, not 3.0 or 2.9999999999999996."""
    return str(number) if isinstance(number, int) else f"{number + 0.0:.15g}"


def guard(text: str) -> str:
    """Text behind an apostrophe, if a spreadsheet would otherwise run it or rewrite it."""
    return "'" + text if _AT_RISK.match(text) else text


def unguard(text: str) -> str:
    """The inverse of `guard`. The apostrophe of 't Hooft is no guard, and stays."""
    return text[1:] if text.startswith("'") and _AT_RISK.match(text) else text
