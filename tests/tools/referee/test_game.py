import json
import subprocess
import sys
from pathlib import Path

import pytest

from mahjong_core import Situation, load_ruleset
from mahjong_core.kit import Deal, Flow, Table
from mahjong_tools.game import SheetError, deal_form, replay, replay_file

GAMES = Path(__file__).parents[3] / "fixtures" / "games"
DRAW = {"draw": "exhaustive"}
WIN = {"winner": "B", "discarder": "C", "han": 1, "fu": 30}
PINFU = "123m456p23789s55s +4s"


def sheet(ruleset, *deals, **more):
    return {"ruleset": ruleset, "players": list("ABCD"), "deals": list(deals), **more}


def run(*arguments):
    command = [sys.executable, "-c", "from mahjong_tools.cli.app import main; main()", "game"]
    return subprocess.run([*command, *arguments], capture_output=True, encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "scores"),
    [
        ("cof.yaml", (13, 57, -53, -27)),
        ("riichi.yaml", (28800, 8000, 15900, 66300)),
        ("classical.yaml", (228, 64, 838, -1130)),
        ("hk.json", (-12, 4, -28, 36)),
    ],
)
def test_stored_sheets_open_and_agree_with_their_written_scores(name, scores):
    game = replay_file(GAMES / name)
    assert (game.table.scores, game.mistake) == (scores, None)


def test_names_stay_as_typed():
    assert replay_file(GAMES / "riichi.yaml").players == ("Aiko", "Bram", "No", "007")


def test_a_win_after_a_dead_hand_in_the_same_deal_draws_a_note():
    fault, win = {"penalty": "false-win", "player": "A"}, {"winner": "A", "self_draw": 1, "fan": 8}
    _, same_deal, next_deal = replay(sheet("cof", fault, win, win)).lines
    assert "'A' has a dead hand" in same_deal.notes[0]
    assert next_deal.notes == ()


def test_indicators_may_be_a_list():
    deal = {"winner": "B", "discarder": "C", "hand": PINFU, "dora": ["1m", "4p"]}
    assert replay(sheet("riichi", deal)).table.scores[1] == 25000 + 3900


def test_keys_and_names_may_differ_in_case_and_width():
    deal = {"Winner": "ｂ", "self-draw": "yes", "fan": "８"}
    assert replay(sheet("cof", deal)).table.scores == (-16, 48, -16, -16)


def test_tiles_take_their_winds_counters_sticks_and_riichi_from_the_ledger():
    before = [{"draw": "exhaustive", "tenpai": "C", "riichi": "C"}]
    win = {"winner": "C", "discarder": "A", "hand": "123m456p23s99s222z +4s", "riichi": "C"}
    deal = replay(sheet("riichi", *before, win)).to_dict()["deals"][1]
    assert {one["id"] for one in deal["results"]["C"]["patterns"]} == {"riichi", "seat-wind"}
    assert deal["changes"] == {"A": -2900, "B": 0, "C": 3900, "D": 0}


def test_the_plain_flow_pays_each_of_several_wins():
    rules = load_ruleset("cof")
    wins = [rules.called({"fan": 10}, Situation(seat=seat, discarder="N")) for seat in "SE"]
    table = Flow(rules).play(Table((0, 0, 0, 0)), Deal(tuple(wins))).table
    assert (table.scores, table.turn) == ((26, 26, -16, -36), 0)


def test_a_sheet_kept_in_money(tmp_path):
    options = {"stake": "0.25", "minimum": 0, "discarder-pays": "half"}
    win = {"winner": "B", "discarder": "C", "faan": 0, "written": [-0.0625, 0.25, -0.125, -0.0625]}
    path = tmp_path / "game.json"
    path.write_text(json.dumps(sheet("hk", win, options=options)))
    done = run(path)
    assert "-0.0625" in done.stdout
    assert "The written scores are right." in done.stdout


def test_a_penalty_from_the_points_table_is_paid_at_the_stake():
    fault = {"penalty": "false-win", "player": "A"}
    assert replay(sheet("hk", fault)).table.scores == (-24, 8, 8, 8)
    assert replay(sheet("hk", fault, options={"stake": "0.25"})).table.scores == (-6, 2, 2, 2)


