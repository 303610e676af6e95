"""Seatings, results and a league's games, from files and as they are typed."""

from datetime import date, datetime
from fractions import Fraction
from pathlib import Path

import pytest
from openpyxl import Workbook

from mahjong_core import MahjongError, load_ruleset
from mahjong_tools.tournament import Player, Tournament
from mahjong_tools.tournament.typed import read_date, read_points, read_score

TABLES = [["Ann", "Bo", "Cy", "Émile Roux"], ["Flo", "Gus", "Hal", "Substitute 1"]]
SEATING = "round,table,east,south,west,north\n1,1,Ann,Bo,Cy,Émile Roux\n1,2,Flo,Gus,Hal,Sub\n"
POINTS = {"Ann": 26.2, "Bo": 5.5, "Cy": -6.7, "Émile Roux": -25}
GAME = "--player Ann --player Bo --player Cy --player Di --scores=120,-30,-40,-50"


def send(shell, line, text):
    Path("f.csv").write_text(text, "utf-8")
    return shell(f"{line} --from f.csv")


def faults(shell, line, text):
    before = Tournament("e").state().log
    with pytest.raises(MahjongError) as refusal:
        send(shell, line, text)
    assert Tournament("e").state().log == before
    return [fault.strip() for fault in str(refusal.value).splitlines()[1:]] or [str(refusal.value)]


@pytest.fixture
def event(shell):
    players = [Player(name) for name in [*TABLES[0], *TABLES[1][:3]]]
    Tournament.create("e", load_ruleset("riichi:ema"), players, 1, seed=1)
    send(shell, "seat e", SEATING)
    return shell


@pytest.fixture
def league(shell):
    shell("new e --league -r cof")
    shell(f"game e {GAME} --new --date 2026-03-07")
    return shell


@pytest.mark.parametrize(
    "text",
    [
        "Seating\n\nTable;Round;North;West;South;East\n2;R2;Substitute 1;hal;GUS;Flo\n"
        "1;;ROUX, Emile;Cy;Bo;Ann\n",
        "round,table,east,south,west,north\n2,1,1,2,3,4\n2,2,5,6,7,8\n",
        SEATING + SEATING.replace("\n1,", "\n2,"),
    ],
)
def test_a_seating_is_taken_with_its_clashes(event, text):
    event("clock e --round 1 --minutes 90")
    assert "Repeated opponents               12" in send(event, "seat e", text)
    assert event.tables(2) == TABLES


def test_every_fault_of_a_seating_is_named(event):
    rows = "2,1,Anm,Bo,Cy,\n2,2,Flo,Gus,Bo,Sub\n3,1,Ann,Bo,Cy,Flo\n3,3,Sub,Sub,Sub,Sub\n"
    assert faults(event, "seat e", SEATING + rows) == [
        "line 4: north is empty; for a substitute, write Substitute",
        "line 4: unknown player 'Anm'; did you mean 'Ann'?",
        "line 5: Bo has a seat in round 2 on line 4 already",
        "line 7: this table has only substitutes",
        "round 3 has no seat for Émile Roux, Gus, Hal",
        "round 3 has no table 2",
    ]
    assert "but not round 2" in faults(event, "seat e", SEATING.replace("\n1,", "\n3,"))[0]
    event("clock e --round 1 --minutes 90")
    assert faults(event, "seat e", SEATING.replace("Ann,Bo", "Bo,Ann")) == [
        "line 2: round 1 has begun, and its table 1 was seated otherwise"
    ]


def test_a_fixed_seating_is_closed_up_and_never_redrawn(event):
    for name in ("Bo", "Flo", "Hal"):
        event(f"withdraw e --player {name}")
    assert event.tables() == [["Ann", "Gus", "Cy", "Émile Roux"]]


