"""Results as an organiser types them."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from mahjong_core import MahjongError
from mahjong_tools.cli.tournament import command


def run(words):
    return CliRunner().invoke(command, words.split(), catch_exceptions=False).output


@pytest.fixture
def enter(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("players.csv").write_text("name\nA\nB\nC\nD\n")
    run("new e -r riichi:ema --players players.csv --rounds 1")
    return lambda words: run(f"result e --round 1 --table 1 {words}")


@pytest.mark.parametrize("sticks", [2, 2000])
def test_leftover_sticks_are_a_count_or_their_worth(enter, sticks):
    said = enter(f"--scores=40000,30000,28000,20000 --leftover-sticks {sticks}")
    assert "2 sticks left" in said


def test_a_blank_score_is_not_skipped(enter):
    with pytest.raises(MahjongError, match="left blank"):
        enter("--scores=60000,30000,,30000,0")


def test_a_refused_sheet_is_named(enter):
    Path("s.yaml").write_text("players: [A, B, C, D]\ndeals: [{winner: Z}]\n")
    with pytest.raises(MahjongError, match=r"s\.yaml: deal 1: unknown player"):
        enter("--sheet s.yaml")


def test_rules_without_a_penalty_schedule_say_so(enter):
    run("new z -r zung-jung --players players.csv --rounds 1")
    assert "no penalty schedule" in run("schedule z")
    with pytest.raises(MahjongError, match="no penalty schedule; give an amount"):
        run("penalty z --player A --round 1 --offence late")
