import csv
import io
import json
from datetime import date

import pytest
from click.testing import CliRunner
from openpyxl import Workbook, load_workbook

from mahjong_core import load_ruleset
from mahjong_tools.cli.tournament import command
from mahjong_tools.tournament import (
    EXPORTS,
    STYLE,
    Player,
    Tournament,
    TournamentError,
    export,
    read_players,
)


@pytest.fixture
def read(tmp_path):
    def players(text, warn=print):
        (tmp_path / "p.csv").write_text(text, "utf-8")
        return read_players(tmp_path / "p.csv", warn=warn)

    return players


def test_players_are_tidied_and_a_total_is_skipped(read):
    warnings = []
    players = read(
        "Name;ID;Team\nE\u0301mile  Roux;007;Red\n李娜;;RED.\nTotal;2;\n", warnings.append
    )
    assert players == [Player("Émile Roux", "007", team="Red"), Player("李娜", team="Red")]
    assert warnings == ["line 4: skipped, as a total and not a player"]


@pytest.mark.parametrize("header", ["first name,last name", "name,surname", "first name,name"])
def test_a_name_may_come_in_halves(read, header):
    assert read(f"{header}\nHugo,de Wit\n") == [Player("Hugo de Wit", surname="de Wit")]


@pytest.mark.parametrize(
    "text",
    [
        "Player #,Display Name\n1,Ann\n2,Bo Lind\n",
        "Player #,Player\nP1,Ann\nP2,Bo Lind\n",
        "Player,Name\n1,Ann\n2,Bo Lind\n",
        "Player,Nickname\n1.,Ann\n2.,Bo Lind\nTotal,2\n",
        "Player,First name,Last name\n1,Ann,\n2,Bo,Lind\n",
        "Nickname,name,姓名\nA,Ann,安\nB,Bo Lind,波\n",
        "Ann\nBo Lind",
        '\ufeffAnn,,\r\n\r\n"Bo Lind",,\r\n',
        "Players\nAnn\nBo Lind\nTotal: 2\n",
        "Signed up:\n1. Ann\n2) Bo Lind\n",
        "- Ann\n- Bo Lind\n",
    ],
)
def test_the_names_are_found_wherever_they_are(read, text):
    assert [(one.name, one.id) for one in read(text)] == [("Ann", ""), ("Bo Lind", "")]


def test_numbers_are_names_where_nothing_else_could_be(read):
    assert [one.name for one in read("name,team,rating\n1,Red,1500\n2,Red,9\n")] == ["1", "2"]


def test_a_workbook_may_be_a_plain_list_and_a_warning_names_its_first_player(tmp_path):
    book, warnings = Workbook(), []
    book.active.append(["Berg, Ada"])
    book.active.append(["Bo"])
    book.save(tmp_path / "p.xlsx")
    players = read_players(tmp_path / "p.xlsx", warn=warnings.append)
    assert players == [Player("Berg, Ada"), Player("Bo")]
    assert warnings == ["there is no header, so each line is a player; the first is 'Berg, Ada'"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name\nÉmile Roux\ne\u0301mile\u200b  ROUX\n", "line 3: two players are called"),
        ("name,id\nAnn,01\nBo,01\n", "same id"),
        ("name,id\nAnn,01\n,02\n", "line 3: a player needs a name"),
        ("name\n", "no players"),
        ("id,team\n1,Red\n", "column name"),
        ("Player #,Spieler\n1,Ann\n", "column name; found 'player number', 'Spieler'"),
        ("Player,Spieler\n1,Ann\n2,Bo\nTotal,2\n", "holds numbers.*under 'Spieler'"),
        ("Ann,SWE\nBo,CZE\n", "a first line such as `name,country`"),
        ("Ann\nLind, Bo\n", "a first line such as"),
        ("Spring Open\n\nAnn\nBo\nCy\n", "line 1: is 'Spring Open' a title or a player"),
        ("Open 2026\nAnn\nBo\nCy\n", "a title or a player"),
        ("Open\n1. Ann\n2. Bo\n", "a title or a player"),
        ('Ann\n"Bo\n', "line 2: a quote"),
        ('[\n"Ann"\n]', "perhaps HTML, XML or JSON"),
    ],
)
def test_a_faulty_list_is_refused(read, text, message):
    with pytest.raises(TournamentError, match=message):
        read(text)


@pytest.fixture
def desk(tmp_path):
    players = [Player(name, f"0{n}", name, name) for n, name in enumerate(["=1+1", "<b>", "A Bo"])]
    players.append(Player("Hugo de Wit", surname="de Wit"))
    rules = load_ruleset("riichi:ema")
    desk = Tournament.create(tmp_path / "e", rules, players, 1, seed=1, title="<b>")
    won = {"Hugo de Wit": 60000}
    scores = [won.get(one.name, 20000) for one in desk.state().table(1, 1).players]
    desk.enter_result(1, 1, scores, reason="=1+1")
    return desk


@pytest.mark.parametrize("name", EXPORTS)
def test_names_stay_text(desk, name):
    content = export(desk.state(), name).content
    if name.endswith("html"):
        page = content.decode()
        assert "&lt;b&gt;" in page and "<b>" not in page
        assert page.count("style") == 2 and f"<style>{STYLE}</style>" in page
    elif name.endswith("csv"):
        assert b"'=1+1" in content and b",=" not in content
    else:
        cells = [c for sheet in load_workbook(io.BytesIO(content)) for row in sheet for c in row]
        assert {cell.data_type for cell in cells if cell.value == "=1+1"} == {"s"}


def test_the_ema_report_gives_riichi_results_as_scores(desk):
    state = desk.set_details(city="Lund", country="SWE", start=date(2026, 3, 7), days=2).state
    rows = list(csv.reader(io.StringIO(export(state, "ema.csv").content.decode("utf-8-sig"))))
    assert rows[1][1:9] == ["4", "1", "Hugo", "DE WIT", "", "1", "45000", ""]
    assert rows[1][11:14] == ["SWE", "Lund", "2"]


def test_the_commands_give_the_promised_json(tmp_path, monkeypatch):
    def run(words):
        done = CliRunner().invoke(command, [*words.split(), "--json"], catch_exceptions=False)
        return json.loads(done.stdout)

    monkeypatch.chdir(tmp_path)
    (tmp_path / "p.csv").write_text("name\n" + "\n".join("ABCDEFG"))
    assert run("new e --ruleset cof --players p.csv --rounds 2 --seed 3")["substitutes"] == 1
    rounds = run("seating e")["rounds"]
    assert sorted(rounds[1][0] + rounds[1][1]) == [*"ABCDEFG", "Substitute 1"]
    table = next(at for at, names in enumerate(rounds[0]) if "Substitute 1" not in names)
    assert run(f"result e --round 1 --table {table + 1} --scores=120,-30,-40,-50")["added"]
    leader, *others = run("standings e")["standings"]
    expected = {"place": 1, "name": rounds[0][table][0], "points": 4, "score": 120}
    assert leader.items() >= expected.items() and len(others) == 6
    for words in ("status e", "log e", "schedule e", "find e --player a", "export e teams.csv"):
        assert run(words)
    with pytest.raises(TournamentError, match="never overwritten"):
        run("export e standings.csv --output e")
