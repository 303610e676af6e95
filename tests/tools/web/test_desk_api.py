"""The desk's routes: the secret, repeats and conflicts, and what is kept off the pages."""

from contextlib import ExitStack

import httpx
import pytest

from mahjong_tools.tournament import EXPORTS, export
from mahjong_tools.web.desk import games, making, organising, reading, writing
from mahjong_tools.web.desk.secret import Secret

TABLE = {"round": 1, "table": 1}
WRITERS = (writing, organising, games, making)


@pytest.fixture
def event(serve_event):
    return serve_event(address="http://192.168.1.7:8000/")


@pytest.fixture
def clients(event):
    with ExitStack() as stack:
        yield lambda **headers: stack.enter_context(
            httpx.Client(
                base_url=f"{event.origin}/ui/desk", trust_env=False, headers=headers, timeout=30
            )
        )


@pytest.fixture
def public(clients):
    return clients()


@pytest.fixture
def referee(clients, event):
    return clients(Authorization=f"Bearer {event.secret}")


def result(event, *scores, **rest):
    return TABLE | {"scores": scores, "names": event.names()} | rest


def test_every_write_is_refused_without_the_secret_before_its_body_is_parsed(
    event, public, referee
):
    wrong = ["Bearer", f"Bearer {event.secret[:-1]}", f"Basic {event.secret}", b"Bearer \xe9"]
    for route in (one for part in WRITERS for one in part.router.routes):
        for headers in [{}, *({"Authorization": one} for one in wrong)]:
            answer = public.post(event.origin + route.path, content="{", headers=headers)
            assert answer.status_code == 401
    sent = result(event, 8, -8, 0, 0)
    assert public.post("result", json=sent, params={"secret": event.secret}).status_code == 401
    assert event.logged() == []
    assert referee.post("result", json=sent).status_code == 200
    assert {method for route in reading.router.routes for method in route.methods} == {"GET"}


def test_nothing_public_holds_the_secret_or_the_files_name(event, public, referee):
    referee.post("result", json=result(event, 8, -8, 0, 0))
    pages = [
        "/",
        "/tables",
        "/table",
        "/standings",
        "/projector",
        "/desk",
        "/organise",
        "/openapi.json",
    ]
    paths = pages + [route.path.format(name="results.csv") for route in reading.router.routes]
    for path in paths:
        query = {} if "exports" in path else TABLE | {"q": "player", "last": 9}
        answer = public.get(event.origin + path, params=query)
        assert answer.status_code == 200
        for hidden in (event.secret, event.tournament.path.name):
            assert hidden not in answer.text + str(answer.headers)


def test_secrets_differ_and_do_not_print():
    secret = Secret()
    assert not secret.matches(Secret().text)
    assert secret.text not in repr(secret)


def test_a_repeat_is_entered_once_and_another_result_is_a_conflict(event, referee):
    first, again = (referee.post("result", json=result(event, 8, -8, 0, 0)).json() for _ in "12")
    assert (first["added"], again["added"], again["event"]) == (True, False, first["event"])
    assert referee.post("result", json=result(event, 9, -9, 0, 0)).status_code == 409
    corrections = [result(event, score, -score, 0, 0, replaces=2) for score in (9, 10)]
    assert [referee.post("result", json=one).status_code for one in corrections] == [200, 409]
    assert event.tournament.state().table(1, 1).result.data["scores"] == [9, -9, 0, 0]


def test_a_result_for_players_who_no_longer_sit_there_is_a_conflict(event, referee):
    sent = result(event, 8, -8, 0, 0)
    event.tournament.substitute(event.names()[0], 1)
    assert referee.post("result", json=sent).status_code == 409


def test_scores_are_read_as_people_type_them_or_refused(event, referee):
    refusals = {"1,5": "are whole numbers", "1.000": "could be 1000 or 1"}
    for unclear, why in (refusals | dict.fromkeys(("1e3", "", "ten"), "is not a number")).items():
        answer = referee.post("result", json=result(event, unclear, 0, 0, 0))
        assert why in answer.json()["error"]
    answer = referee.post("result", json=result(event, "+1,000", "−990", " -10 ", "０"))
    assert answer.json()["text"] == "Round 1, table 1: 1,000 / -990 / -10 / 0"


def test_a_penalty_sent_twice_is_given_once(event, referee):
    for _ in range(2):
        referee.post(
            "penalty", json={"player": "Player 01", "round": 1, "deduction": 5, "key": "a"}
        )
        referee.post("fine", json={"player": "Player 01", "points": "0.5", "key": "b"})
    assert event.logged() == ["penalty", "fine"]


