"""Opening a file to read, and replacing one only when its successor is whole."""

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import IO

from .errors import SpreadsheetError
from .event_files import check_not_an_event

File = str | os.PathLike[str] | IO[bytes]


def open_source(source: File) -> AbstractContextManager[IO[bytes]]:
    """A path opened for reading; a stream is passed through, and left open."""
    if not isinstance(source, str | os.PathLike):
        return nullcontext(source)
    try:
        return Path(source).open("rb")
    except OSError as error:
        raise SpreadsheetError(f"cannot read {os.fspath(source)!r}: {error.strerror}") from error


def open_target(target: File) -> AbstractContextManager[IO[bytes]]:
    return replacing(target) if isinstance(target, str | os.PathLike) else nullcontext(target)


@contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[IO[bytes]]:
    """A stream that takes the place of `path` if the block ends well, with its permissions.

    Every file that we write by name goes through here, so none takes the place of a tournament.
    """
    target = Path(path)
    try:
        if not target.parent.is_dir():
            raise OSError(errno.ENOENT, f"there is no folder {str(target.parent)!r}")
        check_not_an_event(target)
        # A device or a named pipe cannot be swapped. A link is followed, and so stays a link.
        special = target.exists() and not target.is_file()
        with target.open("wb") if special else _draft(Path(os.path.realpath(target))) as stream:
            yield stream
    except BrokenPipeError:
        raise
    except OSError as error:
        raise SpreadsheetError(
            f"cannot write {str(target)!r}: {error.strerror or error}"
        ) from error


@contextmanager
def _draft(target: Path) -> Iterator[IO[bytes]]:
    exists = target.exists()
    if exists and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "the file is read-only")
    draft = target.with_name(f".{target.name[:40]}.{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as stream:
            if exists:
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        check_not_an_event(target)  # one may have been made there while we wrote
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
