"""The organiser's routes: previews, repeats, conflicts, uploads, and an event yet to be made."""

import ast
import re
from base64 import b64decode, b64encode
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path
from threading import Barrier, Event

import httpx
import pytest

from mahjong_core import load_ruleset
from mahjong_tools import spreadsheets, tournament
from mahjong_tools.spreadsheets import write_workbook
from mahjong_tools.tournament import Player, Tournament, lineup
from mahjong_tools.web.desk import EventApp
from mahjong_tools.web.desk.secret import Secret
from mahjong_tools.web.desk.served import Desk
from mahjong_tools.web.desk.wording import for_the_page

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Søren"]


def upload(content, name="list.csv", **how):
    content = content.encode() if isinstance(content, str) else content
    return {"name": name, "content": b64encode(content).decode(), **how}


class Organiser:
    """At a server whose event is yet to be made. `event` is a handle as the command line has."""

    def __init__(self, client, path):
        self.client, self.path = client, path

    def post(self, route, body):
        return self.client.post(f"/ui/desk/{route}", json=body)

    def preview(self, route, **body):
        answer = self.post(route, body)
        assert answer.is_success, answer.text
        return answer.json()

    def agreement(self, route, **body):
        return body | self.preview(route, **body)["to_agree"]

    def do(self, route, **body):
        return self.preview(route, **self.agreement(route, **body))

    def refusal(self, route, **body):
        answer = self.post(route, body)
        return answer.status_code, answer.json()["error"]

    def tournament(self, ruleset="cof"):
        players = [*map(Player, NAMES)]
        self.event = Tournament.create(self.path, load_ruleset(ruleset), players, 2, seed=1)
        return self.event

    def league(self):
        self.event = Tournament.create_league(self.path, load_ruleset("cof"), [*map(Player, NAMES)])
        return self.event

    def logged(self):
        return [event.kind for event in self.event.state().log[1:]]


@pytest.fixture(scope="module")
def server(serving, tmp_path_factory):
    desk = Desk(tmp_path_factory.mktemp("private-folder") / "open.mjt", Secret())
    headers = {"Authorization": f"Bearer {desk.secret.text}"}
    with (
        serving(EventApp(desk)) as origin,
        httpx.Client(base_url=origin, headers=headers, trust_env=False, timeout=60) as client,
    ):
        yield desk, client


@pytest.fixture
def organiser(server):
    desk, client = server
    for file in desk.path.parent.iterdir():
        file.unlink()
    desk.opened = None
    return Organiser(client, desk.path)


def new_event(**changes):
    return {"ruleset": "cof", "rounds": 2, "file": upload("\n".join(NAMES))} | changes


def play_round_one(event):
    event.enter_result(1, 1, [30, 10, -10, -30])
    event.enter_result(1, 2, [40, 20, -20, -40])


def test_the_event_is_shown_then_made_once_and_its_pages_and_rules_appear(organiser):
    client = organiser.client
    assert 'href="/standings"' not in client.get("/").text
    assert client.get("/ui/desk/standings").json()["error"] == "the event is yet to be made"
    body = new_event(title="Cup", options={"minimum": "30", "uma": "15,5,-5,-15"})
    shown = organiser.preview("upload/event", **body)
    assert list(organiser.path.parent.iterdir()) == []
    assert [name for _, name in shown["details"][1]["rows"]] == NAMES
    body |= shown["to_agree"]
    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda _: organiser.preview("upload/event", **body), range(3)))
    assert sorted(answer["added"] for answer in answers) == [False, False, True]
    state = Tournament(organiser.path).state()
    assert shown["lines"][1] == f"8 players, 2 tables, 2 rounds; seed {state.seed}"
    assert state.prizes.by_place == {"uma": [15, 5, -5, -15]}
    assert 'href="/standings"' in client.get("/").text
    assert client.get("/ui/rulesets").json()["default"] == "This event"
    assert client.post("/api/score", json={"hand": "123456789m234p55s"}).json()["win"] is False


def test_an_event_that_the_command_line_makes_is_followed_and_never_replaced(organiser):
    body = organiser.agreement("upload/event", **new_event(title="Mine"))
    organiser.league()
    assert organiser.refusal("upload/event", **body) == (409, "another event has been made here")
    assert organiser.client.get("/ui/desk/event").json()["league"] is True
    assert organiser.client.get("/tables").status_code == 404


