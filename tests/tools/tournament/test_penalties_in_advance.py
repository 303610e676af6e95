"""A penalty for a later round does not stop that round, or earlier ones, from being reseated."""

from pathlib import Path

import pytest

from mahjong_tools.tournament import TournamentError


@pytest.fixture(autouse=True)
def event(shell):
    """Round 1 is half played, and A owes 10 to each and 5 after the game in round 3."""
    Path("players.csv").write_text("\n".join(["name", *"ABCDEFGH"]))
    shell("new e -r cof --players players.csv --rounds 3 --seed 1")
    shell("result e --round 1 --table 1 --scores=0,0,0,0")
    shell("penalty e --player A --round 3 --to-each 10 --after-game 5")


@pytest.mark.parametrize("table", [1, 2])
@pytest.mark.parametrize("seats", ["A,B,C,D", "B,C,D,A"])
def test_it_follows_the_player_to_another_seat(shell, table, seats):
    rows = ["round,table,east,south,west,north", f"3,{table},{seats}", f"3,{3 - table},E,F,G,H"]
    Path("seats.csv").write_text("\n".join(rows))
    shell("seat e --by draw")
    shell("seat e --from seats.csv")
    for number in 1, 2:
        shell(f"result e --round 3 --table {number} --scores=0,0,0,0")
    scores = {line["name"]: line["score"] for line in shell.json("standings e")["standings"]}
    assert scores == {"A": -35, "B": 10, "C": 10, "D": 10, "E": 0, "F": 0, "G": 0, "H": 0}


def test_another_player_withdraws_from_the_next_round(shell):
    assert "B is withdrawn from round 2" in shell("withdraw e --player B")


def test_it_is_not_lost_with_the_players_seat(shell):
    with pytest.raises(TournamentError, match="event 3 is a penalty in round 3"):
        shell("withdraw e --player A")
    shell("result e --round 1 --table 2 --scores=9,8,-8,-9")
    with pytest.raises(TournamentError, match="event 3 is a penalty in round 3"):
        shell("cut e --top 8 --carry all --round 2")
    shell("undo e --event 3")
    assert "A is withdrawn from round 2" in shell("withdraw e --player A")


def test_a_penalty_begins_the_round_that_is_due(shell):
    shell("result e --round 1 --table 2 --scores=0,0,0,0")
    shell("penalty e --player C --round 2 --offence late")
    assert "B is withdrawn from round 3" in shell("withdraw e --player B")


def test_it_is_not_lost_with_a_substitute_who_is_gone(shell):
    shell("substitute e --player B --round 2")
    shell("penalty e --player 'Substitute 1' --round 2 --deduction 5")
    shell("undo e --event 4")
    with pytest.raises(TournamentError, match="event 5"):
        shell("seat e --by draw")
