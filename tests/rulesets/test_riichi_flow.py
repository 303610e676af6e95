"""Every game option of Riichi changes what it says it changes."""

from fractions import Fraction

import pytest

from mahjong_core import load_ruleset
from mahjong_core.claims.readiness import tenpai as rule_on_tenpai
from mahjong_tools.game import SheetError, replay

NOTEN = {"draw": "exhaustive"}
ABORT = {"draw": "nine-terminals"}
FED_AND_HONOURS = "(555z) (666z) (777z) 111z2z +2z"


def play(*deals, preset="tenhou", **options):
    sheet = {"ruleset": f"riichi:{preset}", "players": list("ABCD"), "deals": list(deals)}
    return replay(sheet | {"options": options})


def changes(game):
    return list(game.to_dict()["deals"][-1]["changes"].values())


def ron(winner, discarder, han=1, **more):
    return {"winner": winner, "discarder": discarder, "han": han, "fu": 30, **more}


def claims(winners, discarder, **more):
    wins = [{"winner": winner, "han": 1, "fu": 30} for winner in winners]
    return {"wins": wins, "discarder": discarder, **more}


def tenpai(players, **more):
    return {"draw": "exhaustive", "tenpai": list(players), **more}


@pytest.mark.parametrize(
    ("ready", "expected", "turn"),
    [
        ("", [0, 0, 0, 0], 1),
        ("B", [-1000, 3000, -1000, -1000], 1),
        ("AC", [1500, -1500, 1500, -1500], 0),
        ("BCD", [-3000, 1000, 1000, 1000], 1),
        ("ABCD", [0, 0, 0, 0], 0),
    ],
)
def test_noten_payments(ready, expected, turn):
    game = play(tenpai(ready))
    assert (changes(game), game.table.turn, game.table.honba) == (expected, turn, 1)


def test_counters_rise_with_the_dealer_and_clear_with_another_win():
    game = play(ron("A", "B"), ABORT, NOTEN, ron("C", "D"))
    assert [line.after.honba for line in game.lines] == [1, 2, 3, 0]
    assert changes(game) == [0, 0, 1900, -1900]


@pytest.mark.parametrize(
    ("preset", "expected"),
    [
        ("tenhou", [0, 0, -2300, 3300]),
        ("ema", [0, 1000 + 300, -2600, 2300]),
        ("wrc", [0, -1000, -1300, 3300]),
    ],
)
def test_two_claims_with_a_counter_and_sticks(preset, expected):
    game = play(tenpai("ABCD", riichi=["A"]), claims("BD", "C", riichi=["B"]), preset=preset)
    assert changes(game) == expected


def test_three_claims():
    three = claims("BCD", "A")
    aborted = play(three)
    assert (changes(aborted), aborted.table.turn, aborted.table.honba) == ([0, 0, 0, 0], 0, 1)
    assert changes(play(three, preset="majsoul")) == [-3000, 1000, 1000, 1000]
    assert changes(play(three, preset="mleague")) == [-1000, 1000, 0, 0]
    with pytest.raises(SheetError, match="no triple ron"):
        play(three, abortive_draws="none")


def test_a_dealer_who_is_bumped_does_not_stay():
    assert play(claims("AD", "C"), preset="wrc").table.turn == 1
    assert play(claims("AD", "C"), preset="ema").table.turn == 0


@pytest.mark.parametrize(("preset", "draw"), [("ema", "four-winds"), ("majsoul", "triple-ron")])
def test_an_abortive_draw_that_the_preset_lacks_is_refused(preset, draw):
    assert play({"draw": draw}).table.honba == 1
    with pytest.raises(SheetError, match="deal 1: under these rules a draw is"):
        play({"draw": draw}, preset=preset)


def test_four_riichi_leaves_four_sticks():
    assert play({"draw": "four-riichi"}).table.sticks == 4
    with pytest.raises(SheetError, match="four sticks, not 1"):
        play({"draw": "four-riichi", "riichi": "A"})


def test_nagashi_replaces_noten_payments_and_leaves_the_sticks():
    game = play(ABORT, tenpai("A", nagashi=["C"], riichi=["A"]))
    assert (changes(game), game.table.sticks) == ([-5000, -2000, 8000, -2000], 1)
    with pytest.raises(SheetError, match="has no 'nagashi'"):
        play(tenpai("", nagashi=["C"]), preset="ema")


def test_several_nagashi_are_paid_by_the_others_alone():
    assert changes(play(tenpai("", nagashi=["A", "C"]))) == [8000, -6000, 4000, -6000]
    assert changes(play(tenpai("", nagashi=["B", "C", "D"]))) == [-12000, 4000, 4000, 4000]


