"""The commands `check`, `tenpai` and `kong`."""

import json
import shlex

import pytest

from mahjong_tools.cli.app import main

PUNGS = "'(222m) (555m) 777m88m33z +8m'"
TANYAO = "-r riichi:ema '67m22456p333567s +5m' --riichi"


@pytest.fixture
def run(monkeypatch, capsys):
    def run(line):
        monkeypatch.delenv("COLUMNS", raising=False)
        monkeypatch.setattr("sys.argv", ["mahjong-score", *shlex.split(line)])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("line", "status", "shown"),
    [
        (f"check -r cof {PUNGS}", 0, "A LEGAL WIN, worth 12 fan."),
        (f"check -r cof {PUNGS} --claim 'all pungs' --claim 混一色", 0, "CORRECT"),
        (f"check -r cof {PUNGS} --total 12", 0, "CORRECT"),
        (f"check -r cof {PUNGS} --fan 13", 1, "OVERCLAIMED: claimed 13 fan; worth 12 fan."),
        (f"check -r cof {PUNGS} --claim 'all pungs' --lang zh", 1, "混一色"),
        (f"check -r cof {PUNGS} --claim ''", 1, "Warning"),
        (f"check -r classical {PUNGS} --points 30 --doubles 2", 0, "CORRECT"),
        (f"check {TANYAO} --han 2 --fu 40", 0, "Paid: 3,900 points"),
        (f"check {TANYAO} --han 2 --fu 30", 1, "Closed triplet of simples"),
        (f"check {TANYAO} --yakuman 1", 1, "OVERCLAIMED"),
        (f"check {TANYAO} --discards 8m", 1, "East loses 20,000 after uma"),
        ("check -r hk:simple '(124m) 5m +5m'", 1, "FALSE WIN, false meld"),
        ("check -r chinitsu 11122233344455 --claim 'all pungs'", 0, "CORRECT"),
        ("tenpai -r riichi 1133m5577p2299s1z", 0, "TENPAI"),
        ("tenpai -r riichi 1111m234p567789s --riichi", 1, "no chombo exists"),
        ("kong -r riichi:wrc '111m45p234789s77z +1m'", 0, "LEGAL"),
        ("kong -r riichi:wrc '1112m456p234789s +1m' --seat W", 1, "West loses 30,000"),
    ],
)
def test_status_and_text(run, line, status, shown):
    code, out, err = run(line)
    assert (code, err) == (status, "")
    assert shown in out
    assert max(map(len, out.splitlines())) <= 80
    code, out, _ = run(line + " --json")
    assert code == status
    assert json.loads(out).keys() & {"verdict", "tenpai", "legal"}


def test_json_lists_ids_and_keeps_the_details_apart(run):
    answer = json.loads(run(f"check -r cof {PUNGS} --claim 'all pungs, all types' --json")[1])
    assert (answer["verdict"], answer["result"]["total"]) == ("overclaimed", 12)
    assert (answer["missed"], answer["wrong"]) == (["half-flush"], ["all-types"])
    assert answer["details"]["wrong"][0]["cause"] == "not-in-hand"


@pytest.mark.parametrize(
    ("switches", "message"),
    [("--claim '[red]x'", "unknown pattern '[red]x'"), ("--yakuman 1", "cof has no yakuman")],
)
def test_bad_input(run, switches, message):
    code, out, err = run(f"check -r cof {PUNGS} {switches}")
    assert (code, out) == (2, "")
    assert message in err
