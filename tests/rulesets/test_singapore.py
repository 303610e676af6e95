"""Singapore: Ping Hu, limit hands, payments, and a game's instant payments."""

from pathlib import Path

import pytest

from mahjong_core import compare, load_ruleset, score
from mahjong_tools.game import SheetError, replay, replay_file

ONE_TAI = "(555z) 123m456p2345s +5s"
ORPHANS = "19m19p19s1234567z +1m"
DRAW = {"draw": "exhaustive"}


def scored(hand, options=None, **situation):
    return score(hand, load_ruleset("singapore", options), **situation)


def ids(result):
    return [line.id for line in result.patterns]


def play(*deals, **options):
    sheet = {"ruleset": "singapore", "options": options, "players": list("ABCD")}
    return replay(sheet | {"deals": list(deals)})


@pytest.mark.parametrize(
    ("hand", "situation", "why"),
    [
        ("(123m) 456p23789s33z +4s", {"round": "W"}, "the pair is a dragon"),
        ("(123m) (456p) (789s) (234s) 5p +5p", {"self_draw": True}, "all four are exposed"),
        ("(123m) 456p12789s33z +3s", {}, "one tile only"),
    ],
)
def test_four_chows_are_told_why_they_are_no_ping_hu(hand, situation, why):
    result = scored(hand, **situation)
    (note,) = result.notes
    assert (ids(result), why in note) == ([], True)


def test_a_tile_held_four_times_is_no_wait():
    hand = "(345m) (345m) (345m) 45m99p +6m"
    assert ids(scored(hand)) == ["ping-hu"]
    hand = "(123m) (123m) (123m) 3456m +6m"
    assert ids(scored(hand)) == ["full-flush"]
    assert ids(scored(hand, {"fifth-copy-wait": True})) == ["ping-hu", "full-flush"]


def test_a_limit_hand_stands_before_a_reading_that_counts_more():
    result = scored("111222333m4445m 1234a +5m", {"cap": 6}, self_draw=True)
    assert (ids(result), result.total) == (["concealed-pungs"], 6)


def test_a_replacement_is_not_the_last_tile():
    flags = ["replacement", "last-tile"]
    result = scored("(5555z) 123m456p2345s +5s", self_draw=True, flags=flags)
    assert [(line.id, line.by.id) for line in result.not_counted] == [
        ("last-tile", "kong-replacement")
    ]


def test_bonus_tiles_may_be_kept_outside_the_minimum():
    options = {"flowers-outside-minimum": True}
    result = scored("(123m) (555p) 2345789s 13a +5s", options)
    assert result.reason == "0 tai of the 1 needed; 2 more cannot count towards the minimum"
    assert ids(scored("147m258p369s1234z 12345678f1a", options)) == ["eight-flowers"]


@pytest.mark.parametrize(
    ("hand", "options", "situation", "paid"),
    [
        (ONE_TAI, {}, {"discarder": "W"}, [4, -1, -2, -1]),
        (ONE_TAI, {"discarder-pays": "all"}, {"discarder": "W"}, [4, 0, -4, 0]),
        (ONE_TAI, {}, {"self_draw": True}, [6, -2, -2, -2]),
        (ONE_TAI, {}, {"liable": "N"}, [4, 0, 0, -4]),
        (ONE_TAI, {}, {"discarder": "W", "liable": "N"}, [4, 0, 0, -4]),
        (ONE_TAI, {"stake": "0.25"}, {"discarder": "W"}, [1, -0.25, -0.5, -0.25]),
        ("(333z) 123m456p2345s +5s", {"minimum": 0}, {"discarder": "W"}, [2, -0.5, -1, -0.5]),
        # These two are paid as a self-draw, whatever other limit hand they are too.
        (ORPHANS, {}, {"discarder": "W", "flags": ["first-turn"]}, [96, -32, -32, -32]),
        ("(555z) (666z) (777z) 23m55s 12345678f +4m", {}, {}, [96, -32, -32, -32]),
        ("147m258p369s1234z 12345678f", {}, {"liable": "S"}, [96, -96, 0, 0]),
    ],
)
def test_payments(hand, options, situation, paid):
    assert list(scored(hand, options, **situation).payments.values()) == paid


