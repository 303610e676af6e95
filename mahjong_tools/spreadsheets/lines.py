"""From a stream of bytes to numbered lines of text."""

import re
from collections.abc import Iterable, Iterator
from typing import IO

from .decoding import UNDECODED, Decoder
from .errors import SpreadsheetError, Warn
from .file_kinds import check_is_text

LINE_LIMIT = 100_000  # characters

Line = tuple[int, str | SpreadsheetError]

_CHUNK_BYTES = 65_536
_HEAD_BYTES = 4  # enough for a byte-order mark, or the signature of a zip archive
_AFTER_BREAK = re.compile(r"(?<=\n)|(?<=\r)(?!\n)")


def read_lines(
    stream: IO[bytes],
    *,
    encoding: str | None = None,
    limit: int = LINE_LIMIT,
    warn: Warn | None = None,
) -> Iterator[Line]:
    """Each line's number and its text, or the error that refuses this line alone.

    Lines end in LF, CRLF or CR, and each is handed over without waiting for the next. `encoding`
    and `warn` are as for `Decoder`. A file that is not text raises SpreadsheetError.
    """
    return decode_lines(*read_chunks(stream), encoding=encoding, limit=limit, warn=warn)


def read_chunks(stream: IO[bytes]) -> tuple[bytes, Iterator[bytes]]:
    """Enough of a stream to tell what it is, and the rest as it arrives."""
    rest, head = _chunks_of(stream), b""
    for chunk in rest:
        head += chunk
        if len(head) >= _HEAD_BYTES or b"\n" in head or b"\r" in head:
            break
    return head, rest


def _chunks_of(stream: IO[bytes]) -> Iterator[bytes]:
    read = getattr(stream, "read1", stream.read)  # a buffered `read` would wait for a full block
    try:
        while chunk := read(_CHUNK_BYTES):
            yield chunk
    except BrokenPipeError:
        raise  # no fault of the file: a stream may flush its answers before it waits
    except OSError as error:
        raise SpreadsheetError(f"cannot read the file: {error.strerror or error}") from error


def decode_lines(
    head: bytes,
    rest: Iterable[bytes],
    *,
    encoding: str | None,
    warn: Warn | None,
    limit: int = LINE_LIMIT,
    keep_ends: bool = False,
) -> Iterator[Line]:
    check_is_text(head)
    decoder = Decoder(encoding, warn)
    number = 0
    for lines in _split(decoder.decode(head, rest), limit, keep_ends):
        for line in lines:
            number += 1
            if len(line) > limit:
                too_long = f"the line is longer than {limit:,} characters"
                yield number, SpreadsheetError(too_long, number)
            elif line.isascii():
                yield number, line
            elif UNDECODED.search(line):
                yield number, SpreadsheetError(decoder.why_undecoded(), number)
            elif keep_ends and number > 1:
                yield number, line  # it may lie within a quoted cell, where every character counts
            else:
                # Files that were joined end to end have a byte-order mark at each seam.
                yield number, line.lstrip("\ufeff")


def _split(texts: Iterable[str], limit: int, keep_ends: bool) -> Iterator[list[str]]:
    """The lines that each piece of text completes. An overlong one is cut short, at once."""
    pending, skipping = "", False
    for text in _whole_breaks(texts) if keep_ends else _plain_breaks(texts):
        lines = _AFTER_BREAK.split(text) if keep_ends else text.split("\n")
        if skipping and len(lines) == 1:
            continue
        lines[0] = pending + lines[0]
        pending = lines.pop()
        yield lines[1:] if skipping else lines
        skipping = len(pending) > limit
        if skipping:
            yield [pending]
            pending = ""
    if pending:
        yield [pending]


def _plain_breaks(texts: Iterable[str]) -> Iterator[str]:
    """Every line break as LF. A CR counts at once, without waiting to see whether LF follows."""
    after_cr = False
    for text in filter(None, texts):
        fresh = text.removeprefix("\n") if after_cr else text
        after_cr = text.endswith("\r")
        yield fresh.replace("\r\n", "\n").replace("\r", "\n")


def _whole_breaks(texts: Iterable[str]) -> Iterator[str]:
    """The same text, never cut between CR and LF."""
    held = ""
    for text in texts:
        text = held + text
        held = "\r" if text.endswith("\r") else ""
        yield text.removesuffix("\r")
    yield held
