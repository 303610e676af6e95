"""Sichuan hands and deals. The expected scores are model-labelled, from the rule text."""

from pathlib import Path

import pytest

from mahjong_core import Situation, load_ruleset, score, waits
from mahjong_core.claims import tenpai
from mahjong_tools.game import SheetError, replay, replay_file

PLAIN = "(777m) 123m456p2399p +1p"
DRAW = {"draw": "exhaustive"}


def play(*deals, **options):
    sheet = {"ruleset": "sichuan", "options": options, "players": list("ABCD")}
    return replay(sheet | {"deals": list(deals)})


def scores(*events, options=None, **line):
    return play({"events": list(events), **line}, **options or {}).state.scores


def kong(player, kind="concealed", **more):
    return {"kong": player, "kind": kind, **more}


def win(winner, discarder=None, fan=0, **more):
    how = {"discarder": discarder} if discarder else {"self_draw": True}
    return {"winner": winner, "fan": fan, **how, **more}


def false_win(player):
    return {"penalty": "false-win", "player": player}


def test_each_fan_doubles_up_to_the_cap():
    hand, given = "1111223344558s +8s", Situation(seat="S", discarder="N")
    for cap, paid in ((3, 8), (4, 16)):
        result = load_ruleset("sichuan", {"cap": cap}).score(hand, given)
        assert (result.total, result.payments) == (cap, {"E": 0, "S": paid, "W": 0, "N": -paid})


def test_a_self_draw_adds_a_point():
    assert score(PLAIN, "sichuan", self_draw=True).payments == {"E": 6, "S": -2, "W": -2, "N": -2}


@pytest.mark.parametrize(("void", "wins"), [("m", False), ("p", False), ("s", True)])
def test_the_voided_suit_bars_a_win(void, wins):
    assert load_ruleset("sichuan", {"void": void}).score(PLAIN).win is wins


def test_three_suits_never_win():
    assert "three suits" in score("(777s) 123m456p2399p +1p", "sichuan").reason


@pytest.mark.parametrize(
    ("hand", "message"),
    [("(678m) 123m456p2399p +1p", "claimed chow"), ("(777z) 123m456p2399p +1p", "not in the set")],
)
def test_hands_that_cannot_be(hand, message):
    with pytest.raises(ValueError, match=message):
        score(hand, "sichuan")


def test_an_option_keeps_robbing_and_after_kong_apart():
    rules = load_ruleset("sichuan", {"robbing-adds-to-after-kong": False})
    assert rules.score(PLAIN, Situation(flags=["robbing-kong", "after-kong"])).total == 1


@pytest.mark.parametrize(
    ("hand", "value"),
    [
        ("(888m) (999m) (444p) 9m111p", 4),  # all pungs and one root, on a fifth 9m
        ("(999p) [4444s] 34566p35s", 2),  # the kong, and no root on a fifth 4s
        ("(555p) 34567p88899s", 2),
        ("(111m) (888p) (999p) 3444m", 2),  # the best wait is 3m
        ("(888m) (111p) (444p) 9999m", 0),
        ("(999p) 1111234444s", 0),
        ("123m456p789s1122s", 0),
    ],
)
def test_a_ready_hand_collects_for_its_best_wait(hand, value):
    game = play(DRAW | {"ready": {"B": hand}})
    assert game.state.scores == (-value, 3 * value, -value, -value)
    assert any("not ready" in note for note in game.lines[0].notes) == (value == 0)
    assert tenpai(hand, "sichuan").tenpai == (value > 0)


@pytest.mark.parametrize(
    ("event", "expected"),
    [
        (kong("B"), (0, 4, -2, -2)),
        (kong("B", "claimed", discarder="C"), (0, 2, -2, 0)),
        (kong("B", "added"), (0, 2, -1, -1)),
        (kong("B", "late"), (0, 0, 0, 0)),
    ],
)
def test_a_kong_is_paid_by_those_in_play(event, expected):
    ready = DRAW | {"ready": dict.fromkeys("BCD", 0)}
    without, with_kong = scores(win("A", "D"), **ready), scores(win("A", "D"), event, **ready)
    assert tuple(a - b for a, b in zip(with_kong, without, strict=True)) == expected


def test_winners_stop_paying_and_the_last_player_keeps_kong_money():
    assert scores(kong("A"), win("B", fan=2), win("C"), win("D", "A", 9)) == (-9, 13, -3, -1)


def test_after_kong_refunds_only_the_last_kong_and_only_once():
    both = {"wins": [{"winner": "B", "fan": 1}, {"winner": "C", "fan": 1}], "discarder": "A"}
    events = kong("A", "added"), kong("A"), both | {"flags": "after-kong"}, win("D", "A")
    assert scores(*events) == (3 - 4 - 1, 1, 1, 0)


def test_a_player_who_is_not_ready_refunds_even_a_winner():
    assert scores(kong("A"), win("B", "C"), **DRAW, ready={"D": 1}) == (-2, 1, -3, 4)