@pytest.mark.parametrize(
    "text",
    [
        "round,table,name,score\n1,1,cy,28300\n1,1,Roux Emile,20000\n1,1,ANN,41200\n1,1,Bo,30500",
        "Round 1\nPlayer;Points\nAnn;41.200\nBo;30 500\nCy;28300,00\n"
        "Émile Roux;20000\nTotal;120000",
        'table,east,south,west,north,sticks\n1,"40,200",30500,28300,20000,1\n2,,,,,',
        "east\teast score\tsouth\tsouth score\twest\twest score\tnorth\tnorth score\n"
        "Bo\t30500\tAnn\t41200\tCy\t28300\tEmile Roux\t20000",
    ],
)
def test_results_come_in_any_layout_and_only_once(event, text):
    assert "waiting for table 2" in send(event, "results e --round 1", text)
    assert event.points().items() >= POINTS.items()
    assert "Entered already: 1 result." in send(event, "results e --round 1", text)


@pytest.mark.parametrize(
    "typed",
    [
        "--scores 'cy=28,300, roux emile=20000,Bo=30500; Ann = 41200'",
        "--player Bo --player Ann --player Cy --player emileroux --scores=30500,41200,28300,20000",
    ],
)
def test_scores_by_name_find_their_table(event, typed):
    event(f"result e --round 1 {typed}")
    assert event.points().items() >= POINTS.items()


def test_every_faulty_row_of_results_is_named_and_none_is_entered(event):
    good = "table,name,score\n1,Ann,41200\n1,Bo,30500\n1,Cy,28300\n1,Émile Roux,20000\n"
    assert faults(event, "results e --round 1", good + "2,Flo,x\n2,Bo,0\n3,Hal,0\n") == [
        "line 6: 'x' is not a number; write it as 25000, -8 or 1.5",
        "line 7: Bo sits at table 1 in round 1, not at table 2",
        "line 8: a table of round 1 must be from 1 to 2, not '3'",
    ]
    assert faults(
        event, "results e --round 1", good.replace("1,Cy,28300\n", "2,Flo,1\n2,Flo,1\n")
    ) == [
        "lines 2, 3, 6: round 1, table 1 lacks the score of Cy",
        "lines 4-5: Flo has two scores",
    ]
    send(event, "results e --round 1", good)
    changed = good.replace("41200", "41100").replace("30500", "30600")
    assert "has another result" in faults(event, "results e --round 1", changed)[0]
    assert "corrects event 3" in send(event, "results e --round 1 --correct", changed)


def test_the_export_of_results_can_be_filled_in_and_sent_back(event):
    event("result e --round 1 --table 1 --scores=40200,30500,28300,20000 --leftover-sticks 1")
    event("export e results.csv")
    filled = Path("results.csv").read_text("utf-8").replace(",,,\n", ",30000,,\n")
    assert "Round 1: complete" in send(event, "results e", filled)


def test_a_mistyped_member_is_refused_and_a_new_one_joins(league):
    with pytest.raises(MahjongError, match=r"did you mean 'Ann'\? A new member joins with --new"):
        league(f"game e {GAME.replace('Ann', 'Anm')}")
    with pytest.raises(MahjongError, match="is 'Ánn' the member 'Ann', or new"):
        league(f"game e {GAME.replace('Ann', 'Ánn')} --new")
    with pytest.raises(MahjongError, match="unknown player 'Boo'"):
        league(f"game e {GAME.replace('Ann', 'Eve').replace('Bo', 'Boo')} --new Eve")
    with pytest.raises(MahjongError, match="Ann is named twice"):
        league(f"game e {GAME.replace('Bo', 'ann')}")
    assert "is not Ann" in league(f"game e {GAME.replace('--player Bo', '--new Ánn')}")
    assert league.points() == {"Ann": 8, "Ánn": 2, "Bo": 2, "Cy": 2, "Di": 0}


def test_the_same_game_twice_counts_twice_with_a_warning(league):
    assert "event 3 is the same game" in league(f"game e {GAME} --date 2026-03-07")
    assert league.points()["Ann"] == 8


def test_a_file_sent_again_knows_its_games_even_once_they_are_corrected(league):
    text = "date,name,score\n2026-03-07,Bo,-30\n,Ann,120\n,Cy,-40\n,Di,-50\n"
    league("game e --correct 3 --scores=-30,120,-40,-50")
    assert send(league, "results e", text).endswith("row above\nEntered already: 1 game.\n")
    mended = text.replace("120", "110").replace("-50", "-40")
    assert "has the day and players of game 3" in send(league, "results e", mended)


