import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import platformdirs
import pytest

from mahjong_core import load_ruleset, ruleset_names
from mahjong_core.rules import cache
from mahjong_core.rules.cache import Entry
from mahjong_core.scoring import building
from mahjong_core.scoring.compiled import Compiled, as_plain_data, from_plain_data
from mahjong_core.scoring.ruleset import Ruleset
from mahjong_core.scoring.sources import house_sources

HAND = "123456789p123p5p +5p"
SLOW_IMPORTS = ("pydantic", "yaml", "networkx", "rich", "importlib.metadata")
CLUB = "extends: chinitsu\nred-fives: 0s\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("MAHJONG_SCORE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def house(tmp_path, folder, monkeypatch):
    """Loads house rules as a new process would. `builds` counts the times they were compiled."""
    build = building.build

    def counting(*arguments):
        load.builds += 1
        return build(*arguments)

    def load(text=CLUB, name="club.yaml", **options):
        return Ruleset(house_sources(tmp_path / name, text), options)

    load.builds = 0
    monkeypatch.setattr(building, "build", counting)
    return load


@pytest.mark.parametrize("name", ruleset_names())
def test_plain_data_gives_the_same_rules(name):
    rules = load_ruleset(name)
    compiled = Compiled(rules.book, rules.scorer.program, ("a warning",))
    data = as_plain_data(compiled)
    back = from_plain_data(json.loads(json.dumps(data)))
    assert repr(back) == repr(compiled)
    assert as_plain_data(back) == data
    assert all(one is back.book.all_patterns[id_] for id_, one in back.book.patterns.items())


def test_house_rules_are_compiled_once_and_keep_their_warnings(house):
    cold, warm = house(), house()
    assert house.builds == 1
    assert warm.warnings == cold.warnings
    assert "club.yaml, line 2, red-fives" in warm.warnings[0]
    assert warm.score("1112345678999s +9s") == cold.score("1112345678999s +9s")


def test_another_text_name_or_option_is_compiled_afresh(house):
    house()
    assert "line 3" in house("\n" + CLUB).warnings[0]
    assert "other.yaml" in house(name="other.yaml").warnings[0]
    options = [house("extends: hk", minimum=n).options["minimum"] for n in (1, 2, 1)]
    assert options == [1, 2, 1]
    assert house.builds == 5


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"",
        lambda content: content[: len(content) // 2],
        lambda content: content[:100] + content[100:].replace(b"1", b"2", 1),
        lambda content: b"\xff\x00\n" * 50,
    ],
    ids=["empty", "cut off", "a digit changed", "not text"],
)
def test_a_damaged_entry_is_written_again(house, folder, damage):
    expected = house().score("1112345678999s +9s").to_dict()
    for file in folder.iterdir():
        file.write_bytes(damage(file.read_bytes()))
    for _ in range(2):
        assert house().score("1112345678999s +9s").to_dict() == expected
    assert house.builds == 2


def test_an_entry_under_another_name_is_not_believed(folder):
    Entry("one").write([1])
    Entry("one").path.rename(Entry("two").path)
    assert Entry("two").read() is None


def test_a_folder_that_cannot_be_written_changes_nothing(house, folder):
    folder.write_text("a file is in the way")
    assert house().warnings == house().warnings
    assert house.builds == 2


def test_the_cache_can_be_turned_off(house, monkeypatch, tmp_path):
    monkeypatch.setenv("MAHJONG_SCORE_CACHE", "Off")
    monkeypatch.chdir(tmp_path)
    house(), house()
    assert (house.builds, list(tmp_path.iterdir())) == (2, [])


@pytest.mark.skipif(sys.platform != "linux", reason="other systems keep caches elsewhere")
@pytest.mark.parametrize("caches", [None, "/caches", "/caches/", "", " ", "relative"])
def test_the_usual_folder_is_the_users(monkeypatch, tmp_path, caches):
    monkeypatch.delenv("MAHJONG_SCORE_CACHE")
    monkeypatch.delenv("XDG_CACHE_HOME", raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    if caches is not None:
        monkeypatch.setenv("XDG_CACHE_HOME", caches)
    users = platformdirs.user_cache_path("mahjong-score")
    assert cache.folder() == (users if users.is_absolute() else None)


@pytest.mark.parametrize(("limit", "value"), [("MOST_ENTRIES", 3), ("MOST_BYTES", 3500)])
def test_the_oldest_entries_go_and_other_files_stay(folder, monkeypatch, limit, value):
    monkeypatch.setattr(cache, limit, value)
    folder.mkdir()
    (folder / "notes.txt").write_text("mine")
    for number in range(6):
        Entry(number).write("x" * 1000)
        os.utime(Entry(number).path, (number, number))
    assert [number for number in range(6) if Entry(number).read()] == [3, 4, 5]
    assert len(list(folder.iterdir())) == 4


def test_writers_at_once_never_show_half_an_entry(folder):
    data = ["x" * 200_000]

    def write_and_read(_):
        Entry("shared").write(data)
        return Entry("shared").read()

    with ThreadPoolExecutor(4) as pool:
        assert all(read == data for read in pool.map(write_and_read, range(20)))
    assert len(list(folder.iterdir())) == 1


def test_a_change_in_the_code_changes_its_digest(tmp_path):
    (tmp_path / "inner").mkdir()
    digests = set()
    for text in ("LIMIT = 1", "LIMIT = 2"):
        (tmp_path / "inner" / "value.py").write_text(text)
        digests.add(cache.digest_of_code.__wrapped__(tmp_path))
    assert len(digests) == 2


def test_a_plugin_installed_later_is_found(tmp_path, shell_environment):
    def names():
        script = "import mahjong_core; print(mahjong_core.ruleset_names())"
        command, environment = [sys.executable, "-c", script], shell_environment
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)

    assert "club" not in names()
    (info := tmp_path / "club-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Name: club\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[mahjong_score.rulesets]\nclub = club:PLUGIN\n")
    assert "club" in names()


def test_a_warm_start_says_the_same_without_the_slow_imports(mahjong_score, folder):
    def run(*more):
        done = mahjong_score(
            "-r", "cof", HAND, *more, MAHJONG_SCORE_CACHE=str(folder), PYTHONPROFILEIMPORTTIME="1"
        )
        imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
        return done.stdout, imported.intersection(SLOW_IMPORTS)

    cold, slow = run()
    assert "pydantic" in slow
    assert run() == (cold, set())
    answer, slow = run("--json")
    assert (json.loads(answer)["total"], slow) == (46, set())
