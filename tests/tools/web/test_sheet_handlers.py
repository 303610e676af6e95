"""The score sheet's handlers, under every ruleset that has a flow of play."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mahjong_core import load_ruleset
from mahjong_core.errors import MahjongError
from mahjong_tools.game import replay_file
from mahjong_tools.web.handlers import answer
from mahjong_tools.web.handlers.offered import OfferedRulesets

GAMES = sorted((Path(__file__).parents[3] / "fixtures" / "games").iterdir())
OFFERED = OfferedRulesets()
WITH_A_FLOW = [
    one["name"]
    for group in OFFERED.menu()["groups"]
    for one in group["rulesets"]
    if load_ruleset(one["name"]).has_payments
]
DRAW = {"draw": "exhaustive"}


def ask(route, **body):
    return json.loads(json.dumps(answer(route, body, OFFERED)))


def score(sheet):
    return ask("sheet", ruleset=sheet["ruleset"], options=sheet.get("options"), sheet=sheet)


def saved(sheet, folder):
    path = folder / "saved.yaml"
    path.write_text(ask("sheet-text", sheet=sheet)["text"], "utf-8")
    return path


def as_the_command_has_it(path):
    return json.loads(json.dumps(replay_file(path).to_dict(needs=False)))


@pytest.mark.parametrize("path", GAMES, ids=lambda path: path.name)
def test_a_released_sheet_opens_and_saves_as_the_same_game(path, tmp_path):
    sheet = ask("sheet-open", text=path.read_text("utf-8"))["sheet"]
    assert score(sheet)["game"] == as_the_command_has_it(path)
    assert as_the_command_has_it(saved(sheet, tmp_path)) == as_the_command_has_it(path)


@pytest.mark.parametrize("name", WITH_A_FLOW)
def test_a_game_is_kept_under_every_preset(name, tmp_path):
    rules = load_ruleset(name)
    players = ["No", "007", "null", "8"][: len(rules.seats)]
    figures = {key: str(value) for key, value in list(rules.flow().values())[-1].items()}
    win = {"winner": "007", "self_draw": True, **figures}
    if rules.losers_score:
        win["scores"] = {player: "0" for player in players if player != "007"}
    fine = {"penalty": "Spilt tea", "player": "null", "deduction": "1"}
    last = {"events": [win], **DRAW} if rules.flow().plays_on else win
    sheet = {"ruleset": name, "players": players, "deals": [DRAW, fine, last], "over": True}
    kept = score(sheet)
    assert kept["refused"] is None
    assert kept["game"]["final"]["007"]["place"] == 1
    assert kept["game"] == as_the_command_has_it(saved(sheet, tmp_path))


def test_the_game_stands_up_to_a_deal_that_cannot_be_true():
    win = {"winner": "A", "self_draw": True, "fan": 8}
    deals = [win, win | {"fan": 7}, DRAW]
    kept = score({"ruleset": "cof", "players": [*"ABCD"], "deals": deals, "over": True})
    assert kept["refused"]["deal"] == 2
    assert kept["refused"]["problem"].startswith("'A' has no win")
    assert kept["game"]["scores"] == {"A": 48, "B": -16, "C": -16, "D": -16}
    assert kept["game"]["final"] is None


@pytest.mark.parametrize(
    ("held", "problem"),
    [
        ("123m555z", "South: 6 tiles: a hand has 13, or 14 when it wins (South is 'C')"),
        ("99999", "South: a score runs from 0 to the limit, not 99999 (South is 'C')"),
        ("123456789m1122z +2z", "not South and West (South is 'C', West is 'D')"),
    ],
)
def test_a_fault_in_a_losers_hand_names_the_player(held, problem):
    win = {"winner": "D", "self_draw": True, "points": 32, "scores": {"A": 0, "B": 0, "C": 0}}
    deals = [win, win | {"scores": {"A": 0, "B": 0, "C": held}}]
    kept = score({"ruleset": "classical", "players": [*"ABCD"], "deals": deals})
    assert kept["refused"]["problem"].endswith(problem)


def test_a_path_to_house_rules_is_never_followed(house_file):
    text = json.dumps({"ruleset": str(house_file), "players": [*"ABCD"]})
    assert ask("sheet-open", text=text) == {"wanted": str(house_file)}
    for route in ("sheet-open", "sheet"):
        with pytest.raises(MahjongError, match="unknown ruleset"):
            ask(route, text=text, sheet=json.loads(text), ruleset=str(house_file))
    kept = {"ruleset": "club.yaml", "house": {"club.yaml": "extends: hk"}}
    assert ask("sheet-open", text=text, **kept)["sheet"]["ruleset"] == "club.yaml"


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "night.yaml: a sheet holds keys and values, not nothing"),
        ("ruleset: cof\nplayers: [A, B, C]", "night.yaml: .* four players"),
        ("ruleset: chinitsu\nplayers: [A, B, C, D]", "no flow of play"),
        ("ruleset: cof\nplayers: [A, B, C, D]\ndeals:\n- {winner: E}", "line 4, deal 1: unknown"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_its_place(text, problem):
    with pytest.raises(MahjongError, match=problem):
        ask("sheet-open", name="night.yaml", text=text)


KEYS = ["winner", "wins", "events", "draw", "ready", "kong", "penalty", "player", "fan", "written"]
VALUES = st.recursive(
    st.sampled_from([None, True, 0, 1.5, "", "A", "B", "8", "exhaustive", "123m"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(KEYS), inner),
    max_leaves=8,
)


@settings(max_examples=60, derandomize=True, database=None, deadline=None)
@given(st.dictionaries(st.sampled_from(KEYS), VALUES, max_size=3) | VALUES)
def test_any_deal_can_be_saved_and_at_worst_is_refused(deal):
    sheet = {"ruleset": "sichuan", "players": [*"ABCD"], "deals": [deal]}
    kept, text = score(sheet), ask("sheet-text", sheet=sheet)["text"]
    assert bool(kept["refused"]) != bool(kept["game"]["deals"])
    try:
        opened = ask("sheet-open", text=text)["sheet"]
    except MahjongError:
        assert kept["refused"]
    else:
        assert score(opened)["game"] == kept["game"]