def workbook():
    stream = BytesIO()
    write_workbook(
        stream, {"Notes": (["Lunch"], []), "Field": (["Name"], [[one] for one in NAMES])}
    )
    return stream.getvalue()


def test_a_list_in_any_form_gives_the_same_players(organiser):
    lines = "\r\n".join(["Name;Team", *(f"{name};" for name in NAMES)])
    for file in (
        upload(lines.encode("utf-16")),
        upload(lines.encode("utf-8-sig")),
        upload(lines.encode("cp1252"), encoding="cp1252"),
        upload(lines.replace(";", "\t")),
        upload("Players\n" + "\n".join(f"{n}. {name}" for n, name in enumerate(NAMES, 1))),
        upload(workbook(), sheet="Field"),
    ):
        shown = organiser.preview("upload/event", **new_event(file=file))
        assert [name for _, name in shown["details"][0]["rows"]] == NAMES


def test_house_rules_from_the_device_and_a_near_event_in_the_folder(organiser):
    Tournament.create_league(organiser.path.with_name("opne.mjt"), load_ruleset("cof"))
    body = {"ruleset": "club.yaml", "house": {"club.yaml": "extends: cof\noptions: {minimum: 6}"}}
    assert organiser.preview("upload/event", league=True, **body)["warnings"] == [
        "this makes open.mjt; if you meant opne.mjt, serve that instead"
    ]
    organiser.do("upload/event", league=True, **body)
    assert Tournament(organiser.path).state().rules.options["minimum"] == 6


def test_what_cannot_be_made_is_refused_by_its_cause_and_no_name_is_a_path(organiser, house_file):
    for changes, cause in (
        ({"file": upload("Ann\nBo\nann\nCy")}, "list.csv: line 3: two players are called 'ann'"),
        ({"file": upload("Ann\nBo")}, "the number of players must be from 4"),
        ({"file": upload(b"%PDF-1.7")}, "this is a PDF document"),
        ({"file": upload("", name=str(house_file))}, "empty"),
        ({"file": upload("Ann", encoding="nonesuch")}, "unknown encoding"),
        ({"file": {"name": "a", "content": "é"}}, "not base64"),
        ({"file": upload(b"x" * 2_000_001)}, "larger than the limit of 2,000,000 bytes"),
        ({"file": None}, "needs players and rounds"),
        ({"league": True}, "a league takes no rounds"),
        ({"ruleset": str(house_file)}, "unknown ruleset"),
        ({"options": {"uma": "1/2"}}, "each of the 4 places"),
    ):
        status, problem = organiser.refusal("upload/event", **new_event(**changes))
        assert (status, cause in problem) == (400, True), problem
        assert "private-folder" not in problem
    assert list(organiser.path.parent.iterdir()) == []


def test_only_uploads_have_the_higher_limit(organiser):
    too_large = "the body is larger than the limit of {:,} bytes".format
    assert organiser.refusal("swap", reason="x" * 70_000) == (413, too_large(65_536))
    assert organiser.refusal("upload/event", title="x" * 4_000_000) == (413, too_large(4_000_000))


SEATING = "round,table,east,south,west,north\n2,1,1,2,3,4\n2,2,5,6,7,8"
STEPS = {
    "seat": ({"method": "swiss"}, lambda event: event.seat("swiss")),
    "swap": ({"round": 2, "player": "Ann", "other": "Bo"}, lambda e: e.swap(2, "Ann", "Bo")),
    "cut": (
        {"top": 4, "carry": "half", "method": "final", "round": 2},
        lambda event: event.cut(4, "half", round_=2),
    ),
    "substitute": (
        {"player": "soren", "round": 2, "during_play": True},
        lambda event: event.substitute("Søren", 2, during_play=True),
    ),
    "withdraw": ({"player": "Ann"}, lambda event: event.withdraw("Ann")),
    "admit": ({"name": "Ivy", "team": "Owls"}, lambda e: e.admit(Player("Ivy", team="Owls"))),
    "disqualify": ({"player": "Ann"}, lambda event: event.disqualify("Ann")),
    "strike": ({"player": "Ann"}, lambda event: event.strike("Ann")),
    "amend": ({"player": "Ann", "name": "Anne"}, lambda event: event.amend("Ann", name="Anne")),
    "details": ({"city": "Lund"}, lambda event: event.set_details(city="Lund")),
    "undo-run": ({"first": 2, "last": 3}, lambda event: event.undo_all([2, 3])),
}


