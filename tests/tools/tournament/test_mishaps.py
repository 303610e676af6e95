"""Swaps, substitutes, cuts and the rest, one at a time."""

from fractions import Fraction

import pytest

from mahjong_core import MahjongError, load_ruleset
from mahjong_tools.tournament import (
    ConflictError,
    Player,
    Tournament,
    TournamentError,
    export,
    standings,
    team_standings,
)

SCORES = [120, -30, -40, -50]


@pytest.fixture
def new(tmp_path):
    def make(rules="cof", players=8, rounds=2, **more):
        field = [Player(f"P{n}", team=f"T{n // 4}") for n in range(players)]
        return Tournament.create(tmp_path / "e", load_ruleset(rules), field, rounds, seed=1, **more)

    return make


def names(desk, round_=1, table=1):
    return [player.name for player in desk.state().table(round_, table).players]


def lines(desk):
    return {line.name: line for line in standings(desk.state())}


def play(desk, round_):
    """No two players of the round get the same score."""
    state = desk.state()
    for table in state.round(round_):
        changes = [100 * table.number * change for change in (1009, 103, -7)]
        scores = [state.flow.start + change for change in (*changes, -sum(changes))]
        desk.enter_result(round_, table.number, scores)


def test_a_final_stays_a_final_when_its_leader_withdraws(new):
    desk = new(players=13, rounds=1)
    play(desk, 1)
    desk.seat("final")
    leader, *rest = lines(desk)
    desk.withdraw(leader)
    assert [set(names(desk, 2, n)) for n in (1, 2, 3)] == [set(rest[n : n + 4]) for n in (0, 4, 8)]


def test_nobody_waits_for_a_table_of_substitutes(new):
    desk = new("riichi:ema", players=13, rounds=1)
    play(desk, 1)
    desk.seat("final")
    last, before = list(lines(desk).items())[-1]
    assert len(desk.substitute(last, 2).state.round(2)) == 3
    with pytest.raises(TournamentError, match="only substitutes"):
        desk.enter_result(2, 4, [30000] * 4)
    play(desk, 2)
    assert desk.state().current_round is None
    assert lines(desk)[last].points == before.points - 30


def test_tables_keep_their_numbers_beside_one_that_is_not_played(new, shell):
    desk = new()
    second = names(desk, 1, 2)
    for name in names(desk):
        desk.substitute(name, 1)
    assert shell.tables() == [[], second]


@pytest.mark.parametrize(
    ("rules", "scores", "during_play", "points"),
    [
        ("cof", SCORES, True, [0, 4, 2, 1]),
        ("cof", SCORES, False, [0, 2, 1, 0]),
        ("cof", [0, 0, 0, 0], True, [0, *[Fraction(7, 3)] * 3]),
        ("riichi:ema", [60000, 30000, 20000, 10000], True, [-30, 15, -5, -25]),
        ("riichi:wrc", [60000, 30000, 20000, 10000], False, [-30, 5, -15, -35]),
        ("riichi:tenhou-3p", [60000, 30000, 15000], True, [0, 25, -25]),
    ],
)
def test_a_substitute_and_the_missed_game(new, rules, scores, during_play, points):
    desk = new(rules, rounds=1)
    seated = names(desk)
    desk.substitute(seated[0], 1, during_play=during_play)
    desk.enter_result(1, 1, scores)
    assert [lines(desk)[name].points for name in seated] == points


def test_no_lateness_comes_on_top_of_a_missed_game_and_it_can_be_excused(new):
    desk = new("riichi:ema")
    desk.penalise("P0", 1, "late-minute", times=10)
    desk.substitute("P0", 1)
    play(desk, 1)
    desk.admit(Player("Late"))
    assert [lines(desk)[name].points for name in ("P0", "Late")] == [-30, -30]
    assert lines(desk)["P0"].note == "1 missed"
    excuse = desk.excuse("P0").event
    assert lines(desk)["P0"].points == 0
    desk.undo(excuse.id)
    assert lines(desk)["P0"].points == -30
    with pytest.raises(TournamentError, match="not charged for missing round 2"):
        desk.excuse("P0", 2)


