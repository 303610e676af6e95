"""The input's bytes. The start can be read twice: once to tell the format, once for the cases."""

from __future__ import annotations

import io
import os
import select
import stat
from collections.abc import Callable
from typing import IO

from mahjong_tools.spreadsheets import SpreadsheetError

REFILL_SECONDS = 0.002  # seconds that a fast writer needs to fill the pipe again


class InputStream(io.BufferedIOBase):
    """A read may wait, so `before_read` is called first, to write the answers so far."""

    def __init__(self, source: IO[bytes], before_read: Callable[[InputStream], None]) -> None:
        self._source, self._before_read = source, before_read
        self._read = getattr(source, "read1", source.read)
        self._kept: bytearray | None = bytearray()
        self._again = b""
        self.position = 0
        self.size = _file_size(source)

    def read1(self, size: int = -1, /) -> bytes:
        if self._again:
            chunk, self._again = self._again, b""
            return chunk
        try:
            self._before_read(self)
        except BrokenPipeError:
            raise
        except OSError as error:  # or it would pass for a fault of the input
            raise SpreadsheetError(
                f"cannot write the results: {error.strerror or error}"
            ) from error
        chunk = bytes(self._read(size))
        self.position += len(chunk)
        if self._kept is not None:
            self._kept += chunk
        return chunk

    def rewind(self) -> bytes:
        """Go back to the start, once. Returns all that has been read."""
        self._again, self._kept = bytes(self._kept or b""), None
        return self._again

    def has_more(self) -> bool:
        """Whether a read would return without waiting for whoever writes to us."""
        if self.size is not None:
            return True
        try:
            return bool(select.select([self._source], [], [], REFILL_SECONDS)[0])
        except (OSError, ValueError):  # Windows cannot ask a pipe
            return False


def _file_size(source: IO[bytes]) -> int | None:
    try:
        status = os.fstat(source.fileno())
    except (OSError, ValueError):
        return None
    return status.st_size if stat.S_ISREG(status.st_mode) else None
