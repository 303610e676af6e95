"""A tournament at tables of three."""

import csv
import io
from collections import Counter
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from mahjong_core import MahjongError, load_ruleset
from mahjong_tools.cli.tournament import command
from mahjong_tools.tournament import (
    Player,
    Tournament,
    clashes,
    describe,
    export,
    standings,
    team_standings,
)


def new(folder, players, rounds, ruleset="riichi:tenhou-3p"):
    field = [Player(f"P{n}", team=f"T{n % 4}") for n in range(players)]
    return Tournament.create(folder / "e.mjt", load_ruleset(ruleset), field, rounds, seed=1)


def names(table):
    return [player.name for player in table.players]


def rows(state, name):
    return list(csv.DictReader(io.StringIO(export(state, name).content.decode("utf-8-sig"))))


def tenhou(scores):
    """Second gets thousands less 40, third thousands less 60, and first what makes the sum 0."""
    _, second, third = sorted(scores, reverse=True)
    lower = {second: Fraction(second, 1000) - 40, third: Fraction(third, 1000) - 60}
    return [lower.get(score, -sum(lower.values())) for score in scores]


def majsoul(scores):
    """Thousands less 35, and 15 from third to first."""
    uma = {max(scores): 15, min(scores): -15}
    return [Fraction(score, 1000) - 35 + uma.get(score, 0) for score in scores]


@pytest.mark.parametrize("worth", [tenhou, majsoul])
def test_a_whole_event_against_standings_worked_out_apart(tmp_path, worth):
    desk, random = new(tmp_path, 10, 3, f"riichi:{worth.__name__}-3p"), Random(1)
    points, totals, games = Counter(), Counter(), Counter()

    def play(round_):
        for table in desk.state().round(round_):
            low, middle = 100 * random.randrange(-20, 250), 100 * random.randrange(300, 380)
            scores = random.sample([low, middle, 105_000 - low - middle], 3)
            desk.enter_result(round_, table.number, scores)
            if round_ == 1 and "P0" in names(table):
                desk.penalise("P0", 1, to_each=1000)
                changes = [-2000 if name == "P0" else 1000 for name in names(table)]
                scores = [score + change for score, change in zip(scores, changes, strict=True)]
            for name, score, result in zip(names(table), scores, worth(scores), strict=True):
                if not name.startswith("Substitute"):
                    points[name] += result
                    totals[name] += score
                    games[name] += 1

    assert [p.name for p in desk.state().players.values() if p.substitute] == [
        "Substitute 1",
        "Substitute 2",
    ]
    assert clashes(desk.state()).repeats.found == 0
    play(1)
    desk.substitute("P1", 2)
    play(2)
    assert len(desk.withdraw("P9").state.round(3)) == 3  # nine players need no substitute
    play(3)
    desk.fine("P2", 5)
    points["P2"] -= 5
    assert len(desk.admit(Player("Late")).state.rounds) == 3
    ranked = [name for name, _ in points.most_common() if name != "P9"]
    final = [set(names(table)) for table in desk.seat("final").state.round(4)]
    assert final[:3] == [set(ranked[:3]), set(ranked[3:6]), set(ranked[6:])]
    assert final[3] == {"Late", "Substitute 1", "Substitute 2"}
    play(4)

    state = Tournament(desk.path).state()
    assert [(line.name, line.points, line.score, line.games) for line in standings(state)] == [
        (name, total, totals[name], games[name]) for name, total in points.most_common()
    ]
    assert games == {f"P{n}": 4 for n in range(9)} | {"P1": 3, "P9": 2, "Late": 1}
    teams = {team.name: team.points for team in team_standings(state)}
    assert teams["T0"] == points["P0"] + points["P4"] + points["P8"]
    assert [row["Seat"] for row in rows(state, "results.csv")] == list("ESW" * 15)
    report = rows(state, "ema.csv")
    assert [int(row["Score"]) for row in report] == [1000 * p for _, p in points.most_common()]
    assert report[0]["rules"] == "Riichi (three players)"


def test_a_title_that_names_three_players_does_so_once(tmp_path):
    desk = new(tmp_path, 3, 1, "malaysian")
    desk.enter_result(1, 1, [10, -5, -5])
    assert rows(desk.state(), "ema.csv")[0]["rules"] == "Malaysian three-player"


def test_a_sheet_in_another_order_than_the_seating(tmp_path):
    desk = new(tmp_path, 3, 1)
    east, south, west = names(desk.state().table(1, 1))
    # A mangan by self-draw: 4,000 from the dealer and 2,000 from the other, and no third share.
    deals = [{"winner": east, "self_draw": True, "han": 5, "fu": 30}]
    desk.enter_sheet(1, 1, {"players": [west, east, south], "deals": deals, "over": True})
    placings = desk.state().table(1, 1).placings
    assert placings == ((41_000, 1, 36), (33_000, 2, -7), (31_000, 3, -29))


def test_a_sheet_kept_deal_by_deal(tmp_path):
    desk = new(tmp_path, 3, 1)
    east, _, west = names(desk.state().table(1, 1))
    desk.add_deal(1, 1, 1, {"winner": west, "discarder": east, "han": 5, "fu": 30})
    seats = desk.close_sheet(1, 1, over=True).state.table(1, 1).to_dict()["seats"]
    assert [(seat["seat"], seat["score"], seat["points"]) for seat in seats] == [
        ("E", 27_000, -33),
        ("S", 35_000, -5),
        ("W", 43_000, 38),
    ]


def test_a_penalty_is_paid_to_two_opponents(tmp_path):
    event, _, state = new(tmp_path, 3, 1).penalise("P0", 1, to_each=3000)
    assert describe(state, event).endswith("P0 pays 6,000")


@pytest.mark.parametrize("page", ["seating", "cards", "sheets"])
def test_printed_pages_have_no_north(tmp_path, page):
    text = export(new(tmp_path, 6, 2).state(), f"{page}.html").content.decode()
    assert "West" in text
    assert "North" not in text


@pytest.fixture
def enter(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    new(tmp_path, 3, 1)
    result = ["result", "e.mjt", "--round", "1", "--table", "1"]
    return lambda *words: CliRunner().invoke(command, [*result, *words], catch_exceptions=False)


@pytest.mark.parametrize(
    "scores", ["52000,31000,22000", "52,000 31,000 22,000", "52,000, 31,000, 22,000"]
)
def test_three_scores_as_they_are_typed(enter, scores):
    assert "52,000 / 31,000 / 22,000" in enter("--scores", scores).output


@pytest.mark.parametrize("scores", ["52000,31000,22000,0", "52,000 31,000 12,000 10,000"])
def test_a_fourth_score_is_refused_by_the_rule(enter, scores):
    with pytest.raises(MahjongError, match=r"riichi:tenhou-3p has three seats.* not 4"):
        enter("--scores", scores)


def test_a_fourth_player_on_a_sheet_is_refused(enter):
    Path("s.yaml").write_text("players: [P0, P1, P2, P3]\ndeals: []\nover: true\n")
    with pytest.raises(MahjongError, match="three"):
        enter("--sheet", "s.yaml")
