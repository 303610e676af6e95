"""Files that are given in place of text by mistake, known by their first bytes."""

from .errors import SpreadsheetError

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


def check_is_text(head: bytes) -> None:
    for signature, kind in _NOT_TEXT.items():
        if head.startswith(signature):
            raise SpreadsheetError(f"this is {kind}; save its contents as CSV UTF-8 or plain xlsx")
