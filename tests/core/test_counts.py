"""Flowers and dora that are given by their number."""

import pickle

import pytest

from mahjong_core import (
    AmbiguousHandError,
    ImpossibleHandError,
    Situation,
    SituationError,
    advise,
    check,
    compare,
    score,
    score_many,
    waits,
)
from mahjong_core.formats.cases import answers

STRAIGHT = "123456789m234p5s +5s"
PINFU = "234m456p23456s88s +7s"
RED = "234m406p23456s88s +7s"


def counted(result):
    return {line.id: line.count for line in result.patterns}


@pytest.mark.parametrize("number", range(9))
def test_a_number_of_flowers_scores_as_the_tiles_would(number):
    tiles = f"{'87654321'[:number]}f " if number else ""
    by_number, by_name = score(STRAIGHT, "cof", flowers=number), score(tiles + STRAIGHT, "cof")
    assert (by_number.total, counted(by_number)) == (by_name.total, counted(by_name))
    assert score(tiles + STRAIGHT, "cof", flowers=number).total == by_name.total


@pytest.mark.parametrize("name", ["hk", "classical", "singapore"])
def test_a_number_is_not_enough_where_it_matters_which(name):
    with pytest.raises(AmbiguousHandError, match="it matters which they are"):
        score(STRAIGHT, name, flowers=2)
    with pytest.raises(AmbiguousHandError, match="it matters which they are"):
        waits("123456789m234p5s", name, flowers=2)
    for tiles, number in (("", 0), ("15f ", 2)):
        assert (
            score(tiles + STRAIGHT, name, flowers=number).total
            == score(tiles + STRAIGHT, name).total
        )


@pytest.mark.parametrize("number", [0, 1, 3])
def test_a_number_must_agree_with_named_flowers(number):
    with pytest.raises(SituationError, match=f"given as {number}, but the hand has 2, 15f"):
        score(f"15f {STRAIGHT}", "cof", flowers=number)


@pytest.mark.parametrize(
    ("name", "given", "note"),
    [("riichi", {"flowers": 2}, "flowers and seasons"), ("cof", {"dora_count": 2}, "dora")],
)
def test_rules_with_no_use_for_a_number_say_so(name, given, note):
    result = score(STRAIGHT, name, **given)
    assert result.total == score(STRAIGHT, name).total
    assert result.notes == [f"ignored under these rules: {note}"]


def test_a_number_of_dora_scores_as_indicators_would():
    by_number, by_name = score(PINFU, "riichi", dora_count=2), score(PINFU, "riichi", dora="7s")
    assert (by_number.total, counted(by_number)) == (by_name.total, counted(by_name))
    assert score(PINFU, "riichi", dora_count=20).figures["han"] == 22


def test_dora_alone_make_no_win():
    assert not score("(123m) 456p23456s88s +7s", "riichi", dora_count=3).win


def test_the_number_includes_red_fives_and_kita():
    result = score(RED, "riichi", dora_count=3)
    assert counted(result) == {"pinfu": 1, "tanyao": 1, "dora": 2, "aka-dora": 1}
    assert result.notes == ["the dora count, 3, includes the red 0p"]
    result = score("234p406p23456s88s +7s", "riichi:tenhou-3p", dora_count=4, kita=2)
    assert [counted(result)[id_] for id_ in ("dora", "aka-dora", "kita")] == [1, 1, 2]
    assert counted(score(RED, "riichi:ema", dora_count=3))["dora"] == 3  # it has no red fives


@pytest.mark.parametrize(
    ("hand", "given", "number"),
    [
        (RED, {"dora": "7s"}, 3),
        (RED, {"dora": "7s", "ura": "1m", "flags": ["riichi"]}, 4),
        (PINFU, {"dora": "7s", "ura": "1m"}, 2),
        (PINFU, {"dora": "1z"}, 0),
        (
            "555666777z234m5p +5p",
            {"dora": "5z"},
            3,
        ),  # a yakuman, whose dora do not count
    ],
)
def test_a_number_must_agree_with_indicators(hand, given, number):
    expected = score(hand, "riichi", **given).total
    assert score(hand, "riichi", dora_count=number, **given).total == expected
    with pytest.raises(SituationError, match=f"with the indicators the hand has {number}"):
        score(hand, "riichi", dora_count=number + 1, **given)


def test_a_number_cannot_be_below_the_red_fives():
    with pytest.raises(SituationError, match=r"given as 0, but the hand has 1 \(Red five x1\)"):
        score(RED, "riichi", dora_count=0)


@pytest.mark.parametrize(
    "given", [{"flowers": 9}, {"flowers": -1}, {"flowers": "15f"}, {"dora_count": True}]
)
def test_a_bad_number_is_refused(given):
    with pytest.raises(SituationError, match="is a whole number from 0 to"):
        Situation(**given)


def test_a_situation_keeps_its_numbers():
    given = Situation(flowers=0, dora_count=3)
    assert pickle.loads(pickle.dumps(given)).replace(seat="E") == given != Situation(dora_count=3)


def test_cases_and_columns_take_the_numbers():
    totals = [score(PINFU, "riichi", dora_count=number).total for number in (None, 1, 3)]
    assert len(set(totals)) == 3
    columns = {"hand": [PINFU] * 3, "Dora count": [None, "1", 3.0]}
    assert score_many(columns, "riichi")["total"] == totals
    assert score_many({"hand": [STRAIGHT] * 2, "flowers": [0, 2]}, "cof")["total"] == [21, 23]
    [answer] = answers([{"ruleset": "riichi", "hand": PINFU, "dora-count": "3"}])
    assert answer["total"] == totals[2]


def test_waits_advice_and_a_comparison_take_flowers():
    total = score(STRAIGHT, "cof", flowers=2).total
    assert waits("123456789m234p5s", "cof", flowers=2).waits[0].discard.total == total
    assert advise("123456789m234p5s", "cof", flowers=2).routes[0].total == total
    cof, hk = compare(STRAIGHT, ["cof", "hk"], flowers=2)
    assert cof.total == total
    assert "it matters which" in hk.reason


@pytest.mark.parametrize("dora", ["dora 3", "dora 2, ura 1", "aka 1, ura 2"])
def test_counted_dora_may_be_claimed_by_any_name(dora):
    claim = f"riichi pinfu tanyao {dora}"
    assert check(PINFU, "riichi", claim, flags=["riichi"], dora_count=3).verdict == "correct"
    assert check(PINFU, "riichi", claim, flags=["riichi"], dora_count=2).verdict == "overclaimed"


def test_a_claim_points_to_the_number():
    assert "--dora-count" in " ".join(check(PINFU, "riichi", "pinfu tanyao, 3 dora").notes)
    assert "--flowers" in " ".join(check(STRAIGHT, "cof", "21 fan, 2 flowers").notes)


def test_an_f_among_american_tiles_is_a_green_dragon_and_says_so():
    result = score("2222m4m6666m8m FFFF", "american")
    assert str(result.hand).endswith("666z +6z")
    assert any("F was read as the green dragon" in note for note in result.notes)
    assert not any("F was" in note for note in score("2222m4m6666m8m 6666z", "american").notes)
    with pytest.raises(ImpossibleHandError, match=r"6 copies of 6z.*Flowers are 1f to 8f"):
        score("FFFFFF 555m 555p NS", "american")
