"""An event's file as bytes: making one safely, and telling whether a journal belongs to it."""

from __future__ import annotations

import os
import struct
from contextlib import suppress
from itertools import count
from pathlib import Path

from mahjong_core.errors import nearest
from mahjong_tools.spreadsheets.event_files import IN_USE, event_format
from mahjong_tools.tournament.errors import EventFileError

# From SQLite's file format. A journal holds the old pages of a write that is under way.
_JOURNAL_MAGIC = bytes.fromhex("d9d505f920a163d7")
_JOURNAL_HEADER = struct.Struct(">8sI8xII")  # magic, pages kept, sector size, page size
_PAGE_NUMBER = _PAGE_CHECKSUM = 4  # bytes before and after each page
_WRITES_SO_FAR = slice(24, 28)  # in the first page


def journal_of(path: Path) -> Path:
    return Path(f"{os.path.realpath(path)}-journal")


def check_vacant(path: Path) -> None:
    if os.path.lexists(path):
        raise EventFileError(f"{path} exists already, and is never overwritten")
    if os.path.lexists(journal := f"{path}-journal"):
        raise EventFileError(f"{journal} is left from another event; choose another name")
    if not path.parent.is_dir():
        raise EventFileError(f"there is no folder {path.parent}")


def nearest_event(path: Path) -> Path | None:
    """The event in the same folder that this name may be a slip for."""
    events = {}
    with suppress(OSError):
        for other in sorted(path.parent.iterdir()):
            with suppress(OSError):
                if event_format(other):
                    events[other.stem.casefold()] = other
    near = nearest(path.stem.casefold(), events)
    return events[near] if near else None


def name_beside(path: Path, label: str) -> Path:
    """A name that is not taken, as `open.LABEL.mjt` or `open.LABEL-2.mjt` for `open.mjt`."""
    labels = (label if n == 1 else f"{label}-{n}" for n in count(1))
    names = (path.with_name(f"{path.stem}.{one}{path.suffix}") for one in labels)
    return next(name for name in names if not (os.path.lexists(name) or journal_of(name).exists()))


def write_new(path: Path, image: bytes) -> None:
    """The file appears whole or not at all, and never in the place of another."""
    check_vacant(path)
    draft = path.with_name(f".{path.name[:40]}.{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as file:
            file.write(image)
            file.flush()
            os.fsync(file.fileno())
        _publish(draft, path)
    except OSError as error:
        check_vacant(path)
        raise EventFileError(f"cannot write {path}: {error.strerror}") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _publish(draft: Path, path: Path) -> None:
    try:
        os.link(draft, path)
    except FileExistsError:
        raise
    except OSError:  # a memory stick has no links: claim the name, then fill it
        path.touch(exist_ok=False)
        draft.replace(path)
    with suppress(OSError):  # not every system can sync a folder
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def has_foreign_journal(path: Path) -> bool:
    """Whether a write was cut off, and another file was then copied over this one.

    SQLite would "repair" the copy with pages that were never its own. The file that a journal
    was made for has had as many writes as the journal's first page says, or one more.
    """
    journal = _read_journal(path)
    if not (first_page := _first_page(journal)):
        return False
    with IN_USE, path.open("rb") as file:
        header = file.read(_WRITES_SO_FAR.stop)
    ahead = int.from_bytes(header[_WRITES_SO_FAR]) - int.from_bytes(first_page[_WRITES_SO_FAR])
    # If the journal has changed meanwhile, its writer is alive and has moved on.
    return ahead not in (0, 1) and journal == _read_journal(path)


def _read_journal(path: Path) -> bytes:
    try:
        return journal_of(path).read_bytes()
    except OSError:
        return b""


def _first_page(journal: bytes) -> bytes:
    """The file's first page as it was before the write; empty if SQLite would put none back."""
    if len(journal) < _JOURNAL_HEADER.size or not journal.startswith(_JOURNAL_MAGIC):
        return b""
    _, pages, sector_size, page_size = _JOURNAL_HEADER.unpack_from(journal)
    for start in range(sector_size, len(journal), _PAGE_NUMBER + page_size + _PAGE_CHECKSUM)[
        :pages
    ]:
        page = start + _PAGE_NUMBER
        if int.from_bytes(journal[start:page]) == 1:
            return journal[page : page + page_size]
    return b""
