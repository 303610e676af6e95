"""From a stream of bytes to numbered lines of text."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import IO

from .encodings import UNDECODED, Fallback, decoder, unicode_form
from .errors import TableError, Warn

LINE_LIMIT = 100_000  # characters

Line = tuple[int, str | TableError]

_AFTER_BREAK = re.compile(r"(?<=\n)|(?<=\r)(?!\n)")


def read_lines(
    stream: IO[bytes],
    *,
    encoding: str | None = None,
    limit: int = LINE_LIMIT,
    warn: Warn | None = None,
) -> Iterator[Line]:
    """Each line's number and its text, or the error that refuses this line alone.

    Lines end in LF, CRLF or CR, and each is handed over without waiting for the next. UTF-8, -16
    and -32 are detected; `encoding` is for a file that shows no sign of them. Given `warn`, Western
    European text is read too, with one warning. A file that is not text raises TableError.
    """
    return decode_lines(*read_chunks(stream), encoding=encoding, limit=limit, warn=warn)


def read_chunks(stream: IO[bytes]) -> tuple[bytes, Iterator[bytes]]:
    """Enough of a stream to tell what it is, and the rest as it arrives."""
    rest, head = _arrivals(stream), b""
    for chunk in rest:
        head += chunk
        if len(head) >= 4 or b"\n" in head or b"\r" in head:
            break
    return head, rest


def _arrivals(stream: IO[bytes]) -> Iterator[bytes]:
    read = getattr(stream, "read1", stream.read)  # a buffered `read` would wait for a full block
    try:
        while chunk := read(1 << 16):
            yield chunk
    except BrokenPipeError:
        raise  # no fault of the file: a stream may flush its answers before it waits
    except OSError as error:
        raise TableError(f"cannot read the file: {error.strerror or error}") from error


def decode_lines(
    head: bytes,
    rest: Iterable[bytes],
    *,
    encoding: str | None,
    warn: Warn | None,
    limit: int = LINE_LIMIT,
    keep_ends: bool = False,
) -> Iterator[Line]:
    encoding = unicode_form(head) or encoding
    fallback = None if encoding else Fallback(warn)
    texts = _decode(chain([head], rest), encoding or "utf-8")
    number = 0
    for lines in _split(texts, limit, keep_ends):
        for line in lines:
            number += 1
            if len(line) > limit:
                yield number, TableError(f"the line is longer than {limit:,} characters", number)
            elif line.isascii():
                yield number, line
            elif not UNDECODED.search(line):
                if fallback:
                    fallback.warn = None  # the file is UTF-8: a bad line is damaged, not Western
                # Files that were joined end to end have a byte-order mark at each seam.
                yield number, line if keep_ends and number > 1 else line.lstrip("\ufeff")
            elif fallback:
                yield number, fallback.read(line, number)
            else:
                yield number, TableError(f"the text is not valid {encoding}", number)


def _decode(chunks: Iterable[bytes], encoding: str) -> Iterator[str]:
    decode = decoder(encoding).decode
    try:
        yield from map(decode, chunks)
        yield decode(b"", True)
    except UnicodeError as error:
        raise TableError(f"the file is not {encoding}: {error}") from error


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
        if skipping := len(pending) > limit:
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
