"""Yes and no, and whole numbers, as people type them and as spreadsheets save them."""

import re
from decimal import Decimal
from unicodedata import normalize

from mahjong_core.errors import MahjongError, quote

# A spreadsheet saves TRUE and FALSE in its own language. A cross means yes here and no in Japan,
# so the typed letter x is taken and the sign × is not.
_YES = "yes y true t 1 x on ✓ ✔ ☑ ○ 是 はい ja oui si sí wahr vrai waar vero verdadero истина"
_NO = "no n false f 0 - off ☐ 否 いいえ nein nee non falsch faux onwaar falso ложь"
_TRUTH = {"": False} | dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)

# Three zeros after the point could as well be thousands.
_WHOLE = re.compile(r"([+-]?[0-9]{1,18})(?:[.,](?!000$)0+)?")
_EXPONENT = re.compile(r"[+-]?[0-9](?:\.[0-9]{1,15})?[eE]\+?0?[0-4]")  # larger ones are rounded
_GROUPED = re.compile(r"[+-]?[0-9]{1,3}([.,' ][0-9]{3})+")

_INVISIBLE = "\ufeff\u200b\u200e\u200f\x1a"  # pasted from the web; the end mark of DOS


def read_truth(value: object, what: str) -> bool:
    """Yes, TRUE, 1 or x; no, FALSE, 0 or nothing."""
    if isinstance(value, bool):
        return value
    word = _plain(value).casefold()
    if whole := _WHOLE.fullmatch(word):
        word = whole[1]
    if word not in _TRUTH:
        raise MahjongError(f"{what} must be yes or no, not {quote(value)}")
    return _TRUTH[word]


def read_whole(value: object, what: str) -> int:
    """A whole number, even if saved as 2.0 or 2,00. Nothing is rounded."""
    text = _plain(value).replace("−", "-")
    if whole := _WHOLE.fullmatch(text):
        return int(whole[1])
    if _EXPONENT.fullmatch(text) and not Decimal(text) % 1:
        return int(Decimal(text))
    hint = "; write it without separators" if _GROUPED.fullmatch(text) else ""
    raise MahjongError(f"{what} must be a whole number, not {quote(value)}{hint}")


def _plain(value: object) -> str:
    return "" if value is None else trim(normalize("NFKC", str(value)))


def trim(text: str) -> str:
    return text.strip().strip(_INVISIBLE).strip()
