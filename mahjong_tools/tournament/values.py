"""Text and numbers as people type them, as we store them, and as we show them."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from fractions import Fraction

from mahjong_core.errors import quote
from mahjong_core.play.payments import Amount, exact
from mahjong_tools.tournament.errors import TournamentError

LONGEST_NAME = 100
LONGEST_REASON = 500
LARGEST = 10**9
_MOST_DECIMALS = 2
# Marks of direction and of line breaking. Joiners stay: some scripts are spelled with them.
_UNSEEN = dict.fromkeys(
    [0xAD, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF, *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
)


def one_line(text: str, what: str, longest: int = LONGEST_NAME) -> str:
    """Typed text as we store it: in NFC, with single spaces. Control characters are refused."""
    line = unicodedata.normalize("NFC", " ".join(text.translate(_UNSEEN).split()))
    if any(unicodedata.category(c) in ("Cc", "Cs") for c in line):
        raise TournamentError(f"{what} {quote(line)} holds characters that are not text")
    if len(line) > longest:
        raise TournamentError(f"{what} {quote(line)} is longer than {longest} characters")
    return line


def whole(value: int, what: str, least: int = 0, most: int = LARGEST) -> int:
    """The value, if it is a whole number in this range. `what` names it in the refusal."""
    if type(value) is not int or not least <= value <= most:
        raise TournamentError(f"{what} must be from {least:,} to {most:,}, not {quote(value)}")
    return value


def stored(amount: Amount) -> int | str:
    """Exact in JSON: a whole number, or text such as `7/3`."""
    return amount.numerator if amount.denominator == 1 else str(amount)


def restored(amount: int | str) -> Amount:
    return amount if isinstance(amount, int) else exact(Fraction(amount))


def figure(amount: Amount) -> str:
    return column([amount])[0]


def column(amounts: Sequence[Amount]) -> list[str]:
    """Amounts to print in a column: all with as many decimals as any needs, up to two."""
    decimals = 0
    while decimals < _MOST_DECIMALS and any(one * 10**decimals % 1 for one in amounts):
        decimals += 1
    return [f"{float(one):,.{decimals}f}" for one in amounts]


def counted(count: int, thing: str) -> str:
    """As `1 round` or `2 rounds`."""
    return f"1 {thing}" if count == 1 else f"{count:,} {thing}s"
