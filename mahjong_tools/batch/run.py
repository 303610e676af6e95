"""One run of `batch`, from its input to its output."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import IO, cast

from mahjong_core.errors import MahjongError
from mahjong_core.ruleset import Ruleset
from mahjong_tools.batch.answers import Answerer, Answers
from mahjong_tools.batch.columns import Layout
from mahjong_tools.batch.entries import Entry
from mahjong_tools.batch.formats import detect
from mahjong_tools.batch.intake import Intake
from mahjong_tools.batch.outputs import open_output
from mahjong_tools.batch.sources import open_cases
from mahjong_tools.batch.workers import Conveyor, conveyor
from mahjong_tools.spreadsheets import TableError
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
    """Afterwards it knows how many `cases` there were, and how many were `refused`."""

    def __init__(self, settings: Settings, warn: Warn) -> None:
        self.settings, self.warn = settings, warn
        self.cases = self.refused = 0
        self.first_refusal = ""
        self._conveyor: Conveyor | None = None
        self._output: IO[bytes]
        self._advance: Callable[[], None]

    def score(self, file: IO[bytes], name: str, bar: AbstractContextManager[Progress]) -> None:
        given = self.settings
        intake = Intake(file, self._before_read)
        kind = self._input_kind(intake, name)
        with ExitStack() as stack:
            stream = cast("IO[bytes]", intake)
            source = stack.enter_context(
                open_cases(stream, kind, name, given.encoding, given.sheet, self.warn)
            )
            layout = Layout(source.keys, source.extra)
            answerer = Answerer(given.rules, given.options, given.output_kind, layout)
            self._output = stack.enter_context(
                open_output(given.output, given.output_kind, layout.header())
            )
            self._conveyor = stack.enter_context(conveyor(answerer, self._deliver, given.jobs))
            progress = stack.enter_context(bar)
            # These two are read whole before the first answer, so bytes measure nothing.
            size = None if kind in ("xlsx", "yaml") else intake.size
            self._advance = lambda: progress(intake.position, size)
            _feed(self._conveyor, source.entries)

    def _input_kind(self, intake: Intake, name: str) -> str:
        given = self.settings
        if given.input_kind:
            intake.rewind()
        kind = given.input_kind or detect(intake, Path(name).suffix.lower(), given.encoding)
        if given.sheet and kind != "xlsx":
            raise MahjongError(f"--sheet is for an xlsx workbook, and this input is {kind}")
        return kind

    def _before_read(self, intake: Intake) -> None:
        """Whoever feeds us may be waiting for an answer. A pool stays busy while input flows."""
        if self._conveyor and not (self._conveyor.pool and intake.has_more()):
            self._conveyor.drain()
            self._output.flush()

    def _deliver(self, answers: Answers) -> None:
        self._output.write(answers.output)
        self.cases += answers.cases
        self.refused += answers.refused
        self.first_refusal = self.first_refusal or answers.first_refusal
        self._advance()


def _feed(belt: Conveyor, entries: Iterator[Entry]) -> None:
    try:
        for entry in entries:
            belt.add(entry)
    except TableError:
        belt.drain()  # a fault that spoils the rest does not spoil what came before
        raise
    belt.drain()