@pytest.mark.parametrize(
    ("preset", "expected"),
    [("tenhou", [0, 32300, -16000, -16300]), ("ema", [0, 32300, -16300, -16000])],
)
def test_counters_on_a_liable_ron(preset, expected):
    fed = {"winner": "B", "discarder": "C", "yakuman": 1, "liable": "D"}
    assert changes(play(tenpai("ABCD"), fed, preset=preset)) == expected


@pytest.mark.parametrize("preset", ["wrc", "mleague"])
@pytest.mark.parametrize("value", [{"hand": FED_AND_HONOURS}, {"yakuman": 2}])
def test_a_feeder_pays_for_the_fed_yakuman_alone(preset, value):
    fed = {"winner": "B", "liable": "D", **value}
    assert changes(play(fed | {"self_draw": True}, preset=preset)) == [-16000, 64000, -8000, -40000]
    assert changes(play(fed | {"discarder": "C"}, preset=preset)) == [0, 64000, -48000, -16000]


def test_what_liability_covers():
    fed = {"winner": "B", "self_draw": True, "hand": FED_AND_HONOURS, "liable": "D"}
    assert changes(play(fed)) == [0, 64000, 0, -64000]
    assert changes(play(fed, preset="majsoul")) == [-16000, 64000, -8000, -40000]
    assert changes(play(fed, liability="none")) == [-32000, 64000, -16000, -16000]


@pytest.mark.parametrize(
    ("figures", "options", "message"),
    [
        ({"han": 13}, {}, "only for a yakuman"),
        ({"yakuman": 1}, {"liability": "none"}, "nobody is liable"),
        ({"yakuman": 2}, {"preset": "majsoul"}, "give the `hand`"),
    ],
)
def test_liability_that_figures_cannot_bear_out(figures, options, message):
    with pytest.raises(SheetError, match=message):
        play({"winner": "B", "self_draw": True, "liable": "D", **figures}, **options)


def test_chombo_returns_the_sticks_and_adds_no_counter():
    game = play({"penalty": "chombo", "player": "B", "riichi": ["C"]}, preset="wrc")
    assert game.table == ((30000,) * 4, 0, 0, 0, 0)
    assert [one.points for one in game.placings] == [0, -30, 0, 0]


def test_chombo_as_a_reversed_mangan():
    for player, expected in (("A", [-12000, 4000, 4000, 4000]), ("B", [4000, -8000, 2000, 2000])):
        game = play({"penalty": "chombo", "player": player}, chombo="reverse-mangan")
        assert changes(game) == expected


def test_chombo_voids_a_draw_but_not_another_players_win():
    chombo = {"penalties": [{"penalty": "chombo", "player": "B"}]}
    voided = play(tenpai("C", riichi=["B"], **chombo), preset="ema")
    assert (changes(voided), voided.table.turn) == ([0, 0, 0, 0], 0)
    assert voided.after_game == (0, 20000, 0, 0)
    won = play(ron("C", "D", **chombo), preset="mleague")
    assert (changes(won), won.after_game) == ([0, 0, 1000, -1000], (0, 20000, 0, 0))


@pytest.mark.parametrize(
    ("preset", "offence", "options"),
    [
        ("ema", "chombo", {}),
        ("ema", "chombo", {"chombo": "reverse-mangan"}),
        ("ema-2016", "chombo", {}),
        ("wrc", "chombo", {}),
        ("wrc", "wrong-tile-count", {}),
    ],
)
def test_another_players_win_voids_a_chombo_but_no_other_penalty(preset, offence, options):
    penalties = [{"penalty": offence, "player": "B"}, {"penalty": "late-minute", "player": "A"}]
    game = play(ron("C", "D", penalties=penalties), preset=preset, **options)
    assert (changes(game), game.after_game) == ([0, 0, 1000, -1000], (1000, 0, 0, 0))
    assert "void for B, as another player won" in game.lines[0].story


def test_a_winner_cannot_void_their_own_chombo():
    with pytest.raises(SheetError, match="dead hand"):
        play(ron("C", "D", penalties=[{"penalty": "chombo", "player": "C"}]), preset="ema")


