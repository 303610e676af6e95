"""Being told to stop: the command unwinds, and so leaves no half-written file and no worker."""

from __future__ import annotations

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

# `kill` and `timeout` send the first, and a terminal that closes the second. Windows lacks it.
STOP_SIGNALS = [one for one in signal.Signals if one.name in ("SIGTERM", "SIGHUP")]


@contextmanager
def unwinding_when_stopped() -> Iterator[None]:
    """Within the block, a stop signal raises `SystemExit`. One that `nohup` ignores stays so."""
    caught = []
    if threading.current_thread() is threading.main_thread():
        caught = [one for one in STOP_SIGNALS if signal.getsignal(one) == signal.SIG_DFL]
    for one in caught:
        signal.signal(one, _stop)
    try:
        yield
    finally:
        for one in caught:
            signal.signal(one, signal.SIG_DFL)


def _stop(number: int, frame: object) -> None:
    for one in STOP_SIGNALS:
        signal.signal(one, signal.SIG_IGN)  # a second signal must not cut the tidying short
    discard_output()  # or a reader that has stalled would keep us alive
    raise SystemExit(128 + number)


def discard_output() -> None:
    """Python flushes standard output on its way out; let that go nowhere."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
