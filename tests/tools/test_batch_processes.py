"""`batch` among pipes, signals and terminals, as a process of its own."""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import PIPE

import pytest

from mahjong_tools.batch.workers import CHUNK_ENTRIES

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs process groups and terminals")

COMMAND = [sys.executable, "-c", "from mahjong_tools.cli import main; main()", "batch"]
HAND = "123456789m234p55s"


def line(number):
    return json.dumps({"id": number, "hand": HAND if number % 7 else "1x"}).encode() + b"\n"


@contextmanager
def running(*args, **streams):
    """The process, in a group of its own, so that a hang ends in a failure and leaves nothing."""
    streams = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE} | streams
    command = [*COMMAND, *map(str, args), "-r", "cof"]
    with subprocess.Popen(command, start_new_session=True, **streams) as process:
        hung = threading.Event()

        def give_up():
            hung.set()
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)

        (watch := threading.Timer(60, give_up)).start()
        try:
            yield process
            assert not hung.is_set()
        except BaseException:
            give_up()
            raise
        finally:
            watch.cancel()


def ask(process, question):
    process.stdin.write(question)
    process.stdin.flush()
    return process.stdout.readline()


@pytest.fixture
def many(tmp_path):
    (path := tmp_path / "many.jsonl").write_bytes(b"".join(map(line, range(8 * CHUNK_ENTRIES + 3))))
    return path


@pytest.mark.parametrize("jobs", [1, 2])
def test_each_line_is_answered_before_the_next_is_read(jobs):
    with running("-", "--jobs", jobs) as process:
        assert [json.loads(ask(process, line(n)))["id"] for n in (1, 7, 3)] == [1, 7, 3]
        process.stdin.close()
        assert process.wait() == 2


def test_rows_of_a_table_stream_too():
    with running("-", "--to", "csv") as process:
        assert ask(process, b"id,hand\n").startswith(b"id,ruleset,hand,")
        assert ask(process, f"a,{HAND}\n".encode()).startswith(b"a,cof,")


def test_jobs_change_nothing_in_the_output(many):
    with running(many) as alone, running(many, "--jobs", 2) as pooled:
        out, err = pooled.communicate()
        assert (out, err) == alone.communicate()
    assert [json.loads(one)["id"] for one in out.splitlines()] == [*range(8 * CHUNK_ENTRIES + 3)]


# Workers share standard error, so it ends only when none of them is left.
@pytest.mark.parametrize("jobs", [1, 2])
def test_a_closed_pipe_ends_the_run_quietly(many, jobs):
    with running(many, "--jobs", jobs) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize(
    ("send", "number", "said"), [("killpg", "SIGINT", b"Aborted!"), ("kill", "SIGKILL", b"")]
)
def test_no_worker_outlives_the_command(send, number, said):
    with running("-", "--jobs", 2) as process:
        ask(process, line(1))
        getattr(os, send)(process.pid, getattr(signal, number))
        assert process.stderr.read().strip() == said


def wait_until(condition):
    for _ in range(6000):
        if found := condition():
            return found
        time.sleep(0.01)
    pytest.fail("it never happened")


def workers_of(process):
    """The processes at the ends of its tree, those that multiprocessing keeps for itself aside."""
    found, unseen = [], [process.pid]
    while unseen:
        pid = unseen.pop()
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        unseen += map(int, children)
        if not children and b"resource_tracker" not in Path(f"/proc/{pid}/cmdline").read_bytes():
            found.append(pid)
    return found


@pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")
@pytest.mark.parametrize("number", ["SIGKILL", "SIGTERM"])
def test_a_killed_worker_ends_the_run(number):
    with running("-", "--jobs", 2) as process:
        ask(process, line(1))
        for worker in workers_of(process):
            os.kill(worker, getattr(signal, number))
        _, said = process.communicate(b"".join(map(line, range(4 * CHUNK_ENTRIES))))
        assert said == b"Error: a worker process was killed; the results are incomplete\n"
        assert process.returncode == 2


def test_a_worker_killed_halfway_through_its_answer_ends_the_run(many):
    dying = """
import multiprocessing, os
from mahjong_tools.batch import pool
from mahjong_tools.cli import main

def work(answerer, pipe):
    pipe.recv()
    os.write(pipe.fileno(), (1000).to_bytes(4) + b"the first bytes of a thousand")
    os.kill(os.getpid(), 9)

multiprocessing.set_start_method("fork")
pool._work = work
main()
"""
    command = [sys.executable, "-c", dying, "batch", many, "-r", "cof", "--jobs", "2"]
    done = subprocess.run(command, capture_output=True, timeout=60, check=False)
    assert done.returncode == 2
    assert b"a worker process was killed" in done.stderr


@pytest.mark.parametrize(("send", "jobs"), [("kill", 1), ("kill", 2), ("killpg", 2)])
def test_a_run_that_is_stopped_leaves_only_the_earlier_file(tmp_path, send, jobs):
    (output := tmp_path / "out.csv").write_text("earlier")
    with running("-", "-o", output, "--jobs", jobs) as process:
        process.stdin.write(line(1))
        process.stdin.flush()
        wait_until(lambda: [one for one in tmp_path.glob(".*.part") if one.stat().st_size])
        getattr(os, send)(process.pid, signal.SIGTERM)
        assert process.stderr.read() == b""
        assert process.wait() == 128 + signal.SIGTERM
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"out.csv": "earlier"}


def test_a_terminal_shows_progress(many, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    screen, terminal = os.openpty()
    shown = b""
    with running(many, "-o", many.with_name("out.csv"), stderr=terminal):
        os.close(terminal)
        with suppress(OSError):  # how Linux ends a terminal's output
            while chunk := os.read(screen, 4096):
                shown += chunk
    os.close(screen)
    assert b"Scoring" in shown
    assert b"100%" in shown
