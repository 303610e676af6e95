"""No writer takes the place of a tournament's file."""

import pytest

from mahjong_core import load_ruleset
from mahjong_tools.spreadsheets import (
    SpreadsheetError,
    replacing,
    write_spreadsheet,
    write_workbook,
)
from mahjong_tools.tournament import Player, Tournament

HAND = "123456789m234p55s"


def create(path):
    Tournament.create(path, load_ruleset("cof"), [Player(name) for name in "ABCD"], 1, seed=1)
    return path.read_bytes()


@pytest.mark.parametrize(
    "words",
    [
        "batch hands.txt -r cof -o open.mjt",
        "batch hands.txt -r cof -o link.xlsx",
        "batch hands.txt -r cof -o open.mjt-journal",
        f"-r cof {HAND} --svg open.mjt",
        "tournament export open.mjt standings.csv -o link.xlsx",
    ],
)
def test_no_command_overwrites_a_tournament(mahjong_score, tmp_path, words):
    before = create(tmp_path / "open.mjt")
    (tmp_path / "link.xlsx").symlink_to("open.mjt")
    (tmp_path / "hands.txt").write_text(HAND)
    done = mahjong_score(*words.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert "a tournament file, and is never overwritten" in done.stderr
    assert (tmp_path / "open.mjt").read_bytes() == before
    assert len(list(tmp_path.iterdir())) == 3


def test_no_function_overwrites_a_tournament(tmp_path):
    before = create(event := tmp_path / "open.csv")
    with pytest.raises(SpreadsheetError, match="never overwritten"):
        write_spreadsheet(event, ["name"], [])
    with pytest.raises(SpreadsheetError, match="never overwritten"):
        write_workbook(event, {"Table": (["name"], [])})
    assert event.read_bytes() == before


def test_a_tournament_made_during_a_long_write_is_spared(tmp_path):
    event = tmp_path / "open.mjt"
    with pytest.raises(SpreadsheetError, match="never overwritten"), replacing(event):
        before = create(event)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == {event: before}
