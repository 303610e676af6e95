"""`mahjong-score practice`."""

import io
import json

import pytest

from mahjong_core import score
from mahjong_tools.cli.app import main


@pytest.fixture
def practice(monkeypatch, capsys):
    def run(answers, *arguments):
        typed = (
            io.TextIOWrapper(io.BytesIO(answers), "utf-8") if type(answers) is bytes else answers
        )
        monkeypatch.setattr("sys.stdin", typed)
        monkeypatch.setattr("sys.argv", ["mahjong-score", "practice", "--seed=1", *arguments])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


def events(output):
    return [json.loads(line) for line in output.splitlines()]


def test_only_a_readable_answer_is_marked(practice):
    first = events(practice(b"", "-r", "cof", "--json")[1])[0]
    total = score(**first["case"]).total
    answers = f"\ufeffbanana\r\n\r\n{total}\r\nSKIP\r\n1\r\nquit\r\n8\r\n".encode()
    status, output, _ = practice(answers, "-r", "cof", "--json")
    *steps, marks = events(output)
    assert [one.get("verdict", one["event"]) for one in steps] == [
        "hand", "unreadable", "unreadable", "correct", "hand", "skipped", "hand", "underclaimed",
        "hand",
    ]  # fmt: skip
    assert "'banana'" in steps[1]["error"]
    assert (status, marks["correct"], marks["answered"], marks["skipped"]) == (0, 1, 2, 1)


def test_the_question_does_not_give_the_count_away(practice):
    _, output, _ = practice(b"\xff\xfe\n", "-r", "cof", "--unicode")
    assert "Hand 1 of 10" in output
    assert "fan" not in output
    assert "Score: 0 of 0 correct." in output


def test_a_riichi_that_was_not_declared_is_wrong(practice):
    _, output, _ = practice(
        b"double riichi\n", "-r", "riichi", "-n1", "--pattern", "tanyao", "--json"
    )
    _, ruling, marks = events(output)
    assert ruling["wrong"] == ["double-riichi"]
    assert marks["missed"]["All simples"] == 1


def test_ctrl_c_gives_the_score(practice):
    class Interrupted(io.StringIO):
        def readline(self):
            raise KeyboardInterrupt

    status, output, _ = practice(Interrupted(), "-r", "hk")
    assert status == 130
    assert "--seed 1 deals these hands again" in output


def test_an_unknown_pattern_is_bad_input(practice):
    status, output, error = practice(b"", "-r", "cof", "--pattern", "half flsh")
    assert (status, output) == (2, "")
    assert "half-flush" in error or "Half Flush" in error
