"""A file inside a request's body."""

from __future__ import annotations

from base64 import b64decode
from collections.abc import Callable
from typing import TypeVar

from mahjong_core.errors import MahjongError
from mahjong_core.rules.documents import parse_document
from mahjong_tools.spreadsheets import SpreadsheetError, read_lines
from mahjong_tools.tournament.sources import SentFile
from mahjong_tools.tournament.values import one_line
from mahjong_tools.web.routing import Body

MOST_FILE_BYTES = 2_000_000
_LONGEST_NAME = 255
Read = TypeVar("Read")


class Upload(Body):
    """`content` is in base64. `name` is only what messages call it: no file is opened."""

    name: str
    content: str
    encoding: str = ""
    sheet: str = ""

    def file(self) -> SentFile:
        name = one_line(self.name, "the file's name", _LONGEST_NAME)
        try:
            content = b64decode(self.content, validate=True)
        except ValueError:
            raise MahjongError(f"the content of {name} is not base64") from None
        if len(content) > MOST_FILE_BYTES:
            raise MahjongError(f"{name} is larger than the limit of {MOST_FILE_BYTES:,} bytes")
        return SentFile(name, content)

    def read(self, reader: Callable[..., Read]) -> tuple[Read, list[str]]:
        """What one of the tournament's spreadsheet readers makes of it, and its warnings."""
        warnings: list[str] = []
        how = {"encoding": self.encoding.strip() or None, "sheet": self.sheet.strip() or None}
        return reader(self.file(), warn=warnings.append, **how), warnings

    def document(self) -> object:
        """A game sheet's data."""
        file, lines = self.file(), []
        for _, line in read_lines(file, limit=MOST_FILE_BYTES):
            if isinstance(line, SpreadsheetError):
                raise MahjongError(f"{file.name}: {line}")
            lines.append(line)
        return parse_document("\n".join(lines), file.name, typed=False).data
