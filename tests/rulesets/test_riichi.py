"""Riichi, clause by clause. The figures are worked out from the rule text."""

import pytest

from mahjong_core import MahjongError, Situation, SituationError, load_ruleset, score

PLAIN = "123m 567p 999s 44z 34s +5s"
PINFU = "123m 567p 789s 44z 34s +5s"
OPEN_TANYAO = "(234m) 567p 678s 22p 34s +5s"
ORPHANS = "19m 19p 19s 1234566z +7z"
DRAGONS = "(555z) (666z) (777z) 234m 9p +9p"
DRAGONS_AND_HONOURS = "(555z) (666z) (777z) 22z 33z +3z"
FOUR_QUADS = "(2222m) (6666p) (7777s) (3333z) 8p +8p"
NOT_READY = "2356m 3468p 24578s"
OPEN_NOT_READY = "(234m) 56m 3468p 2457s"
DRAWN = {"self_draw": True}
RIICHI = {"flags": ["riichi"]}
NAGASHI = {"flags": ["nagashi-mangan"]}


def south(hand, rules="riichi", **situation):
    """The result for a non-dealer."""
    return score(hand, rules, seat="S", **situation)


def paid(result):
    return [result.payments[seat] for seat in "ESWN"]


# An option, its other value, South's hand and situation, and the points before and after.
OPTIONS = [
    ("red-fives", 0, "123m 067p 999s 44z 34s +5s", RIICHI, 2600, 1300),
    ("open-tanyao", False, OPEN_TANYAO, {}, 1000, 0),
    ("kiriage", True, PINFU, RIICHI | {"dora": "3z"}, 7700, 8000),
    ("counted-yakuman", False, PINFU, RIICHI | {"dora": "333z12m", "ura": "456p"}, 32000, 24000),
    ("yakuman-add", False, DRAGONS_AND_HONOURS, {}, 64000, 32000),
    ("double-yakuman", True, "222m 555p 777s 999p 3z +3z", {}, 32000, 64000),
    ("double-yakuman", True, "19m 19p 19s 1234567z +7z", {}, 32000, 64000),
    ("double-yakuman", True, "1112345678999p +4p", {}, 32000, 64000),
    ("double-yakuman", True, "(111z) (222z) 333z 44z 55m +4z", {}, 32000, 64000),
    ("renhou", "mangan", PLAIN, {"flags": ["first-turn"]}, 0, 8000),
    ("renhou", "yakuman", PLAIN, {"flags": ["first-turn"]}, 0, 32000),
    ("double-wind-fu", 2, "123m 567p 999s 22z 34s +5s", RIICHI | {"round": "S"}, 1600, 1300),
    (
        "rinshan-tsumo-fu",
        0,
        "(8888s) 123m 567p 44z 35s +4s",
        DRAWN | {"flags": ["replacement"]},
        1500,
        1100,
    ),
    ("pinfu-tsumo-fu", 30, PINFU, DRAWN, 1500, 2000),
    ("nagashi-mangan", "none", NOT_READY, NAGASHI, 8000, 0),
    ("nagashi-mangan", "closed", OPEN_NOT_READY, NAGASHI, 8000, 0),
    ("kokushi-robs-concealed-kong", True, ORPHANS, {"flags": ["robbing-concealed-kong"]}, 0, 32000),
    ("isshoku-sanjun", True, "(345p) (345p) 34p 789s 44z +5p", {}, 0, 2000),
    ("sanrenkou", True, "(444m) (555m) 66m 123p 44z +6m", {}, 0, 2000),
    ("suurenkou", True, "(333s) (444s) 555s 66s 99p +6s", {}, 2000, 32000),
    ("isshoku-suujun", True, "(234m) (234m) 234m 23m 99p +4m", {}, 0, 32000),
    ("daichisei", True, "1122334455667z +7z", {}, 32000, 64000),
    ("daisharin", True, "2233445566778p +8p", {}, 24000, 32000),
    ("daichikurin", True, "2233445566778s +8s", {}, 24000, 32000),
    ("daisuurin", True, "2233445566778m +8m", {}, 24000, 32000),
]


@pytest.mark.parametrize(("option", "value", "hand", "situation", "before", "after"), OPTIONS)
def test_an_option_changes_the_points(option, value, hand, situation, before, after):
    assert south(hand, **situation).total == before
    assert south(hand, options={option: value}, **situation).total == after


def test_a_second_red_five_of_dots_needs_a_set_with_four():
    hand = "123m 005p 999s 44z 34s +5s"
    assert south(hand, options={"red-fives": 4}, **RIICHI).figures["han"] == 3
    with pytest.raises(MahjongError, match="red five"):
        south(hand, **RIICHI)