def test_a_winners_riichi_flag_pays_its_stick():
    wins = [{"winner": "B", "han": 1, "fu": 30}, {"winner": "C", "hand": PINFU, "flags": "riichi"}]
    game = replay(sheet("riichi", {"wins": wins, "discarder": "A"}))
    assert game.table.scores == (22000, 27000, 26000, 25000)


@pytest.mark.parametrize(
    ("ruleset", "deal", "message"),
    [
        ("riichi", WIN | {"winner": "Z"}, "unknown player 'Z'"),
        ("riichi", WIN | {"winner": "C"}, "cannot also be the discarder"),
        ("riichi", WIN | {"fu": 20}, "no hand has 1 han 20 fu"),
        ("riichi", WIN | {"han": True}, "han: 'True' is not a number"),
        ("riichi", WIN | {"self_draw": True}, "has no discarder"),
        ("riichi", WIN | {"discarder": None}, "who pays"),
        ("riichi", WIN | {"hand": PINFU}, "not both"),
        ("riichi", WIN | {"dora": "1m"}, "go with a `hand`"),
        ("riichi", WIN | {"riichi": ["A", "a"]}, "names 'A' twice"),
        ("riichi", WIN | DRAW, "both `winner` and `draw`"),
        ("riichi", WIN | {"written": [1, 2]}, "`written` has"),
        ("riichi", WIN | {"written": {"A": "25.000"}}, "'25.000' is not a number"),
        ("riichi", {"winner": "B", "discarder": "C"}, "no value"),
        ("riichi", {"winner": "B", "discarder": "C", "hand": "(123m) 456p23789s55s +4s"}, "yaku"),
        ("riichi", {"draw": "four-winds", "tenpai": "A"}, "only at an exhaustive draw"),
        ("riichi", {"penalty": "chombo", "player": "A"}, "switch off the penalty"),
        ("riichi", WIN | {"penalties": {"penalty": "dead-hand", "player": "B"}}, "dead hand"),
        ("cof", WIN, "has no 'han'"),
        ("cof", {"winner": "B", "discarder": "C", "fan": 7}, "7 fan of the 8 needed"),
        ("cof", {"wins": []}, "one `winner`"),
        ("cof", {"penalty": "lat", "player": "A"}, "did you mean 'late'"),
        ("cof", "B wins", "holds keys and values"),
    ],
)
def test_a_refusal_names_the_deal(ruleset, deal, message):
    with pytest.raises(SheetError, match=f"^deal 2: .*{message}") as refusal:
        replay(sheet(ruleset, DRAW, deal))
    assert refusal.value.deal == 2


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (sheet("cof", players=list("ABC")), "four players"),
        (sheet("cof", players=list("ABCa")), "two players are called"),
        (sheet("cof", players=["A\x1b", *"BCD"]), "not text"),
        (sheet("chinitsu"), "no flow of play"),
        (sheet(None), "names no `ruleset`"),
        (sheet("cof", *[DRAW] * 17), "deal 17: the game ended with deal 16"),
    ],
)
def test_refused_sheets(data, message):
    with pytest.raises(SheetError, match=message):
        replay(data)


def test_free_penalties_and_one_after_the_last_deal():
    game = replay(
        sheet(
            "cof",
            {"penalty": "exposed tiles", "player": "A", "pays": {"B": 15}},
            {"penalty": "late", "player": "B", "times": 2},
            *[DRAW] * 16,
            {"penalty": "false-win", "player": "D", "to_each": 1},
        )
    )
    assert (game.table.scores, game.deductions) == ((-14, -4, 1, -3), (0, 20, 0, 0))
    assert game.finished


def test_a_game_declared_over_has_a_result_and_no_needs():
    answer = replay(sheet("riichi:ema", WIN, over=True)).to_dict()
    assert answer["final"]["B"] == {"score": 31000, "place": 1, "points": 16.0}
    assert (answer["needs"], answer["next"]) == ([], None)


def test_the_first_wrong_written_score_is_named():
    deals = [WIN | {"written": {"B": written}} for written in ("26,000", 27000, 0)]
    assert replay(sheet("riichi", *deals)).to_dict()["mistake"] == {
        "deal": 2,
        "written": {"B": 27000},
        "scores": {"B": 27500},
    }


