import random
from contextlib import suppress
from fractions import Fraction

import pytest

from mahjong_core import load_ruleset
from mahjong_core.errors import MahjongError
from mahjong_tools.tournament import (
    ConflictError,
    Player,
    Tournament,
    TournamentError,
    standings,
    team_standings,
)

SCORES = [120, -30, -40, -50]


@pytest.fixture
def new(tmp_path):
    def make(rules="cof", players=8, rounds=2):
        field = [Player(f"P{n}", team=f"T{n % 2}") for n in range(players)]
        return Tournament.create(tmp_path / "e.mjt", load_ruleset(rules), field, rounds, seed=1)

    return make


def names(desk, round_=1, table=1):
    return [player.name for player in desk.state().table(round_, table).players]


def points(desk, table=1):
    totals = {line.name: line.points for line in standings(desk.state())}
    return [totals[name] for name in names(desk, 1, table)]


def seating(desk):
    return [[[p.name for p in one.players] for one in tables] for tables in desk.state().rounds]


def test_ties_share_exact_points_and_game_points_break_them(new):
    desk = new()
    desk.enter_result(1, 1, [10, 10, 10, -30])
    state = desk.enter_result(1, 2, [20, 20, 20, -60]).state
    assert points(desk) == [Fraction(7, 3)] * 3 + [0]
    assert [line.place for line in standings(state)] == [1, 1, 1, 4, 4, 4, 7, 8]
    assert sum(team.points for team in team_standings(state)) == 14


@pytest.mark.parametrize(("rules", "first"), [("riichi:ema", 26), ("riichi:wrc", 25)])
def test_leftover_sticks_go_where_the_preset_says(new, rules, first):
    desk = new(rules)
    desk.enter_result(1, 1, [40000, 31000, 28000, 20000], leftover_sticks=1)
    assert points(desk) == [first, 6, -7, -25]


@pytest.mark.parametrize(
    ("rules", "scores", "stated", "message"),
    [
        ("cof", [120, -30, -40, -60], {}, "10 too few"),
        ("cof", SCORES, {"deductions": 5}, "5 too many"),
        ("cof", SCORES, {"leftover_sticks": 1}, "no sticks"),
        ("cof", [10, 0, 0, 0], {"deductions": -10}, "deductions must be"),
        ("cof", [0, 0, 0], {}, "four scores"),
        ("cof", [0.1, 0.2, -0.3, 0], {}, "exact number"),
        ("riichi:ema", [25000] * 4, {}, "20,000 too few"),
    ],
)
def test_scores_that_do_not_add_up_are_refused(new, rules, scores, stated, message):
    desk = new(rules)
    with pytest.raises(TournamentError, match=message):
        desk.enter_result(1, 1, scores, **stated)
    assert len(desk.state().log) == 1


def test_a_repeat_is_entered_once_and_two_correctors_conflict(new):
    desk = new()
    first = desk.enter_result(1, 1, SCORES).event
    assert desk.enter_result(1, 1, SCORES)[:2] == (first, False)
    with pytest.raises(ConflictError, match="another result"):
        desk.enter_result(1, 1, SCORES[::-1])
    assert desk.enter_result(1, 1, SCORES[::-1], replaces=first.id).added
    assert not desk.enter_result(1, 1, SCORES[::-1], replaces=first.id).added
    with pytest.raises(ConflictError):
        desk.enter_result(1, 1, [0, 0, 0, 0], replaces=first.id)
    with pytest.raises(ConflictError, match="has changed"):
        desk.enter_result(1, 2, SCORES, names=names(desk))
    assert points(desk) == [0, 1, 2, 4]


def test_undo_goes_back_and_forth_and_refuses_nonsense(new):
    desk = new()
    desk.enter_result(1, 1, SCORES)
    desk.enter_result(1, 1, SCORES[::-1], correct=True)
    with pytest.raises(TournamentError, match=r"event 3 .* no result to correct"):
        desk.undo(2)
    desk.undo(3)
    assert points(desk) == [4, 2, 1, 0]
    for event, message in (1, "itself"), (3, "was undone"), (9, "from 1 to 4"):
        with pytest.raises(TournamentError, match=message):
            desk.undo(event)
    desk.undo(4)
    assert points(desk) == [0, 1, 2, 4]


def test_penalties_move_table_points_only_before_places_are_settled(new):
    desk = new()
    east = names(desk)[0]
    desk.penalise(east, 1, "false-win", key="a")
    assert not desk.penalise(east, 1, "false-win", key="a").added
    desk.enter_result(1, 1, [20, 0, -5, -15])
    assert points(desk) == [0, 4, 2, 1]
    desk.penalise(names(desk)[1], 1, after_game=100)
    state = desk.fine(east, Fraction(1, 2)).state
    assert points(desk) == [Fraction(-1, 2), 4, 2, 1]
    assert [one.score for one in state.table(1, 1).placings] == [-10, -90, 5, -5]