@pytest.mark.parametrize(
    ("hand", "situation", "counts"),
    [
        ("[5555p] 234m678s11z23s +4s", {}, ["4 plain 5p"]),
        ("(5555m) (5555s) 234m678s1z +1z", {}, ["4 plain 5m", "4 plain 5s"]),
        ("(345s) 555s 234m11z46s +5p", {}, ["4 plain 5s"]),
        ("555s 234m678p11z46s +5s", {}, ["4 plain 5s"]),
        ("555s 234m678p11z23s +4s", {"dora": "5s"}, ["4 plain 5s with the indicators"]),
        (PLAIN, {"dora": "55p", "ura": "5p"}, ["4 plain 5p with the indicators"]),
        ("555p 234m678s11z23s +4s", {"options": {"red-fives": 4}}, ["3 plain 5p"]),
        ("[0555p] 234m678s11z23s +4s", {"options": {"red-fives": 4}}, ["3 plain 5p"]),
        ("[0055p] 555m678s11z23s +4s", {"options": {"red-fives": 4}}, []),
        ("[0555p] 234m678s11z23s +4s", {}, []),
        ("555s 234m678p11z23s +4s", {"dora": "0s"}, []),
        ("[5555z] 234m678s11z23s +4s", {}, []),
        ("[5555p] 234m678s11z23s +4s", {"rules": "riichi:ema"}, []),
    ],
)
def test_more_plain_fives_than_the_set_has_draw_a_note(hand, situation, counts):
    notes = [note for note in south(hand, **situation).notes if "red five" in note]
    assert [note.partition(",")[0] for note in notes] == counts


PRESETS = ["tenhou", "majsoul", "ema-2016", "ema", "wrc", "mleague"]


@pytest.mark.parametrize(
    ("option", "row"),
    [
        ("red-fives", [3, 3, 0, 0, 0, 3]),
        ("open-tanyao", [True] * 6),
        ("kiriage", [False, False, False, True, True, True]),
        ("counted-yakuman", [True, True, False, False, True, False]),
        ("yakuman-add", [True, True, False, False, True, True]),
        ("double-yakuman", [False, True, False, False, False, False]),
        ("renhou", ["none", "none", "mangan", "mangan", "mangan", "none"]),
        ("double-wind-fu", [4, 4, 4, 2, 2, 2]),
        ("rinshan-tsumo-fu", [2] * 6),
        ("nagashi-mangan", ["any", "any", "none", "none", "none", "none"]),
        ("kokushi-robs-concealed-kong", [False, True, True, True, False, False]),
        ("liability", ["dragons-winds"] * 4 + ["dragons-winds-kongs"] * 2),
        ("liable-ron-counters", ["liable"] * 2 + ["discarder"] * 3 + ["liable"]),
    ],
)
def test_the_presets_side_by_side(option, row):
    assert [load_ruleset(f"riichi:{name}").options[option] for name in PRESETS] == row


def test_only_the_replacement_fu_of_wrc_and_mleague_are_unconfirmed():
    declared = [load_ruleset(f"riichi:{name}").declared_options for name in PRESETS]
    marked = [[name for name, one in options.items() if one.unconfirmed] for options in declared]
    assert marked == [[], [], [], [], ["rinshan-tsumo-fu"], ["rinshan-tsumo-fu"]]


def test_the_local_preset_adds_nine_yaku():
    added = load_ruleset("riichi:local").patterns.keys() - load_ruleset("riichi").patterns.keys()
    assert added == {
        *("isshoku-sanjun", "sanrenkou", "suurenkou", "isshoku-suujun", "daichisei"),
        *("daisharin", "daichikurin", "daisuurin", "renhou"),
    }


# Fu


@pytest.mark.parametrize(
    ("hand", "situation", "lines", "fu"),
    [
        (PINFU, DRAWN, {"base": 20}, 20),
        (PINFU, {}, {"base": 20, "closed-ron": 10}, 30),
        (OPEN_TANYAO, {}, {"base": 20, "open-pinfu": 2}, 30),
        (OPEN_TANYAO, DRAWN, {"base": 20, "self-draw": 2}, 30),
        ("2299m 3388p 44s 55z 7s +7s", DRAWN, {"seven-pairs": 25}, 25),
        (
            "(777z) (888p) 222m 999s 5z +5z",
            {},
            {"base": 20, "open-major-triplet": 4, "open-simple-triplet": 2, "pair-wait": 2}
            | {"closed-simple-triplet": 4, "closed-major-triplet": 8, "dragon-pair": 2},
            50,
        ),
        (
            "(7777z) (8888p) [2222m] 44z 13s +2s",
            DRAWN,
            {"base": 20, "open-major-quad": 16, "open-simple-quad": 8, "closed-simple-quad": 16}
            | {"closed-wait": 2, "self-draw": 2},
            70,
        ),
        (
            "[1111m] [9999p] 345s 22z 77z +7z",
            {"round": "S"},
            {"base": 20, "closed-ron": 10, "closed-major-quad": 64, "open-major-triplet": 4}
            | {"seat-wind-pair": 2, "round-wind-pair": 2},
            110,
        ),
        ("123m 567p 345s 44z 89s +7s", RIICHI, {"base": 20, "closed-ron": 10, "edge-wait": 2}, 40),
    ],
)
def test_fu_line_by_line(hand, situation, lines, fu):
    result = south(hand, **situation)
    assert {one.pattern.id.removeprefix("fu-"): one.value for one in result.items} == lines
    assert result.figures["fu"] == fu