@pytest.mark.parametrize(("rules", "kept"), [("cof", 0), ("riichi:ema", 1), ("riichi:wrc", None)])
def test_disqualification_follows_the_rule_book(new, rules, kept):
    desk = new(rules)
    play(desk, 1)
    before = lines(desk)
    leader = next(iter(before))
    state = desk.disqualify(leader).state
    assert leader not in names(desk, 2, 1) + names(desk, 2, 2)
    assert (f",{leader}," in export(state, "ema.csv").content.decode()) == (kept is not None)
    if kept is None:
        assert leader not in lines(desk)
    else:
        assert (lines(desk)[leader].place, lines(desk)[leader].points) == (
            8,
            kept * before[leader].points,
        )
    with pytest.raises(TournamentError, match="reinstate"):
        desk.admit(Player(leader))
    desk.reinstate(leader)
    desk.admit(Player(leader))
    assert lines(desk) == before


def test_a_swap_needs_only_its_own_tables_unplayed_and_results_rest_on_it(new):
    desk = new(players=12)
    desk.enter_result(1, 3, SCORES)
    first, second = names(desk), names(desk, 1, 2)
    with pytest.raises(TournamentError, match="table 3 has a result"):
        desk.swap(1, first[0], names(desk, 1, 3)[0])
    swap = desk.swap(1, first[0], second[3]).event
    assert (names(desk), names(desk, 1, 2)) == ([second[3], *first[1:]], [*second[:3], first[0]])
    result = desk.enter_result(1, 2, SCORES).event
    with pytest.raises(TournamentError, match="seated otherwise"):
        desk.undo(swap.id)
    desk.undo_all([swap.id, result.id])
    assert names(desk) == first


def test_a_withdrawal_rests_on_the_swaps_that_it_keeps(new):
    desk = new()
    swap = desk.swap(2, "P0", "P1").event
    desk.withdraw("P5", 2)
    with pytest.raises(TournamentError, match="builds on another seating"):
        desk.undo(swap.id)


@pytest.mark.parametrize(("carry", "share"), [("all", 1), ("half", Fraction(1, 2)), ("none", 0)])
def test_a_cut_carries_its_share_and_ranks_above_the_rest(new, carry, share):
    desk = new("riichi:ema", rounds=1)
    play(desk, 1)
    desk.fine(next(iter(lines(desk))), 1)
    before, teams = lines(desk), team_standings(desk.state())
    desk.cut(4, carry)
    desk.enter_result(2, 1, [930000, 30000, 20000, -860000])
    final = dict(zip(names(desk, 2), [915, 5, -15, -905], strict=True))
    assert set(final) == set(list(before)[:4]) == set(list(lines(desk))[:4])
    assert [(one.name, one.points) for one in team_standings(desk.state())] == [
        (one.name, one.points) for one in teams
    ]
    desk.fine(fined := names(desk, 2)[0], 2)
    final[fined] -= 2
    for name, line in lines(desk).items():
        own = before[name].points
        assert line.points == (own * share + final[name] if name in final else own)


def test_each_cut_ranks_above_the_one_before_and_later_rounds_are_its_own(new):
    desk = new(players=12, rounds=3)
    play(desk, 1)
    with pytest.raises(TournamentError, match="round 2 is still to be played"):
        desk.cut(8, "all")
    assert len(desk.cut(8, "none", round_=2, method="draw").state.rounds) == 2
    play(desk, 2)
    assert len(desk.seat("swiss").state.round(3)) == 2
    play(desk, 3)
    desk.cut(4, "none")
    assert [line.note for line in lines(desk).values()] == ["top 4"] * 4 + ["top 8"] * 4 + [""] * 4
    for name in (list(lines(desk))[-1], "Newcomer"):
        with pytest.raises(TournamentError, match="cut"):
            desk.admit(Player(name))


