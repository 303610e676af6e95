"""Worker processes, each with a pipe of its own.

The workers of `ProcessPoolExecutor` share one pipe, and it waits for ever when one of them is
killed halfway through an answer. Here a worker's death closes its pipe, which ends the wait.
"""

from __future__ import annotations

import os
import pickle
import signal
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from multiprocessing import Pipe, Process, parent_process
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING, Generic, TypeVar

from mahjong_core.errors import MahjongError

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

Chunk = TypeVar("Chunk")
Answers = TypeVar("Answers")


class Pool(Generic[Chunk, Answers]):
    """Hands each chunk of work to an idle worker. A thread waits for each worker's answer."""

    def __init__(self, answerer: Callable[[Chunk], Answers], jobs: int) -> None:
        self._workers: list[Process] = []
        self._idle: SimpleQueue[Connection] = SimpleQueue()
        for _ in range(jobs):
            ours, theirs = Pipe()
            worker = Process(target=_work, args=(answerer, theirs), daemon=True)
            worker.start()
            theirs.close()  # now only the worker holds that end
            self._workers.append(worker)
            self._idle.put(ours)
        self._threads = ThreadPoolExecutor(jobs)

    def submit(self, chunk: Chunk) -> Future[Answers]:
        return self._threads.submit(self._ask, chunk)

    def close(self) -> None:
        for worker in self._workers:
            worker.kill()  # a worker holds nothing that needs saving
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers:
            worker.join()

    def _ask(self, chunk: Chunk) -> Answers:
        pipe = self._idle.get()
        try:
            # A `send` that fails leaves its buffer locked, and newer Pythons print a complaint.
            pipe.send_bytes(pickle.dumps(chunk))
            answers: Answers = pipe.recv()
        except (EOFError, OSError):
            raise MahjongError("a worker process was killed; the results are incomplete") from None
        finally:
            self._idle.put(pipe)
        return answers


def _work(answerer: Callable[[Chunk], Answers], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches us all; the parent ends the pool
    Thread(target=_follow_parent, daemon=True).start()
    try:
        while True:
            pipe.send(answerer(pipe.recv()))
    except (EOFError, OSError):
        return  # the parent is gone


def _follow_parent() -> None:
    """A parent that is killed outright cannot end its pool."""
    if parent := parent_process():
        parent.join()
        os._exit(1)
