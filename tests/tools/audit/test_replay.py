"""The situation that the moves give a win, the kinds of draw, and moves that cannot be."""

import pytest
from logs import audited, botzone_text, error_of, mjai_deal

READY = "123789m456p1123s"  # waits on 1s and 4s, and has pinfu on 4s
OPEN = "123789m46p11s55z9p"
DRAGONS = "123m1p556677z234s"


def case_of(hands, script, ruleset=None, **deal):
    report = audited(mjai_deal(hands, script, **deal), ruleset)
    assert (report.errors, report.differences) == ([], [])
    return report.cases[-1]


@pytest.mark.parametrize(
    ("others", "script", "flags"),
    [
        ({}, "~1 1+4s 1w", ["first-turn"]),
        ({}, "0=4s 1w", []),
        ({}, "~5 1+4s 1w", []),
        ({}, "~1 1+7z 1r 1-7z 2=4s 1w", ["double-riichi", "ippatsu"]),
        ({}, "~5 1+7z 1r 1-7z 2=1z 3=2z 0=3z 1+4s 1w", ["riichi", "ippatsu"]),
        ({}, "~5 1+7z 1r 1-7z 2=1z 3=2z 0=3z 1=4z 2=4s 1w", ["riichi"]),
        ({0: "9999p"}, "0+1z 0a9999p 0=2z 1+7z 1r 1-7z 2=4s 1w", ["riichi", "ippatsu"]),
        ({3: "77z4s"}, "~5 1+7z 1r 1-7z 3c77z 3-4s 1w", ["riichi"]),
        ({2: "9999p"}, "~5 1+7z 1r 1-7z 2+1z 2a9999p 2=4s 1w", ["riichi"]),
        (
            {3: "44s1z"},
            "0=4s 3c44s 3-1z 0=2z 1+7z 1r 1-7z 2=3z 3+4s 3k4s 1w",
            ["riichi", "robbing-kong", "ippatsu"],
        ),
        ({}, "~69 1+4s 1w", ["last-tile"]),
        ({}, "~65 1+4s 1w", []),
        (
            {0: "9999p", 2: "444s", 3: "11s"},
            "0+1z 0a9999p 0=2z ~64 1=5z 2=6z 3=7z 0=4s 1w",
            ["last-tile"],
        ),
    ],
)
def test_the_flags_of_a_riichi_win(others, script, flags):
    assert case_of({1: READY, **others}, script).get("flags", []) == flags


def test_the_last_draw_is_no_last_tile_if_it_replaces_a_kong():
    case = case_of({0: "123m999p456p1123s"}, "~68 0+9p 0a9999p 0+4s 0w")
    assert case["flags"] == ["replacement"]


def test_a_win_before_the_first_draw_is_first_turn_only_where_that_counts():
    assert case_of({1: READY}, "0=4s 1w", "riichi:ema")["flags"] == ["first-turn"]


def test_three_players_have_55_draws_and_a_robbed_kita_has_no_flag():
    hands = {0: "123789p456s111z4z"}
    assert case_of(hands, "~54 0+4z 0w", players=3)["flags"] == ["last-tile"]
    script = "~3 0+7z 0r 0-7z 1+4z 1n 0w"
    assert case_of(hands, script, players=3)["flags"] == ["riichi", "ippatsu"]


def test_only_some_rules_let_a_concealed_kong_be_robbed():
    events = mjai_deal({0: "999p", 1: "119m1p19s1234567z"}, "0+9p 0a9999p 1w")
    assert audited(events, "riichi:majsoul").final == [-7000, 57000, 25000, 25000]
    assert "rob a concealed kong" in audited(events).differences[0].ours


def test_whoever_feeds_the_third_dragon_is_liable():
    script = "0=5z 1c55z 1-2s 2=6z 1c66z 1-3s 2=1z 3=7z 1c77z 1-4s 2=2z 3=3z 0=4z 1+1p 1w"
    assert case_of({1: DRAGONS}, script)["liable"] == "N"
    assert audited(mjai_deal({1: DRAGONS}, script)).final == [25000, 57000, 25000, -7000]


def test_a_riichi_discard_that_is_won_on_costs_no_stick():
    events = mjai_deal({0: "111222333444z9s", 1: READY}, "0+4s 0r 0-4s 1w")
    assert audited(events).final == [24000, 26000, 25000, 25000]
    events.insert(-1, {"type": "reach_accepted", "actor": 0})
    assert [one.what for one in audited(events).differences] == ["stick of player 0"]


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("~1 1=1s 2=4s 1w", "furiten: the winner discarded 1s"),
        ("~1 1=7z 2=1s 3=4s 1w", "furiten: the winner passed 1s"),
        ("~1 1+7z 1r 1-7z 2=1s 3=1z 0=2z 1=3z 2=4s 1w", "furiten: the winner passed 1s"),
        ("0=7z 1w", "incomplete: the tiles make no winning shape"),
    ],
)
def test_a_win_that_the_rules_forbid(script, reason):
    (difference,) = audited(mjai_deal({1: READY}, script)).differences
    assert (difference.what, difference.ours) == ("win", reason)


def test_a_passed_tile_is_forgotten_with_the_next_discard():
    assert case_of({1: READY}, "0=1s 1=7z 2=4s 1w")["discarder"] == "W"


WAITING = {0: "123456789m4p234s", 1: READY, 2: "111222333z5556s", 3: "234567p234m56s88s"}


