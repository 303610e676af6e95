"""`site`, short of building the engine: tests/tools/web/site has that."""

import sys

import pytest
from click.testing import CliRunner

from mahjong_core import MahjongError
from mahjong_tools.cli.site import command
from mahjong_tools.site import writing

posix = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are shell scripts")


def site(*arguments):
    return CliRunner().invoke(command, [*map(str, arguments)], catch_exceptions=False)


def refusal(*arguments):
    with pytest.raises(MahjongError) as caught:
        site(*arguments)
    return str(caught.value)


@pytest.fixture
def engine(monkeypatch):
    """The engine's files, which a test may change between builds."""
    files = {"engine/old.xz": b"engine"}
    monkeypatch.setattr(writing, "_engine", lambda offered: files)
    return files


def test_without_node_it_says_what_is_missing(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "node is missing" in refusal(tmp_path / "site")
    assert not (tmp_path / "site").exists()


@posix
def test_without_a_network_it_says_what_could_not_be_fetched(tmp_path, monkeypatch):
    for name in ("node", "npm"):
        (tmp_path / name).write_text("#!/bin/sh\necho 'npm error network' >&2; exit 1")
        (tmp_path / name).chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path))
    said = refusal(tmp_path / "site")
    assert "could not fetch the runtime, pyodide@" in said
    assert "npm error network" in said
    assert not (tmp_path / "site").exists()


def test_a_second_build_replaces_ours_and_leaves_the_rest(tmp_path, engine):
    (tmp_path / "CNAME").write_text("club.example")
    assert site(tmp_path).exit_code == 0
    engine["engine/new.xz"] = engine.pop("engine/old.xz")
    assert site(tmp_path).exit_code == 0
    assert [path.name for path in (tmp_path / "engine").iterdir()] == ["new.xz"]
    assert (tmp_path / "CNAME").read_text() == "club.example"


@pytest.mark.parametrize("name", ["index.html", "contents.json", "engine/old.xz"])
def test_nobody_elses_file_is_overwritten(tmp_path, engine, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    assert "would be overwritten" in refusal(tmp_path)
    assert [path.read_text() for path in tmp_path.rglob("*") if path.is_file()] == ["mine"]


def test_a_file_is_no_folder_and_faulty_rules_build_nothing(tmp_path, engine):
    rules = tmp_path / "club.yaml"
    rules.write_text("extends: coff\n")
    assert "is a file" in refusal(rules)
    assert "club.yaml, line 1" in refusal(tmp_path / "site", "--ruleset", rules)
    assert not (tmp_path / "site").exists()


def test_no_page_has_an_absolute_address(tmp_path, engine):
    site(tmp_path)
    pages = list(tmp_path.glob("*.html"))
    assert tmp_path / "rules.html" in pages
    for page in pages:
        assert '="/' not in page.read_text("utf-8")
