"""How a fault in a file, or a doubt about it, is reported."""

from collections.abc import Callable

from mahjong_core.errors import MahjongError

Warn = Callable[[str], object]


class SpreadsheetError(MahjongError):
    """A file, or one line of it, that cannot be read or written.

    `cells` holds what can still be trusted of a refused row, such as its id, and `extra` its
    other columns.
    """

    def __init__(
        self,
        reason: str,
        line: int | None = None,
        cells: dict[str, str] | None = None,
        extra: dict[str, str] | None = None,
    ) -> None:
        super().__init__(f"line {line}: {reason}" if line else reason)
        self.reason = reason
        self.line = line
        self.cells = cells or {}
        self.extra = extra or {}
