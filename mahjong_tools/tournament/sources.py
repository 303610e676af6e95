"""Where an organiser's spreadsheet comes from: a path, or bytes that were sent."""

from __future__ import annotations

import os
from io import BytesIO


class SentFile(BytesIO):
    """A file's content. Its `name` is only what messages call it."""

    def __init__(self, name: str, content: bytes) -> None:
        super().__init__(content)
        self.name = name


Source = str | os.PathLike[str] | SentFile


def name_of(source: Source) -> str:
    return source.name if isinstance(source, SentFile) else os.fspath(source)
