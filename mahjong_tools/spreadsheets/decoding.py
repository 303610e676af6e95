"""From bytes to text. Unless the file or the user names the encoding, `chardet` does."""

import codecs
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from mahjong_core.errors import quote

from .errors import SpreadsheetError, Warn

# Bytes that fail to decode become lone surrogates, so that they spoil their own line only.
UNDECODED = re.compile("[\ud800-\udfff]")
_FIRST_MARKER = 0xDC00

# What spreadsheets and editors save. The fewer the candidates, the better a short list is read.
_CANDIDATES = (
    *("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp1258"),
    *("cp874", "cp932", "euc_jis_2004", "gb18030", "big5hkscs", "cp949", "mac-roman"),
)
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # first, since it begins like the mark of UTF-16
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_BEYOND_ASCII = re.compile(rb"[\0\x80-\xff]")  # zeros are half of UTF-16
_SAMPLE_BYTES = 200_000
_WORDS_SHOWN = 8


def _mark_undecoded(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    undecoded = error.object[error.start : error.end]
    return "".join(chr(_FIRST_MARKER + byte) for byte in undecoded), error.end


codecs.register_error(__name__, _mark_undecoded)


class Decoder:
    """Decodes one file as its bytes arrive.

    `warn` is told which encoding was taken, when that is not Unicode. Without `warn` only
    Unicode is taken, as suits JSON.
    """

    def __init__(self, encoding: str | None, warn: Warn | None) -> None:
        self.encoding, self._warn = encoding, warn

    def decode(self, head: bytes, rest: Iterable[bytes]) -> Iterator[str]:
        chunks: Iterator[bytes] = chain([head], rest)
        marked = (name for mark, name in _BYTE_ORDER_MARKS.items() if head.startswith(mark))
        self.encoding = next(marked, self.encoding)
        if self.encoding:
            yield from _decoded(chunks, self.encoding)
            return
        # ASCII says nothing of the encoding, so the choice waits for the first other byte.
        for chunk in chunks:
            if beyond := _BEYOND_ASCII.search(chunk):
                sample = _to_line_end(chunk, beyond.start(), chunks)
                self.encoding = self._detect(sample)
                yield from _decoded(chain([sample], chunks), self.encoding)
                return
            yield chunk.decode("ascii")

    def _detect(self, sample: bytes) -> str:
        import chardet

        found = chardet.detect(sample, include_encodings=_CANDIDATES, compat_names=False)
        encoding = found["encoding"] or "utf-8"
        if encoding.startswith("utf"):
            return encoding
        if not self._warn:
            return "utf-8"
        words = _telling_words(sample, encoding)
        self._warn(
            f"the file is not Unicode, and was read as {encoding}: {words};"
            " if that is wrong, save it as UTF-8 or give --encoding"
        )
        return encoding

    def why_undecoded(self) -> str:
        """The reason to give for a line that holds `UNDECODED` bytes."""
        expected = "UTF-8" if self.encoding == "utf-8" else f"valid {self.encoding}"
        return f"the text is not {expected}; save the file as UTF-8 or give its encoding"


def _to_line_end(chunk: bytes, start: int, chunks: Iterator[bytes]) -> bytes:
    """The chunk, and more if the line at `start` runs on: half a character would mislead."""
    while b"\n" not in chunk[start:] and b"\r" not in chunk[start:] and len(chunk) < _SAMPLE_BYTES:
        more = next(chunks, b"")
        if not more:
            break
        chunk += more
    return chunk


def _telling_words(sample: bytes, encoding: str) -> str:
    """The first words that are not ASCII, by which a reader sees if the encoding is right."""
    words = re.split(r'[\s,;"|]+', sample.decode(encoding, "ignore"))
    telling = dict.fromkeys(word for word in words if not word.isascii())
    return ", ".join(quote(word, 20) for word in islice(telling, _WORDS_SHOWN))


def _decoded(chunks: Iterable[bytes], encoding: str) -> Iterator[str]:
    try:
        b"\n".decode(encoding, __name__)  # also refuses codecs that are not for text
    except (LookupError, ValueError):
        raise SpreadsheetError(f"unknown encoding {quote(encoding)}") from None
    decoder = codecs.getincrementaldecoder(encoding)(__name__)
    try:
        for chunk in chunks:
            yield decoder.decode(chunk)
        yield decoder.decode(b"", final=True)
    except UnicodeError as error:
        raise SpreadsheetError(f"the file is not {encoding}: {error}") from error