@pytest.mark.parametrize("route", STEPS)
def test_a_step_sent_twice_is_entered_once_as_the_tournament_would(organiser, route, tmp_path):
    body, change = STEPS[route]
    play_round_one(organiser.tournament())
    twin = Tournament(tournament.backup(organiser.path, tmp_path / "twin.mjt").path)
    change(twin)
    agreed = organiser.agreement(route, **body, reason="why")
    assert organiser.logged() == ["result", "result"]
    assert [organiser.preview(route, **agreed)["added"] for _ in "12"] == [True, False]
    ours, theirs = (event.state().log[3:] for event in (organiser.event, twin))
    assert [(one.kind, one.data) for one in ours] == [(one.kind, one.data) for one in theirs]
    assert ours[-1].reason == "why"


def test_a_swap_that_is_sent_again_while_under_way_does_not_swap_back(organiser, monkeypatch):
    organiser.tournament()
    agreed = organiser.agreement("swap", round=1, player="Ann", other="Bo")
    swap, both_begun = Tournament.swap, Barrier(2, timeout=30)

    def swap_together(*arguments, **keywords):
        both_begun.wait()
        return swap(*arguments, **keywords)

    monkeypatch.setattr(Tournament, "swap", swap_together)
    with ThreadPoolExecutor() as pool:
        added = pool.map(lambda _: organiser.preview("swap", **agreed)["added"], "12")
    assert (sorted(added), organiser.logged()) == ([False, True], ["swap"])


def test_only_a_change_that_alters_what_was_shown_is_a_conflict(organiser):
    event = organiser.tournament()
    withdrawal = organiser.agreement("withdraw", player="Ann")
    later = organiser.agreement("withdraw", player="Bo", round=2)
    at_once = organiser.agreement("withdraw", player="Cy", round=1)
    play_round_one(event)
    assert organiser.refusal("withdraw", **withdrawal)[0] == 409
    assert organiser.refusal("withdraw", **at_once)[0] == 409
    assert organiser.preview("withdraw", **later)["added"]
    event.undo(4)
    assert organiser.refusal("withdraw", **later) == (
        409,
        "this was entered as event 4, and undone",
    )
    cut = organiser.agreement("cut", top=4, carry="all", method="final", round=2)
    event.enter_result(1, 1, [-30, -10, 10, 30], correct=True)
    assert organiser.refusal("cut", **cut)[0] == 409


def test_a_preview_says_what_would_be_lost_or_charged(organiser):
    event = organiser.tournament("riichi:ema")
    for table in (1, 2):
        event.enter_result(1, table, [40000 + table * 100, 35000, 25000, 20000 - table * 100])
    event.seat("draw", 3)
    event.swap(2, "Ann", "Bo")
    cut = {"top": 4, "carry": "none", "method": "final", "round": 2}
    assert organiser.preview("cut", **cut)["warnings"] == [
        "This replaces the seating of round 2.",
        "This drops round 3.",
        "1 swap will be lost.",
    ]
    assert organiser.preview("withdraw", player="Ann")["details"] == [
        "The other players keep their seats.",
        "A missed game counts -30; “Excuse a missed game” lifts that.",
    ]
    assert organiser.preview("admit", name="Anne")["warnings"] == [
        "Anne joins as a new player, and is not Ann"
    ]
    organiser.do("strike", player="Di")
    assert organiser.do("reinstate", player="Di")["text"] == "Di is reinstated"
    organiser.do("withdraw", player="Ann")
    assert "Ann is not charged" in organiser.do("excuse", player="Ann")["text"]


def test_a_seating_and_results_from_files(organiser):
    event = organiser.tournament()
    faulty = upload(SEATING.replace("5,6", "5,5"), "fixed.csv")
    assert organiser.refusal("upload/seating", file=faulty)[1].startswith("fixed.csv has 2 faults")
    clashes = organiser.preview("upload/seating", file=upload(SEATING))["details"][0]
    organiser.do("upload/seating", file=upload(SEATING))
    repeats = tournament.clashes(event.state()).repeats
    assert clashes["rows"][0] == ["Repeated opponents", str(repeats.found), str(repeats.bound)]
    assert [player.name for player in event.state().table(2, 1).players] == NAMES[:4]
    results = upload("table,east,south,west,north\n1,8,-8,0,0\n2,9,-9,0,0")
    organiser.do("upload/results", file=results, round=1)
    assert organiser.preview("upload/results", file=results, round=1)["to_agree"] is None
    sheet = "players: [Di, Cy, Bo, Ann]\ndeals: [{draw: exhaustive}]\nover: true".encode("utf-16")
    organiser.do("upload/table-sheet", file=upload(sheet), round=2, table=1)
    assert organiser.logged() == ["seating", "result", "result", "result"]


