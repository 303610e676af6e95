"""Checks on an xlsx file's zip archive, before any of it is parsed."""

import re
from collections.abc import Iterable, Iterator
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from .errors import SpreadsheetError

MB = 1 << 20
FILE_LIMIT = 100 * MB
UNPACKED_LIMIT = 1024 * MB
STRINGS_LIMIT = 100 * MB  # the shared strings are held in memory
WHOLE_LIMIT = 4 * MB  # so is all XML that does not come in rows
RATIO_LIMIT = 200  # real sheets shrink by 10 to 30 times

_OVERLAP = 100  # bytes
_ITEM = re.compile(rb"<(?:\w+:)?(?:row|si)[ >]")
_NEVER_PARSED = re.compile(r"xl/(media|embeddings|pivot|calcChain|externalLinks|comments|model)")


def spool(chunks: Iterable[bytes], file: IO[bytes]) -> None:
    """Copy a workbook to where it can be read from its end, as a zip must be."""
    for chunk in chunks:
        file.write(chunk)
        if file.tell() > FILE_LIMIT:
            raise _too_large(f"it is over {FILE_LIMIT // MB} MB")


def inspect(archive: ZipFile) -> None:
    """Refuse what is no workbook, or would unpack beyond our limits."""
    names, parts = archive.namelist(), archive.infolist()
    if "content.xml" in names:
        raise SpreadsheetError("this is an OpenDocument file (.ods); save it as xlsx or CSV")
    if not any(re.fullmatch(r"xl/workbook\w*\.xml", name) for name in names):
        raise SpreadsheetError(
            "this is a zip archive, but no xlsx workbook; save it as xlsx or CSV"
        )
    if sum(part.file_size for part in parts) > UNPACKED_LIMIT:
        raise _too_large(f"it unpacks to over {UNPACKED_LIMIT // MB} MB")
    for part in parts:
        if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise SpreadsheetError("the workbook is packed in a way that xlsx does not allow")
        if not _NEVER_PARSED.match(part.filename):
            _inspect_part(archive, part)


def _inspect_part(archive: ZipFile, part: ZipInfo) -> None:
    if part.file_size > max(WHOLE_LIMIT, RATIO_LIMIT * part.compress_size):
        raise _too_large(f"it unpacks to over {RATIO_LIMIT} times its size")
    if "sharedstrings" in part.filename.lower() and part.file_size > STRINGS_LIMIT:
        raise _too_large(f"it holds over {STRINGS_LIMIT // MB} MB of text")
    whole = 0
    for block in blocks(archive, part.filename):
        if b"<!ENTITY" in block:
            raise SpreadsheetError("the workbook defines XML entities, which xlsx does not allow")
        if not _ITEM.search(block):
            whole += len(block)
        if whole > WHOLE_LIMIT:
            raise _too_large(f"a row or a setting takes over {WHOLE_LIMIT // MB} MB")


def blocks(archive: ZipFile, name: str) -> Iterator[bytes]:
    """A part in blocks that overlap enough for a short tag to be whole in one of them."""
    with archive.open(name) as stream:
        tail = b""
        while block := stream.read(MB):
            yield tail + block
            tail = block[-_OVERLAP:]


def _too_large(why: str) -> SpreadsheetError:
    return SpreadsheetError(f"the workbook is too large: {why}; save the table as CSV")