def test_a_hand_that_cannot_be_spoils_no_other_column():
    answer = compare("(555z) 112355789p J +1p", ["singapore", "malaysian"]).to_dict()
    assert [one["win"] for one in answer["results"]] == [False, True]


def test_the_same_idea_is_on_one_row():
    rows = compare("1112345678999p 1f +5p", ["singapore", "malaysian", "chinitsu", "hk"]).rows()
    assert [cell.value for cell in rows[0].cells] == [5, 10, 1, 10]
    rows = compare("(777m) 678m456p2399p +1p", ["cof", "sichuan"]).rows()
    assert [2, 1] in [[cell.value for cell in row.cells] for row in rows]


@pytest.mark.parametrize(
    ("event", "each"),
    [
        ({"bite": "B", "kind": "drawn"}, 2),
        ({"bite": "B", "kind": "dealt"}, 4),
        ({"bonus": "B", "kind": "All Animals"}, 4),
        ({"kong": "B", "kind": "claimed"}, 2),
        ({"kong": "B", "kind": "added"}, 2),
        ({"kong": "B", "kind": "concealed"}, 4),
    ],
)
def test_each_opponent_makes_an_instant_payment(event, each):
    deal = DRAW | {"events": [event]}
    assert play(deal).state.scores == (-each, 3 * each, -each, -each)
    assert play(deal, stake="0.5").state.scores[0] == -each / 2


def test_who_deals_next():
    def dealer(deal, **options):
        return play(deal, **options).to_dict(needs=False)["next"]["dealer"]

    with_a_kong = DRAW | {"events": [{"kong": "C", "kind": "added"}]}
    assert dealer(DRAW | {"events": [{"bite": "C", "kind": "drawn"}]}) == "A"
    assert dealer(with_a_kong) == "B"
    assert dealer(with_a_kong, kong_passes_deal=False) == "A"
    assert dealer(with_a_kong | {"draw": None, "winner": "A", "self_draw": True, "tai": 1}) == "A"
    assert dealer({"winner": "C", "self_draw": True, "tai": 1}) == "B"


def test_the_first_claim_in_turn_wins():
    wins = [{"winner": "A", "tai": 5}, {"winner": "D", "tai": 1}]
    assert play({"wins": wins, "discarder": "B"}).state.scores == (-1, -2, -1, 4)


def test_a_winners_tiles_show_a_forgotten_payment():
    win = {"winner": "B", "discarder": "A", "hand": "(5555z) 123m456p2345s 26f12a +5s"}
    deal = win | {"events": [{"bite": "B", "kind": "drawn"}]}
    hand = win["hand"]
    assert play(deal).lines[0].notes == (
        f"kong: 1 in the hand {hand}, but 0 among the events",
        f"bite: 2 in the hand {hand}, but 1 among the events",
    )
    assert play(deal, kong_chips=0, bite_chips=0).lines[0].notes == ()


@pytest.mark.parametrize(
    ("events", "message"),
    [
        ([{"kong": "A", "kind": "added"}] * 5, "at most 4 kongs"),
        ([{"bonus": name, "kind": "all-flowers"} for name in "AB"], "event 2: .* listed twice"),
        ([{"bite": name, "kind": "drawn"} for name in "AAABB"], "too many bites"),
        ([{"bite": "A"}], "needs its `kind`: drawn, dealt"),
    ],
)
def test_events_that_cannot_be_are_refused(events, message):
    with pytest.raises(SheetError, match=message):
        play(DRAW | {"events": events})


def test_a_whole_game():
    game = replay_file(Path(__file__).parents[2] / "fixtures" / "games" / "singapore.yaml")
    assert (game.finished, game.mistake, game.state.scores) == (True, None, (6, -14, 74, -66))