def test_a_two_sided_reading_is_chosen_only_where_it_pays_more():
    assert south("12345m 567p 789s 44z +3m", **RIICHI).figures == {"han": 2, "fu": 30}
    assert south("12345m 567p 999s 44z +3m", **DRAWN).figures == {"han": 1, "fu": 40}


# Han


def test_dora_never_make_a_win():
    assert south(PLAIN).reason == "no yaku"
    assert south(PLAIN, dora="8s").reason.startswith("no yaku")


@pytest.mark.parametrize(("indicators", "dora"), [("9m", 1), ("4z", 2), ("7z", 4), ("77z", 8)])
def test_indicators_wrap_within_their_family_and_repeat(indicators, dora):
    assert south("(5555z) 123m 567p 11z 34s +5s", dora=indicators).figures["han"] == 1 + dora


def test_a_yakuman_drops_ordinary_yaku_and_dora():
    assert [line.pattern.id for line in south(DRAGONS, dora="1m").patterns] == ["daisangen"]


def test_a_mangan_renhou_adds_to_nothing_and_yields_to_a_dearer_count():
    first = {"flags": ["first-turn"], "rules": "riichi:ema"}
    assert south(PINFU, dora="3z", **first).total == 8000
    assert south("234m 234p 234s 22p 34s +5s", dora="1p", **first).total == 12000


def test_only_thirteen_orphans_robs_a_concealed_kong():
    result = south(PINFU, "riichi:ema", flags=["robbing-concealed-kong"])
    assert "only thirteen orphans" in result.reason


def test_nagashi_mangan_is_a_self_drawn_mangan_without_counters_or_sticks():
    assert paid(south(NOT_READY, honba=2, sticks=1, **NAGASHI)) == [-4000, 8000, -2000, -2000]
    assert paid(score(NOT_READY, "riichi", **NAGASHI)) == [12000, -4000, -4000, -4000]


def test_an_open_hand_is_told_why_it_has_no_nagashi_mangan():
    result = south(OPEN_NOT_READY, "riichi:local", **NAGASHI)
    assert "nagashi" in " ".join([result.reason, *result.notes])


@pytest.mark.parametrize(
    ("hand", "situation"),
    [
        (OPEN_TANYAO, RIICHI),
        (PLAIN, {"flags": ["ippatsu"]}),
        (PLAIN, DRAWN | {"flags": ["replacement"]}),
        ("[9999s] 123m 567p 44z 34s +5s", {"flags": ["replacement"]}),
        ("[9999s] 123m 567p 44z 34s +5s", DRAWN | {"flags": ["replacement", "last-tile"]}),
        ("[9999s] 123m 567p 44z 34s +5s", DRAWN | {"flags": ["replacement", "riichi", "ippatsu"]}),
        ("[9999s] 123m 567p 44z 34s +5s", DRAWN | {"flags": ["first-turn"]}),
        (PLAIN, DRAWN | {"flags": ["robbing-kong"]}),
        ("123m 567p 567s 44z 34s +5s", {"flags": ["robbing-kong"]}),
        (PLAIN, {"flags": ["first-turn", "riichi"]}),
        (PLAIN, {"flags": ["first-turn"], "discarder": "W"}),
        (PLAIN, RIICHI | {"dora": "9s", "ura": "9s"}),
        (PLAIN, NAGASHI),
        (NOT_READY, NAGASHI | {"discarder": "W"}),
        (PLAIN, {"flags": ["robbing-kong"], "dora": "5s"}),
        (PLAIN, {"flags": ["double-riichi", "ippatsu", "last-tile"]}),
    ],
)
def test_impossible_situations_are_refused(hand, situation):
    with pytest.raises(MahjongError):
        south(hand, **situation)


def test_a_kong_needs_no_indicator_of_its_own():
    assert south(FOUR_QUADS, dora="1m").win


# Payments


def test_each_payer_rounds_up_on_their_own():
    assert paid(south(OPEN_TANYAO, discarder="N")) == [0, 1000, 0, -1000]
    assert paid(south(OPEN_TANYAO, **DRAWN)) == [-500, 1100, -300, -300]


