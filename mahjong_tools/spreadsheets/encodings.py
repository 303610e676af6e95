"""What a file's bytes are: which Unicode, which older encoding, or no text at all."""

import codecs
import re
from contextlib import suppress

from mahjong_core.errors import quote

from .errors import TableError, Warn

ZIP = b"PK\x03\x04"
_NOT_TEXT = {
    ZIP: "an xlsx workbook or another zip archive",
    b"\xd0\xcf\x11\xe0": "an old Excel file (.xls), or a workbook with a password",
    b"%PDF": "a PDF document",
    b"{\\rt": "a rich text document (.rtf)",
    b"\x1f\x8b": "a gzip archive",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"SQLite format 3": "an SQLite database",
}
_WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")  # UTF-32's mark starts like UTF-16's
_LEGACY = ("cp932", "gbk", "big5", "cp949", "cp1250", "cp1251", "cp1252")

# Bytes that fail to decode become lone surrogates, so that they spoil their own line only.
UNDECODED = re.compile("[\ud800-\udfff]")

# Western text has an accent or two within a word, and a few signs that stand apart.
_ACCENT = "[À-ÏÑ-ÖØ-Üß-ïñ-öø-üŠšŽžŒœ]"
_WESTERN = re.compile(
    rf"(?>(?:[\0-\x7f\xa0]|(?<=[A-Za-z])(?:{_ACCENT}{{1,2}}|’)|{_ACCENT}{{1,2}}(?=[A-Za-z])"
    r"|“(?=[ -~]*”)|[–—…”€£°×·àé](?![@-\U0010ffff]))*)"
)


def _mark_undecoded(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return "".join(chr(0xDC00 + byte) for byte in error.object[error.start : error.end]), error.end


codecs.register_error(__name__, _mark_undecoded)


def decoder(encoding: str) -> codecs.IncrementalDecoder:
    try:
        b"\n".decode(encoding, __name__)  # also refuses codecs that are not for text
    except (LookupError, ValueError):
        raise TableError(f"unknown encoding {quote(encoding)}") from None
    return codecs.getincrementaldecoder(encoding)(__name__)


def unicode_form(head: bytes) -> str | None:
    """The encoding that a file's first bytes prove, by a mark or by the zeros of wide text."""
    for signature, kind in _NOT_TEXT.items():
        if head.startswith(signature):
            raise TableError(f"this is {kind}; save its contents as CSV UTF-8 or plain xlsx")
    for encoding in (*_WIDE, "utf-8"):
        if head.startswith("\ufeff".encode(encoding)):
            return encoding
    if b"\0" not in head:
        return None
    best = max(_WIDE, key=lambda encoding: _ascii_share(head[:4096], encoding))
    return best if _ascii_share(head[:4096], best) > 0.2 else None


def _ascii_share(head: bytes, encoding: str) -> float:
    text = head.decode(encoding, "replace")
    return len(re.findall("[\t\n\r -~]", text)) / len(text)


class Fallback:
    """Deals with the lines of an unmarked file that are not UTF-8.

    A few names cannot tell GBK from Korean, so those are refused, with the readings to choose
    from. Only text that looks Western is taken, and only with a warning.
    """

    def __init__(self, warn: Warn | None) -> None:
        self.warn = warn
        self.warned = False

    def read(self, line: str, number: int) -> str | TableError:
        data = line.encode("utf-8", "surrogateescape")
        western = data.decode("cp1252", "replace")
        if not (self.warn and _WESTERN.fullmatch(western)):
            self.warn = None  # the file is not Western, whatever its other lines look like
            return TableError(_not_utf8(data), number)
        if not self.warned:
            self.warned = True
            sample = quote(_sample(data).decode("cp1252"))
            self.warn(
                f"line {number} is not UTF-8, and was read as Western European (cp1252): {sample};"
                " if that is wrong, save the file as UTF-8 or give its encoding"
            )
        return western


def _sample(data: bytes) -> bytes:
    """The first word that is not ASCII."""
    return next(word for word in re.split(rb"[\0-/:-?]", data) if not word.isascii())


def _not_utf8(data: bytes) -> str:
    sample, readings = _sample(data), []
    for encoding in _LEGACY:
        with suppress(UnicodeError):
            readings.append(f"{encoding} reads {quote(sample.decode(encoding), 8)}")
    hint = f" ({', '.join(readings)})" if readings else ""
    return f"the text is not UTF-8; save the file as UTF-8 or give its encoding{hint}"