def test_a_fine_in_score_for_points_is_caught(new):
    with pytest.raises(TournamentError, match="8,000 is 8"):
        new("riichi:ema").fine("P0", 8000)


def test_a_sheet_is_kept_deal_by_deal(new):
    desk = new()
    _, south, west, _ = names(desk)
    win, draw = {"winner": south, "discarder": west, "fan": 12}, {"draw": "exhaustive"}
    desk.add_deal(1, 1, 1, win)
    assert not desk.add_deal(1, 1, 1, win).added
    for number in (1, 3):
        with pytest.raises(ConflictError):
            desk.add_deal(1, 1, number, draw)
    second = desk.add_deal(1, 1, 2, draw).event.id
    assert [desk.take_back_deal(1, 1, second).added for _ in range(2)] == [True, False]
    desk.amend(south, name="Renamed")
    with pytest.raises(TournamentError, match="not over"):
        desk.close_sheet(1, 1)
    with pytest.raises(ConflictError):
        desk.close_sheet(1, 1, over=True, last_deal=second)
    assert desk.close_sheet(1, 1, over=True).event.data["scores"] == [-8, 36, -20, -8]
    with pytest.raises(TournamentError, match="comes from the sheet"):
        desk.undo(2)


def test_a_sheet_in_other_seats_breaks_ties_by_its_own_order(new):
    desk = new("riichi:tenhou")
    sheet = {"players": names(desk)[::-1], "deals": [], "over": True}
    state = desk.enter_sheet(1, 1, sheet).state
    assert [one.place for one in state.table(1, 1).placings] == [4, 3, 2, 1]
    with pytest.raises(TournamentError, match="the sheet has"):
        desk.enter_sheet(1, 2, sheet)


def test_a_withdrawal_moves_nobody_else_and_no_played_round(new):
    desk = new(players=16, rounds=3)
    desk.enter_result(1, 1, SCORES)
    before = seating(desk)
    with pytest.raises(TournamentError, match="has begun"):
        desk.withdraw("P3", 1)
    withdrawal = desk.withdraw("P3").event
    assert seating(desk)[0] == before[0]
    assert str(seating(desk)[1:]) == str(before[1:]).replace("P3", "Substitute 1")
    assert len(standings(desk.state())) == 16
    desk.enter_result(2, 1, SCORES)
    with pytest.raises(TournamentError, match="seated otherwise"):
        desk.undo(withdrawal.id)


def test_a_final_waits_for_the_results_and_follows_the_standings(new):
    desk = new(rounds=1)
    desk.enter_result(1, 1, SCORES)
    with pytest.raises(TournamentError, match="table 2 has no result"):
        desk.seat("final")
    leaders = {line.name for line in standings(desk.enter_result(1, 2, SCORES).state)[:4]}
    desk.seat("final")
    assert set(names(desk, 2, 1)) == leaders


def test_an_edited_house_file_changes_nothing(new, tmp_path):
    house = tmp_path / "club.yaml"
    house.write_text("extends: cof\noptions: {table-points: 5/3/1/0}\n")
    desk = new(house)
    desk.enter_result(1, 1, SCORES)
    house.write_text("extends: cof\n")
    assert points(Tournament(desk.path)) == [5, 3, 1, 0]


@pytest.mark.parametrize("seed", range(4))
def test_any_run_of_changes_leaves_everyone_one_seat_and_results_their_players(new, seed):
    desk, dice = new(players=7, rounds=3), random.Random(seed)
    played = {}

    def enter(round_):
        event, _, state = desk.enter_result(round_, table := dice.randint(1, 2), SCORES)
        played.setdefault(event.id, state.table(round_, table).booked)

    changes = [
        lambda who, round_: desk.withdraw(who, round_),
        lambda who, round_: desk.admit(Player(who), round_),
        lambda who, round_: desk.substitute(who, round_),
        lambda who, round_: desk.seat("draw", round_),
        lambda who, round_: desk.swap(round_, who, "P0"),
        lambda who, round_: enter(min(round_, desk.state().current_round or 1)),
        *[lambda who, round_: desk.undo(max(1, len(desk.state().log) - dice.randrange(4)))] * 3,
    ]
    for _ in range(50):
        with suppress(MahjongError):
            dice.choice(changes)(f"P{dice.randrange(10)}", dice.randint(1, 4))
        state = Tournament(desk.path).state()
        assert state == desk.state()  # built from the whole log, and an event at a time
        for round_, tables in enumerate(state.rounds, 1):
            booked = [p.number for one in tables for p in one.booked if not p.substitute]
            assert sorted(booked) == state.present(round_)
            assert len({p for one in tables for p in one.players}) == 4 * len(tables)
            assert all(one.booked == played[one.result.id] for one in tables if one.result)
    assert len(state.log) > 15


def test_only_rules_with_fractional_shares_take_fractional_scores(new):
    with pytest.raises(TournamentError, match="whole numbers"):
        new("cof").enter_result(1, 1, [Fraction(21, 2), Fraction(19, 2), 10, -30])
