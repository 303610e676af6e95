"""Telling a tournament's file by its first bytes, so that no writer overwrites one."""

import os
import threading
from pathlib import Path

from .errors import SpreadsheetError

APPLICATION_ID = b"MJSC"
_SQLITE = b"SQLite format 3\0"
# The header of an SQLite file, and two of its fields.
_HEADER_BYTES = 100
_USER_VERSION = slice(60, 64)
_APPLICATION = slice(68, 72)
# Closing any descriptor of a file drops all the process's POSIX locks on it, so one thread must
# not read a header while another is in a transaction.
IN_USE = threading.RLock()


def event_format(path: Path) -> int | None:
    """The format's number, or None if this is not a tournament's file.

    It is read without SQLite, which may create, repair or lock whatever it is asked to open.
    """
    if not path.is_file():
        return None
    with IN_USE, path.open("rb") as file:
        header = file.read(_HEADER_BYTES)
    ours = header.startswith(_SQLITE) and header[_APPLICATION] == APPLICATION_ID
    return int.from_bytes(header[_USER_VERSION]) if ours else None


def check_not_an_event(path: Path) -> None:
    """Refuse to write over a tournament, or over the journal that repairs it after a crash."""
    if event_format(path) is not None:
        raise SpreadsheetError(f"{path} is a tournament file, and is never overwritten")
    event = Path(os.path.realpath(path).removesuffix("-journal"))
    if event_format(event) is not None:
        raise SpreadsheetError(
            f"{path} is the journal of a tournament file, and is never overwritten"
        )
