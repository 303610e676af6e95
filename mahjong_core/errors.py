"""What we raise on bad input. A hand that merely does not win is a result, not an error."""

from __future__ import annotations

from collections.abc import Iterable


class MahjongError(ValueError):
    """Input that we refuse. The message names the cause and is fit to show to a user."""


class HandError(MahjongError):
    """A fault in a hand; `text` and `span` say where, when the hand was read from text."""

    def __init__(self, message: str, text: str = "", span: tuple[int, int] | None = None) -> None:
        super().__init__(message)
        self.text = text
        self.span = span


class UnreadableHandError(HandError):
    """The text is not a hand in any notation that we know."""


class AmbiguousHandError(HandError):
    """The text has more than one reading."""


class ImpossibleHandError(HandError):
    """The tiles were read, and no player can hold them."""


class TileCountError(ImpossibleHandError):
    """Too many tiles or too few; `count` takes a kong as three."""

    count = 0
    has_winning_tile = False
    has_four_alike = False

    @classmethod
    def of(
        cls, count: int, needed: int, has_winning_tile: bool, has_four_alike: bool
    ) -> TileCountError:
        """For a hand of `count` tiles, where a winning hand has `needed`."""
        if has_winning_tile:
            message = f"{count} tiles with the winning tile, {needed} needed"
        else:
            message = f"{count} tiles: a hand has {needed - 1}, or {needed} when it wins"
        if count > needed and has_four_alike:
            message += "; a kong goes in brackets, as (1111z) or [1111z]"
        error = cls(message)
        error.count = count
        error.has_winning_tile, error.has_four_alike = has_winning_tile, has_four_alike
        return error

    def needing(self, needed: int) -> TileCountError:
        """The same fault, under rules whose winning hand has `needed` tiles."""
        error = self.of(self.count, needed, self.has_winning_tile, self.has_four_alike)
        error.text, error.span = self.text, self.span
        return error


class FalseMeldError(ImpossibleHandError):
    """A declared group is no chow, pung or kong."""


class SituationError(MahjongError):
    """Circumstances that are unknown, or that cannot hold together."""


class RulesError(MahjongError):
    """An unknown ruleset, option or pattern, or a fault in a rule file."""


def quote(value: object, limit: int = 40) -> str:
    """A user's value, short and printable enough to stand in a message."""
    text = str(value)
    return repr(text if len(text) <= limit else text[:limit] + "...")


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that was most likely meant."""
    from difflib import get_close_matches  # only a mistake pays for it

    return next(iter(get_close_matches(name[:80], known, n=1)), None)


def unknown(what: str, name: object, known: Iterable[str]) -> str:
    """A message for a name that is not known, with the nearest that is."""
    names = list(known)
    message = f"unknown {what} {quote(name)}"
    if near := nearest(str(name).lower(), names):
        return f"{message}; did you mean {near!r}?"
    if 0 < len(names) <= 16:
        return f"{message}; choose from {', '.join(names)}"
    return message