@pytest.mark.parametrize(
    ("hands", "script", "draw", "scores"),
    [
        ({1: READY}, "~70 x", "exhaustive", [24000, 28000, 24000, 24000]),
        ({0: "19m19p19s123z"}, "0+1m x", "nine-terminals", [25000] * 4),
        ({}, "0=4z 1=4z 2=4z 3=4z x", "four-winds", [25000] * 4),
        (
            WAITING,
            " ".join(f"{p}+7z {p}r {p}-7z" for p in range(4)) + " x",
            "four-riichi",
            [24000] * 4,
        ),
        (WAITING, "0+4s 0r 0-4s x", "triple-ron", [25000] * 4),
        (
            {0: "11112222m", 1: "11112222p"},
            "0+1z 0a1111m 0+1z 0a2222m 0=2z 1+3z 1a1111p 1+3z 1a2222p 1=4z x",
            "four-kongs",
            [25000] * 4,
        ),
    ],
)
def test_the_table_shows_which_draw_it_is(hands, script, draw, scores):
    report = audited(mjai_deal(hands, script), with_sheets=True)
    assert (report.sheets[0]["deals"][0]["draw"], report.final) == (draw, scores)


def test_nagashi_and_who_is_tenpai():
    majors = [f"{rank}z" for rank in "12345"] * 4
    script = " ".join(f"0={tile} ~{3 if turn < 17 else 1}" for turn, tile in enumerate(majors[:18]))
    report = audited(mjai_deal({}, f"{script} x", result={"tenpais": [False, True, False, False]}))
    assert report.final == [37000, 21000, 21000, 21000]
    assert report.differences == [(1, "tenpai", [1], [])]


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("1=1z x", "move 2, player 1's draw of 1z: it is player 0's turn to draw"),
        ("0+1z 1+2z x", "it is player 0's turn to discard"),
        ("~1 1+1z 1-7z x", "7z is not in the hand"),
        ("0=5z 1=5z 2=5z x", "the set has no 5z left"),
        ("~71 x", "the wall is empty"),
        ("~68 0=1z 1=2z 2c22z x", "the last discard can only be won on"),
        ("~2 2=5p 1c46p x", "only the next player may claim a chow"),
        ("0=7p 1c46p x", "467p is not a chow, pung or kong"),
        ("0=5p 1c46p 1k5z x", "after a claim comes a discard"),
        ("~1 1+5z 1k5z x", "no such pung"),
        ("~1 1+4z 1n x", "has no such move"),
        ("0=5p 1c46p 1-9p ~3 1+1z 1r x", "riichi needs a closed hand"),
        ("~1 1+1z 1r 1-1z x", "riichi needs a waiting hand"),
        ("~2 2+1z 2r 2-1z ~3 2+7z 2-2z x", "only the tile just drawn"),
        ("~2 2+1z 2r 2-1z 3=2z 2c22z x", "a player in riichi claims no set"),
        ("~2 2+1z 2r 2-1z ~3 2+3s 2a3333s x", "keep the waits"),
        ("0=4z 1=4z 2=4z 3=4z ~1 x", "has ended in the draw four-winds"),
        ("~69 x", "play could go on"),
        ("0+1z 1w", "has no tile to win on"),
        ("0=4s 2w 2w", "player 2 wins twice"),
    ],
)
def test_an_impossible_move(script, message):
    hands = {1: OPEN, 2: "456m123p3334s222z"}
    assert message in error_of(audited(mjai_deal(hands, script)))


def test_three_players_claim_no_chow():
    assert "no chow" in error_of(audited(mjai_deal({1: "46p"}, "0=5p 1c46p x", players=3)))


STRAIGHT = "123456789m23s11p"


@pytest.mark.parametrize(
    ("hands", "script", "flags"),
    [
        ({}, "0=4s 1=4s 2=1z 3=4s 1w", []),
        ({}, "0=4s 1=4s 2=4s 3=4s 1w", ["last-of-kind"]),
        ({3: "44s1z"}, "0=4s 3c44s 3-1z 0=2z 1+4s 1w", ["last-of-kind"]),
        ({3: "35s1z"}, "0=4s 1=2z 2=4s 3c35s 3-1z 0=4s 1w", []),
        ({3: "44s1z"}, "0=4s 3c44s 3-1z ~3 3+4s 3k4s 1w", ["robbing-kong"]),
        ({1: "1111p456789m23s9s"}, "~1 1+9s 1a1111p 1+4s 1w", ["replacement"]),
        ({}, "~83 3=4s 1w", ["last-tile"]),
        ({}, "~82 2=4s 1w", []),
    ],
)
def test_the_flags_of_a_botzone_win(hands, script, flags):
    report = audited(botzone_text({1: STRAIGHT, **hands}, script, "Score 0 0 0 0"))
    assert report.cases[0].get("flags", []) == flags


def test_a_botzone_draw_needs_an_empty_wall():
    assert audited(botzone_text({}, "~84", "Huang\nScore 0 0 0 0")).final == [0] * 4
    assert "could go on" in error_of(audited(botzone_text({}, "~83", "Huang\nScore 0 0 0 0")))


def test_botzone_may_name_the_last_discard_at_a_self_draw():
    def differences(named):
        text = botzone_text({1: STRAIGHT}, "0=1z 1+4s 1w", "Score -30 90 -30 -30")
        return [one.what for one in audited(text.replace("Hu T4", f"Hu {named}")).differences]

    assert (differences("T4"), differences("F1"), differences("F2")) == ([], [], ["winning tile"])
