"""Stored events of each format, damage, and the way back."""

import json
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from mahjong_core import load_ruleset
from mahjong_tools.spreadsheets.event_files import event_format
from mahjong_tools.tournament import (
    EventFileError,
    Player,
    Tournament,
    TournamentError,
    backup,
    entry,
    export,
    restore,
    standings,
    team_standings,
)
from mahjong_tools.tournament.exports import exports_of

STORED = Path(__file__).parents[3] / "fixtures" / "tournament"
# The system kills this writer when the file grows, which is in the middle of a write.
DOOMED_WRITER = """
import os, resource, signal, sys
from mahjong_tools.tournament import Tournament
desk = Tournament(sys.argv[1])
desk.state().rules  # which may write their cache
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (os.path.getsize(sys.argv[1]),) * 2)
for _ in range(100):
    print(desk.fine(sys.argv[2], 1, reason="x" * 400).event.id, flush=True)
"""


def kill_in_mid_write(path, player):
    """The last event that the writer acknowledged, if any."""
    command = [sys.executable, "-B", "-c", DOOMED_WRITER, path, player]
    done = subprocess.run(command, capture_output=True, check=False)
    assert done.returncode == -signal.SIGXFSZ
    assert Path(f"{path}-journal").exists()
    return max(map(int, done.stdout.split()), default=None)


def log(path):
    return Tournament(path).state().log


def create(path):
    return Tournament.create(path, load_ruleset("cof"), [Player(n) for n in "ABCD"], 1, seed=1)


def figures(path):
    state, keys = Tournament(path).state(), ("place", "name", "exact_points", "score", "games")
    tables = {"standings": standings(state), "teams": team_standings(state)}
    return {name: [[one.to_dict()[key] for key in keys] for one in tables[name]] for name in tables}


@pytest.mark.parametrize("stored", sorted(STORED.glob("*.mjt")), ids=lambda path: path.stem)
def test_a_stored_event_keeps_its_standings_and_its_log(stored, tmp_path):
    """The figures are those of the release that wrote the file. They must never be regenerated."""
    expected = json.loads(stored.with_suffix(".json").read_text("utf-8"))
    path, before = Path(shutil.copy(stored, tmp_path / "e.mjt")), stored.read_bytes()
    assert figures(path) == expected
    with pytest.raises(TournamentError):
        Tournament(path).fine("Nobody", 1)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], before)

    old_log = log(path)
    Tournament(path).set_details(city="Lund")
    assert (event_format(path), log(path)[:-1], figures(path)) == (2, old_log, expected)
    copies = {one.name: one.read_bytes() for one in tmp_path.iterdir() if one != path}
    assert copies == ({"e.format-1.mjt": before} if event_format(stored) == 1 else {})


def test_the_stored_events_of_format_2_have_every_new_kind_and_can_be_reported():
    states = [Tournament(path).state() for path in STORED.glob("version-2*.mjt")]
    kinds = {entry(state, event)["kind"] for state in states for event in state.log}
    assert kinds >= {"swap", "cut", "excuse", "disqualification", "strike", "reinstatement"}
    assert kinds >= {"joining", "game"}
    assert all(export(state, name).content for state in states for name in exports_of(state))


def test_scores_that_are_now_refused_still_open():
    state = Tournament(STORED / "version-1-tenhou.mjt").state()
    assert state.table(1, 1).result.data["scores"] == [25050, 24950, 31234, 18766]


def test_a_kill_during_the_migration_leaves_format_1(tmp_path):
    path = Path(shutil.copy(STORED / "version-1.mjt", tmp_path))
    assert kill_in_mid_write(path, "Ann") is None
    assert log(path) == log(STORED / "version-1.mjt")
    assert event_format(path) == 1


@pytest.fixture(scope="module")
def crash(tmp_path_factory):
    folder = tmp_path_factory.mktemp("crash")
    desk = create(folder / "e")
    backup(desk.path, folder / "backup")
    desk.enter_result(1, 1, [8, -8, 0, 0])
    return folder, kill_in_mid_write(desk.path, "A") or 2


@pytest.fixture
def crashed(crash, tmp_path):
    shutil.copytree(crash[0], tmp_path, dirs_exist_ok=True)
    return tmp_path / "e", tmp_path / "backup", crash[1]


def test_after_a_kill_a_backup_has_all_that_was_acknowledged(crashed):
    event, _, acknowledged = crashed
    assert len(log(backup(event).path)) == acknowledged


def test_after_a_kill_restore_goes_back_and_keeps_what_was_there(crashed):
    event, saved, acknowledged = crashed
    events, kept, dropped = restore(event, saved)
    assert log(event) == log(saved)
    assert (events, len(log(kept)), dropped) == (1, acknowledged, acknowledged - 1)


def test_a_backup_copied_over_a_killed_write_is_refused_untouched(crashed):
    event, saved, _ = crashed
    shutil.copy(saved, event)
    with pytest.raises(EventFileError, match=r"copied over another file.*restore"):
        Tournament(event)
    assert event.read_bytes() == saved.read_bytes()
    restore(event, saved)
    assert log(event) == log(saved)


def test_a_journal_whose_event_is_gone_is_not_played_back(crashed):
    event, saved, _ = crashed
    event.unlink()
    assert restore(event, saved).kept is None
    assert log(event) == log(saved)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data.replace(b"[128,-128", b"[129,-129"),
        lambda data: data.replace(b"Pure Straight", b"\xffure Straight"),
        lambda data: data[:8192] + bytes(4096) + data[12288:],
        lambda data: data[:-4096],
        lambda data: b"",
    ],
)
def test_damage_is_found_on_opening_and_never_backed_up(tmp_path, damage):
    event = create(tmp_path / "e").path
    Tournament(event).enter_result(1, 1, [128, -128, 0, 0])
    saved = backup(event).path
    event.write_bytes(damaged := damage(event.read_bytes()))
    for use in (Tournament, backup, lambda path: restore(saved, path)):
        with pytest.raises(EventFileError, match=r"is damaged|not a tournament"):
            use(event)
    assert restore(event, saved).kept.read_bytes() == damaged
    assert log(event) == log(saved)


def test_an_open_desk_follows_a_restore(tmp_path):
    desk = create(tmp_path / "e")
    saved = backup(desk.path).path
    desk.enter_result(1, 1, [8, -8, 0, 0])
    restore(desk.path, saved)
    assert desk.enter_result(1, 1, [-8, 8, 0, 0]).event.id == 2


def test_a_backup_holds_nothing_of_a_write_that_is_under_way(tmp_path):
    event = create(tmp_path / "e").path
    with closing(sqlite3.connect(event, isolation_level=None)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        writer.execute("INSERT INTO events VALUES (2, '', '', '', '', 0)")
        assert len(log(backup(event).path)) == 1


def test_nothing_is_overwritten_by_mistake(tmp_path):
    one, other = create(tmp_path / "one").path, create(tmp_path / "other").path
    with pytest.raises(EventFileError, match="exists already"):
        backup(one, other)
    with pytest.raises(EventFileError, match="backup of another event"):
        restore(one, other)
    with pytest.raises(EventFileError, match="the backup another"):
        restore(one, one)
    assert backup(one).path != backup(one).path
