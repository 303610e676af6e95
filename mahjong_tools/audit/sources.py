"""From paths to logs: folders are walked, archives opened, and gzip unpacked, all within limits."""

from __future__ import annotations

import codecs
import gzip
import io
import os
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import IO, Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from mahjong_tools.audit.events import LogError
from mahjong_tools.spreadsheets.archive import (
    FILE_LIMIT,
    MB,
    RATIO_LIMIT,
    UNPACKED_LIMIT,
    WHOLE_LIMIT,
)

_ZIP, _GZIP = (b"PK\x03\x04", b"PK\x05\x06"), b"\x1f\x8b"
_ENCRYPTED = 1  # a bit of a zip member's flags
_DAMAGE = (BadZipFile, gzip.BadGzipFile, zlib.error, EOFError)
# What `zipfile` raises besides, for a version, a name or an offset that cannot be.
_BAD_ZIP_FIELD = (NotImplementedError, ValueError, OverflowError)


class Source(NamedTuple):
    """One log: a file to open, the bytes from an archive or a pipe, or why it cannot be had.

    `share` is the part of its file that it stands for, by which progress is shown.
    """

    name: str
    content: Path | bytes | LogError
    share: float = 1


def files_in(paths: Iterable[Path]) -> Iterator[Path | OSError]:
    """Each path, or all the files beneath it in order of name. Hidden ones are left out."""
    for path in paths:
        if not os.path.isdir(path):  # noqa: PTH112 - `Path.is_dir` can raise
            yield path
            continue
        unlisted: list[OSError] = []
        for folder, folders, names in os.walk(path, onerror=unlisted.append):
            folders[:] = sorted(filter(_is_visible, folders))
            yield from (Path(folder, name) for name in sorted(filter(_is_visible, names)))
        yield from unlisted


def _is_visible(name: str) -> bool:
    return not name.startswith(".") and name != "__MACOSX"


def sources_in(path: Path | OSError) -> Iterator[Source]:
    """The file itself, or the members of a zip archive."""
    if isinstance(path, OSError):
        yield Source(str(path.filename), LogError(f"cannot be read: {path.strerror}"))
        return
    try:
        with _unpacking(), path.open("rb") as file:
            if not file.seekable():
                yield from sources_from(str(path), file)
            elif file.read(4) in _ZIP:
                yield from _members(str(path), file)
            else:
                yield Source(str(path), path)
    except LogError as error:
        yield Source(str(path), error)


def sources_from(name: str, pipe: IO[bytes]) -> Iterator[Source]:
    try:
        with _unpacking():
            data = pipe.read(FILE_LIMIT + 1)
            if len(data) > FILE_LIMIT:
                raise LogError(f"over the limit of {FILE_LIMIT // MB} MB for a pipe; save it first")
            is_zip = data.startswith(_ZIP)
            yield from _members(name, io.BytesIO(data)) if is_zip else [Source(name, data)]
    except LogError as error:
        yield Source(name, error)


def _members(name: str, file: IO[bytes]) -> Iterator[Source]:
    size = file.seek(0, os.SEEK_END)
    with _unzipping():
        archive = ZipFile(file)
    with archive:
        members = [
            member
            for member in archive.infolist()
            if not member.filename.endswith("/")
            and all(one == ".." or _is_visible(one) for one in PurePosixPath(member.filename).parts)
        ]
        _check_unpacked(sum(member.file_size for member in members), size)
        if not members:
            raise LogError("the archive holds no files")
        for member in members:
            yield Source(f"{name}/{member.filename}", _member(archive, member), 1 / len(members))


def _member(archive: ZipFile, member: ZipInfo) -> bytes | LogError:
    try:
        if member.flag_bits & _ENCRYPTED:
            raise LogError("it has a password; unpack the archive first")
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise LogError("it is packed in an unusual way; unpack the archive first")
        if member.file_size > FILE_LIMIT:
            raise LogError(
                f"over the limit of {FILE_LIMIT // MB} MB in an archive; unpack it first"
            )
        _check_unpacked(member.file_size, member.compress_size)
        with _unzipping(), archive.open(member) as stream:
            return stream.read(member.file_size + 1)  # with a size, no more than that is unpacked
    except LogError as error:
        return error


def _check_unpacked(unpacked: int, packed: int) -> None:
    if unpacked > UNPACKED_LIMIT:
        raise LogError(f"it unpacks to over the limit of {UNPACKED_LIMIT // MB:,} MB")
    if unpacked > max(WHOLE_LIMIT, RATIO_LIMIT * packed):
        raise LogError(f"it unpacks to over the limit of {RATIO_LIMIT} times its size")


@contextmanager
def _unpacking() -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise LogError(f"the archive is cut off or damaged: {error!s:.100}") from None
    except OSError as error:
        raise LogError(f"cannot be read: {error.strerror or error}") from None


@contextmanager
def _unzipping() -> Iterator[None]:
    with _unpacking():
        try:
            yield
        except _BAD_ZIP_FIELD as error:
            raise BadZipFile(error) from None


class _Gunzipped(io.RawIOBase):
    """A gzip file does not say how large it is, so we watch it grow."""

    def __init__(self, packed: IO[bytes]) -> None:
        self._packed, self._unpacked = packed, gzip.GzipFile(fileobj=packed)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        with _unpacking():
            count = self._unpacked.readinto1(buffer)
        _check_unpacked(self._unpacked.tell(), self._packed.tell())
        return count


@contextmanager
def open_text(content: Path | bytes | LogError) -> Iterator[IO[str]]:
    """A log's text. Bytes that are not UTF-8 can only spoil a name, so they are replaced."""
    if isinstance(content, LogError):
        raise content
    with _unpacking():
        raw = io.BytesIO(content) if isinstance(content, bytes) else io.FileIO(content)
        with io.BufferedReader(raw) as packed:
            is_gzip = packed.peek().startswith(_GZIP)
            stream = io.BufferedReader(_Gunzipped(packed)) if is_gzip else packed
            head = stream.peek()
            if head.startswith((*_ZIP, _GZIP)):
                raise LogError("an archive within an archive is not opened; unpack the outer one")
            is_utf16 = head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
            with io.TextIOWrapper(stream, "utf-16" if is_utf16 else "utf-8", "replace") as text:
                yield text
