import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from mahjong_core import load_ruleset
from mahjong_tools.tournament import (
    EXPORTS,
    ConflictError,
    EventFileError,
    Player,
    Tournament,
    TournamentError,
    export,
    standings,
)

ROOT = Path(__file__).parents[3]
WRITER = """
import sys
from mahjong_tools.tournament import Tournament
desk, table = Tournament(sys.argv[1]), int(sys.argv[2])
print(flush=True), input()
for round_ in range(1, 9):
    desk.enter_result(round_, table, [table, round_, -table, -round_])
"""


def create(path, players=4, rounds=1):
    field = [Player(f"P{n}") for n in range(players)]
    return Tournament.create(path, load_ruleset("cof"), field, rounds, seed=1)


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute(statement)


def test_a_version_1_file_opens_whole(tmp_path):
    state = Tournament(shutil.copy(ROOT / "fixtures/tournament/version-1.mjt", tmp_path)).state()
    assert len({event.kind for event in state.log}) == 13
    lines = standings(state)
    assert [line.name for line in lines] == [
        "Ann",
        "Hal",
        "Cyd",
        "Di",
        "李娜",
        "Gus",
        "Bo",
        "Émile",
    ]
    assert [line.points for line in lines] == [33, 27, 0, 0, -16, -25, -27.5, -32]
    assert state.table(1, 2).game.table.scores == (30000, 38000, 22000, 30000)
    assert all(export(state, name).content for name in EXPORTS)


def test_new_never_overwrites_and_leaves_one_file_or_none(tmp_path):
    with pytest.raises(TournamentError):
        create(tmp_path / "e", rounds=0)
    assert not any(tmp_path.iterdir())
    desk = create(tmp_path / "e #1?.mjt")
    desk.enter_result(1, 1, [0, 0, 0, 0])
    with pytest.raises(EventFileError, match="exists already"):
        create(desk.path)
    assert list(tmp_path.iterdir()) == [desk.path]
    with pytest.raises(sqlite3.Error, match="only ever added"):
        sql(desk.path, "DELETE FROM events")


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda path: None, "cannot open"),
        (lambda path: path.touch(), "not a tournament"),
        (lambda path: path.write_text("name\nAnn\n"), "not a tournament"),
        (lambda path: sql(path, "CREATE TABLE events (id)"), "not a tournament"),
        (lambda path: sql(create(path).path, "PRAGMA user_version = 3"), "newer version"),
        (lambda path: path.write_bytes(create(path).path.read_bytes()[:5000]), "is damaged"),
    ],
)
def test_other_files_are_refused_untouched(tmp_path, make, message):
    def files():
        return {one: (one.read_bytes(), one.stat().st_mtime_ns) for one in tmp_path.iterdir()}

    make(tmp_path / "e")
    before = files()
    with pytest.raises(EventFileError, match=message):
        Tournament(tmp_path / "e")
    assert files() == before


def test_eight_processes_at_once_lose_nothing(tmp_path):
    desk = create(tmp_path / "e", 32, 8)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    writers = [
        subprocess.Popen([sys.executable, "-c", WRITER, desk.path, str(table)], **pipes)
        for table in range(1, 9)
    ]
    for writer in writers:
        writer.stdout.readline()
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda writer: writer.communicate(b"\n"), writers))
    entered = [(one.result.data["scores"][:2], one) for one in desk.state().tables()]
    assert [scores for scores, one in entered if scores == [one.number, one.round]] == [
        [table, round_] for round_ in range(1, 9) for table in range(1, 9)
    ]


def test_of_threads_that_disagree_one_wins(tmp_path):
    desk = create(tmp_path / "e")
    with ThreadPoolExecutor(8) as pool:
        tries = [pool.submit(desk.enter_result, 1, 1, [n, -n, 0, 0]) for n in range(16)]
    assert sum(isinstance(one.exception(), ConflictError) for one in tries) == 15
    assert len(desk.state().log) == 2


def test_a_killed_writer_loses_nothing_that_it_acknowledged():
    command = [sys.executable, ROOT / "benchmarks/durability.py", "--kills", "3"]
    assert subprocess.check_output(command, text=True).endswith(" 0 lost\n")