@pytest.mark.parametrize("gap", [1, 64, 65, 100, 333])
def test_official_needs_follow_the_formula(gap):
    behind = {"B": gap, "C": 999, "D": 999}
    deals = [{"penalty": "x", "player": name, "deduction": d} for name, d in behind.items()]
    need = replay(sheet("cof", *deals)).needs[0]
    expected = [max(8, (gap - 32) // divisor + 1) for divisor in (4, 2, 1)]
    assert (need.player, need.rival, need.gap) == (1, 0, gap)
    assert [aim.total for aim in (need.self_draw, need.direct, need.discard)] == expected


def test_riichi_needs_count_sticks_counters_and_the_tie_break():
    game = replay(sheet("riichi", WIN | {"han": 5}, {"draw": "four-riichi"}))
    first, _, last = game.to_dict()["needs"]
    # A is 8,000 behind B, wins a tie, and takes 4,000 in sticks and 300 for the counter.
    assert (first["player"], first["gap"]) == ("A", 8000)
    assert first["discard"] == {"han": 3, "fu": 30, "total": 3900}
    assert first["direct"] == {"han": 2, "fu": 30, "total": 2000}
    assert (last["player"], last["rival"]) == ("C", "D")


def test_a_gap_that_no_hand_closes():
    game = replay(sheet("hk", {"penalty": "x", "player": "D", "deduction": 700}))
    need = game.needs[-1]
    assert (need.self_draw.total, need.direct.total, need.discard) == (13, 13, None)


def test_given_rules_are_binding():
    rules = load_ruleset("riichi:ema")
    assert replay(sheet(None, WIN), rules).table.scores[1] == 31000
    assert replay(sheet("riichi:ema", options={"uma": "15/5"}), rules).flow.rules is rules
    for other in (sheet("riichi"), sheet("riichi:ema", options={"uma": "30/10"})):
        with pytest.raises(SheetError, match="riichi:ema"):
            replay(other, rules)


def test_only_a_sheet_on_disk_may_name_a_house_file(tmp_path):
    house = tmp_path / "club.yaml"
    house.write_text("extends: cof\npenalties: {late: {deduction: 3}}")
    late = {"penalty": "late", "player": "A"}
    (tmp_path / "game.json").write_text(json.dumps(sheet("club.yaml", late)))
    assert replay_file(tmp_path / "game.json").table.scores[0] == -3
    assert replay_file(tmp_path / "game.json", "cof").table.scores[0] == -10
    with pytest.raises(SheetError, match="unknown ruleset"):
        replay(sheet(str(house), late))


def test_the_form_follows_the_preset():
    tenhou, ema, cof = (deal_form(load_ruleset(name)) for name in ("riichi", "riichi:ema", "cof"))
    assert (len(tenhou["draws"]), ema["draws"]) == (6, ["exhaustive"])
    assert "nagashi" in set(tenhou["keys"]["draw"]) - set(ema["keys"]["draw"])
    assert (cof["figures"], list(cof["keys"])) == (["fan"], ["win", "draw", "penalty"])


def test_several_sheets_give_a_line_each(tmp_path):
    bad = tmp_path / "bad.yaml"
    bad.write_text("ruleset: cof\nplayers: [A, B, C, D]\ndeals:\n  - {winner: Z, fan: 8}\n")
    done = run("--json", GAMES / "cof.yaml", bad, tmp_path / "none.yaml", GAMES / "hk.json")
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    assert ["error" in line for line in lines] == [False, True, True, False]
    assert "line 4, deal 1: unknown player 'Z'" in lines[1]["error"]
    assert done.returncode == 2


def test_the_table_fits_the_screen_and_a_wrong_sheet_exits_with_1(tmp_path):
    path = tmp_path / "game.json"
    players = ["[bold]A", "B", "C", "Maximiliane Hohenzollern-Sigmaringen"]
    path.write_text(json.dumps(sheet("riichi", WIN | {"written": {"B": 1}}, players=players)))
    done = run(path)
    assert done.returncode == 1
    assert "[bold]A" in done.stdout
    assert "first go wrong at deal 1 (E1)" in done.stdout
    assert max(map(len, done.stdout.splitlines())) <= 80