def test_a_false_win_returns_kong_money_and_takes_no_part_in_the_draw():
    assert scores(kong("A"), false_win("A"), **DRAW, ready={"B": 0}) == (-24, 2, -1, -1)


def test_a_false_win_that_pays_each_pays_only_those_in_play():
    options = {"false-win-penalty": "to-each"}
    assert scores(win("B", "C"), false_win("A"), **DRAW, options=options) == (-16, 1, 7, 8)


def test_who_deals_next():
    both = {"wins": [{"winner": "A", "fan": 0}, {"winner": "C", "fan": 0}], "discarder": "B"}
    firsts = [[false_win("B"), win("D")], [], [both], [win("B")]]
    answer = play(*({"events": events, **DRAW} for events in firsts)).to_dict()
    positions = [*answer["deals"], answer["next"]]
    assert [one["dealer"] for one in positions] == list("ADDBB")
    assert [(one["round"], one["hand"]) for one in positions] == [("E", n) for n in range(1, 6)]


def test_the_game_ends_after_its_deals_and_ties_share_table_points():
    game = play(DRAW, DRAW | {"ready": {"C": 0}}, deals=2)
    assert (game.finished, [one.points for one in game.placings]) == (True, [2, 2, 4, 2])


def test_a_kong_that_the_events_lack_draws_a_note():
    hand = {"winner": "B", "discarder": "C", "hand": "(7777m) 123m456p2399p +1p"}
    notes = play({"events": [hand, win("A", "D", 1, flags="after-kong")], **DRAW}).lines[0].notes
    assert "but 0 among the events" in notes[0]
    assert "no kong of its discarder" in notes[1]


@pytest.mark.parametrize(
    ("deal", "message"),
    [
        ({"events": [win("A"), kong("A")]}, "event 2: 'A' has already left play"),
        ({"events": [win("A"), win("B", "A")]}, "event 2: 'A' has already left play"),
        ({"events": [false_win("A"), kong("B", "claimed", discarder="A")]}, "'A' has already left"),
        ({"events": [win("A")], **DRAW, "ready": {"A": 1}}, "'A' has already left play"),
        (
            {"events": [win("A"), win("B"), win("C"), kong("D")]},
            "event 4: the deal is already over",
        ),
        ({"events": [win("A"), win("B"), win("C")], **DRAW}, "has no `draw`"),
        ({"events": [win("A"), win("B")]}, "'C', 'D' are still in play"),
        (win("A"), "still in play"),
        ({"events": [], "ready": {"A": 1}}, "`ready` goes with `draw: exhaustive`"),
        ({"events": [{"kong": "A"}]}, "needs its `kind`: concealed, claimed"),
        ({"events": [kong("A", "claimed")]}, "needs its `discarder`"),
        ({"events": [kong("A", discarder="B")]}, "has no `discarder`"),
        ({"events": [kong("A", "claimed", discarder="A")]}, "their own discard"),
        ({"events": [kong("A")] * 5, **DRAW}, "at most 4 kongs"),
        ({"events": [{"winner": "A", "fan": 1}]}, "event 1: who pays"),
        ({"events": [win("A", flags="after-kong")]}, "after-kong needs"),
        ({"events": [{"kongs": "A"}]}, "an event has no 'kongs'"),
        (DRAW | {"ready": {"A": PLAIN}}, "ready: 'A': a hand has 13 tiles at a draw"),
        (DRAW | {"ready": {"A": -1}}, "not a whole number"),
        (DRAW | {"penalties": [false_win("A")]}, "among the deal's `events`"),
    ],
)
def test_deals_that_cannot_be(deal, message):
    with pytest.raises(SheetError, match=message):
        play(deal)


def test_the_stored_game():
    game = replay_file(Path(__file__).parents[2] / "fixtures" / "games" / "sichuan.yaml")
    assert (game.state.scores, game.mistake) == ((-10, -28, 14, -24), None)


def test_waits_says_that_an_imagined_fifth_copy_counts_at_a_draw():
    found = waits("(222s) (666s) (777m) 2s888m", "sichuan")
    assert (found.waits, found.dead) == ([], ["2s"])
    assert found.notes == ["at a draw, the hand still counts as waiting on 2s"]
    assert waits("(222s) (666s) (777m) 1111m", "sichuan").notes == []


def test_a_fifth_copy_beside_a_kong_makes_no_root():
    assert scores(**DRAW, ready={"A": "(1111m) 23m456p99p (444m)"}) == (12, -4, -4, -4)
    assert scores(**DRAW, ready={"A": "(2222m) 13m456p99p (777m)"}) == (6, -2, -2, -2)


def test_the_story_tells_who_returns_kong_money():
    events = [kong("A"), kong("A", "added"), win("B", "A", flags=["after-kong"]), kong("C")]
    game = play({"events": [*events, kong("D", "late")], "ready": {"A": 0}, **DRAW})
    assert game.lines[0].story.endswith(
        "A ready, 0 fan; A returns 3 of kong money; C returns 4 of kong money"
    )
