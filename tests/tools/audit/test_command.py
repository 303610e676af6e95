"""`mahjong-score audit` and `read_log`: where logs come from, and what is printed."""

import gzip
import json
import os
import shutil
import subprocess
import zipfile

import pytest
from click.testing import CliRunner
from logs import FIXTURES, audited, error_of, fixture

from mahjong_core import score_many
from mahjong_tools.audit import LogError, read_log
from mahjong_tools.cli.app import app
from mahjong_tools.game import replay

WRONG_FU = fixture("four.xml", ('ten="40,', 'ten="30,'))


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(FIXTURES, "logs")
    return lambda *words, **keys: CliRunner().invoke(app, words, catch_exceptions=False, **keys)


def lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def zipped(path, members, packing=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", packing) as archive:
        for name, content in members.items():
            archive.writestr(name, content)


def test_the_status_and_the_summary(run, tmp_path):
    assert run("audit", "logs").exit_code == 0
    (tmp_path / "wrong").write_text(WRONG_FU)
    done = run("audit", "wrong")
    assert (done.exit_code, done.stdout.splitlines()) == (
        1,
        [
            "wrong: tenhou-xml, riichi:tenhou, 4 deals, 4 wins, 1 difference",
            "  deal 1: fu: recorded 30; ours 40",
            "1 log, 4 deals, 4 wins: 0 clean, 1 with differences, 0 broken.",
        ],
    )
    done = run("audit", "missing", "-", "logs/match.txt", "--json", input=WRONG_FU)
    missing, wrong, clean = lines(done)
    assert done.exit_code == 2
    assert missing["differences"][0]["recorded"] == missing["error"]
    assert wrong["differences"] == [{"deal": 1, "what": "fu", "recorded": 30, "ours": 40}]
    assert (clean["differences"], clean["final"]) == ([], [-8, 44, -8, -28])
    assert done.stderr.endswith("1 clean, 1 with differences, 1 broken.\n")


def test_folders_and_archives_in_order_with_any_number_of_jobs(run, tmp_path, mahjong_score):
    members = {f"a/{number}.log": gzip.compress(WRONG_FU.encode()) for number in range(20)}
    zipped(tmp_path / "logs/all", {**members, "__MACOSX/a": "", "a/.hidden": "", "notes": "Hello"})
    (tmp_path / "logs/.DS_Store").write_text("")
    reports = lines(run("audit", "logs", "--json"))
    inside = [f"logs/all/{name}" for name in (*members, "notes")]
    assert [report["file"] for report in reports[:22]] == [*inside, "logs/four.json"]
    assert ["error" in report for report in reports].count(True) == 1
    assert lines(mahjong_score("audit", "logs", "--json", "--jobs", "2")) == reports


def test_what_unpacks_too_far_is_refused(run, tmp_path):
    padded = b"Match 1" + b"\n" * 5_000_000
    zipped(tmp_path / "bomb.zip", {"log": padded})
    zipped(tmp_path / "inner.zip", {"log": WRONG_FU})
    zipped(tmp_path / "outer.zip", {"inner": (tmp_path / "inner.zip").read_bytes()})
    (tmp_path / "cut.zip").write_bytes((tmp_path / "inner.zip").read_bytes()[:-30])
    bomb, outer, cut = lines(run("audit", "bomb.zip", "outer.zip", "cut.zip", "--json"))
    assert "200 times its size" in bomb["error"]
    assert "archive within an archive" in outer["error"]
    assert "cut off or damaged" in cut["error"]
    assert "200 times its size" in error_of(audited(gzip.compress(b"<" + b" " * 5_000_000)))
    assert "200,000 tags" in error_of(audited("<mjloggm>" + "<a>" * 200_000))
    assert "8,000,000 characters" in error_of(audited(b"<" + b" " * 8_000_000))


def test_cases_give_batch_and_score_many_the_same_payments(run):
    printed = run("audit", "logs/four.xml", "logs/three.json", "logs/match.txt", "--cases")
    results = lines(run("batch", "-", input=printed.stdout))
    assert [result["total"] for result in results] == [5200, 3900, 8000, 48000, 3000, 20]
    assert results[1]["payments"] == {"E": 0, "S": 0, "W": -4200, "N": 5200}
    cases = lines(printed)[:4]
    keys = {key for case in cases for key in case} - {"id", "ruleset"}
    columns = {key: [case.get(key) for case in cases] for key in keys}
    assert list(score_many(columns, "riichi")["total"]) == [5200, 3900, 8000, 48000]


def test_a_sheet_gives_game_and_a_tournament_the_same_result(run, tmp_path):
    (tmp_path / "game.yaml").write_text(run("audit", "logs/four.xml", "--sheet").stdout, "utf-8")
    points = {"Ann": -28.4, "Bo": -5.8, "千代": 88.7, "Di": -54.5}
    (game,) = lines(run("game", "game.yaml", "--json"))
    assert {name: one["points"] for name, one in game["final"].items()} == points
    (tmp_path / "players.csv").write_text("\n".join(["name", *points]), "utf-8")
    run("tournament", "new", "cup", "-r", "riichi", "--players", "players.csv", "--rounds", "1")
    run("tournament", "result", "cup", "--round", "1", "--table", "1", "--sheet", "game.yaml")
    (standings,) = lines(run("tournament", "standings", "cup", "--json"))
    assert {one["name"]: one["points"] for one in standings["standings"]} == points


def test_a_match_in_a_later_round_makes_a_sheet_and_an_excerpt_from_midway_none():
    (sheet,) = audited(fixture("match.txt"), with_sheets=True).sheets
    assert replay(sheet).state.scores == (-8, 44, -8, -28)
    midway = fixture("three.json", ("[0,0,0]", "[4,0,0]"), ("場風 東", "Wind"))
    assert "starts in the middle" in error_of(audited(midway, with_sheets=True))


def test_names_stay_text(run, tmp_path):
    names = ('"Ann","Bo","千代","Di"', r'"NoName","noname","\u001b[2J: [a]\n- !!x","null"')
    (tmp_path / "log").write_text(fixture("four.json", names), "utf-8")
    (tmp_path / "game.yaml").write_text(run("audit", "log", "--sheet").stdout, "utf-8")
    (game,) = lines(run("game", "game.yaml", "--json"))
    assert game["players"] == ["NoName", "noname (1)", "[2J: [a] - !!x", "null"]


def test_house_rules_serve_a_log_and_are_given_again_beside_its_cases(run, tmp_path):
    (tmp_path / "club.yaml").write_text("extends: cof\npatterns: {pure-straight: {value: 18}}")
    done = run("audit", "logs/match.txt", "-r", "club.yaml", "--cases")
    assert (done.exit_code, "total: recorded 20; ours 22" in done.stderr) == (1, True)
    assert lines(run("batch", "-", "-r", "club.yaml", input=done.stdout))[0]["total"] == 22


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a terminal")
def test_progress_shows_on_a_terminal(shell_environment):
    screen, terminal = os.openpty()
    command = ["mahjong-score", "audit", FIXTURES / "match.txt", "--json"]
    environment = shell_environment | {"TERM": "xterm"}
    done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, stderr=terminal)
    assert b"Auditing" in os.read(screen, 4096)
    assert json.loads(done.stdout)["wins"] == 1
    os.close(screen)
    os.close(terminal)


def test_read_log_yields_deals_and_their_wins():
    deals = list(read_log(FIXTURES / "four.json"))
    assert [(deal.dealer, deal.honba, deal.draw, len(deal.wins)) for deal in deals] == [
        (0, 0, None, 1),
        (1, 0, "nine-terminals", 0),
        (1, 1, None, 2),
        (2, 0, None, 1),
    ]
    win = deals[2].wins[1]
    assert (deals[2].players[win.player], win.result.figures) == ("千代", {"han": 3, "fu": 70})


def test_read_log_raises_where_a_log_breaks(tmp_path):
    (tmp_path / "log").write_text(fixture("four.xml", ("<G22/>", "<G23/>")))
    deals = read_log(tmp_path / "log")
    assert [next(deals).number, next(deals).number] == [1, 2]
    with pytest.raises(LogError, match="log: deal 3: move 12") as raised:
        next(deals)
    assert raised.value.deal == 3


def test_read_log_does_not_pass_an_empty_folder_as_clean(tmp_path):
    with pytest.raises(LogError, match="has no files"):
        list(read_log(tmp_path))
