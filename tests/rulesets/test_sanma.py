"""Three-player Riichi. The values are model-labelled, from the rules in docs/rulesets/sanma.md."""

import pytest
from dealing import SANMA, cases, situation_of

from mahjong_core import MahjongError, Situation, load_ruleset, score, waits

PINFU = "123456p2345699s +7s"
DRAGONS = "(555z) (666z) (777z) 234p9s +9s"
each_preset = pytest.mark.parametrize("preset", ["riichi:tenhou-3p", "riichi:majsoul-3p"])


def han_of(hand, **situation):
    return {line.id: line.value for line in score(hand, SANMA, **situation).patterns}


def paid(figures, options=None, **situation):
    rules = load_ruleset(SANMA, options)
    return rules.pay(rules.called(figures, Situation(**situation)))


@each_preset
@pytest.mark.parametrize(
    ("hand", "situation", "cause"),
    [
        ("234m456p2345699s +7s", {}, "2m is not in the set"),
        (PINFU, {"dora": "5m"}, "5m is not in the set"),
        ("(123p) 456p2345699s +7s", {}, "claimed chow"),
        (PINFU, {"seat": "N"}, "no North seat"),
        (PINFU, {"discarder": "N"}, "no North seat"),
        ("123456p23456s44z +7s", {"kita": 3}, "5 copies of 4z"),
        (PINFU, {"kita": 4, "dora": "4z"}, "5 copies of 4z"),
        (PINFU, {"self_draw": True, "flags": ["replacement"]}, "or a kita"),
        (PINFU, {"self_draw": True, "kita": 1, "flags": ["first-turn"]}, "no kita"),
        ("123005p2345699s +7s", {}, "red five"),
    ],
)
def test_what_cannot_be_is_refused(preset, hand, situation, cause):
    with pytest.raises(MahjongError, match=cause):
        score(hand, preset, **situation)


@pytest.mark.parametrize(
    ("hand", "flags"),
    [(PINFU, ["double-riichi", "ippatsu"]), ("19m19p19s1123567z +4z", ["robbing-kong"])],
)
def test_a_kita_rules_out_these_wins(hand, flags):
    assert score(hand, SANMA, flags=flags).win
    with pytest.raises(MahjongError, match=r"no kita|set aside"):
        score(hand, SANMA, flags=flags, kita=1)


def test_the_two_characters_point_at_each_other():
    hand = "111m99m456p23456s +7s"
    assert han_of(hand, flags=["riichi"], dora="9m", ura="1m") == {
        "riichi": 1,
        "dora": 3,
        "ura-dora": 2,
    }


def test_a_kita_is_a_han_and_also_a_north_for_the_indicators():
    counted = han_of(PINFU, flags=["riichi"], kita=2, dora="33z", ura="3z")
    assert counted == {"riichi": 1, "pinfu": 1, "kita": 2, "dora": 4, "ura-dora": 2}


def test_a_kita_makes_no_win_and_adds_to_no_yakuman_but_a_counted_one():
    assert not score("(999s) 123456p2344s +1s", SANMA, kita=4).win
    assert han_of(DRAGONS, kita=4) == {"daisangen": 13}
    counted = score("1234567892355s +4s", SANMA, kita=4, flags=["riichi"])
    assert counted.value.limit == "counted yakuman"


def test_norths_in_the_hand_are_guests():
    assert han_of("123456p23456s44z +7s") == {"pinfu": 1}
    assert not score("(444z) 456p2345699s +7s", SANMA).win


def test_the_replacement_for_a_kita_joins_pinfu():
    result = score(PINFU, SANMA, self_draw=True, kita=1, flags=["replacement"])
    assert result.figures == {"han": 4, "fu": 20}


def test_a_north_that_is_set_aside_cannot_be_waited_for():
    (wait,) = waits("123456p234567s4z", SANMA, kita=2).waits
    assert (wait.tile, wait.left) == ("4z", 1)


def test_a_robbed_north_gets_a_reminder():
    (note,) = score("19m19p19s1123567z +4z", SANMA, flags=["robbing-kong"]).notes
    assert "plain discard" in note


@pytest.mark.parametrize(
    ("figures", "share", "seat", "payments"),
    [
        ({"han": 5}, "lost", "S", {"E": -4000, "S": 6000, "W": -2000}),
        ({"han": 5}, "lost", "E", {"E": 8000, "S": -4000, "W": -4000}),
        ({"han": 5}, "split", "W", {"E": -5000, "S": -3000, "W": 8000}),
        ({"han": 5}, "split", "E", {"E": 12000, "S": -6000, "W": -6000}),
        ({"han": 1, "fu": 30}, "split", "S", {"E": -700, "S": 1200, "W": -500}),
    ],
)
def test_the_missing_share_of_a_self_draw(figures, share, seat, payments):
    assert paid(figures, {"missing-share": share}, seat=seat, self_draw=True) == payments


def test_four_players_have_no_missing_share():
    split = load_ruleset("riichi", {"missing-share": "split"})
    drawn = Situation(self_draw=True)
    assert split.score(PINFU, drawn).payments == load_ruleset("riichi").score(PINFU, drawn).payments


def test_a_counter_is_100_for_each_loser():
    assert paid({"han": 5}, seat="S", discarder="W", honba=1) == {"E": 0, "S": 8200, "W": -8200}
    assert paid({"han": 5}, self_draw=True, honba=1) == {"E": 8200, "S": -4100, "W": -4100}


@each_preset
def test_a_liable_player_pays_the_reduced_total(preset):
    result = score(DRAGONS, preset, seat="S", self_draw=True, liable="W", honba=1)
    assert result.payments == {"E": 0, "S": 24200, "W": -24200}


def test_nagashi_loses_the_share_too():
    result = score("123456p2345699s", SANMA, seat="S", flags=["nagashi-mangan"], kita=2, honba=1)
    assert (result.total, result.payments) == (6000, {"E": -4000, "S": 6000, "W": -2000})


@pytest.mark.parametrize("server", ["tenhou", "majsoul"])
def test_only_the_stakes_differ_from_the_options_for_four(server):
    three, four = load_ruleset(f"riichi:{server}-3p"), load_ruleset(f"riichi:{server}")
    differing = {name for name, value in three.options.items() if value != four.options[name]}
    assert differing == {"start", "return", "goal", "uma"}


def test_a_discard_is_paid_as_with_four_players():
    """But for the kita, and for the indicators that point at other tiles."""
    claimed = [case for case in cases(SANMA, 3, 600) if not case["self_draw"]]
    for case in claimed:
        given = situation_of(case) | {"kita": 0, "dora": "", "ura": ""}
        three, four = (score(case["hand"], name, **given) for name in (SANMA, "riichi"))
        assert (three.total, three.figures) == (four.total, four.figures)
    assert len(claimed) > 300