def test_counters_come_from_the_payers_and_sticks_from_the_table():
    table = {"honba": 2, "sticks": 1}
    assert paid(south(OPEN_TANYAO, discarder="N", **table)) == [0, 2600, 0, -1600]
    assert paid(south(OPEN_TANYAO, **DRAWN, **table)) == [-700, 2700, -500, -500]


@pytest.mark.parametrize(
    ("preset", "hand", "discarder", "payments"),
    [
        ("tenhou", DRAGONS, None, [0, 32300, -32300, 0]),
        ("tenhou", DRAGONS, "N", [0, 32300, -16300, -16000]),
        ("tenhou", DRAGONS, "W", [0, 32300, -32300, 0]),
        ("ema", DRAGONS, "N", [0, 32300, -16000, -16300]),
        ("tenhou", DRAGONS_AND_HONOURS, None, [0, 64300, -64300, 0]),
        ("majsoul", DRAGONS_AND_HONOURS, None, [-16000, 64300, -40300, -8000]),
        ("majsoul", DRAGONS_AND_HONOURS, "N", [0, 64300, -16300, -48000]),
        ("wrc", DRAGONS_AND_HONOURS, "N", [0, 64300, -16000, -48300]),
        ("mleague", DRAGONS_AND_HONOURS, "N", [0, 64300, -16300, -48000]),
        ("ema", DRAGONS_AND_HONOURS, None, [0, 32300, -32300, 0]),
        ("tenhou", FOUR_QUADS, None, [-16100, 32300, -8100, -8100]),
        ("mleague", FOUR_QUADS, None, [0, 32300, -32300, 0]),
    ],
)
def test_west_is_liable_with_one_counter(preset, hand, discarder, payments):
    how = {"discarder": discarder} if discarder else DRAWN
    assert paid(south(hand, f"riichi:{preset}", liable="W", honba=1, **how)) == payments


def test_two_yakuman_that_could_each_be_fed_draw_a_note():
    result = south("(5555z) (6666z) (7777z) (2222m) 9p +9p", "riichi:wrc", liable="W", **DRAWN)
    assert paid(result) == [0, 64000, -64000, 0]
    assert "fed both daisangen and suukantsu" in result.notes[0]


def test_liability_can_be_switched_off():
    result = south(DRAGONS, options={"liability": "none"}, liable="W", **DRAWN)
    assert paid(result) == [-16000, 32000, -8000, -8000]


def test_nobody_is_liable_for_dragons_that_were_all_drawn():
    result = south("555z 666z 777z 234m 9p +9p", liable="W", **DRAWN)
    assert paid(result) == [-16000, 32000, -8000, -8000]


# Han and fu without tiles


@pytest.mark.parametrize(
    ("figures", "non_dealer", "dealer"),
    [
        ({"han": 1, "fu": 110}, 3600, 5300),
        ({"han": 2, "fu": 25}, 1600, 2400),
        ({"han": 3, "fu": 40}, 5200, 7700),
        ({"han": 3, "fu": 60}, 7700, 11600),
        ({"han": 3, "fu": 70}, 8000, 12000),
        ({"han": 5}, 8000, 12000),
        ({"han": 7}, 12000, 18000),
        ({"han": 10}, 16000, 24000),
        ({"han": 12}, 24000, 36000),
        ({"han": 26}, 32000, 48000),
        ({"yakuman": 2}, 64000, 96000),
    ],
)
def test_points_on_a_discard(figures, non_dealer, dealer):
    rules = load_ruleset("riichi")
    totals = [rules.called(figures, Situation(seat=seat)).value.total for seat in "SE"]
    assert totals == [non_dealer, dealer]


@pytest.mark.parametrize(
    ("preset", "figures", "self_draw"),
    [
        ("tenhou", {"han": 0, "fu": 30}, False),
        ("tenhou", {"han": 2, "fu": 35}, False),
        ("tenhou", {"han": 2, "fu": 20}, False),
        ("tenhou", {"han": 1, "fu": 20}, True),
        ("tenhou", {"han": 1, "fu": 25}, False),
        ("tenhou", {"han": 2, "fu": 25}, True),
        ("tenhou", {"han": 1, "fu": 110}, True),
        ("tenhou", {"han": 2, "fu": 120}, False),
        ("tenhou", {"han": 3}, False),
        ("tenhou", {"fu": 30}, False),
        ("tenhou", {"yakuman": 1, "han": 13}, False),
        ("ema", {"han": 1, "fu": 110}, False),
        ("ema", {"yakuman": 2}, False),
        ("local", {"han": 2, "fu": 20}, True),
    ],
)
def test_points_refuses_what_no_hand_has(preset, figures, self_draw):
    with pytest.raises(SituationError):
        load_ruleset(f"riichi:{preset}").called(figures, Situation(self_draw=self_draw))
