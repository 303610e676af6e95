"""Players whose names fold alike are different players, and each can be reached."""

import pytest

from mahjong_core import load_ruleset
from mahjong_tools.tournament import Player, Tournament, TournamentError, read_players

NAMES = ["José", "Jose", "A B", "AB", "★", "♥", "Søren", "張偉"]


@pytest.fixture
def desk(tmp_path):
    rows = [f"{name},1-{number}" for number, name in enumerate(NAMES)]
    (tmp_path / "p.csv").write_text("\n".join(["name,id", *rows]), "utf-8")
    players = read_players(tmp_path / "p.csv", warn=pytest.fail)
    return Tournament.create(tmp_path / "e", load_ruleset("cof"), players, 2, seed=1)


def test_each_is_reached_by_name_and_by_id_and_comes_first_in_a_search(desk):
    state = Tournament(desk.path).state()
    for number, name in enumerate(NAMES):
        assert state.player(name.lower()).name == state.player(f"1-{number}").name == name
        assert state.search(name)[0].name == name


def test_a_loose_name_is_taken_only_if_it_fits_one_player(desk):
    assert [desk.state().player(typed).name for typed in ("soren", "张伟")] == ["Søren", "張偉"]
    with pytest.raises(TournamentError, match="could be 'José' or 'Jose'"):
        desk.fine("Josè", 1)
    for typed in ("?", "11"):  # neither a name without letters nor an id is matched loosely
        with pytest.raises(TournamentError, match="unknown player"):
            desk.fine(typed, 1)


def test_another_spelling_is_a_newcomer_and_not_a_return(desk):
    desk.withdraw("Søren")
    state = desk.admit(Player("Soren")).state
    present = [state.players[number].name for number in state.present(1)]
    assert "Soren" in present and "Søren" not in present


def test_a_sheet_cannot_name_the_namesake_at_another_table(desk):
    first, second = desk.state().round(1)
    desk.amend(first.players[0].name, name="Zoë")
    desk.amend(second.players[0].name, name="Zoe")
    others = [player.name for player in first.players[1:]]
    sheet = {"deals": [{"winner": others[0], "self_draw": True, "fan": 8}], "over": True}
    with pytest.raises(TournamentError, match="the sheet has Zoe, "):
        desk.enter_sheet(1, 1, sheet | {"players": ["Zoe", *others]})
    receipt = desk.enter_sheet(1, 1, sheet | {"players": [*others, "zoë"]})
    assert receipt.event.data["scores"] == [-16, 48, -16, -16]