@pytest.mark.parametrize(
    ("offence", "ema", "wrc"),
    [
        ("chombo", (20000, "redeal"), (30000, "redeal")),
        ("win-call-not-shown", (0, "dead hand"), (30000, "redeal")),
        ("wrong-tile-count", (0, "dead hand"), (30000, "redeal")),
        ("late-minute", (1000, None), (1000, None)),
        ("missed-game", (30000, None), (30000, None)),
        ("wrong-score-sheet", (8000, None), (8000, None)),
        ("wrong-final-sheet", (2000, None), (2000, None)),
        ("obstruction", (8000, None), (5000, None)),
    ],
)
def test_the_2025_schedules_side_by_side(offence, ema, wrc):
    for preset, (cost, effect) in (("ema", ema), ("wrc", wrc)):
        entry = load_ruleset(f"riichi:{preset}").penalties[offence]
        assert (entry.after_game, entry.unconfirmed) == (cost, False)
        assert (entry.redeal, entry.dead_hand) == (effect == "redeal", effect == "dead hand")


@pytest.mark.parametrize("offence", ["chombo", "wrong-tile-count", "win-call-not-shown"])
def test_every_wrc_chombo_follows_the_option(offence):
    line = {"penalty": offence, "player": "B"}
    assert play(line, preset="wrc", chombo=20).after_game == (0, 20000, 0, 0)
    assert changes(play(line, preset="wrc", chombo="reverse-mangan")) == [4000, -8000, 2000, 2000]


@pytest.mark.parametrize("hand", ["123m456p789s11z2s", "123m456p789s11z234s"])
def test_a_wrong_tile_count_at_a_draw_is_a_chombo_under_wrc_alone(hand):
    assert rule_on_tenpai(hand, "riichi:wrc").penalty.cost.after_game == 30000
    assert rule_on_tenpai(hand, "riichi:ema").penalty is None


def test_busting():
    assert play(ron("B", "C", 5), start=7900).ended == "a score is below zero"
    assert not play(ron("B", "C", 5), start=8000).finished
    assert not play(ron("B", "C", 5), start=7900, busting=False).finished
    assert play({"penalty": "rudeness", "player": "A", "deduction": 25100}).finished
    with pytest.raises(SheetError, match="900 points cannot pay for riichi"):
        play(tenpai("A", riichi=["A"]), start=900)


@pytest.mark.parametrize(
    ("last", "options", "finished"),
    [
        ([ron("D", "A", 5)], {}, True),
        ([ron("D", "A", 5)], {"agari_yame": False}, False),
        ([ron("D", "A", 5)], {"goal": 40000}, False),
        ([ron("D", "A", 5)], {"length": "south"}, False),
        ([tenpai("D")], {"goal": 28000}, True),
        ([ABORT], {"goal": 0}, False),
        ([ron("B", "A", 5)], {}, True),
        ([ron("B", "A")], {}, False),
        ([ron("B", "A")], {"west_round": False}, True),
        ([NOTEN, ron("A", "B", 5)], {"agari_yame": False}, True),
        ([NOTEN] * 4, {}, False),
        ([NOTEN] * 5, {}, True),
    ],
)
def test_the_last_deal(last, options, finished):
    assert play(NOTEN, NOTEN, NOTEN, *last, **{"length": "east"} | options).finished is finished


@pytest.mark.parametrize(
    ("preset", "options", "scores", "sticks", "points"),
    [
        ("tenhou", {}, [30500, 30500, 20400, 18600], 0, "40.5 10.5 -19.6 -31.4"),
        ("tenhou", {"rounding": "whole"}, [50100, 30500, 19900, -500], 0, "60 11 -20 -51"),
        ("majsoul", {}, [40000, 30000, 20000, 9000], 1, "31 10 -10 -31"),
        ("ema", {}, [35000, 35000, 25000, 24000], 1, "15.5 15.5 -10 -21"),
        ("wrc", {}, [35000, 35000, 25000, 24000], 1, "15 15 -10 -21"),
        ("mleague", {}, [30000, 30000, 20000, 20000], 0, "30 30 -30 -30"),
        ("ema", {}, [31000, 31000, 31000, 26000], 1, "6.333 6.333 6.333 -19"),
        ("ema-2016", {}, [31000, 31000, 31000, 25000], 2, "6.666 6.666 6.666 -20"),
        ("ema", {}, [31000, 31000, 31000, 24000], 3, "7 7 7 -21"),
        ("mleague", {"return": 25000}, [21000, 26000, 26000, 26000], 1, "-34 11.4 11.3 11.3"),
    ],
)
def test_uma_oka_ties_and_leftover_sticks(preset, options, scores, sticks, points):
    placings = load_ruleset(f"riichi:{preset}", options).flow().placings(scores, sticks=sticks)
    assert [one.points for one in placings] == [Fraction(one) for one in points.split()]
