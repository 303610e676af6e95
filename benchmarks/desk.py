"""Many clients at once against a real server on loopback: no error, and no lost write.

Each client has a table. It keeps a sheet, sends every write twice, closes the sheet, and reads
what a page reads in between. Then all of them send different results for one table of round 2.
All the while, another process draws the later rounds again and again.
"""

import json
import os
import secrets
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from statistics import median
from threading import Barrier, BrokenBarrierError
from urllib.parse import urlsplit

import click

from mahjong_core import load_ruleset
from mahjong_tools.tournament import Player, Table, Tournament

PROGRAM = [sys.executable, "-c", "from mahjong_tools.cli import main; main()"]
SECRET = secrets.token_urlsafe()
PATIENCE = 30  # seconds for one answer
ROUNDS = 10
# Prints each reseating's event, and how many events others stored while it searched.
RESEATER = """
import select, sys
from mahjong_tools.tournament import Tournament
desk = Tournament(sys.argv[1])
print(flush=True)
while True:
    before = len(desk.state().log)
    event = desk.seat("draw", 3).event
    print(event.id, event.id - before - 1)
    if select.select([sys.stdin], [], [], 0)[0]:
        break
"""


@contextmanager
def serving(path: Path) -> Iterator[int]:
    command = [*PROGRAM, "serve", path, "--port", "0"]
    environment = os.environ | {"MAHJONG_SCORE_SECRET": SECRET}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield urlsplit(server.stdout.readline().split()[-1]).port
        finally:
            server.terminate()


@contextmanager
def reseating(path: Path) -> Iterator[dict[int, int]]:
    """Afterwards, the result has what `RESEATER` printed."""
    done: dict[int, int] = {}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", RESEATER, path], **pipes) as reseater:
        reseater.stdout.readline()
        yield done
        done.update(map(int, line.split()) for line in reseater.communicate()[0].splitlines())
    if reseater.returncode:
        raise click.ClickException("the reseating failed")


class Client:
    def __init__(self, port: int, table: Table, deadline: float) -> None:
        self.port, self.table, self.deadline = port, table, deadline
        self.times: dict[str, list[float]] = {"GET": [], "POST": []}
        self.acknowledged: dict[int, dict] = {}  # by event: what its data must hold
        self.errors: list[str] = []
        self.race = 0

    def ask(self, route: str, body: dict | None = None, allowed=(200,)) -> tuple[int, dict]:
        method, began = "POST" if body else "GET", time.perf_counter()
        if began > self.deadline:
            raise TimeoutError("out of time")
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        headers = {"Authorization": f"Bearer {SECRET}"}
        connection.request(method, f"/ui/desk/{route}", body and json.dumps(body), headers)
        with connection.getresponse() as response:
            answer = response.read()
        connection.close()
        self.times[method].append(time.perf_counter() - began)
        if response.status not in allowed:
            raise HTTPException(f"{route}: {response.status} {answer.decode()}")
        return response.status, json.loads(answer)

    def write_twice(self, route: str, body: dict, stored: dict) -> int:
        where = {"round": 1, "table": self.table.number}
        first, again = (self.ask(route, where | body)[1] for _ in range(2))
        if not first["added"] or again != first | {"added": False}:
            self.errors.append(f"{route}: sent twice, it gave {first} and {again}")
        self.acknowledged[first["event"]] = where | stored
        return first["event"]

    def keep_sheet(self, deals: int) -> None:
        winner = self.table.players[0].name
        for number in range(1, deals + 1):
            line = {"number": number, "deal": {"winner": winner, "self_draw": True, "fan": 8}}
            last = self.write_twice("deal", line, line)
            for page in ("pulse", "standings", f"table?round=1&table={self.table.number}"):
                self.ask(page)
        scores = [48 * deals, *[-16 * deals] * 3]
        self.write_twice("close", {"last_deal": last, "over": True}, {"scores": scores})

    def contest(self, table: Table) -> None:
        sent = {"round": 2, "table": 1, "scores": [self.table.number, -self.table.number, 0, 0]}
        names = [player.name for player in table.players]
        self.race, answer = self.ask("result", sent | {"names": names}, allowed=(200, 409))
        if self.race == 200:
            self.acknowledged[answer["event"]] = sent

    def run(self, deals: int, contested: Table, together: Barrier) -> None:
        for step in (lambda: self.keep_sheet(deals), lambda: self.contest(contested)):
            with suppress(BrokenBarrierError):
                together.wait()
            try:
                step()
            except (OSError, HTTPException) as error:
                self.errors.append(repr(error))


def report(
    clients: list[Client], reseatings: dict[int, int], event: Tournament, seconds: float
) -> bool:
    """Whether all went well, going by the file and not by the server's word."""
    stored = {one.id: one.data for one in event.state().log[1:]}
    told = [pair for client in clients for pair in client.acknowledged.items()]
    told += [(number, {"method": "draw"}) for number in reseatings]
    lost = sum(any(stored.get(n, {}).get(k) != v for k, v in data.items()) for n, data in told)
    errors = [error for client in clients for error in client.errors]
    race = Counter(client.race for client in clients)
    print(f"{len(clients)} clients, {seconds:.1f} s, {len(errors)} errors", *errors[:5], sep="\n")
    for method, name in (("GET", "reads"), ("POST", "writes")):
        times = sorted(1000 * one for client in clients for one in client.times[method]) or [0]
        print(f"{len(times)} {name}: median {median(times):.0f} ms, slowest {times[-1]:.0f} ms")
    print(f"{len(told)} writes acknowledged, {len(stored)} stored, {lost} lost")
    meanwhile = sum(reseatings.values())
    print(f"{len(reseatings)} reseatings, during which {meanwhile} of the writes were stored")
    print(f"One table's result from all at once: {race[200]} entered, {race[409]} conflicts")
    return not errors and not lost and len(told) == len(stored) and race[200] == 1


@click.command(help=__doc__)
@click.option("--clients", "count", type=click.IntRange(2, 100), default=50, show_default=True)
@click.option("--deals", type=click.IntRange(1, 16), default=8, show_default=True)
@click.option(
    "--seconds", type=click.IntRange(1, 600), default=120, help="Give up after this long."
)
def main(count: int, deals: int, seconds: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "event.mjt")
        players = [
            Player(f"Player {n}", team=str(n // 4), country=str(n % 7)) for n in range(4 * count)
        ]
        state = Tournament.create(path, load_ruleset("cof"), players, ROUNDS, seed=1).state()
        with (
            serving(path) as port,
            reseating(path) as reseatings,
            ThreadPoolExecutor(count) as pool,
        ):
            began, together = time.perf_counter(), Barrier(count, timeout=seconds)
            clients = [Client(port, table, began + seconds) for table in state.round(1)]
            list(pool.map(lambda client: client.run(deals, state.table(2, 1), together), clients))
            taken = time.perf_counter() - began
        sys.exit(not report(clients, reseatings, Tournament(path), taken))


if __name__ == "__main__":
    main()
