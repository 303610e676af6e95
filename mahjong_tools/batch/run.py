"""One run of `batch`, from its input to its output."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import IO, cast

from mahjong_core.errors import MahjongError
from mahjong_core.scoring.ruleset import Ruleset
from mahjong_tools.batch.answers import Answerer, Answers
from mahjong_tools.batch.columns import ResultColumns
from mahjong_tools.batch.entries import Entry
from mahjong_tools.batch.formats import detect
from mahjong_tools.batch.input_stream import InputStream
from mahjong_tools.batch.outputs import open_output
from mahjong_tools.batch.sources import open_cases
from mahjong_tools.batch.workers import AnswerQueue, open_queue
from mahjong_tools.spreadsheets import SpreadsheetError
from mahjong_tools.spreadsheets.errors import Warn

Progress = Callable[[float, float | None], None]


@dataclass(frozen=True)
class Settings:
    rules: Ruleset | None
    options: Mapping[str, str]
    input_kind: str | None
    encoding: str | None
    sheet: str | None
    output: Path | None
    output_kind: str
    jobs: int


class Run:
    """Scores one input, and counts its `cases` and those `refused`."""

    def __init__(self, settings: Settings, warn: Warn) -> None:
        self.settings, self.warn = settings, warn
        self.cases = self.refused = 0
        self.first_refusal = ""
        self._queue: AnswerQueue | None = None
        self._output: IO[bytes]
        self._advance: Callable[[], None]

    def score(self, file: IO[bytes], name: str, bar: AbstractContextManager[Progress]) -> None:
        given = self.settings
        stream = InputStream(file, self._before_read)
        kind = self._input_kind(stream, name)
        with ExitStack() as stack:
            source = stack.enter_context(
                open_cases(
                    cast("IO[bytes]", stream), kind, name, given.encoding, given.sheet, self.warn
                )
            )
            result_columns = ResultColumns(source.keys, source.extra)
            answerer = Answerer(given.rules, given.options, given.output_kind, result_columns)
            self._output = stack.enter_context(
                open_output(given.output, given.output_kind, result_columns.header())
            )
            self._queue = stack.enter_context(open_queue(answerer, self._deliver, given.jobs))
            progress = stack.enter_context(bar)
            # These two are read whole before the first answer, so bytes measure nothing.
            size = None if kind in ("xlsx", "yaml") else stream.size
            self._advance = lambda: progress(stream.position, size)
            _feed(self._queue, source.entries)

    def _input_kind(self, stream: InputStream, name: str) -> str:
        given = self.settings
        if given.input_kind:
            stream.rewind()
        kind = given.input_kind or detect(stream, Path(name).suffix.lower(), given.encoding)
        if given.sheet and kind != "xlsx":
            raise MahjongError(f"--sheet is for an xlsx workbook, and this input is {kind}")
        return kind

    def _before_read(self, stream: InputStream) -> None:
        """Write the answers so far, since the program that feeds us may be waiting for them.

        With workers this is put off while more input is ready, or they would stand idle.
        """
        if self._queue and not (self._queue.pool and stream.has_more()):
            self._queue.drain()
            self._output.flush()

    def _deliver(self, answers: Answers) -> None:
        self._output.write(answers.output)
        self.cases += answers.cases
        self.refused += answers.refused
        self.first_refusal = self.first_refusal or answers.first_refusal
        self._advance()


def _feed(queue: AnswerQueue, entries: Iterator[Entry]) -> None:
    try:
        for entry in entries:
            queue.add(entry)
    except SpreadsheetError:
        queue.drain()  # a fault that spoils the rest does not spoil what came before
        raise
    queue.drain()
