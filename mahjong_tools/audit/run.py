"""Audits logs: one for a program that reads its deals, or many, in order, for the command."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mahjong_core import MahjongError, Ruleset, load_ruleset
from mahjong_tools.audit.auditor import audit_record
from mahjong_tools.audit.choice import Choice
from mahjong_tools.audit.events import LogError
from mahjong_tools.audit.findings import AuditedDeal, Game, Report, in_deal
from mahjong_tools.audit.readers import read_records
from mahjong_tools.audit.sources import Source, files_in, open_text, sources_in

if TYPE_CHECKING:
    from concurrent.futures import Future

MOST_ERRORS = 100  # in one file of many games
CHUNK_LOGS = 8
CHUNK_BYTES = 1_000_000
CHUNKS_PER_JOB = 3


def read_log(
    path: str | os.PathLike[str],
    ruleset: Ruleset | str | os.PathLike[str] | None = None,
    options: Mapping[str, Any] | None = None,
) -> Iterator[AuditedDeal]:
    """The deals of a log, or of a folder or an archive of them, each with its wins.

    `ruleset` serves a log that names no rules. Where a log is broken, its deals up to there are
    yielded, and then a `LogError` is raised.
    """
    rules = ruleset if ruleset is None or isinstance(ruleset, Ruleset) else load_ruleset(ruleset)
    choice = Choice(rules, options or {})
    is_empty = True
    for file in files_in([Path(path)]):
        for source in sources_in(file):
            is_empty = False
            for found in _audited(source, choice, Report(source.name)):
                if isinstance(found, LogError):
                    raise LogError(f"{source.name}: {in_deal(found.deal, str(found))}", found.deal)
                yield from found.deals
    if is_empty:
        raise LogError(f"{path} has no files to read")


def _audited(source: Source, choice: Choice, report: Report) -> Iterator[Game | LogError]:
    """Each game, and after it its fault if it has one. The `report` is told the format."""
    deals_before = 0
    try:
        with open_text(source.content) as text:
            for record in read_records(text):
                report.format, broken = record.format, record.broken
                game = audit_record(record, choice, deals_before) if record.deals else None
                if game:
                    yield game
                if game and game.broken:
                    yield game.broken
                elif broken:
                    yield LogError(str(broken), broken.deal and deals_before + broken.deal)
                deals_before += len(record.deals) + bool(broken and broken.deal)
    except MahjongError as error:
        yield LogError(str(error))


@dataclass(frozen=True)
class Audit:
    """How logs are audited, and what their reports keep."""

    choice: Choice = field(default_factory=Choice)
    with_cases: bool = False
    with_sheets: bool = False

    def report(self, source: Source) -> Report:
        report = Report(source.name)
        for found in _audited(source, self.choice, report):
            if isinstance(found, Game):
                self._add(found, report)
            else:
                report.errors.append((found.deal, str(found)))
            if len(report.errors) == MOST_ERRORS:
                report.notes.append(f"the file is left after {MOST_ERRORS} errors")
                break
        if report.errors:
            report.is_finished, report.final, report.points = False, None, None
        return report

    def _add(self, game: Game, report: Report) -> None:
        report.add(game)
        if self.with_cases:
            report.cases += [
                {"id": f"{report.file}:{deal.number}:{win.player}", **win.case}
                for deal in game.deals
                for win in deal.wins
            ]
        if self.with_sheets and game.no_sheet:
            report.errors.append((None, f"the game makes no sheet: {game.no_sheet}"))
        elif self.with_sheets and game.final is not None:
            report.sheets.append(game.sheet)

    def __call__(self, chunk: list[Source]) -> list[Report]:
        return [self.report(source) for source in chunk]

    def reports(self, sources: Iterable[Source], jobs: int = 1) -> Iterator[Report]:
        """In the order of the sources, of which only a few are in memory at a time."""
        if jobs == 1:
            yield from map(self.report, sources)
            return
        from mahjong_tools.batch.pool import Pool

        pending: deque[Future[list[Report]]] = deque()
        with closing(Pool(self, jobs)) as pool:
            for chunk in _chunks(sources):
                pending.append(pool.submit(chunk))
                if len(pending) > CHUNKS_PER_JOB * jobs:
                    yield from pending.popleft().result()
            while pending:
                yield from pending.popleft().result()


def _chunks(sources: Iterable[Source]) -> Iterator[list[Source]]:
    chunk: list[Source] = []
    size = 0
    for source in sources:
        chunk.append(source)
        size += len(source.content) if isinstance(source.content, bytes) else 0
        if len(chunk) == CHUNK_LOGS or size >= CHUNK_BYTES:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk
