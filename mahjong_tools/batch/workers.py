"""Answering entries in order, here or in a pool of processes, with only a few in flight."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

from mahjong_tools.batch.answers import Answerer, Answers
from mahjong_tools.batch.entries import Entry, size_of

if TYPE_CHECKING:
    from concurrent.futures import Future

    from mahjong_tools.batch.pool import Pool

CHUNK_ENTRIES = 500
CHUNK_SIZE = 200_000  # characters
CHUNKS_PER_JOB = 3


class AnswerQueue:
    """Takes entries one at a time, and delivers their answers in the same order."""

    def __init__(
        self,
        answerer: Answerer,
        deliver: Callable[[Answers], None],
        pool: Pool[Sequence[Entry], Answers] | None,
        jobs: int,
    ) -> None:
        self.answerer, self.deliver, self.pool = answerer, deliver, pool
        self.most_pending = CHUNKS_PER_JOB * jobs
        self.pending: deque[Future[Answers]] = deque()
        self.chunk: list[Entry] = []
        self.size = 0

    def add(self, entry: Entry) -> None:
        self.chunk.append(entry)
        self.size += size_of(entry)
        if len(self.chunk) >= CHUNK_ENTRIES or self.size >= CHUNK_SIZE:
            self._send()
            self._collect(leaving=self.most_pending)

    def drain(self) -> None:
        """Deliver the answer to every entry so far."""
        if self.chunk:
            self._send()
        self._collect(leaving=0)

    def _send(self) -> None:
        chunk, self.chunk, self.size = self.chunk, [], 0
        if self.pool:
            self.pending.append(self.pool.submit(chunk))
        else:
            self.deliver(self.answerer(chunk))

    def _collect(self, leaving: int) -> None:
        while len(self.pending) > leaving:
            self.deliver(self.pending.popleft().result())


@contextmanager
def open_queue(
    answerer: Answerer, deliver: Callable[[Answers], None], jobs: int
) -> Iterator[AnswerQueue]:
    if jobs == 1:
        yield AnswerQueue(answerer, deliver, None, jobs)
        return
    from mahjong_tools.batch.pool import Pool

    with closing(Pool(answerer, jobs)) as pool:
        yield AnswerQueue(answerer, deliver, pool, jobs)