def test_a_tie_at_the_cut_is_for_the_organiser_to_settle(new):
    desk = new(rounds=1)
    desk.enter_result(1, 1, [30, 10, -10, -30])
    desk.enter_result(1, 2, [10, 10, 10, -30])
    with pytest.raises(TournamentError, match="fill tables of 4; cut to 4 or 8"):
        desk.cut(6, "all")
    desk.enter_result(1, 1, [10, 10, 10, -30], correct=True)
    with pytest.raises(TournamentError, match="share place 1, and the cut has 4 seats"):
        desk.cut(4, "all")
    chosen = names(desk)[:3] + names(desk, 1, 2)[2:3]
    desk.cut(4, "all", prefer=chosen)
    assert set(names(desk, 2)) == set(chosen)


def test_every_kind_of_penalty_marks_its_player(new):
    desk = new()
    east, south, west, north = names(desk)
    deals = [{"penalty": "false-win", "player": west}]
    desk.enter_sheet(1, 1, {"players": [west, north, east, south], "deals": deals, "over": True})
    desk.penalise(east, 1, "late")
    desk.fine(east, 1)
    desk.undo(desk.fine(south, 1).event.id)
    assert [lines(desk)[name].penalties for name in (east, south, west, north)] == [2, 0, 1, 0]


def test_others_write_while_a_seating_is_searched_for(new):
    desk, searches = new(players=16, rounds=3), []
    other = Tournament(desk.path)
    desk.start_clock(1, 90)

    def meanwhile(change):
        def progress(done):
            if done == 1:
                searches.append(done)
                change()

        return progress

    receipt = desk.seat("draw", progress=meanwhile(lambda: other.enter_result(1, 1, SCORES)))
    assert [event.kind for event in receipt.state.log[-2:]] == ["result", "seating"]
    assert len(searches) == 1
    # A round that begins meanwhile keeps its seats, and the search starts again.
    second = names(desk, 2)
    receipt = desk.seat("draw", progress=meanwhile(lambda: other.start_clock(2, 90)))
    assert (receipt.event.data["round"], names(desk, 2), len(searches)) == (3, second, 3)
    with pytest.raises(ConflictError, match="kept changing"):
        desk.seat("draw", progress=meanwhile(lambda: other.amend("P0", team=f"{len(searches)}")))


@pytest.mark.parametrize(
    ("rules", "option", "scores", "points"),
    [
        ("riichi:ema", "uma=30/10/-15/-25", "40000,30000,30000,20000", [40, -2.5, -2.5, -35]),
        ("riichi:ema", "table-points=4,2,1,0", "40000,30000,30000,20000", [4, 1.5, 1.5, 0]),
        ("riichi:ema", "score-step=10", "30050,29950,30000,30000", [15.05, -15.05, 0, 0]),
        ("riichi:tenhou-3p", "uma=20/-5/-15", "45000,40000,20000", [40, -5, -35]),
        ("cof", "table-points=5,3,1,0", "120,-30,-40,-50", [5, 3, 1, 0]),
        ("hk", "table-points=3/2/1/0", "120,-30,-40,-50", [3, 2, 1, 0]),
        ("hk", "uma=20/0/-5/-15", "120,-30,-40,-50", [140, -30, -45, -65]),
    ],
)
def test_places_earn_what_the_options_say(shell, rules, option, scores, points):
    shell(f"new e --league -r {rules} --option {option}")
    players = " ".join(f"--player {name}" for name in "ABCD"[: len(points)])
    shell(f"game e {players} --new --scores={scores}")
    assert shell.points() == dict(zip("ABCD", points, strict=False))


@pytest.mark.parametrize("rules", ["riichi:ema", "hk"])
def test_a_prize_for_each_place_is_required(shell, rules):
    with pytest.raises(MahjongError, match="places"):
        shell(f"new e --league -r {rules} --option uma=10/0/-10")


def test_riichi_scores_go_in_hundreds(new):
    with pytest.raises(TournamentError, match="steps of 100, unlike 30,050 and 29,950"):
        new("riichi:ema").enter_result(1, 1, [30050, 29950, 30000, 30000])


def test_the_ema_report_has_the_last_day_as_it_is_written(new, shell):
    play(new(), 1)
    shell("details e --start 2026-03-07 --days 2")
    row = export(Tournament("e").state(), "ema.csv").content.decode().splitlines()[1].split(",")
    assert (row[10], row[16], row[18]) == ("08.03.2026", "07.03.2026 - 08.03.2026", "NO")