def test_a_league_takes_sheets_penalties_and_its_own_way_of_counting(league):
    Path("s.yaml").write_text("players: [Di, Cy, Bo, Eve]\ndeals: []\nover: true\n")
    league("game e --sheet s.yaml --new Eve --date 2026-04-01")
    league("penalty e --player Cy --game 5 --offence false-win")
    league("penalty e --player Bo --points 1 --date 2026-04-01")
    assert league.points("standings e --to 2026-03-31") == {"Ann": 4, "Bo": 2, "Cy": 1, "Di": 0}
    league("details e --by average --min-games 2")
    assert league.points() == pytest.approx({"Bo": 5 / 3, "Di": 7 / 6, "Cy": 1 / 2})
    assert [one["name"] for one in league.json("standings e")["unranked"]] == ["Ann", "Eve"]
    assert league.points("standings e --by sum --min-games 0")["Ann"] == 4
    with pytest.raises(MahjongError, match="its game would be gone"):
        league("undo e --event 5")


def test_leagues_and_tournaments_refuse_each_others_commands(league):
    Tournament.create("t", load_ruleset("cof"), [Player(name) for name in "ABCD"], 1)
    for line in ("seating e", "withdraw e --player Ann", "cut e --top 4 --carry all"):
        with pytest.raises(MahjongError, match="a league has no rounds"):
            league(line)
    for line in (f"game t {GAME}", "standings t --best 3", "games t"):
        with pytest.raises(MahjongError, match="is for a league"):
            league(line)


def test_the_order_of_day_and_month_is_never_guessed(league):
    header = "date,east,score 1,south,score 2,west,score 3,north,score 4\n"
    row = ",Ann,8,Bo,-8,Cy,0,Di,0\n"
    assert (
        "could be 4 March 2026 or 3 April 2026"
        in faults(league, "results e", f"{header}03/04/2026{row}")[0]
    )
    assert "2026-03-04" in send(league, "results e --date-order mdy", f"{header}03/04/2026{row}")
    assert "2026-04-03" in send(league, "results e", f"{header}03/04/2026{row}25/04/2026{row}")


def test_a_workbook_has_real_dates_and_merged_cells(league):
    book = Workbook()
    book.active.append(["Date", "Name", "Score"])
    for name, score in ("Ann", 8.0), ("Bo", -8), ("Cy", 0), ("Di", 0):
        book.active.append([datetime(2026, 4, 3, 19, 30), name, score])
    book.active.merge_cells("A2:A5")
    book.save("games.xlsx")
    assert "Game of 2026-04-03: Ann 8, Bo -8" in league("results e --from games.xlsx")


@pytest.mark.parametrize(
    "text",
    ["2026-03-07", "2026/3/7", "07.03.2026", "7. 3. 2026", "7 Mar 2026", "March 7th, 2026",
     "20260307", "2026年3月7日", "Sat 7 March 2026", "2026-03-07T23:30:00+09:00",
     "07.03.26", "7-Mar-26"],
)  # fmt: skip
def test_dates(text):
    assert read_date(text) == date(2026, 3, 7)


@pytest.mark.parametrize(
    "text",
    ["7/3/2026", "26/03/07", "7 March", "March 2026", "46088", "31.02.2026", "Sat 7/3/2026", ""],
)
def test_dates_that_are_not_certain(text):
    with pytest.raises(MahjongError, match=r"could be|not a whole date"):
        read_date(text)


def test_numbers():
    assert {read_points(text) for text in ("0,5", "0,500", "0.500", "０．５")} == {Fraction(1, 2)}
    riichi, cof = load_ruleset("riichi").flow(), load_ruleset("cof").flow()
    typed = ("-1200", "−1,200", "–1.200", "▲1 200", "(1'200)", "-1.200,00", "-1,200.0", "-1.2E+03")
    assert {read_score(text, riichi) for text in typed} == {-1200}
    for read in (lambda: read_points("1,500"), lambda: read_score("1.500", cof)):
        with pytest.raises(MahjongError, match=r"could be 1500 or 1\.5"):
            read()
    for text in ("1,2,3", "--5", "1e3", "", "1" * 100):
        with pytest.raises(MahjongError, match="not a number"):
            read_score(text, riichi)