def test_a_sheet_that_has_changed_is_not_closed(event, referee):
    for number in (1, 2):
        referee.post("deal", json=TABLE | {"number": number, "deal": {"draw": "exhaustive"}})
    assert referee.post("close", json=TABLE | {"last_deal": 2, "over": True}).status_code == 409
    assert referee.post("take-back", json=TABLE | {"last_deal": 2}).status_code == 409
    assert event.logged() == ["deal", "deal"]


def test_an_entry_for_a_table_that_has_changed_in_any_way_is_a_conflict(event, referee):
    desk, draw = event.tournament, {"draw": "exhaustive"}
    changes = [
        lambda: desk.swap(1, *event.names()[:2]),
        lambda: desk.amend(event.names()[0], name="Renamed"),
        lambda: desk.add_deal(1, 1, 1, draw),
        lambda: desk.undo(desk.add_deal(1, 1, 2, draw).event.id),
        lambda: desk.undo(desk.enter_result(1, 1, [1, -1, 0, 0]).event.id),
        lambda: desk.substitute(event.names()[1], 1, during_play=True),
    ]
    for change in changes:
        seen = TABLE | {"seen": referee.get("table", params=TABLE).json()["version"]}
        change()
        deals = desk.state().table(1, 1).deals
        sent = {
            "result": result(event, 8, -8, 0, 0),
            "deal": {"number": len(deals) + 1, "deal": draw},
        }
        if deals:
            sent["close"] = {"last_deal": deals[-1].id, "over": True}
        for route, body in sent.items():
            assert "has changed" in referee.post(route, json=seen | body).json()["error"]
    seen = {"seen": referee.get("table", params=TABLE).json()["version"]}
    desk.enter_result(1, 2, [0, 0, 0, 0])
    desk.penalise(event.names()[0], 1, deduction=5)
    assert referee.post("result", json=result(event, 8, -8, 0, 0) | seen).json()["added"]


def test_a_clock_that_another_referee_has_set_is_not_set_over(event, referee):
    start = {"round": 1, "minutes": 90, "last_start": 0}
    assert [referee.post("clock", json=start).json()["added"] for _ in "12"] == [True, False]
    assert referee.post("clock", json=start | {"minutes": 60}).status_code == 409
    assert referee.post("clock", json=start | {"last_start": 2}).json()["added"]
    assert referee.post("clock", json={"round": 1, "minutes": 90}).json()["added"]


def test_only_the_result_that_was_seen_is_undone_and_only_once(event, referee):
    for score in (8, 9):
        event.tournament.enter_result(1, 1, [score, -score, 0, 0], correct=score == 9)
    assert referee.post("undo-result", json=TABLE | {"result": 2}).status_code == 409
    undo = TABLE | {"result": 3}
    assert [referee.post("undo-result", json=undo).json()["added"] for _ in "12"] == [True, False]
    event.tournament.enter_result(1, 1, [7, -7, 0, 0])
    assert referee.post("undo-result", json=undo).status_code == 409


def test_scores_that_correct_a_whole_sheet_keep_what_it_takes_after_the_game(event, referee):
    names = event.names()
    penalty = {"penalty": "Late", "player": names[1], "after_game": 30}
    event.tournament.enter_sheet(1, 1, {"players": names[::-1], "deals": [penalty], "over": True})
    referee.post("result", json=result(event, 8, -8, 0, 0, replaces=2))
    assert [one.score for one in event.tournament.state().table(1, 1).placings] == [8, -38, 0, 0]


def test_the_clock_runs_until_the_rounds_results_are_in(event, public):
    event.tournament.start_clock(1, 90)
    assert public.get("pulse").json()["clock"]["seconds"] == pytest.approx(5400, abs=60)
    for table in (1, 2):
        event.tournament.enter_result(1, table, [0, 0, 0, 0])
    assert public.get("pulse").json()["clock"] is None
    assert public.get("event").json()["round"] == 2


def test_the_exports_are_the_command_lines_and_no_name_is_a_file(event, public):
    for name in EXPORTS:
        answer, made = public.get(f"exports/{name}"), export(event.tournament.state(), name)
        assert answer.headers["content-type"] == made.media_type
        assert name.endswith("xlsx") or answer.content == made.content
    assert "unknown export" in public.get("exports/event.mjt").json()["error"]
    assert public.get("exports/..%2Fevent.mjt").status_code == 404


def test_a_file_that_has_gone_is_not_named_and_may_come_back(event, public, referee):
    sent, path = result(event, 8, -8, 0, 0), event.tournament.path
    moved = path.rename(path.with_suffix(".moved"))
    for answer in (public.get("standings"), referee.post("result", json=sent)):
        assert answer.status_code == 503
        assert path.name not in answer.text
    moved.rename(path)
    assert referee.post("result", json=sent).json()["added"]