def test_a_leagues_games(organiser):
    event = organiser.league()
    game = {"players": ["Ann", "Bo", "Cy", "Ivy"], "scores": ["8", "−8", "0", "0"]}
    assert "tick the box" in organiser.refusal("game", **game)[1]
    agreed = organiser.agreement("game", **game, new=["Ivy"])
    assert [organiser.preview("game", **agreed)["added"] for _ in "12"] == [True, False]
    assert "event 3 is the same game" in organiser.preview("game", **game)["warnings"][0]
    correction = game | {"corrects": 3, "replaces": 3}
    organiser.do("game", **correction, date="2026-03-03")
    assert organiser.refusal("game", **correction) == (409, "game 3 has been corrected meanwhile")
    rows = upload("date,name,score\n03/03/2026,Ann,9\n,Bo,-9\n,Cy,0\n,Ivy,0")
    assert "which the file lacks" in organiser.preview("upload/games", file=rows)["warnings"][-1]
    sheet = upload("players: [Di, Cy, Bo, Jo]\ndeals: [{draw: exhaustive}]\nover: true")
    organiser.do("upload/game-sheet", file=sheet, new=True, date="2026-03-04")
    assert [str(game.day) for game in event.state().games] == ["2026-03-03", "2026-03-04"]


def test_results_are_entered_during_a_search(organiser, monkeypatch):
    event = organiser.tournament()
    agreed = organiser.agreement("seat", method="draw", round=2)
    reseat, searching, may_end = lineup.reseat, Event(), Event()

    def slowly(*arguments, **keywords):
        searching.set()
        assert may_end.wait(30)
        return reseat(*arguments, **keywords)

    monkeypatch.setattr(lineup, "reseat", slowly)
    names = [player.name for player in event.state().table(1, 1).players]
    with ThreadPoolExecutor() as pool:
        seating = pool.submit(organiser.preview, "seat", **agreed)
        assert searching.wait(30)
        organiser.preview("result", round=1, table=1, names=names, scores=["0"] * 4)
        may_end.set()
        seating.result()
    assert organiser.logged() == ["result", "seating"]


def test_a_backup_is_the_whole_event(organiser, tmp_path):
    play_round_one(organiser.tournament())
    copy = organiser.preview("backup")
    assert re.fullmatch(r"open\.\d{8}-\d{4}\.mjt", copy["name"])
    (tmp_path / "copy.mjt").write_bytes(b64decode(copy["content"]))
    assert Tournament(tmp_path / "copy.mjt").state().log == organiser.event.state().log
    assert organiser.client.get("/ui/desk/backup").status_code == 405


def test_only_the_unplayed_event_that_was_seen_is_put_aside_and_it_is_kept(organiser):
    event = organiser.tournament()
    agreed = organiser.agreement("abandon", made=event.state().log[0].time.isoformat())
    event.enter_result(1, 1, [0, 0, 0, 0])
    assert "play has begun" in organiser.refusal("abandon", **agreed)[1]
    log = event.undo(2).state.log
    assert [organiser.preview("abandon", **agreed)["added"] for _ in "12"] == [True, False]
    assert Tournament(organiser.path.with_name("open.abandoned.mjt")).state().log == log
    assert organiser.client.get("/ui/rulesets").json()["default"] != "This event"
    organiser.do("upload/event", **new_event())
    assert organiser.refusal("abandon", **agreed)[0] == 409


def test_no_message_that_reaches_a_page_names_a_switch():
    files = [f for part in (tournament, spreadsheets) for f in Path(*part.__path__).rglob("*.py")]
    nodes = (node for file in files for node in ast.walk(ast.parse(file.read_bytes())))
    texts = [str(node.value) for node in nodes if isinstance(node, ast.Constant)]
    naming = [text for text in texts if re.search(r"--[a-z]", text)]
    assert naming
    assert [text for text in naming if "--" in for_the_page(text)] == []
