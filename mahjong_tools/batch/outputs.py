"""Where the lines of answers go. A file is replaced only when the new one is whole."""

from __future__ import annotations

import json
import sys
from codecs import BOM_UTF8
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from mahjong_core.errors import MahjongError, quote
from mahjong_tools.batch.answers import SEPARATORS
from mahjong_tools.spreadsheets import replacing, write_workbook
from mahjong_tools.spreadsheets.writer import delimited_line

KINDS = ("jsonl", "json", "csv", "tsv", "xlsx")


def output_kind(path: Path | None) -> str:
    """What a file's name asks for. JSON Lines, where it asks for nothing."""
    suffix = path.suffix[1:].lower() if path else ""
    if suffix in ("xls", "xlsm", "ods", "yaml", "yml", "html", "pdf"):
        raise MahjongError(f"results are written as {', '.join(KINDS)}, not as {quote(suffix)}")
    return suffix if suffix in KINDS else "jsonl"


@contextmanager
def open_output(path: Path | None, kind: str, header: Sequence[str]) -> Iterator[IO[bytes]]:
    """A stream for the lines of an `Answerer`, to the file or else to standard output."""
    with replacing(path) if path else nullcontext(sys.stdout.buffer) as target:
        if kind in SEPARATORS:
            # Excel needs the mark in a file; the next program in a pipe would trip over it.
            if path:
                target.write(BOM_UTF8)
            target.write(delimited_line(header, SEPARATORS[kind]))
        if kind not in ("json", "xlsx"):
            yield target
            return
        with TemporaryFile() as lines:
            yield lines
            lines.seek(0)
            if kind == "xlsx":
                write_workbook(target, {"Results": (header, map(json.loads, lines))})
            else:
                _write_list(target, lines)


def _write_list(target: IO[bytes], lines: IO[bytes]) -> None:
    target.write(b"[")
    for index, line in enumerate(lines):
        target.write((b",\n" if index else b"\n") + line.rstrip())
    target.write(b"\n]\n")
